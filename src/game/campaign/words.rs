//! How the campaign's things are put into words.

use crate::campaign::Topic;
use crate::campaign::{FactionId, Matter, Place, Promise, TownState};
use crate::content::{Area, Benefit, Catalogue, CitizenId, Goods, Item, Power, Scenario, Setting, Temperament};
use crate::crew::Feat;
use crate::game::words::{count, plain};
use crate::save::Ruler;

pub const PHASES: [&str; 5] = ["Muster", "March", "Return", "Council", "Night"];

/// Where a matter comes among `PHASES`, if it is tied to one.
pub fn phase(matter: &Matter, is_marching: bool) -> Option<usize> {
    match matter {
        Matter::Muster => Some(usize::from(is_marching)),
        Matter::Dilemma(_) => Some(0),
        Matter::Bargain(topic) => Some(phase_of_talks(*topic)),
        Matter::Consider(deal) => Some(phase_of_talks(deal.promise.topic())),
        Matter::HandIn => Some(2),
        Matter::Propose | Matter::Vote | Matter::Judge { .. } => Some(3),
        Matter::Post => Some(4),
        Matter::Mark | Matter::Reprieve(_) | Matter::Crown { .. } => None,
    }
}

fn phase_of_talks(topic: Topic) -> usize {
    match topic {
        Topic::March => 0,
        Topic::Vote => 3,
        Topic::Wall => 4,
    }
}

pub fn short_name(town: &TownState, faction: FactionId) -> &'static str {
    town.house(faction).name.as_str().trim_start_matches("The ")
}

/// A citizen's name, with its faction.
pub fn named(town: &TownState, id: CitizenId) -> String {
    format!("{} ({})", town[id].name(), town[id].faction.map_or("neutral", |faction| short_name(town, faction)))
}

/// As it follows "they promised".
pub fn promise(town: &TownState, promise: Promise) -> String {
    match promise {
        Promise::Vote(id) => format!("a vote for {}", town.rules.building(id).name),
        Promise::March(area) => format!("a joint march on {}", town.rules.area(area).name),
        Promise::Truce => "a truce".into(),
        Promise::Verdict { accused, agrees } => {
            format!("a vote to {} {}", if agrees { "exile" } else { "keep" }, town[accused].name())
        }
        Promise::Wall => "a stand on the wall".into(),
    }
}

/// Empty for a faction that has none.
pub fn power(power: &Power) -> String {
    let effects = [
        (power.votes, format!("{} more", count(power.votes as usize, "vote"))),
        (power.kill, format!("{} more influence for each kill on the wall", power.kill)),
        (power.mending, format!("its fallen mend {} sooner", count(power.mending as usize, "day"))),
        (power.income.total(), format!("{} for its hoard each dawn", power.income)),
    ];
    let effects: Vec<_> = effects.into_iter().filter(|(amount, _)| *amount > 0).map(|(_, words)| words).collect();
    let name = if power.name.is_empty() { "Its power" } else { &power.name };
    if effects.is_empty() { String::new() } else { format!("{name}: {}.", effects.join("; ")) }
}

pub fn ruler_name(ruler: Ruler) -> String {
    if ruler == Ruler::Human { "Person".into() } else { format!("AI, {ruler}") }
}

pub fn manner(temperament: Temperament) -> &'static str {
    match temperament {
        Temperament::Loyal => "Gives freely, keeps its word, and wants everyone fed.",
        Temperament::Grasping => "Keeps back what it can, and votes for whatever pays.",
        Temperament::Vengeful => "Wants walls, does its share, and forgets no wrong.",
        Temperament::Scheming => "Promises easily, and turns on whoever leads.",
    }
}

pub fn place_name(town: &TownState, place: Place) -> &'static str {
    if let Place::Area(id) = place { town.rules.area(id).name.as_str() } else { "the wall" }
}

pub fn terrain(area: &Area) -> &'static str {
    match (area.setting, area.scenario) {
        (Setting::Ship, Scenario::Infested) => "Fallen ship, with a nest",
        (Setting::Ship, Scenario::Inhabited) => "Fallen ship, with alien doors",
        (Setting::Ship, _) => "Fallen ship",
        (Setting::Dunes, _) => "Dunes",
        (Setting::Ruins | Setting::Rampart, _) => "Ruins",
    }
}

pub fn gains(goods: Goods, influence: i32) -> String {
    match (goods.total(), influence) {
        (_, 0) => goods.to_string(),
        (0, _) => format!("{influence} influence"),
        _ => format!("{goods}, {influence} influence"),
    }
}

pub fn benefit(gives: Benefit) -> String {
    let effects = [
        (gives.defence, format!("+{} defence", gives.defence)),
        (gives.income.total(), format!("{} each dawn", gives.income)),
        (gives.labour, format!("+{} labour a day", gives.labour)),
        (gives.mending, format!("the fallen mend {} sooner", count(gives.mending as usize, "day"))),
        (gives.sight, "a closer count of the attackers".into()),
        (gives.gear, format!("gear costs {} less", gives.gear)),
        (gives.shelter, format!("shelters cost {} less", gives.shelter)),
        (gives.borrow, format!("neutrals cost {} less to borrow", gives.borrow)),
    ];
    let words =
        effects.into_iter().filter(|(amount, _)| *amount > 0).map(|(_, words)| words).collect::<Vec<_>>().join("; ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn item_name(catalogue: &Catalogue, item: Item) -> String {
    match item {
        Item::Weapon(id) | Item::Gear(id) => catalogue.weapon_title(id),
        Item::Armour(value) => format!("Armour {value}"),
        Item::Training(quality) => format!("Train to {}", plain(quality)),
    }
}

pub fn feat_name(feat: Feat) -> &'static str {
    match feat {
        Feat::Unwounded => "coming through unwounded",
        Feat::MeleeWounds => "wounds dealt in melee",
        Feat::ArmourSaves => "blows turned by armour",
        Feat::Victory => "the victory",
        Feat::DrainedOpponent => "making the enemy burn all its Fate",
    }
}

/// Such as "A, B and C".
pub fn listed(names: impl IntoIterator<Item = impl ToString>) -> String {
    let mut names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    match names.pop() {
        None => "nobody".into(),
        Some(last) if names.is_empty() => last,
        Some(last) => format!("{} and {last}", names.join(", ")),
    }
}

pub fn range([least, most]: [i32; 2]) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

/// A day as it is spoken of from today.
pub fn day_name(town: &TownState, day: i32) -> String {
    match day - town.day {
        0 => "today".into(),
        1 => "tomorrow".into(),
        _ => format!("day {day}"),
    }
}
