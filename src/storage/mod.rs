//! The one boundary with the disk. Nothing above it reads, lists, writes or removes a file for itself.

mod folders;
mod user_file;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use folders::{Staged, folder_of, inside, is_hidden, list_folders, walk};
pub use user_file::{UserFile, WriteError};

/// Where a user's own files live: `DERELICT_HOME`, else the platform's data folder.
pub fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("DERELICT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "derelict")?.data_dir().into()))
}

/// Where a browser leaves what it fetches.
pub fn downloads() -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    Some(folders.download_dir().map_or_else(|| folders.home_dir().join("Downloads"), PathBuf::from))
}

/// The first `most` bytes of a file.
pub fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // It keeps a writer from reusing the file as a draft. Not every file system has locks.
    let _ = file.try_lock_shared();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A whole file, or `FileTooLarge` if it has more than `mebibytes`.
pub fn read(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, format!("the file is over the limit of {mebibytes} MiB"));
    let most = mebibytes << 20;
    if fs::metadata(path)?.len() > most {
        return Err(too_large());
    }
    let bytes = read_start(path, most + 1)?;
    if bytes.len() as u64 > most { Err(too_large()) } else { Ok(bytes) }
}

/// Whether there is something to read here: a file, or a pipe.
pub fn is_readable(path: &Path) -> bool {
    path.exists() && !path.is_dir()
}

pub fn is_plain_file(path: &Path) -> bool {
    path.is_file()
}

/// Its length and when it was written, by which to tell that it has changed.
pub fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let facts = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((facts.len(), facts.modified().ok()?))
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// `path`, or else the first of `name-2.json`, `name-3.json` and so on that nothing has taken.
pub fn unused_path(path: &Path) -> PathBuf {
    let (stem, ending) =
        (path.file_stem().unwrap_or_default().display(), path.extension().unwrap_or_default().display());
    let numbered = (2..).map(|number| path.with_file_name(format!("{stem}-{number}.{ending}")));
    std::iter::once(path.into()).chain(numbered).find(|path| !is_taken(path)).unwrap_or_else(|| path.into())
}

/// The files of a folder that have this ending, in any letter case, each with when it was written. They are in order of name.
pub fn list(folder: &Path, ending: &str) -> Vec<(PathBuf, SystemTime)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let wanted =
        paths.filter(|path| path.is_file() && path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)));
    let mut files: Vec<_> =
        wanted.filter_map(|path| Some((path.clone(), path.metadata().ok()?.modified().ok()?))).collect();
    files.sort();
    files
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn remove_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir_all(path)
}

/// Renames a file to one with this ending, and replaces nothing.
pub fn set_aside(path: &Path, ending: &str) -> io::Result<()> {
    fs::rename(path, unused_path(&path.with_extension(ending)))
}

#[cfg(test)]
mod tests;
