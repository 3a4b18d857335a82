//! Files in a browser. The page holds them all by path, and keeps those under `HOME` in IndexedDB: see web/src/storage.ts.
//! A folder is there for as long as a file is in it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;
use web_time::SystemTime;

use super::{Found, WriteError, check_size, is_hidden, plain_path};

const HOME: &str = "/derelict";

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = pathsUnder)]
    fn paths_under(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = bytesOf)]
    fn bytes_of(path: &str) -> Option<Vec<u8>>;
    /// Its length, and the milliseconds from 1970 to when it was written.
    #[wasm_bindgen(js_name = stampOf)]
    fn stamp_of(path: &str) -> Option<Vec<f64>>;
    fn store(path: &str, bytes: &[u8]);
    fn discard(path: &str);
}

/// One spelling for each path.
fn key(path: &Path) -> String {
    path.components().collect::<PathBuf>().to_string_lossy().into()
}

/// In order of name.
fn below(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = paths_under(&(key(folder) + "/")).into_iter().map(PathBuf::from).collect();
    paths.sort();
    paths
}

pub fn home() -> Option<PathBuf> {
    Some(HOME.into())
}

pub fn downloads() -> Option<PathBuf> {
    None
}

pub fn absolute(path: &Path) -> Option<PathBuf> {
    Some(path.into())
}

pub fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = bytes_of(&key(path)).ok_or(io::ErrorKind::NotFound)?;
    bytes.truncate(most.try_into().unwrap_or(usize::MAX));
    Ok(bytes)
}

pub fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let [length, written] = stamp_of(&key(path))?.try_into().ok()?;
    Some((length as u64, SystemTime::UNIX_EPOCH + Duration::from_millis(written as u64)))
}

pub fn is_plain_file(path: &Path) -> bool {
    stamp(path).is_some()
}

pub fn is_readable(path: &Path) -> bool {
    is_plain_file(path)
}

pub fn is_folder(path: &Path) -> bool {
    !below(path).is_empty()
}

pub fn is_taken(path: &Path) -> bool {
    is_plain_file(path) || is_folder(path)
}

pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let first = |path: &PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
    let mut entries: Vec<_> = below(folder).iter().filter_map(first).collect();
    entries.dedup();
    entries
}

pub fn list_folders(folder: &Path) -> Vec<PathBuf> {
    let is_shown = |path: &PathBuf| !is_hidden(&path.file_name().unwrap_or_default().to_string_lossy());
    entries(folder).into_iter().filter(|path| is_shown(path) && !is_plain_file(path)).collect()
}

pub fn walk(folder: &Path) -> impl Iterator<Item = io::Result<Found>> {
    let found = move |path: PathBuf| {
        let name = path.strip_prefix(folder).ok()?.to_string_lossy().into_owned();
        Some(Found { name, bytes: stamp(&path)?.0, is_link: false, path })
    };
    below(folder).into_iter().filter_map(found).filter(|found| !found.name.split('/').any(is_hidden)).map(Ok)
}

/// A site's storage is private already, and has no folders to make.
pub fn make_private_folder(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    if !is_plain_file(path) {
        return Err(io::ErrorKind::NotFound.into());
    }
    discard(&key(path));
    Ok(())
}

pub fn remove_folder(path: &Path) -> io::Result<()> {
    discard_folder(path);
    Ok(())
}

fn discard_folder(folder: &Path) {
    for path in below(folder) {
        discard(&key(&path));
    }
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    store(&key(to), &read_start(from, u64::MAX)?);
    remove(from)
}

/// A file that this program may write. No other can, as only one tab has the storage.
pub struct UserFile {
    path: PathBuf,
    known: Option<Vec<u8>>,
}

impl UserFile {
    pub fn create(path: &Path) -> Self {
        Self { path: path.into(), known: None }
    }

    pub fn open(path: &Path) -> Result<Self, WriteError> {
        Ok(Self { path: path.into(), known: bytes_of(&key(path)) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn known(&self) -> Option<&[u8]> {
        self.known.as_deref()
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        check_size(&self.path, bytes.len())?;
        if bytes_of(&key(&self.path)).is_some_and(|there| Some(&there) != self.known.as_ref()) {
            return Err(WriteError::Changed(self.path.clone()));
        }
        store(&key(&self.path), bytes);
        self.known = Some(bytes.to_vec());
        Ok(())
    }
}

/// Files outside `HOME`, which go when this is dropped unless they have been put in place.
pub struct Staged(PathBuf);

impl Staged {
    pub fn new(_parent: Option<&Path>) -> io::Result<Self> {
        Ok(Self(format!("/staged/{:x}", rand::random::<u64>()).into()))
    }

    pub fn path(&self) -> PathBuf {
        self.0.clone()
    }

    pub fn add(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let name = plain_path(name).ok_or(io::ErrorKind::InvalidFilename)?;
        store(&key(&self.0.join(name)), bytes);
        Ok(())
    }

    /// All that changes in one frame is stored in one transaction, so this is whole or not at all.
    pub fn replace(self, target: &Path) -> io::Result<()> {
        discard_folder(target);
        for path in below(&self.0) {
            let name = path.strip_prefix(&self.0).unwrap_or(&path);
            rename(&path, &target.join(name))?;
        }
        Ok(())
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        discard_folder(&self.0);
    }
}

/// Nothing that is staged outlasts the page.
pub fn sweep_staged(_parent: &Path) {}
