//! What each action costs, in AP.

use crate::battle::{Figure, FireMode, View, gun_of};
use crate::content::{Kind, KindTrait, Level, Side};

pub const STANCE: i32 = 1;
pub const DOOR: i32 = 1;
pub const TECH_TEST: i32 = 2;
pub const CONSOLE: i32 = 2;
pub const BREAK_DOOR: i32 = 3;
pub const BLAST: i32 = 3;
pub const WEAR_SUIT: i32 = 4;
/// Picking up, handing over, banking and leaving.
pub const HANDLE: i32 = 1;

pub fn step(figure: &Figure) -> i32 {
    if figure.down && figure.edge.crawling <= 0 { 2 } else { 1 }
}

pub fn shot(mode: FireMode) -> i32 {
    match mode {
        FireMode::Single => 2,
        FireMode::Aimed | FireMode::Burst => 3,
    }
}

pub fn fight(kind: &Kind) -> i32 {
    if kind.is(KindTrait::Creature) { 1 } else { 2 }
}

/// What a watcher pays for each answer: a shot or, with no gun, a round of melee. Fire can be poured at a creature.
pub fn watch_against(level: &Level, figure: &Figure, is_creature: bool) -> i32 {
    match gun_of(level, figure) {
        Ok(_) if is_creature => 1,
        Ok(_) => shot(FireMode::Single),
        Err(_) => fight(level.catalogue.kind(figure.kind)),
    }
}

/// The same, against the enemies that it expects.
pub fn watch(view: &View, figure: &Figure) -> i32 {
    watch_against(&view.level, figure, expects_creatures(view, figure.side))
}

/// A team does if any is aboard or may yet hatch. This may look at every figure.
pub fn expects_creatures(view: &View, side: Side) -> bool {
    let level = &view.level;
    let is_creature = |kind| level.catalogue.kind(kind).is(KindTrait::Creature);
    let may_hatch = (view.rules.holds_a_room || !view.nests.is_empty()) && is_creature(level.nest_kind);
    let may_lurk = || !view.blips.is_empty() && level.defenders.iter().any(|line| is_creature(line.kind));
    let is_in_sight = || view.figures.iter().any(|other| other.side != side && is_creature(other.kind));
    side.is_team() && (may_hatch || may_lurk() || is_in_sight())
}
