//! The editor's questions: about unsaved work and the level's file, and those that its forms ask.

use std::path::PathBuf;

use super::form::{Choices, Offer};
use super::requests::{Exit, Purpose};
use crate::content::LevelFile;
use crate::save::UnsavedLevel;

pub enum Dialog {
    /// With the drafts that other work has left.
    File(Vec<(PathBuf, UnsavedLevel)>),
    Unsaved(Exit),
    Name(Naming),
    /// It comes on the way to a save, and perhaps to an exit after it.
    Replace(Option<Exit>),
    Delete(PathBuf),
    Open(Vec<LevelFile>),
    Choose {
        title: String,
        choices: Choices,
        offers: Vec<Offer>,
    },
}

/// The name and the folder that are being chosen.
pub struct Naming {
    pub purpose: Purpose,
    pub name: String,
    /// Empty for the designer's own levels, and `None` for the folder that the level is in.
    pub project: Option<String>,
}
