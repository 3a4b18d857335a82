//! What each action costs, in AP.

use crate::battle::{Figure, FireMode, gun_of};
use crate::content::{Kind, KindTrait, Level};

pub const STANCE: i32 = 1;
pub const DOOR: i32 = 1;
pub const TECH_TEST: i32 = 2;
pub const CONSOLE: i32 = 2;
pub const BREAK_DOOR: i32 = 3;
pub const BLAST: i32 = 3;
pub const WEAR_SUIT: i32 = 4;
/// Picking up, handing over, banking and leaving.
pub const HANDLE: i32 = 1;
/// Lifting one of the fallen, and what each activation lacks while it is carried.
pub const CARRY: i32 = 2;
pub const WATCH_SHOT: i32 = 2;

pub fn step(figure: &Figure) -> i32 {
    if figure.down && figure.edge.crawling <= 0 { 2 } else { 1 }
}

pub fn shot(mode: FireMode) -> i32 {
    match mode {
        FireMode::Single => 3,
        FireMode::Aimed | FireMode::Burst => 4,
    }
}

pub fn fight(kind: &Kind) -> i32 {
    if kind.is(KindTrait::Creature) { 1 } else { 2 }
}

/// What a watcher pays for each answer: a shot or, with no gun, a round of melee.
pub fn watch(level: &Level, figure: &Figure) -> i32 {
    if gun_of(level, figure).is_ok() { WATCH_SHOT } else { fight(level.catalogue.kind(figure.kind)) }
}

pub fn patch_up(kind: &Kind) -> i32 {
    if kind.is(KindTrait::Tech) { 2 } else { 4 }
}
