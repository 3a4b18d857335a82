//! What it takes to work a door, or to break it down.

use super::cost;
use crate::battle::{Figure, Refusal, Ruleset};
use crate::content::{Dice, DoorState, Kind, KindTrait, Level};

pub const DOOR_TOUGHNESS: i32 = 8;
pub const SUIT_REPAIR: i32 = 12;
const SEALED_DOOR: i32 = 10;
const ALIEN_DOOR: i32 = 9;
const TECH_BONUS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DoorWork {
    pub ap: i32,
    /// The difficulty of the tech test, if it takes one.
    pub test: Option<i32>,
}

/// The price of opening a shut door, or of closing an open one.
pub fn door_work(level: &Level, rules: Ruleset, figure: &Figure, state: DoorState) -> Result<DoorWork, Refusal> {
    let test = match state {
        DoorState::Broken => return Err(Refusal::DoorBroken),
        DoorState::Welded => return Err(Refusal::DoorWelded),
        DoorState::Locked => return Err(Refusal::DoorLocked),
        DoorState::Sealed => Some(SEALED_DOOR),
        DoorState::Closed | DoorState::Open => (rules.has_alien_doors && figure.side.is_team()).then_some(ALIEN_DOOR),
    };
    let ap = match test {
        Some(_) if level.catalogue.kind(figure.kind).is(KindTrait::Creature) => return Err(Refusal::NoTechTests),
        Some(_) => cost::TECH_TEST,
        None if rules.has_alien_doors && state == DoorState::Closed => 0,
        None => cost::DOOR,
    };
    Ok(DoorWork { ap, test })
}

pub fn tech_dice(level: &Level, figure: &Figure) -> Dice {
    let training = if level.catalogue.kind(figure.kind).is(KindTrait::Tech) { TECH_BONUS } else { 0 };
    Dice::TWO_D6.plus(i32::from(figure.edge.tech) + training)
}

pub fn hits_to_break(state: DoorState) -> i32 {
    if state.is_fast() { 4 } else { 1 }
}

/// The chance that one attempt succeeds.
pub fn break_chance(kind: &Kind) -> f64 {
    if kind.is(KindTrait::Smash) { 1.0 } else { kind.melee_damage.chance_of_at_least(DOOR_TOUGHNESS) }
}
