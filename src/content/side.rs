//! The sides of a battle.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    Team1,
    Team2,
    Team3,
    Team4,
    Defender,
}

impl Side {
    pub const TEAMS: [Self; 4] = [Self::Team1, Self::Team2, Self::Team3, Self::Team4];

    pub fn is_team(self) -> bool {
        self != Self::Defender
    }
}
