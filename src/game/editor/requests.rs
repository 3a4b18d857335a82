//! What the editor's buttons and keys ask for.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantArray;

use super::form::Change;
use super::mirror::{Axis, Mirror};
use super::tools::Tool;
use crate::board::Square;
use crate::content::{LevelFile, OperationPlan};
use crate::save::UnsavedLevel;
use crate::workshop::Place;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum EditorAction {
    ChooseTool(Tool),
    Reflect(Mirror),
    Selection(SelectionAction),
    ShowTab(Tab),
    /// From an event's figure to the event, and from anything else to the lists.
    Back,
    /// To the question that a form has asked.
    Answer(Change),
    Undo,
    Redo,
    LookAt(Square),
    /// To a finding: its square, and the table or key of the file that it is about.
    GoTo(Option<Square>, Place),
    Play,
    Simulate,
    /// The share of games, in per cent, that the teams should win.
    Aim(i32),
    Balance,
    ShowHeat(Option<Heat>),
    /// Closes the dialog, or gives the question up, or drops the selection.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SelectionAction {
    Copy,
    Cut,
    /// Takes up the Paste tool.
    Paste,
    Delete,
    Flip(Axis),
}

/// Of the panel on the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub enum Tab {
    #[default]
    Level,
    Script,
    Figures,
    Kit,
    /// Those that the AI has played on it.
    Games,
}

impl Tab {
    /// The one that lists a table.
    pub fn of(table: &Place) -> Option<Self> {
        match table.start(1).name() {
            "event" | "objective" | "lesson" => Some(Self::Script),
            "figure" | "defenders" => Some(Self::Figures),
            "kinds" | "weapons" => Some(Self::Kit),
            _ => None,
        }
    }
}

/// Whose dead the heat map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heat {
    Salvagers,
    Defenders,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileAction {
    Menu,
    ChooseLevel,
    /// Goes somewhere else, after asking about any unsaved work.
    Leave(Exit),
    Discard(Exit),
    /// Saves, and then goes wherever the designer was going.
    Save(Option<Exit>),
    /// As `Save`, once the designer has agreed to replace the file.
    SaveAnyway(Option<Exit>),
    /// Asks for a name and a folder.
    Name(Purpose),
    /// By its name or, with `None`, the folder that the level is in.
    ChooseProject(Option<String>),
    /// Saves under the name that has been given.
    Named,
    AskToDelete,
    Delete,
    /// Chooses between unsaved work and what another program has saved.
    Resolve {
        takes_theirs: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Menu,
    Quit,
    New,
    Open(LevelFile),
    /// With its file.
    Draft(PathBuf, UnsavedLevel),
    Operation(Arc<OperationPlan>),
}

/// Why a name is asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Save(Option<Exit>),
    Rename,
    /// A rename into a project, on the way to its operations and its pack.
    Share,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FolderAction {
    Open,
    Show(PathBuf),
    NewOperation,
    Undo,
    /// The first asks, and the second deletes.
    Delete,
    MakePack,
    Close,
}
