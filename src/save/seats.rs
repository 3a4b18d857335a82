//! Who plays each side.

use std::collections::BTreeMap;

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Stored;
use crate::ai::{Mind, Skill};
use crate::content::{Level, Name, Side};
use crate::matches::MATCH_LENGTHS;

pub type Seats = BTreeMap<Side, Player>;

/// When a person wants to be offered a character's Fate Points, by the character's name.
pub type FateOffers = BTreeMap<Name, OfferFate>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum OfferFate {
    Always,
    #[default]
    LifeAtStake,
    Never,
}

/// Who sat where last time.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seating {
    /// In a battle for one team, and in a race.
    pub alone: Seats,
    pub racing: Seats,
    /// The two players of a match, and its length.
    pub names: BTreeMap<Side, String>,
    pub best_of: usize,
}

impl Default for Seating {
    fn default() -> Self {
        Self { alone: Seats::new(), racing: Seats::new(), names: BTreeMap::new(), best_of: 3 }
    }
}

impl Stored for Seating {
    const KIND: &'static str = "seating";

    fn is_sound(&self) -> bool {
        MATCH_LENGTHS.contains(&self.best_of)
            && !self.alone.values().chain(self.racing.values()).any(|&player| player == Player::Stdio)
    }
}

impl Seating {
    /// As last time, unless that would leave no person in this battle.
    pub fn seats_for(&self, level: &Level, usual: Seats) -> Seats {
        let last = if level.is_race() { &self.racing } else { &self.alone };
        let seats: Seats = usual.iter().map(|(side, usual)| (*side, *last.get(side).unwrap_or(usual))).collect();
        if seats.values().any(|&player| player == Player::Human) { seats } else { usual }
    }

    pub fn remember(&mut self, level: &Level, seats: &Seats) {
        let last = if level.is_race() { &mut self.racing } else { &mut self.alone };
        last.extend(seats);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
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
