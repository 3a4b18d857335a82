//! The settings' and the progress's files. The game can do without either, and never overwrites what it did not load.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{SaveError, disk};
use crate::storage::{self, UserFile, WriteError};

/// What is kept in one small file of the user's folder, and falls back to its defaults.
pub trait Stored: Clone + Default + Serialize + DeserializeOwned {
    /// Its `kind`, and its file's name.
    const KIND: &'static str;

    fn is_sound(&self) -> bool {
        true
    }

    fn read(path: &Path) -> Result<Self, SaveError> {
        let unsound = || SaveError::Damaged { path: path.into(), cause: "a value is out of range".into() };
        Some(disk::read(path, Self::KIND)?).filter(Self::is_sound).ok_or_else(unsound)
    }

    /// With the defaults comes the reason, unless it is only that there is no file yet.
    fn load(folder: &Path) -> (Self, Option<SaveError>) {
        match Self::read(&path_of::<Self>(folder)) {
            Ok(stored) => (stored, None),
            Err(SaveError::Read { source, .. }) if source.kind() == ErrorKind::NotFound => (Self::default(), None),
            Err(error) => (Self::default(), Some(error)),
        }
    }

    /// Writes what has changed since `before` over what the file holds now, and returns the result.
    /// A file that cannot be understood is first set aside, as `.unread`.
    fn store(&self, before: &Self, folder: &Path) -> Result<Self, SaveError> {
        let path = path_of::<Self>(folder);
        let mut file = UserFile::open(&path)?;
        let theirs = file.known().map(|bytes| disk::decode(&path, bytes, Self::KIND).ok().filter(Self::is_sound));
        if let Some(None) = theirs {
            storage::set_aside(&path, "unread").map_err(|source| WriteError::Failed { path, source })?;
        }
        let json = |stored: &Self| serde_json::to_value(stored).unwrap_or_default();
        let with_ours = |theirs: Self| serde_json::from_value(merged(&json(before), &json(self), json(&theirs))).ok();
        let stored = theirs.flatten().and_then(with_ours).unwrap_or_else(|| self.clone());
        file.write(&disk::encode(Self::KIND, &stored))?;
        Ok(stored)
    }
}

fn path_of<T: Stored>(folder: &Path) -> PathBuf {
    folder.join(T::KIND).with_extension("json")
}

/// `theirs`, with each change that leads from `before` to `ours`. Lists are sets, which only grow.
fn merged(before: &Value, ours: &Value, theirs: Value) -> Value {
    match (ours, theirs) {
        (_, theirs) if ours == before => theirs,
        (Value::Object(ours), Value::Object(mut theirs)) => {
            theirs.retain(|key, _| ours.contains_key(key) || before.get(key).is_none());
            for (key, value) in ours.iter().filter(|(key, value)| before.get(key) != Some(value)) {
                let their_value = theirs.remove(key).unwrap_or_default();
                theirs.insert(
                    key.clone(),
                    if value.is_null() { Value::Null } else { merged(&before[key], value, their_value) },
                );
            }
            theirs.into()
        }
        (Value::Array(ours), Value::Array(theirs)) => [theirs, ours.clone()].concat().into(),
        _ => ours.clone(),
    }
}
