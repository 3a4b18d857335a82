//! What the command line hands to the window.

use super::host::Host;
use crate::content::{LevelFile, Watch};
use crate::online::Ticket;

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
    /// With the file of a battle's level, if that is to be followed.
    Game(Box<Host>, Option<Origin>),
    Online(Box<Ticket>),
    Editor(LevelFile),
}
