//! What the player has won. Its file is called `progress`.

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Player, Stored};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trophies {
    /// The ids of the levels, campaigns, operations and careers that a person has won.
    pub levels: BTreeSet<String>,
    pub campaigns: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub operations: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub careers: BTreeSet<String>,
    pub has_been_offered_the_tutorial: bool,
    /// By level, and by the AI that was beaten.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stars: BTreeMap<String, BTreeMap<Player, BTreeSet<Star>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Star {
    Won,
    HalfLived,
    AllLived,
}

impl Star {
    /// What a team earns that has lost `fallen` of its `fielded`.
    pub fn earned(has_won: bool, fallen: usize, fielded: usize) -> BTreeSet<Self> {
        let stars = [(Self::Won, true), (Self::HalfLived, 2 * fallen <= fielded), (Self::AllLived, fallen == 0)];
        stars.into_iter().filter(|&(_, is_met)| has_won && is_met).map(|(star, _)| star).collect()
    }
}

impl Stored for Trophies {
    const KIND: &'static str = "progress";
}
