//! A choice that the step queue stops to put to one side.

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::content::{FigureId, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub side: Side,
    pub topic: Topic,
    /// Never empty, and the first is a sensible default.
    pub options: Vec<Choice>,
    /// What Fate Points are being offered for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "crux")]
    pub fate_offer: Option<FateOffer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FateOffer {
    /// The character who would pay.
    pub figure: FigureId,
    pub peril: Peril,
    /// Whether its life is at stake.
    pub deadly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Peril {
    MissedShot,
    MissedThrow,
    LostFight,
    FailedToWound,
    FailedToBurnNest,
    FailedNerve,
    FailedTechTest,
    FailedToBreakDoor,
    FailedBreathingGear,
    FailedToArrive,
    /// By a shot, whose wound roll has yet to be made.
    Hit,
    Wounded,
    InstantDeath,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    ChooseRoom,
    WeldDoor,
    PlaceNest,
    PlaceSquad,
    BurnFate,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "choice", rename_all = "snake_case")]
pub enum Choice {
    /// Make the last stand in this room.
    Hold {
        at: Square,
    },
    /// Weld this door of `room`, with `left` more to spare.
    Weld {
        at: Square,
        room: Square,
        left: i32,
    },
    /// Weld no more.
    Done,
    Nest {
        at: Square,
    },
    /// Put the next squad of defenders in this room.
    Deploy {
        at: Square,
    },
    /// Burn nothing.
    Accept,
    Reroll,
    PassHit {
        to: FigureId,
    },
    PassWound {
        to: FigureId,
    },
    /// Cancel an instant death, and stay up on 1 wound.
    CheatDeath,
}

impl Choice {
    /// The square that stands for it on the board.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Hold { at } | Self::Weld { at, .. } | Self::Nest { at } | Self::Deploy { at } => Some(at),
            _ => None,
        }
    }

    /// The Fate Points that it burns.
    pub fn price(self) -> i32 {
        match self {
            Self::Reroll | Self::PassHit { .. } => 1,
            Self::PassWound { .. } | Self::CheatDeath => 2,
            _ => 0,
        }
    }
}
