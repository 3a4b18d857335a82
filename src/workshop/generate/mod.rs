//! Random wrecks. The two sides of a ship are laid out on one keel, so that it looks built.

mod briefing;
mod fairness;
mod fittings;
mod frame;
mod jobs;
mod metadata;
mod passages;
mod sheet;

pub use briefing::rename_ship;

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::board::{Deck, MAX_SIDE};
use crate::content::{LevelFile, Scenario};
use briefing::Ship;
use frame::Frame;
use jobs::Orders;
use sheet::Letters;

pub use crate::content::WreckJob;

/// What a ship can be built to.
const WIDTHS: RangeInclusive<i32> = 20..=MAX_SIDE as i32;
const HEIGHTS: RangeInclusive<i32> = 12..=MAX_SIDE as i32;
const ATTEMPTS: usize = 4000;
/// Once so many squares have been drawn in vain, an unfair ship is mended rather than drawn again.
const SQUARES_BEFORE_MENDING: usize = 2_000_000;

type Chance = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blueprint {
    pub scenario: Scenario,
    pub seed: u64,
    pub size: [i32; 2],
    pub teams: usize,
    /// Whether a hive has every strain among its first defenders, rather than cockroaches and feeders alone.
    pub strains: bool,
    /// Whether each side is the image of the other.
    pub mirrored: bool,
    /// Without one, it is drawn from those that suit.
    pub job: Option<WreckJob>,
}

impl Blueprint {
    pub fn new(scenario: Scenario, seed: u64) -> Self {
        Self {
            scenario,
            seed,
            size: [40, 22],
            teams: *Self::team_counts(scenario).start(),
            strains: false,
            mirrored: false,
            job: None,
        }
    }

    /// Only a lone team that boards a defended wreck is given a job.
    pub fn jobs(self) -> &'static [WreckJob] {
        if self.teams == 1 && self.scenario != Scenario::LastStand { WreckJob::VARIANTS } else { &[WreckJob::Plain] }
    }

    pub fn team_counts(scenario: Scenario) -> RangeInclusive<usize> {
        match scenario {
            Scenario::Cold => 2..=4,
            Scenario::LastStand => 1..=1,
            _ => 1..=4,
        }
    }

    fn check(self) -> Result<(), String> {
        let Self { scenario, size: [width, height], teams, strains, job, .. } = self;
        if strains && !scenario.has_hive() {
            return Err(format!("strains are for `infested` and `last_stand`, and `{scenario}` has no hive"));
        }
        if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
            let least = format!("{}x{}", WIDTHS.start(), HEIGHTS.start());
            let most = format!("{MAX_SIDE}x{MAX_SIDE}");
            return Err(format!("a ship is from {least} to {most} squares, and {width}x{height} is not"));
        }
        let counts = Self::team_counts(scenario);
        if !counts.contains(&teams) {
            return Err(format!("`{scenario}` is for {} to {} teams, not {teams}", counts.start(), counts.end()));
        }
        if let Some(job) = job.filter(|job| !self.jobs().contains(job)) {
            return Err(match scenario {
                Scenario::Cold => format!("a cold wreck has no jobs, so it cannot have `{job}`"),
                Scenario::LastStand => format!("a last stand has no jobs, so it cannot have `{job}`"),
                _ => format!("the job `{job}` is for one team, not {teams}"),
            });
        }
        Ok(())
    }
}

/// A level file that passes `check` without a warning, or what is wrong with the blueprint.
pub fn generate(blueprint: Blueprint) -> Result<LevelFile, String> {
    blueprint.check()?;
    // The story has dice of its own, so that a seed gives the same ship whatever the job.
    let mut chance = Chance::seed_from_u64(blueprint.seed);
    let mut story = Chance::seed_from_u64(!blueprint.seed);
    let drawn = blueprint.jobs().choose(&mut story).copied().unwrap_or(WreckJob::Plain);
    let job = blueprint.job.unwrap_or(drawn);
    let [width, height] = blueprint.size;
    for tried in 0..ATTEMPTS {
        // The smallest ships may have only one way to fit everything in.
        let blueprint = Blueprint { mirrored: blueprint.mirrored || tried > ATTEMPTS / 2, ..blueprint };
        let may_mend = tried * (width * height) as usize > SQUARES_BEFORE_MENDING;
        if let Some(file) = attempt(blueprint, job, may_mend, &mut chance, &mut story) {
            return Ok(file);
        }
    }
    Err(format!("{width}x{height} squares is too small a ship for all that it must hold"))
}

fn attempt(
    blueprint: Blueprint,
    job: WreckJob,
    may_mend: bool,
    chance: &mut Chance,
    story: &mut Chance,
) -> Option<LevelFile> {
    let Blueprint { scenario, seed, size: [width, height], .. } = blueprint;
    let frame = Frame::new(width, height / 2, chance);
    let sheet = passages::join(&frame, chance)?;
    let ship = Ship::new(chance);
    let keys = metadata::keys(blueprint, job, chance);
    let rows = build(sheet, &frame, blueprint, may_mend, chance)?;
    let map = rows.join("\n");
    let deck = Deck::try_from(rows).ok()?;
    let Orders { words, tables } = match job.orders(&deck, scenario, story) {
        Some(orders) => orders,
        // A job that was only drawn gives way to a ship that has no room for it.
        None if blueprint.job.is_none() => Orders::default(),
        None => return None,
    };
    let briefing = ship.briefing(scenario, &words, story);
    let head = format!("format = 1\nname = \"The {}\"\nbriefing = \"{briefing}\"", ship.name);
    let id = format!("{scenario}-{seed}");
    let file = LevelFile::new(&id, &id, &format!("{head}\n{keys}\nmap = '''\n{map}\n'''\n{tables}"));
    let loaded = super::load(&file, &[]).ok()?;
    let deck = &loaded.level.deck;
    (loaded.warnings.is_empty() && [deck.width(), deck.height()] == blueprint.size).then_some(file)
}

/// Fits out one side of a ship, and makes the other. `None` unless the two make a fair ship.
fn build(
    mut sheet: Letters,
    frame: &Frame,
    blueprint: Blueprint,
    may_mend: bool,
    chance: &mut Chance,
) -> Option<Vec<String>> {
    let bare = sheet.clone();
    fittings::fit_out(&mut sheet, frame, blueprint, chance)?;
    if blueprint.mirrored {
        return sheet.rows(&sheet, blueprint.size[1]);
    }
    let frame = frame.other_side(chance);
    let mut other = passages::join(&frame, chance)?;
    other.share_keel(&bare);
    fittings::fit_out(&mut other, &frame, blueprint, chance)?;
    if may_mend {
        return fairness::made_fair(sheet.rows(&other, blueprint.size[1])?, chance);
    }
    if !fairness::is_fair(&sheet.solid_rows(&other, blueprint.size[1])?) {
        return None;
    }
    sheet.rows(&other, blueprint.size[1])
}
