//! How the campaign's things are put into words.

use crate::campaign::{Matter, Place, TownState};
use crate::content::{Area, Benefit, Catalogue, Goods, Item, Scenario, Setting, Temperament};
use crate::crew::Feat;
use crate::game::words::{count, plain};
use crate::save::Ruler;

pub const PHASES: [&str; 5] = ["Muster", "March", "Return", "Council", "Night"];

/// Where a matter comes among `PHASES`, if it is tied to one.
pub fn phase(matter: &Matter, is_marching: bool) -> Option<usize> {
    match matter {
        Matter::Muster => Some(usize::from(is_marching)),
        Matter::HandIn => Some(2),
        Matter::Propose | Matter::Vote | Matter::Judge { .. } => Some(3),
        Matter::Post => Some(4),
        Matter::Mark | Matter::Reprieve(_) | Matter::Crown { .. } => None,
    }
}

pub fn ruler_name(ruler: Ruler) -> String {
    if ruler == Ruler::Human { "Person".into() } else { format!("AI, {ruler}") }
}

pub fn manner(temperament: Temperament) -> &'static str {
    match temperament {
        Temperament::Loyal => "Gives freely, stands on the wall, and soon forgives.",
        Temperament::Grasping => "Keeps back what it can, and posts few on the wall.",
        Temperament::Vengeful => "Does its share, and forgets no wrong.",
        Temperament::Scheming => "Turns on whoever leads, as soon as the town is safe.",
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
