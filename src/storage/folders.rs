//! Whole folders on a disk: listing one, and putting one in place whole or not at all.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::{Found, folder_of, inside, is_hidden};

/// All that is below a folder and not hidden, in order of name. Links are listed, and not followed.
pub fn walk(folder: &Path) -> impl Iterator<Item = io::Result<Found>> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let shown = entries.filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
    shown.filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir())).map(move |entry| {
        let entry = entry?;
        let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
        let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        Ok(Found { name, bytes: entry.metadata()?.len(), is_link: entry.path_is_symlink(), path: entry.into_path() })
    })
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
pub struct Staged(TempDir);

impl Staged {
    /// Beneath `parent`, or else among the system's temporary files.
    pub fn new(parent: Option<&Path>) -> io::Result<Self> {
        let parent = parent.map_or_else(std::env::temp_dir, Path::to_owned);
        fs::create_dir_all(&parent)?;
        let staged = Self(tempfile::tempdir_in(parent)?);
        fs::create_dir(staged.path())?;
        Ok(staged)
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join("new")
    }

    pub fn add(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = inside(&self.path(), name).ok_or(io::ErrorKind::InvalidFilename)?;
        fs::create_dir_all(folder_of(&path))?;
        io::Write::write_all(&mut fs::File::create_new(path)?, bytes)
    }

    /// Takes the place of `target`. If it cannot, what was there is put back.
    pub fn replace(self, target: &Path) -> io::Result<()> {
        let old = self.0.path().join("old");
        fs::create_dir_all(folder_of(target))?;
        if super::is_taken(target) {
            fs::rename(target, &old)?;
        }
        fs::rename(self.path(), target).inspect_err(|_| _ = fs::rename(&old, target))
    }
}
