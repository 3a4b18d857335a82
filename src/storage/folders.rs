//! Whole folders on a disk: listing one, and putting one in place whole or not at all.

use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::disk::go_on_even_unlocked;
use super::user_file::patiently;
use super::{Found, entries, folder_of, is_hidden, is_taken, plain_path};

/// What a staged folder holds: the files to put in place, those that they replace, and a lock for as long as it is in use.
const NEW: &str = "new";
const OLD: &str = "old";
const LOCK: &str = "lock";
const STAGED: &str = ".tmp";

/// All that is below a folder and not hidden, in order of name. Links are listed, and not followed.
pub fn walk(folder: &Path) -> impl Iterator<Item = io::Result<Found>> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let shown = entries.filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
    let files = shown.filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()));
    files.map(move |entry| found(folder, entry?))
}

fn found(folder: &Path, entry: DirEntry) -> io::Result<Found> {
    let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
    let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
    Ok(Found { name, bytes: entry.metadata()?.len(), is_link: entry.path_is_symlink(), path: entry.into_path() })
}

/// The folders directly within one that are not hidden, in order of name.
pub fn list_folders(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
    let mut folders: Vec<_> = shown.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}

/// Files in a hidden folder of their own, which goes when this is dropped unless it has been put in place.
pub struct Staged {
    /// It is closed before the folder is removed.
    _lock: File,
    folder: TempDir,
}

impl Staged {
    /// Beneath `parent`, or else among the system's temporary files.
    pub fn new(parent: Option<&Path>) -> io::Result<Self> {
        if let Some(parent) = parent {
            fs::create_dir_all(parent)?;
            sweep_staged(parent);
        }
        let folder = tempfile::Builder::new().prefix(STAGED).tempdir_in(parent.unwrap_or(&std::env::temp_dir()))?;
        let lock = File::create(folder.path().join(LOCK))?;
        go_on_even_unlocked(lock.try_lock());
        fs::create_dir(folder.path().join(NEW))?;
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join(NEW)
    }

    pub fn add(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path().join(plain_path(name).ok_or(io::ErrorKind::InvalidFilename)?);
        fs::create_dir_all(folder_of(&path))?;
        File::create_new(path)?.write_all(bytes)
    }

    /// Takes the place of `target`, which lies below the `parent` of `new`. If it cannot, what was there is put back.
    pub fn replace(self, target: &Path) -> io::Result<()> {
        fs::create_dir_all(folder_of(target))?;
        if exchange(&self.path(), target) {
            return Ok(());
        }
        // What is set aside keeps its path, so that it can be put back even if the program is killed.
        let below = target.strip_prefix(folder_of(self.folder.path())).map_err(io::Error::other)?;
        let old = self.folder.path().join(OLD).join(below);
        if is_taken(target) {
            fs::create_dir_all(folder_of(&old))?;
            patiently(|| fs::rename(target, &old))?;
        }
        patiently(|| fs::rename(self.path(), target)).inspect_err(|_| put_back(self.folder.path()))
    }
}

/// Swaps two folders in one step, where the system can.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exchange(one: &Path, other: &Path) -> bool {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE).is_ok()
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn exchange(_one: &Path, _other: &Path) -> bool {
    false
}

/// Clearing up follows a failure or a crash. If it fails too, that must not hide the first error or stop other work.
fn ignore_failed_clean_up(_outcome: io::Result<()>) {}

/// Returns a folder that was set aside, such as `old/packs/mine`, if nothing has taken its place.
fn put_back(staged: &Path) {
    let old = staged.join(OLD);
    for folder in entries(&old).iter().flat_map(|parent| entries(parent)) {
        let target = folder_of(staged).join(folder.strip_prefix(&old).unwrap_or(&folder));
        if !is_taken(&target) && folder_of(&target).is_dir() {
            ignore_failed_clean_up(patiently(|| fs::rename(&folder, &target)));
        }
    }
}

/// Finishes with each staged folder that a killed program has left.
pub fn sweep_staged(parent: &Path) {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    for folder in entries(parent).into_iter().filter(|path| name(path).starts_with(STAGED) && path.is_dir()) {
        let is_ours = entries(&folder).iter().all(|path| [NEW, OLD, LOCK].contains(&name(path).as_str()));
        let is_in_use =
            File::open(folder.join(LOCK)).is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        if is_ours && !is_in_use {
            put_back(&folder);
            ignore_failed_clean_up(fs::remove_dir_all(&folder));
        }
    }
}
