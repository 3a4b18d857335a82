//! What a battle's mode means, worked out once from its level. The rules and the AI ask this, and never the scenario.

use bevy_ecs::prelude::*;

use super::arithmetic::{COUNTER_VALUE, NEST_POINTS};
use crate::content::{Contest, Defence, Dice, Level, Scenario};

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Ruleset {
    pub victory: Victory,
    pub is_race: bool,
    /// Teams are no enemies until one opens fire.
    pub starts_at_peace: bool,
    pub giving_up: GivingUp,
    /// Figures go on to other battles, so their lives and Fate Points are worth keeping.
    pub crews_last: bool,
    /// Anyone may leave by its own entry at any time, and whoever is aboard when time runs out is lost.
    pub pulls_out: bool,
    /// The defender has one activation for each salvage squad.
    pub limits_activations: bool,
    /// The defender chooses a room for each squad.
    pub defender_deploys: bool,
    pub has_alien_doors: bool,
    /// The team chooses and welds a room, and the defender places nests that grow back.
    pub holds_a_room: bool,
    pub hatches_blips: bool,

    /// What destroying a nest scores, where it does.
    pub nest_points: Option<i32>,
    pub counter_value: Dice,
    pub raiders: Option<Raiders>,
}

/// What the battle is for, unless the level's objectives replace it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// Counters, with no defender.
    Claims,
    /// Counters, or clearing the ship.
    Salvage,
    Nests,
    HoldOut,
    Rescue,
    Expedition,
    Wall,
}

/// What `concede` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GivingUp {
    EndsTheBattle,
    /// The side leaves, and drops all that it carries.
    Forfeits,
    /// Those in an enemy's sight are cut down, and the rest get away.
    Withdraws,
}

/// Defenders that come in waves and run for the entries. Each kill scores, and no salvager leaves alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Raiders {
    pub total: usize,
    pub wave: usize,
}

impl Ruleset {
    pub fn of(level: &Level) -> Self {
        let is_last_stand = level.scenario == Scenario::LastStand;
        let has_blips = level.defence == Defence::Blips;
        let is_race = level.is_race();
        let wreck = Self {
            victory: match level.scenario {
                Scenario::Cold => Victory::Claims,
                Scenario::Robot | Scenario::Inhabited => Victory::Salvage,
                Scenario::Infested => Victory::Nests,
                Scenario::LastStand if level.rescue => Victory::Rescue,
                Scenario::LastStand => Victory::HoldOut,
            },
            is_race,
            starts_at_peace: false,
            giving_up: if is_race { GivingUp::Forfeits } else { GivingUp::EndsTheBattle },
            crews_last: false,
            pulls_out: level.is_contract,
            limits_activations: has_blips && !is_last_stand,
            defender_deploys: is_last_stand || level.scenario == Scenario::Inhabited,
            has_alien_doors: level.scenario == Scenario::Inhabited,
            holds_a_room: is_last_stand,
            hatches_blips: has_blips || is_last_stand,

            nest_points: is_race.then_some(NEST_POINTS),
            counter_value: COUNTER_VALUE,
            raiders: None,
        };
        let campaign = Self { starts_at_peace: true, giving_up: GivingUp::Withdraws, crews_last: true, ..wreck };
        match level.town_battle.as_ref().map(|town_battle| town_battle.contest) {
            None => wreck,
            Some(Contest::Expedition { counter, nest }) => {
                Self { victory: Victory::Expedition, nest_points: Some(nest), counter_value: counter, ..campaign }
            }
            Some(Contest::Wall { raiders, wave }) => {
                Self { victory: Victory::Wall, raiders: Some(Raiders { total: raiders, wave }), ..campaign }
            }
        }
    }
}
