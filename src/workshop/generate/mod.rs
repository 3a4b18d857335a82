//! Random wrecks. A ship is laid out on one side of its keel and mirrored, so it looks built and its entries are fair.

mod fittings;
mod frame;
mod metadata;
mod passages;
mod sheet;

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::board::MAX_SIDE;
use crate::content::{LevelFile, Scenario};
use frame::Frame;

/// The widths and the heights that a ship can be built to.
const SIZES: [RangeInclusive<i32>; 2] = [20..=MAX_SIDE as i32, 12..=MAX_SIDE as i32];
const ATTEMPTS: usize = 2000;

type Chance = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blueprint {
    pub scenario: Scenario,
    pub seed: u64,
    pub size: [i32; 2],
    pub teams: usize,
    /// Whether a hive has every strain among its first defenders, rather than cockroaches and feeders alone.
    pub strains: bool,
}

impl Blueprint {
    pub fn new(scenario: Scenario, seed: u64) -> Self {
        Self { scenario, seed, size: [40, 22], teams: *Self::team_counts(scenario).start(), strains: false }
    }

    pub fn team_counts(scenario: Scenario) -> RangeInclusive<usize> {
        match scenario {
            Scenario::Cold => 2..=4,
            Scenario::LastStand => 1..=1,
            _ => 1..=4,
        }
    }
}

/// A level file that passes `check` without a warning, or what is wrong with the blueprint.
pub fn generate(blueprint: Blueprint) -> Result<LevelFile, String> {
    let Blueprint { scenario, seed, size: [width, height], teams, strains } = blueprint;
    if strains && !scenario.has_hive() {
        return Err(format!("strains are for `infested` and `last_stand`, and `{scenario}` has no hive"));
    }
    let ([widths, heights], counts) = (SIZES, Blueprint::team_counts(scenario));
    if !widths.contains(&width) || !heights.contains(&height) {
        let (least, most) = (format!("{}x{}", widths.start(), heights.start()), format!("{MAX_SIDE}x{MAX_SIDE}"));
        return Err(format!("a ship is from {least} to {most} squares, and {width}x{height} is not"));
    }
    if !counts.contains(&teams) {
        return Err(format!("`{scenario}` is for {} to {} teams, not {teams}", counts.start(), counts.end()));
    }
    let (mut chance, id) = (Chance::seed_from_u64(seed), format!("{scenario}-{seed}"));
    let attempt = |_| {
        let frame = Frame::new(width, height / 2, &mut chance);
        let mut sheet = passages::join(&frame, &mut chance)?;
        let keys = metadata::keys(blueprint, &mut chance);
        fittings::fit_out(&mut sheet, &frame, blueprint, &mut chance)?;
        let file = LevelFile::new(&id, &id, &format!("{keys}\nmap = '''\n{}\n'''\n", sheet.rows(height)?.join("\n")));
        let loaded = super::load(&file, &[]).ok()?;
        let deck = &loaded.level.deck;
        (loaded.warnings.is_empty() && [deck.width(), deck.height()] == blueprint.size).then_some(file)
    };
    (0..ATTEMPTS)
        .find_map(attempt)
        .ok_or_else(|| format!("{width}x{height} squares is too small a ship for so many entries"))
}
