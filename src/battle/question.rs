//! A choice that the step queue stops to put to one side.

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::content::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub side: Side,
    pub topic: Topic,
    /// Never empty, and the first is a sensible default.
    pub options: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    ChooseRoom,
    WeldDoor,
    PlaceNest,
    PlaceSquad,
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
}

impl Choice {
    /// The square that stands for it on the board.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Hold { at } | Self::Weld { at, .. } | Self::Nest { at } | Self::Deploy { at } => Some(at),
            Self::Done => None,
        }
    }
}
