//! A random wreck's name and briefing: what she was, what became of her, and what the team is sent to do.

use rand::seq::IndexedRandom;

use super::Chance;
use crate::content::{Level, Scenario};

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
const DETAILS: [&str; 10] = [
    "Her running lights still burn.",
    "Every lifeboat is in its cradle.",
    "Her last message was a list of names, read twice.",
    "The insurers have paid out, and would rather not know.",
    "Someone has scratched a tally beside the airlock. It stops at nineteen.",
    "The probe sent back four seconds of picture.",
    "She is turning slowly, end over end.",
    "Her log has been wiped, by someone who was in a hurry.",
    "The last pilot to look at her closely has asked for other work.",
    "The tables in her mess are laid for supper.",
];

fn fates(scenario: Scenario) -> [&'static str; 4] {
    match scenario {
        Scenario::Cold => [
            "has been dead for years, and yours is not the only team to have found her",
            "was struck from the register this morning, which makes her anyone's",
            "has drifted back out of the dark with her holds still full",
            "has nobody left to claim her but whoever gets there first",
        ],
        Scenario::Robot => [
            "has no crew left, but her machines still guard the cargo",
            "was put under lockdown, and nobody lived to lift it",
            "answers every hail politely, and has shot at every boarder",
            "has been mending herself for a decade, and counts you as damage",
        ],
        Scenario::Inhabited => [
            "has new owners, and the doors answer to them",
            "has been rebuilt from the inside, to no human plan",
            "is warmer than a wreck should be, and something aboard keeps it so",
            "changed course last week, with nobody at the helm",
        ],
        Scenario::Infested => [
            "went silent a month ago, and something is breeding aboard",
            "took on a cargo that was not on her manifest, and it hatched",
            "broke quarantine with forty aboard. The probe counts more than that now",
            "has something moving between her walls",
        ],
        Scenario::LastStand => [
            "looked empty until your shuttle left, and now the hull is crawling",
            "was an easy job until somebody opened the wrong hold",
            "has woken up around you, and the shuttle is hours away",
            "had a distress call playing. You know now who kept it on",
        ],
    }
}

pub fn any<'a>(words: &[&'a str], chance: &mut Chance) -> &'a str {
    words.choose(chance).unwrap_or(&"")
}

pub struct Ship {
    trade: &'static str,
    pub name: String,
}

impl Ship {
    pub fn new(chance: &mut Chance) -> Self {
        let trade = any(&TRADES, chance);
        let epithet = any(&EPITHETS, chance);
        let name = any(&NAMES, chance);
        Self { trade, name: format!("{epithet} {name}") }
    }

    pub fn briefing(&self, scenario: Scenario, orders: &str, chance: &mut Chance) -> String {
        let fate = any(&fates(scenario), chance);
        let detail = any(&DETAILS, chance);
        format!("The {} {} {fate}. {detail} {orders}", self.trade, self.name).trim_end().into()
    }
}

/// Gives a random wreck the name of this number. Of 144 in a row no two are the same, and of 8 none shares a word.
pub fn rename_ship(level: &mut Level, number: usize) {
    let name = format!("{} {}", EPITHETS[number % 12], NAMES[(number + number / 12) % 12]);
    level.briefing = level.briefing.replace(level.name.trim_start_matches("The "), &name);
    level.name = format!("The {name}");
}
