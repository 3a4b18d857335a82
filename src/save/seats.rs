//! Who plays each side.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::ai::{Mind, Skill};
use crate::content::{Name, Side};

pub type Seats = BTreeMap<Side, Player>;

/// When a person wants to be offered a character's Fate Points, by the character's name.
pub type Prompting = BTreeMap<Name, Asking>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Asking {
    Always,
    #[default]
    LifeAtStake,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Player {
    Human,
    Stdio,
    Easy,
    Normal,
    Hard,
    Expert,
    Random,
    Rush,
}

impl Player {
    /// `None` for a seat whose orders come from outside.
    pub fn mind(self) -> Option<Mind> {
        match self {
            Self::Human | Self::Stdio => None,
            Self::Easy => Some(Mind::Skilled(Skill::Easy)),
            Self::Normal => Some(Mind::Skilled(Skill::Normal)),
            Self::Hard => Some(Mind::Skilled(Skill::Hard)),
            Self::Expert => Some(Mind::Expert),
            Self::Random => Some(Mind::Random),
            Self::Rush => Some(Mind::Rush),
        }
    }
}
