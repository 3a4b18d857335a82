//! A random wreck's name, briefing and keys.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Blueprint, Chance};
use crate::content::{Forces, Scenario};

const TRADES: [&str; 10] = [
    "ore barge",
    "survey ship",
    "ice hauler",
    "mail packet",
    "hospital ship",
    "salvage tug",
    "grain carrier",
    "pilgrim liner",
    "fuel tender",
    "prison hulk",
];
const EPITHETS: [&str; 12] = [
    "Patient", "Second", "Distant", "Honest", "Sunken", "Gilded", "Idle", "Northern", "Bitter", "Quiet", "Last", "Pale",
];
const NAMES: [&str; 12] = [
    "Heron", "Bargain", "Lantern", "Promise", "Anvil", "Orchard", "Meridian", "Widow", "Errand", "Harvest", "Compass",
    "Tide",
];

pub fn keys(blueprint: Blueprint, chance: &mut Chance) -> String {
    let Blueprint { scenario, size: [width, height], teams, .. } = blueprint;
    let [trade, epithet, name] = [&TRADES[..], &EPITHETS, &NAMES].map(|words| *words.choose(chance).unwrap_or(&""));
    let story = match scenario {
        Scenario::Cold => "has been dead for years, and yours is not the only team to have found her",
        Scenario::Robot => "has no crew left, but her machines still guard the cargo",
        Scenario::Inhabited => "has new owners, and the doors answer to them",
        Scenario::Infested => "went silent a month ago, and something is breeding aboard",
        Scenario::LastStand => "looked empty until your shuttle left, and now the hull is crawling",
    };
    let mut keys = vec![
        "format = 1".into(),
        format!("name = \"The {epithet} {name}\""),
        format!("briefing = \"The {trade} {epithet} {name} {story}.\""),
        format!("scenario = \"{scenario}\""),
    ];
    keys.extend((teams > 1).then(|| format!("teams = {teams}")));
    let points = if teams > 1 { 250 } else { (200 + width * height / 400 * 50).clamp(250, 500) };
    keys.push(format!("team_points = {points}"));
    keys.push(match (scenario, chance.random_range(0..4)) {
        (Scenario::Cold | Scenario::Robot, 0) => "atmosphere = \"vacuum\"".into(),
        (Scenario::Inhabited, 0 | 1) => "atmosphere = \"alien\"".into(),
        (_, 0 | 2) => "hull_toughness = 17".into(),
        _ => "atmosphere = \"air\"".into(),
    });
    // There must be time to cross the ship and come back.
    let rounds = (width + height) / 2;
    keys.extend((rounds > 35 && scenario != Scenario::LastStand).then(|| format!("rounds = {rounds}")));
    if blueprint.strains {
        // A last stand has nobody aboard at first, unless it is given some.
        keys.extend((scenario == Scenario::LastStand).then(|| "defender_ratio = 0.6".into()));
        let lines = Forces::shipped()
            .strains
            .iter()
            .map(|line| format!("    {{ kind = \"{}\", weight = {} }},\n", line.kind, line.weight));
        keys.push(format!("defenders = [\n{}]", lines.collect::<String>()));
    }
    keys.join("\n") + "\n"
}
