//! Files on a disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Where a user's own files live: `DERELICT_HOME`, else the platform's data folder.
pub fn home() -> Option<PathBuf> {
    #[cfg(test)]
    if let Some(home) = TEST_HOME.read().unwrap().clone() {
        return Some(home);
    }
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
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // It keeps a writer from reusing the file as a draft.
    go_on_even_unlocked(file.try_lock_shared());
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Not every file system has locks, so failing to take one stops nothing.
pub(super) fn go_on_even_unlocked(_locking: Result<(), TryLockError>) {}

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

/// One that no other user of the machine may look into. One that is there already is left as it is.
pub fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut folder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn remove_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir_all(path)
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn absolute(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok()
}

/// All that is directly within a folder.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// The user's folder of the one test that is playing in a headless app.
#[cfg(test)]
pub static TEST_HOME: std::sync::RwLock<Option<PathBuf>> = std::sync::RwLock::new(None);
