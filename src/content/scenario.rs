//! What sort of wreck a level is, and how it is defended.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scenario {
    Cold,
    Robot,
    Inhabited,
    Infested,
    LastStand,
}

impl Scenario {
    pub fn has_hive(self) -> bool {
        matches!(self, Self::Infested | Self::LastStand)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Atmosphere {
    #[default]
    Air,
    Vacuum,
    Alien,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Defence {
    #[default]
    Blips,
    Open,
}

/// How a hive likes to fight. It changes no rule: only what its AI prefers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HiveTemperament {
    Swarming,
    Stalking,
    Guarding,
}

/// The hull toughnesses that menus offer. A file may have any other.
pub const HULLS: [Option<i32>; 8] = [None, Some(10), Some(12), Some(14), Some(17), Some(18), Some(20), Some(24)];
