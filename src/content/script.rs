//! What a level adds to its scenario: objectives to meet, and events that are set off on the way.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{DoorState, FigureId, Name, Side, WeaponId, is_default};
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
    /// What events know it by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<Name>,
    /// It is not in force, and no side knows of it, until an event reveals it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// It scores, and victory does not wait for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub optional: bool,
}

impl Objective {
    /// Whether victory waits for it to be met. A figure that is to be protected need only not fall.
    pub fn is_task(&self) -> bool {
        !self.hidden && !self.optional && !matches!(self.goal, Goal::Protect { .. })
    }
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
    /// It is lost if this figure falls.
    Protect {
        figure: FigureId,
    },
    /// A team has a salvager in this room at the end of so many rounds running.
    Hold {
        at: Square,
        rounds: i32,
    },
    /// It is met when the event of this id happens.
    Trigger {
        event: Name,
    },
}

impl Goal {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Kill { at, .. } | Self::Escape { at, .. } => at,
            Self::Reach { at } | Self::Retrieve { at } | Self::Hold { at, .. } => Some(at),
            Self::Scenario | Self::Protect { .. } | Self::Trigger { .. } => None,
        }
    }

    pub fn is_escape(self) -> bool {
        matches!(self, Self::Escape { .. })
    }
}

/// An `[[event]]`. Its figures are among the level's, marked with its index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScriptEvent {
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<Name>,
    pub trigger: Trigger,
    #[serde(default, skip_serializing_if = "is_default")]
    pub timing: Timing,
    pub message: Option<String>,
    pub doors: Vec<(Square, DoorState)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blasts: Vec<(Square, WeaponId)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub breaches: Vec<Square>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nests: Vec<Square>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counters: Vec<(Square, i32)>,
    /// The ids of hidden objectives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reveals: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub end: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// The start of this round.
    Round(i32),
    /// A salvager steps into the room that holds this square.
    Enter(Square),
    Use(Console),
    /// Each event of these ids has happened, and each objective is met.
    After(Vec<Name>),
    Falls(FigureId),
}

impl Trigger {
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Enter(at) | Self::Use(Console { at, .. }) => Some(at),
            _ => None,
        }
    }
}

/// Something for a salvager to use, once. Everyone can see it, but not what it does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Console {
    pub at: Square,
    pub name: Name,
    /// Of the tech test, if it takes one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficulty: Option<i32>,
    pub used: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    /// Rounds from the trigger's.
    pub delay: i32,
    /// What the wait is called, if every side is to see it.
    pub countdown: Option<Name>,
    /// Rounds until it happens again.
    pub repeat: Option<i32>,
    /// The id of the event or objective that stops it.
    pub unless: Option<Name>,
}

/// How an event ends the battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    #[strum(to_string = "{0}")]
    Won(Side),
    #[strum(to_string = "draw")]
    Draw,
}

impl Verdict {
    pub fn winner(self) -> Option<Side> {
        if let Self::Won(side) = self { Some(side) } else { None }
    }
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
    PickUp,
    PatchUp,
    Carry,
    End,
    Reveal,
    Breach,
}
