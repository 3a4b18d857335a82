//! The states of a door.

use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DoorState {
    Closed,
    Open,
    Welded,
    Sealed,
    /// Only an event opens it, short of breaking it down.
    Locked,
    Broken,
}

impl DoorState {
    /// Those that a level can set.
    pub const INTACT: [Self; 5] = [Self::Closed, Self::Open, Self::Welded, Self::Sealed, Self::Locked];

    /// Whether nobody can open it by hand.
    pub fn is_fast(self) -> bool {
        matches!(self, Self::Welded | Self::Locked)
    }

    pub fn is_shut(self) -> bool {
        !matches!(self, Self::Open | Self::Broken)
    }
}
