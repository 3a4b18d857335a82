//! What a button or its key asks for.

use bevy::prelude::*;

use super::campaign::{FoundingAction, HallAction};
use super::editor::EditorAction;
use super::screens::{BuilderAction, SavesAction, Screen, SetupAction};
use super::table::Command;
use crate::content::LevelFile;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Go(Screen),
    Quit,
    ShowHelp(bool),
    /// Starts typing into a field.
    Type(Field, String),
    /// The field now holds this.
    Typed(Field, String),
    Setup(SetupAction),
    Builder(BuilderAction),
    Saves(SavesAction),
    Battle(Command),
    Editor(EditorAction),
    Founding(FoundingAction),
    Campaign(HallAction),
    /// Opens a level in the editor, or with `None` a new one.
    Edit(Option<LevelFile>),
    DismissBadSave,
    PlayAgain,
    WatchReplay,
}

/// The places that take typed text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Seed,
    CampaignSeed,
    RosterName,
    FigureName,
    LevelName,
    Briefing,
    Message,
    FileName,
}

impl Field {
    /// In characters.
    pub fn longest(self) -> usize {
        match self {
            Self::Seed | Self::CampaignSeed => 18,
            Self::RosterName | Self::FigureName => 24,
            Self::LevelName | Self::FileName => 48,
            Self::Briefing | Self::Message => 600,
        }
    }
}

macro_rules! into_action {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

into_action!(
    Go(Screen),
    Setup(SetupAction),
    Builder(BuilderAction),
    Saves(SavesAction),
    Battle(Command),
    Editor(EditorAction),
    Founding(FoundingAction),
    Campaign(HallAction)
);
