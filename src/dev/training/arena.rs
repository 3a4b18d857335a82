//! A battle between any players.

use std::cell::Cell;
use std::error::Error;

use crate::ai::{OrdersSoFar, ReasonedOrder};
use crate::battle::{Battle, Event, Setup, View};
use crate::content::{Level, LevelFile, Side};
use crate::workshop;

pub type Fault = Box<dyn Error + Send + Sync>;

pub fn named(name: &str) -> Result<Level, Fault> {
    Ok(workshop::load(&LevelFile::find(name)?, &[])?.level)
}

pub fn winner(battle: &Battle) -> Option<Side> {
    battle.outcome()?.winner
}

/// Plays to the end, and hands the battle to `finish`. An order that is refused is a fault in the AI, and ends it early.
pub fn play<T>(
    setup: &Setup,
    decide: impl FnMut(&Battle, &View, &OrdersSoFar) -> ReasonedOrder,
    finish: impl FnOnce(&Battle) -> T,
) -> T {
    play_watched(setup, decide, |_| {}, finish)
}

/// As `play`, and shows `watch` what every side saw.
pub fn play_watched<T>(
    setup: &Setup,
    mut decide: impl FnMut(&Battle, &View, &OrdersSoFar) -> ReasonedOrder,
    mut watch: impl FnMut(&Event),
    finish: impl FnOnce(&Battle) -> T,
) -> T {
    thread_local! {
        static SPARE: Cell<Option<Battle>> = const { Cell::new(None) };
    }
    let mut battle = SPARE.take().unwrap_or_else(|| {
        let (battle, ..) = Battle::start(setup);
        battle
    });
    let mut so_far = OrdersSoFar::default();
    battle.restart(setup);
    while let Some(side) = battle.to_act() {
        let decision = decide(&battle, &battle.view(side), &so_far);
        if let Err(refusal) = battle.step_watched(side, &decision.order, &mut watch) {
            eprintln!("{}, seed {}: {:?} was refused: {refusal:?}", setup.level.id, setup.seed, decision.order);
            break;
        }
        so_far.follow(&decision);
    }
    let result = finish(&battle);
    SPARE.set(Some(battle));
    result
}
