//! Where a game is saved, and a save on its way there. It can be written, on any thread, but not looked into.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::battle::Save;
use super::record::Record;
use super::summary::Summary;
use crate::save::{SaveError, UserFolder, disk};
use crate::seat::Replay;
use crate::storage::{self, UserFile, WriteError};

/// How the name of an autosave begins.
pub const AUTOSAVE: &str = "auto-";

pub fn is_autosave(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(AUTOSAVE))
}

/// Of a saved game of any kind.
pub fn summary_of(path: &Path) -> Result<Summary, SaveError> {
    Ok(Record::read(path)?.series().summary())
}

/// They are in a folder beside the campaign's save, which is named after it.
fn replays_of(save: &Path) -> PathBuf {
    save.with_extension("replays")
}

fn replay_path(save: &Path, replay: Replay) -> PathBuf {
    replays_of(save).join(replay.name()).with_extension("json")
}

/// Removes those of a save that is being deleted, if it has any.
pub fn delete_replays(save: &Path) -> std::io::Result<()> {
    match storage::remove_folder(&replays_of(save)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// The file of one game. Each has its own, so a new game replaces nothing. Clones share it.
#[derive(Clone)]
pub struct SaveFile {
    /// What a new file is named after.
    name: String,
    file: Arc<Mutex<Option<UserFile>>>,
}

impl SaveFile {
    /// It goes on saving to `file`, or else to a new autosave.
    pub(super) fn new(name: &str, file: Option<UserFile>) -> Self {
        Self { name: format!("{AUTOSAVE}{name}"), file: Arc::new(Mutex::new(file)) }
    }

    /// If the file cannot be claimed, a new autosave is begun in its place.
    pub(super) fn going_on(name: &str, path: &Path, kind: &'static str) -> Self {
        Self::new(name, disk::claim(path, kind).ok())
    }

    /// A new file, of the same name.
    pub(super) fn successor(&self) -> Self {
        Self { name: self.name.clone(), file: Arc::default() }
    }

    pub(super) fn autosave(&self, record: Record) -> PendingSave {
        PendingSave { file: self.clone(), record, purpose: Purpose::Autosave }
    }

    pub(super) fn replay(&self, replay: Replay, record: Record) -> PendingSave {
        PendingSave { file: self.clone(), record, purpose: Purpose::Replay(replay) }
    }

    /// A save that later play leaves as it is.
    pub(super) fn copy(name: &str, record: Record) -> PendingSave {
        PendingSave { file: Self { name: name.into(), file: Arc::default() }, record, purpose: Purpose::Copy }
    }

    pub(super) fn read_replay(&self, replay: Replay) -> Result<Save, SaveError> {
        Save::read(&replay_path(&self.path()?, replay))
    }

    fn lock(&self) -> MutexGuard<'_, Option<UserFile>> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, work: impl FnOnce(&mut UserFile) -> Result<T, SaveError>) -> Result<T, SaveError> {
        match &mut *self.lock() {
            Some(file) => work(file),
            none => work(none.insert(UserFolder::Saves.create(&self.name)?)),
        }
    }

    fn path(&self) -> Result<PathBuf, SaveError> {
        self.with(|file| Ok(file.path().into()))
    }

    /// If another game has taken the file, or it may not be replaced, a new one is begun.
    fn write(&self, record: &Record) -> Result<Written, SaveError> {
        match self.with(|file| record.write(file)) {
            Ok(()) => Ok(Written::Autosave),
            Err(SaveError::Write(why @ (WriteError::Changed(_) | WriteError::Refused { .. }))) => {
                *self.lock() = None;
                self.with(|file| record.write(file))?;
                Ok(Written::Elsewhere { path: self.path()?, why })
            }
            Err(error) => Err(error),
        }
    }

    fn write_replay(&self, replay: Replay, record: &Record) -> Result<(), SaveError> {
        record.write(&mut disk::claim(&replay_path(&self.path()?, replay), record.kind())?)
    }
}

pub struct PendingSave {
    file: SaveFile,
    record: Record,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Autosave,
    Copy,
    Replay(Replay),
}

/// What came of a save that need not be tried again.
pub enum Written {
    Autosave,
    /// The game now saves to another file.
    Elsewhere {
        path: PathBuf,
        why: WriteError,
    },
    Copy,
    NoCopy(SaveError),
    Replay,
    /// Something else is in its place.
    NoReplay(SaveError),
}

impl PendingSave {
    /// Whether this one is a later state for the same file.
    pub fn replaces(&self, earlier: &Self) -> bool {
        self.purpose == earlier.purpose && Arc::ptr_eq(&self.file.file, &earlier.file.file)
    }

    /// After an error it should be tried again.
    pub fn write(&self) -> Result<Written, SaveError> {
        match self.purpose {
            Purpose::Autosave => self.file.write(&self.record),
            Purpose::Copy => match self.file.with(|file| self.record.write(file)) {
                Ok(()) => Ok(Written::Copy),
                Err(error) => Ok(Written::NoCopy(error)),
            },
            Purpose::Replay(replay) => match self.file.write_replay(replay, &self.record) {
                Ok(()) => Ok(Written::Replay),
                Err(error @ SaveError::Write(WriteError::Refused { .. })) => Ok(Written::NoReplay(error)),
                Err(error) => Err(error),
            },
        }
    }
}
