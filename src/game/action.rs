//! What a button or its key asks for.

use bevy::prelude::*;

use super::screens::{BuilderAction, SavesAction, Screen, SetupAction};
use super::table::Command;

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
    PlayAgain,
    WatchReplay,
}

/// The places that take typed text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Seed,
    RosterName,
    FigureName,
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

into_action!(Go(Screen), Setup(SetupAction), Builder(BuilderAction), Saves(SavesAction), Battle(Command));
