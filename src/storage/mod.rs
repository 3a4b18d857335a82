//! The one boundary with the disk, or with a browser's storage. Nothing above it reads, lists, writes or removes a file for itself.

mod names;
mod paths;

use std::io;
use std::path::{Path, PathBuf};

use web_time::SystemTime;

pub use names::{as_stored, composed, is_same_name, name_key};
pub use paths::{Found, folder_of, has_ending, inside, is_hidden, plain_path};

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod folders;
#[cfg(not(target_family = "wasm"))]
mod user_file;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use {disk::*, folders::*, user_file::UserFile};

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("cannot write {}: {source}. Any earlier file there is untouched", path.display())]
    Failed { path: PathBuf, source: io::Error },
    #[error("cannot write {}: {why}, so it is left as it is", path.display())]
    Refused { path: PathBuf, why: String },
    #[error("cannot write {}: another program has changed it, and those changes are kept", .0.display())]
    Changed(PathBuf),
    #[error("cannot write {}: at over {LARGEST} MiB it could not be read again. Any earlier file there is untouched", .0.display())]
    TooLarge(PathBuf),
}

/// In mebibytes. No file of the user's is written that is larger, or read.
pub const LARGEST: u64 = 256;

fn check_size(path: &Path, bytes: usize) -> Result<(), WriteError> {
    if bytes as u64 > LARGEST << 20 { Err(WriteError::TooLarge(path.into())) } else { Ok(()) }
}

impl UserFile {
    /// As `open`, but refused unless the file is empty or `is_one` says that it is `what` is to be written.
    pub fn replacing(path: &Path, what: &str, is_one: impl FnOnce(&[u8]) -> bool) -> Result<Self, WriteError> {
        let file = Self::open(path)?;
        let is_replaceable = file.known().is_none_or(|bytes| bytes.is_empty() || is_one(bytes));
        if is_replaceable {
            Ok(file)
        } else {
            Err(WriteError::Refused { path: path.into(), why: format!("it is not {what}") })
        }
    }
}

/// A whole file, or `FileTooLarge` if it has more than `mebibytes`.
pub fn read(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, format!("the file is over the limit of {mebibytes} MiB"));
    let most = mebibytes << 20;
    if stamp(path).is_some_and(|(length, _)| length > most) {
        return Err(too_large());
    }
    let bytes = read_start(path, most + 1)?;
    if bytes.len() as u64 > most { Err(too_large()) } else { Ok(bytes) }
}

/// `path`, or else the first of `name-2.json`, `name-3.json` and so on that nothing has taken.
pub fn unused_path(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().display();
    let ending = path.extension().map_or(String::new(), |ending| format!(".{}", ending.display()));
    let numbered = (2..).map(|number| path.with_file_name(format!("{stem}-{number}{ending}")));
    let mut candidates = std::iter::once(path.to_owned()).chain(numbered);
    candidates.find(|path| !is_taken_in_any_spelling(path)).unwrap_or_else(|| path.into())
}

fn is_taken_in_any_spelling(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    is_taken(&as_stored(folder_of(path), name.as_ref()))
}

/// Whether a file is there, with just these bytes in it.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    read(path, LARGEST).is_ok_and(|there| there == bytes)
}

/// The files of a folder that have this ending, in any letter case, each with when it was written. They are in order of name.
pub fn list(folder: &Path, ending: &str) -> Vec<(PathBuf, SystemTime)> {
    let is_wanted = |path: &PathBuf| has_ending(path, ending);
    let wanted = entries(folder).into_iter().filter(is_wanted);
    let mut files: Vec<_> = wanted.filter_map(|path| stamp(&path).map(|(_, written)| (path, written))).collect();
    files.sort();
    files
}

/// Renames a file to one with this ending, and replaces nothing.
pub fn set_aside(path: &Path, ending: &str) -> io::Result<()> {
    rename(path, &unused_path(&path.with_extension(ending)))
}

#[cfg(test)]
mod tests;
