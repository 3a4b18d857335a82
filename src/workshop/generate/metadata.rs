//! A random wreck's keys.

use rand::RngExt;

use super::{Blueprint, Chance};
use crate::content::{Forces, Scenario, WreckJob};

/// So few that fetching most of them can be quicker than beating the defence.
const FEW_COUNTERS: usize = 5;
/// Rivals wear each other down, and each may meet the whole defence.
const RACE_RATIO: f64 = 0.7;
/// For a job in a hive that is over before its nests can tell.
const RAID_RATIO: f64 = 1.8;

pub fn keys(blueprint: Blueprint, job: WreckJob, chance: &mut Chance) -> String {
    let Blueprint { scenario, size: [width, height], teams, .. } = blueprint;
    let mut keys = vec![format!("scenario = \"{scenario}\"")];
    if teams > 1 {
        keys.push(format!("teams = {teams}"));
    }
    let points = if teams > 1 { 250 } else { (200 + width * height / 400 * 50).clamp(250, 500) };
    keys.push(format!("team_points = {points}"));
    let is_lone_salvage = teams == 1 && !scenario.has_hive() && job == WreckJob::Plain;
    if is_lone_salvage || (teams > 1 && scenario.has_hive()) {
        keys.push(format!("counters = {FEW_COUNTERS}"));
    }
    if teams > 1 && scenario != Scenario::Cold {
        keys.push(format!("defender_ratio = {RACE_RATIO}"));
    } else if scenario == Scenario::Infested && matches!(job, WreckJob::Hunt | WreckJob::Scuttle | WreckJob::Hold) {
        keys.push(format!("defender_ratio = {RAID_RATIO}"));
    }
    keys.push(match (scenario, chance.random_range(0..4)) {
        (Scenario::Cold | Scenario::Robot, 0) => "atmosphere = \"vacuum\"".into(),
        (Scenario::Inhabited, 0 | 1) => "atmosphere = \"alien\"".into(),
        (_, 0 | 2) => "hull_toughness = 17".into(),
        _ => "atmosphere = \"air\"".into(),
    });
    // There must be time to cross the ship and come back.
    let rounds = (width + height) / 2;
    if rounds > 35 && scenario != Scenario::LastStand {
        keys.push(format!("rounds = {rounds}"));
    }
    if blueprint.strains {
        // A last stand has nobody aboard at first, unless it is given some.
        if scenario == Scenario::LastStand {
            keys.push("defender_ratio = 0.6".into());
        }
        keys.push("defenders = [".into());
        for line in &Forces::shipped().strains {
            keys.push(format!("    {{ kind = \"{}\", weight = {} }},", line.kind, line.weight));
        }
        keys.push("]".into());
    }
    keys.join("\n") + "\n"
}
