//! The one way to write a user's file: whole or not at all, and never over anything that the writer has not seen.
//!
//! A write fills a hidden draft beside the file, and renames it. The draft is locked meanwhile, so two writers take turns,
//! and one that is not locked was left by a crash and can be swept up.

use std::fs::{self, File, Permissions, TryLockError};
use std::hash::BuildHasher;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rustc_hash::FxBuildHasher;
use same_file::Handle;
use tempfile::TempPath;

use super::{LARGEST, WriteError, check_size, folder_of};

const DRAFT_ENDING: &str = "derelict-draft";

/// A scanner or another writer is waited for this often, twice as long each time: a second or so in all.
const TRIES: u32 = 10;
const MOST_LINKS: usize = 40;

/// A file that this program may write.
pub struct UserFile {
    path: PathBuf,
    /// What it held when it was last read or written.
    known: Option<Vec<u8>>,
    /// Set by our own write. While it still matches, the file need not be read to be compared.
    stamp: Option<Stamp>,
}

/// It does not keep the file open: on a share, FAT32 or exFAT, Windows cannot rename over a file that is.
#[derive(PartialEq)]
struct Stamp {
    identity: u64,
    length: u64,
    written: SystemTime,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let handle = Handle::from_path(path).ok()?;
        let facts = handle.as_file().metadata().ok()?;
        Some(Self { identity: FxBuildHasher.hash_one(&handle), length: facts.len(), written: facts.modified().ok()? })
    }
}

impl UserFile {
    /// A file that is not there yet. If one appears, it is not replaced.
    pub fn create(path: &Path) -> Self {
        Self { path: path.into(), known: None, stamp: None }
    }

    /// The file as it now is, if it is there at all.
    pub fn open(path: &Path) -> Result<Self, WriteError> {
        let mut file = Self::create(path);
        file.known = file.contents()?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn known(&self) -> Option<&[u8]> {
        self.known.as_deref()
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        check_size(&self.path, bytes.len())?;
        let target = self.target();
        let permissions = self.facts()?.map(|facts| facts.permissions());
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(self.refused("it is read-only".into()));
        }
        if self.stamp.is_none() {
            sweep(folder_of(&target));
        }
        let draft_path = draft_of(&target);
        let draft = patiently(|| lock_draft(&draft_path)).map_err(|source| self.failed(source))?;
        // Unless it is renamed into place, it goes while it is still locked.
        let mut draft_path = TempPath::try_from_path(draft_path).map_err(|source| self.failed(source))?;
        // Writing the same bytes again would look like a change to any other program that has the file open.
        if self.check_unchanged()? && self.known() == Some(bytes) {
            return Ok(());
        }
        fill(&draft, bytes, permissions).map_err(|source| self.failed(source))?;
        patiently(|| fs::rename(&draft_path, &target)).map_err(|source| self.failed(source))?;
        draft_path.disable_cleanup(true);
        bytes.clone_into(self.known.get_or_insert_default());
        self.stamp = Stamp::of(&target);
        Ok(())
    }

    /// Where any links lead, even to a file that is not there yet.
    fn target(&self) -> PathBuf {
        let onward = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path).ok()?));
        std::iter::successors(Some(self.path.clone()), onward).take(MOST_LINKS).last().unwrap_or_default()
    }

    /// `None` if there is no file. A pipe or a device is refused before it is opened, which could wait for ever.
    fn facts(&self) -> Result<Option<fs::Metadata>, WriteError> {
        match fs::metadata(&self.path) {
            Ok(facts) if facts.is_file() => Ok(Some(facts)),
            Ok(_) => Err(self.refused("it is not a plain file".into())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(source) => Err(self.failed(source)),
        }
    }

    fn contents(&self) -> Result<Option<Vec<u8>>, WriteError> {
        let read = |_| patiently(|| super::read(&self.path, LARGEST)).map_err(|source| self.failed(source));
        self.facts()?.map(read).transpose()
    }

    /// Says whether the file is there. One that has been deleted is simply written again.
    fn check_unchanged(&self) -> Result<bool, WriteError> {
        if self.stamp.is_some() && self.stamp == Stamp::of(&self.path) {
            return Ok(true);
        }
        match self.contents()? {
            None => Ok(false),
            contents if contents == self.known => Ok(true),
            Some(_) => Err(WriteError::Changed(self.path.clone())),
        }
    }

    fn failed(&self, source: io::Error) -> WriteError {
        WriteError::Failed { path: self.path.clone(), source }
    }

    fn refused(&self, why: String) -> WriteError {
        WriteError::Refused { path: self.path.clone(), why }
    }
}

fn fill(mut draft: &File, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    if let Some(permissions) = permissions {
        draft.set_permissions(permissions)?;
    }
    draft.set_len(0)?;
    draft.write_all(bytes)?;
    draft.sync_all()
}

/// The end of the name tells files apart, and the whole must fit in 255 bytes.
fn draft_of(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let end = &name[name.ceil_char_boundary(name.len().saturating_sub(200))..];
    path.with_file_name(format!(".{end}.{DRAFT_ENDING}"))
}

fn lock_draft(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    if path.is_symlink() {
        fs::remove_file(path)?;
    }
    let draft = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    let is_held = matches!(draft.try_lock(), Err(TryLockError::WouldBlock));
    // Whoever held it before may have renamed it into place.
    let is_still_there = || Ok::<_, io::Error>(Handle::from_path(path)? == Handle::from_file(draft.try_clone()?)?);
    if is_held || !is_still_there().unwrap_or(false) {
        return Err(io::Error::new(ErrorKind::ResourceBusy, "another program is writing it"));
    }
    Ok(draft)
}

/// A draft that cannot be locked is in use, and one that cannot be removed does no harm.
fn sweep(folder: &Path) {
    for (draft, _) in super::list(folder, DRAFT_ENDING) {
        if let Ok(_lock) = lock_draft(&draft) {
            drop(TempPath::try_from_path(draft));
        }
    }
}

/// On Windows, a file that a scanner has open can be neither renamed nor replaced for a moment.
pub(super) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let is_passing = |error: &io::Error| {
        error.kind() == ErrorKind::ResourceBusy || (cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33)))
    };
    for tried in 0..TRIES {
        match attempt() {
            Err(error) if is_passing(&error) => std::thread::sleep(Duration::from_millis(1 << tried)),
            result => return result,
        }
    }
    attempt()
}
