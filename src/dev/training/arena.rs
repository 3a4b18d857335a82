//! The levels that the tool plays on, and a battle between any two scripts.

use std::cell::Cell;
use std::error::Error;

use strum::VariantArray;

use crate::ai::{OrdersSoFar, ReasonedOrder};
use crate::battle::{Battle, Setup, View};
use crate::content::{Level, LevelFile, Scenario, Side};
use crate::workshop::{self, Blueprint, WreckJob};

pub type Fault = Box<dyn Error>;

/// The generator's seeds that may be trained on. Figures are measured on others.
const TRAINING_SEEDS: std::ops::RangeInclusive<u64> = 1..=10;

pub fn named(name: &str) -> Result<Level, Fault> {
    Ok(workshop::load(&LevelFile::find(name)?, &[])?.level)
}

pub fn generated(scenario: Scenario, teams: usize) -> Result<Vec<Level>, Fault> {
    let build = |seed| {
        let blueprint =
            Blueprint { teams, mirrored: true, job: Some(WreckJob::Plain), ..Blueprint::new(scenario, seed) };
        let file = workshop::generate(blueprint)?;
        Ok(workshop::load(&file, &[])?.level)
    };
    TRAINING_SEEDS.map(build).collect()
}

/// Every shipped level but the lessons, and generated ships of each scenario.
pub fn training_levels() -> Result<Vec<Level>, Fault> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels"))? {
        paths.push(entry?.path());
    }
    paths.sort();
    let mut levels = paths.iter().map(|path| named(&path.to_string_lossy())).collect::<Result<Vec<_>, _>>()?;
    levels.retain(|level| level.lessons.is_empty());
    for &scenario in Scenario::VARIANTS {
        levels.extend(generated(scenario, if scenario == Scenario::Cold { 2 } else { 1 })?);
    }
    Ok(levels)
}

pub fn winner(battle: &Battle) -> Option<Side> {
    battle.outcome()?.winner
}

/// Plays to the end, or to an order that is refused, and hands the battle to `finish`.
pub fn play<T>(
    setup: &Setup,
    mut decide: impl FnMut(&Battle, &View, &OrdersSoFar) -> ReasonedOrder,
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
        if battle.step(side, &decision.order).is_err() {
            break;
        }
        so_far.follow(&decision);
    }
    let result = finish(&battle);
    SPARE.set(Some(battle));
    result
}
