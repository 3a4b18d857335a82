//! What a level adds to its scenario: objectives to meet, and events that are set off on the way.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{DoorState, FigureId, Name};
use crate::board::Square;

/// In characters.
pub const LONGEST_MESSAGE: usize = 600;

/// An `[[objective]]`. Each is met once, by one team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    #[serde(flatten)]
    pub goal: Goal,
    /// What to call the figure, place or thing.
    pub name: Option<Name>,
    /// What it scores in a race.
    pub points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Goal {
    /// `at` tells the teams which room to look in.
    Kill {
        figure: FigureId,
        at: Option<Square>,
    },
    Reach {
        at: Square,
    },
    /// A thing to pick up and bank.
    Retrieve {
        at: Square,
    },
    /// This many must leave once all else is done, by the entry at `at` or else by their own.
    Escape {
        figures: usize,
        at: Option<Square>,
    },
    /// The scenario's own victory.
    Scenario,
}

impl Goal {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Kill { at, .. } | Self::Escape { at, .. } => at,
            Self::Reach { at } | Self::Retrieve { at } => Some(at),
            Self::Scenario => None,
        }
    }

    pub fn is_escape(self) -> bool {
        matches!(self, Self::Escape { .. })
    }
}

/// An `[[event]]`, which happens once. Its figures are among the level's, marked with its index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScriptEvent {
    pub trigger: Trigger,
    pub message: Option<String>,
    pub doors: Vec<(Square, DoorState)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// The start of this round.
    Round(i32),
    /// A salvager steps into the room that holds this square.
    Enter(Square),
}

/// A `[[lesson]]`: words that stay on screen until the player has done something. It changes no rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub text: String,
    /// Without one, it stays to the end.
    pub until: Option<Deed>,
    /// The square that it points at, which for `move` must be stepped on.
    pub at: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Deed {
    Activate,
    Move,
    Open,
    Shoot,
    Kill,
    Watch,
    KeepDown,
    Blast,
    WearSuit,
    End,
    Reveal,
    Breach,
}
