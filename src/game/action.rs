//! What a button or its key asks for.

use bevy::prelude::*;

use super::autosave::Exiting;
use super::campaign::{CampaignAction, NewCampaignAction};
use super::editor::{DraftAnswer, EditorAction};
use super::menus::{BuilderAction, SavesAction, Screen, SetupAction};
use super::sheets::Sheet;
use super::table::Command;
use crate::content::{LONGEST_MESSAGE, LevelFile};
use crate::save::Settings;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Go(Screen),
    Quit,
    /// Quitting, once the editor has had its say.
    Exit(Exiting),
    /// Lays a sheet over the screen, or takes it away.
    Sheet(Option<Sheet>),
    Set(Box<Settings>),
    /// Zooms the board by so many notches or, with 0, shows the whole of it.
    Zoom(i32),
    /// Starts the shipped level of this id, with no briefing.
    Lesson(String),
    DeclineTutorial,
    /// Starts typing into a field.
    Type(TextField, String),
    /// The field now holds this.
    Typed(TextField, String),
    Setup(SetupAction),
    Builder(BuilderAction),
    Saves(SavesAction),
    Battle(Command),
    Editor(EditorAction),
    NewCampaign(NewCampaignAction),
    Campaign(CampaignAction),
    /// Opens a level in the editor, or with `None` a new one.
    Edit(Option<LevelFile>),
    DismissBadSave,
    Recover(DraftAnswer),
    PlayAgain,
    WatchReplay,
}

/// The places that take typed text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextField {
    Seed,
    CampaignSeed,
    RosterName,
    FigureName,
    LevelName,
    Briefing,
    Message,
    ObjectiveName,
    FileName,
}

impl TextField {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Seed | Self::CampaignSeed)
    }
    /// In characters.
    pub fn longest(self) -> usize {
        match self {
            Self::Seed | Self::CampaignSeed => 18,
            Self::RosterName | Self::FigureName => 24,
            Self::LevelName | Self::ObjectiveName | Self::FileName => 48,
            Self::Briefing | Self::Message => LONGEST_MESSAGE,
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
    NewCampaign(NewCampaignAction),
    Campaign(CampaignAction)
);

impl From<Sheet> for Action {
    fn from(sheet: Sheet) -> Self {
        Self::Sheet(Some(sheet))
    }
}

impl From<Settings> for Action {
    fn from(settings: Settings) -> Self {
        Self::Set(Box::new(settings))
    }
}
