//! The battles that are trained on: shipped levels and generated ships of each sort, with forces that vary.

use std::ops::Range;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use strum::{Display, VariantArray};

use super::arena::{self, Fault};
use crate::ai::Role;
use crate::battle::{Ruleset, Setup, buying_faults, hire};
use crate::content::{Level, Quality, Recruit, Scenario, Side, WeaponTrait};
use crate::workshop::{self, Blueprint};

/// The generator's seeds that may be trained on, and those that choices are checked on. Figures are measured on others.
pub const TRAINING_SEEDS: Range<u64> = 1..151;
pub const CHECKING_SEEDS: Range<u64> = 501..551;

/// The shares of games that are on a shipped level, with a team that is not the standard one, and under contract.
const SHIPPED: f64 = 0.3;
const ODD_TEAM: f64 = 0.3;
const CONTRACT: f64 = 0.1;
/// The defender's points are multiplied by one of these, so that both sides know winning and losing.
const HANDICAPS: Range<f64> = 0.75..1.35;

#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Sort {
    Infested,
    LastStand,
    Robot,
    Inhabited,
    Race,
}

impl Sort {
    fn of(level: &Level) -> Self {
        match level.scenario {
            _ if level.is_race() => Self::Race,
            Scenario::Infested => Self::Infested,
            Scenario::LastStand => Self::LastStand,
            Scenario::Inhabited => Self::Inhabited,
            Scenario::Robot | Scenario::Cold => Self::Robot,
        }
    }

    fn blueprint(self, seed: u64) -> Blueprint {
        let races = [Scenario::Cold, Scenario::Robot, Scenario::Cold, Scenario::Infested, Scenario::Inhabited];
        let scenario = match self {
            Self::Infested => Scenario::Infested,
            Self::LastStand => Scenario::LastStand,
            Self::Robot => Scenario::Robot,
            Self::Inhabited => Scenario::Inhabited,
            Self::Race => races[seed as usize % races.len()],
        };
        let teams = if self == Self::Race { 2 } else { 1 };
        let strains = scenario.has_hive() && seed.is_multiple_of(3);
        Blueprint { teams, strains, mirrored: seed.is_multiple_of(2), ..Blueprint::new(scenario, seed) }
    }
}

pub struct Course {
    pub sort: Sort,
    pub shipped: Vec<Level>,
    pub generated: Vec<Level>,
}

/// One for each of these sorts or, if none is named, for every sort.
pub fn load(sorts: &[Sort], seeds: &Range<u64>) -> Result<Vec<Course>, Fault> {
    let shipped = shipped_levels()?;
    let course = |&sort: &Sort| {
        let generate = |seed| Ok(workshop::load(&workshop::generate(sort.blueprint(seed))?, &[])?.level);
        let generated = seeds.clone().into_par_iter().map(generate).collect::<Result<_, Fault>>()?;
        let shipped = shipped.iter().filter(|level| Sort::of(level) == sort).cloned().collect();
        Ok(Course { sort, shipped, generated })
    };
    if sorts.is_empty() { Sort::VARIANTS } else { sorts }.iter().map(course).collect()
}

/// All but the lessons.
fn shipped_levels() -> Result<Vec<Level>, Fault> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels"))? {
        paths.push(entry?.path());
    }
    paths.sort();
    let mut levels = paths.iter().map(|path| arena::named(&path.to_string_lossy())).collect::<Result<Vec<_>, _>>()?;
    levels.retain(|level| level.lessons.is_empty());
    Ok(levels)
}

pub fn role_in(level: &Level, side: Side) -> Role {
    Role::of(level, Ruleset::of(level), side)
}

impl Course {
    pub fn draw(&self, dice: &mut Xoshiro256PlusPlus) -> Setup {
        let levels = if dice.random_bool(SHIPPED) { &self.shipped } else { &self.generated };
        let mut level = levels[dice.random_range(0..levels.len())].clone();
        level.defender_ratio *= dice.random_range(HANDICAPS);
        level.is_contract = !level.is_race() && self.sort != Sort::LastStand && dice.random_bool(CONTRACT);
        let mut setup = Setup::new(level, dice.random());
        for team in setup.level.team_sides() {
            if dice.random_bool(ODD_TEAM)
                && let Some(roster) = odd_team(&setup.level, dice)
            {
                setup.rosters.insert(team, roster);
            }
        }
        setup
    }
}

/// The standard team with other guns and qualities, and as many of it as can then be bought.
fn odd_team(level: &Level, dice: &mut Xoshiro256PlusPlus) -> Option<Vec<Recruit>> {
    let on_sale = level.catalogue.weapons.iter().filter(|(_, weapon)| !weapon.withheld);
    let guns: Vec<_> = on_sale.filter(|(_, weapon)| !weapon.is(WeaponTrait::Thrown)).map(|(&id, _)| id).collect();
    let mut team = hire(level);
    team.extend(team.last().cloned());
    for recruit in &mut team {
        if dice.random_bool(0.5) {
            recruit.weapon = guns.choose(dice).copied();
            recruit.quality = *Quality::VARIANTS.choose(dice)?;
        }
    }
    while !buying_faults(level, &team).is_empty() {
        team.pop()?;
    }
    Some(team)
}
