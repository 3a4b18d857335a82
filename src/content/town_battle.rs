//! What a campaign makes of a battle: who is in it, and what it is fought for.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Dice, Name, Side};

/// The teams of such a battle are at peace until one opens fire, and its victory replaces the scenario's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TownBattle {
    pub contest: Contest,
    pub parties: BTreeMap<Side, Party>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    /// For resources. These are what a counter and a nest are worth.
    Expedition { counter: Dice, nest: i32 },
    /// Raiders come in waves, from the defender sites, and run for the entries.
    Wall { raiders: usize, wave: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub name: Name,
    /// It has lost a character, and its nerve tests are at −1.
    pub shaken: bool,
}

/// Which tiles a map is drawn with. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    #[default]
    Ship,
    Ruins,
    Dunes,
    Rampart,
}
