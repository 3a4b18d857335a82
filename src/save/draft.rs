//! The editor's unsaved work, kept as the designer goes so that no way of stopping the game loses it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{SaveError, UserFolder, disk};
use crate::storage::UserFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnsavedLevel {
    pub id: String,
    /// The level's own file, if it has one.
    pub path: Option<PathBuf>,
    /// What that file held when the work began from it.
    pub base: String,
    pub text: String,
}

impl UnsavedLevel {
    pub fn write(&self, file: &mut UserFile) -> Result<(), SaveError> {
        Ok(file.write(&disk::encode("draft", self))?)
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        disk::read(path, "draft")
    }

    /// Each with its file, newest first. One that cannot be read is left where it is.
    pub fn all() -> Vec<(PathBuf, Self)> {
        UserFolder::Drafts
            .files()
            .into_iter()
            .filter_map(|(path, _)| Some((path.clone(), Self::read(&path).ok()?)))
            .collect()
    }
}
