//! Which of the four factions.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::content::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FactionId {
    Faction1,
    Faction2,
    Faction3,
    Faction4,
}

impl FactionId {
    pub const ALL: [Self; 4] = [Self::Faction1, Self::Faction2, Self::Faction3, Self::Faction4];

    /// A faction is the same team, in the same colour, in every battle.
    pub fn side(self) -> Side {
        Side::TEAMS[self as usize]
    }

    pub fn of(side: Side) -> Option<Self> {
        Self::ALL.get(side as usize).copied()
    }
}
