//! What the command line hands to the window.

use super::session::Session;
use super::{CampaignSession, CareerSession, OperationSession};
use crate::content::{LevelFile, Watch};
use crate::save::Save;

/// The file that a battle's level came from, and the changes made to it, by which to follow the file as it is edited.
#[derive(Clone)]
pub struct Origin {
    pub watch: Watch,
    pub overrides: Vec<(String, String)>,
}

/// Why the window closed, or never opened, when nobody asked it to.
#[derive(Debug)]
pub enum WindowFailure {
    CannotOpen(String),
    /// By Ctrl+C, or by another program.
    Interrupted,
    GraphicsLost,
}

/// What the window opens on.
pub enum Launch {
    Menu,
    Battle(Box<Session>, Option<Origin>),
    Replay(Box<Save>),
    Editor(LevelFile),
    Campaign(Box<CampaignSession>, std::path::PathBuf),
    Career(Box<CareerSession>, std::path::PathBuf),
    /// With its file, if it was saved.
    Operation(Box<OperationSession>, Option<std::path::PathBuf>),
}
