//! How much may act, be carried, and be endured.

use rustc_hash::FxHashSet;

use super::cost;
use crate::battle::state::Progress;
use crate::battle::{Figure, Ruleset};
use crate::content::{Dice, Kind, KindTrait, Level, Side, SquadId};

pub const NEST_TOUGHNESS: i32 = 9;
/// Victory points for a nest, in a race.
pub const NEST_POINTS: i32 = 20;
pub const COUNTER_VALUE: Dice = Dice::new(2, 10);
/// Rounds until a burnt nest is back, in a last stand.
pub const NEST_RETURNS_AFTER: i32 = 3;
/// A nest takes hold of the fallen who lie this near, and eats them so many rounds later.
pub const NEST_GRASP: i32 = 2;
pub const EATEN_AFTER: i32 = 2;
pub const RESCUE_ROUND: i32 = 11;
const WELDS_PER_TECH: i32 = 2;
pub const MAX_COUNTERS: usize = 2;
pub const PANIC_AP: i32 = 3;
pub const BLIP_AP: i32 = 6;
/// How many characters a team may mark, and the Fate Points and wounds that each starts with.
pub const CHARACTERS: usize = 3;
pub const FATE_POINTS: i32 = 3;
const CHARACTER_WOUNDS: i32 = 2;

pub fn full_wounds(kind: &Kind, fate_points: Option<i32>) -> i32 {
    if fate_points.is_some() { kind.wounds.max(CHARACTER_WOUNDS) } else { kind.wounds }
}

/// The AP of an activation, before any panic.
pub fn full_ap(level: &Level, figure: &Figure) -> i32 {
    let usual = level.catalogue.kind(figure.kind).ap.unwrap_or(figure.quality.action_points());
    if figure.blip { BLIP_AP } else { (usual + i32::from(figure.edge.ap)).max(0) }
}

/// The AP of its next activation, before any panic.
pub fn next_ap(level: &Level, figure: &Figure) -> i32 {
    let burden = if figure.carrying.is_some() { cost::CARRY } else { 0 };
    (full_ap(level, figure) - figure.slowed - burden).max(0)
}

/// No squad of defenders is worth more than 75% of one team.
pub fn squad_cap(level: &Level) -> i32 {
    level.team_points * 3 / 4
}

/// The defender's activations a round, if they are limited: one for each salvage squad in play.
/// A squad that has left the wreck still counts, unless its whole team has given up.
pub fn defender_limit(
    rules: Ruleset,
    progress: &Progress,
    aboard: impl Iterator<Item = (Side, SquadId)>,
) -> Option<usize> {
    if !rules.limits_activations {
        return None;
    }
    let departed = progress.departed.iter().copied().filter(|(side, _)| !progress.conceded.contains(side));
    let squads: FxHashSet<_> = aboard.chain(departed).filter(|(side, _)| side.is_team()).collect();
    Some(squads.len())
}

/// How many doors a team welds before a last stand.
pub fn welds<'a>(level: &Level, team: impl IntoIterator<Item = &'a Figure>) -> i32 {
    let techs = team.into_iter().filter(|figure| level.catalogue.kind(figure.kind).is(KindTrait::Tech));
    WELDS_PER_TECH * techs.count() as i32
}
