//! The forms for a level's own keys, and for its doors, entries, counters and vacuum.

use strum::VariantArray;

use super::change::{Change, Choices};
use super::controls::Form;
use crate::content::{
    Atmosphere, Defence, DoorState, HiveTemperament, LONGEST_STORY, Level, Scenario, Setting, Side, title,
};
use crate::game::ui::AMBER;
use crate::game::words::side_name;
use crate::workshop::{Place, table_value};

pub(super) fn sides(level: &Level, wanted: impl Fn(&Side) -> bool) -> Choices {
    Choices::Words(level.sides().filter(wanted).map(|side| (side.to_string(), side_name(level, side).into())).collect())
}

/// A key that means nothing in this scenario is left out, unless the file sets it.
pub fn level_tab(form: &mut Form, level: &Level) {
    let is_defended = level.scenario != Scenario::Cold;
    let has_nests = level.nests > 0 || !level.events.is_empty();
    form.prose("name", "Its name", 64);
    form.prose("briefing", "Its briefing", LONGEST_STORY);
    form.required().one_of("scenario", "Scenario", Scenario::VARIANTS, "");
    form.whole("teams", "Teams", 1..=4, 1, level.teams);
    form.whole("team_points", "Team points", 25..=50_000, 25, level.team_points);
    form.whole("rounds", "Rounds", 1..=1000, 1, level.rounds);
    form.whole("counters", "Counters", 0..=200, 1, level.counters);
    form.one_of("atmosphere", "Atmosphere", Atmosphere::VARIANTS, "air");
    form.hint("A miss that rolls this much holes the hull. 17 is usual").whole(
        "hull_toughness",
        "Hull toughness",
        10..=1000,
        1,
        "none",
    );
    if level.scenario == Scenario::LastStand || form.has("rescue") {
        form.flag("rescue", "Rescue", false);
    }
    form.flag("fate", "Fate Points", false);
    form.choice("first", "Goes first", sides(level, |_| true), "Rolled");
    form.whole("difficulty", "Difficulty", 1..=10, 1, "not set");
    form.one_of("setting", "Setting", Setting::VARIANTS, "ship");
    if is_defended || ["defence", "defender_ratio", "nests", "defenders"].iter().any(|key| form.has(key)) {
        defenders(form, level, has_nests);
    }
    form.heading("Names of the sides");
    form.within(&Place::of("sides"), |form| {
        for &side in Side::VARIANTS {
            if level.sides().any(|playing| playing == side) || form.has(&side.to_string()) {
                form.name(&side.to_string(), &title(&side.to_string()), &side_name(level, side));
            }
        }
    });
}

fn defenders(form: &mut Form, level: &Level, has_nests: bool) {
    form.heading("Defenders");
    form.one_of("defence", "Defence", Defence::VARIANTS, "blips");
    form.hint("The starting defenders' points, over those of all the teams").ratio(
        "defender_ratio",
        "Ratio",
        level.defender_ratio,
    );
    if level.has_hive() || form.has("temperament") {
        form.one_of("temperament", "Temperament", HiveTemperament::VARIANTS, "drawn");
    }
    form.whole("nests", "Nests", 0..=100, 1, level.nests);
    if has_nests || form.has("nest_dice") || form.has("nest_kind") {
        form.dice("nest_dice", "Nests hatch", "1d6");
        form.choice("nest_kind", "Of the kind", Choices::Kinds, "Cockroach");
    }
    form.each("defenders", |form| {
        form.item("Drawn from", AMBER);
        form.required().choice("kind", "Kind", Choices::Kinds, "");
        form.choice("weapon", "Weapon", Choices::Weapons, "None");
        form.hint("How often it is drawn, against the others").whole("weight", "Weight", 1..=1000, 1, 1);
    });
    let line = form.outline.end_of(&form.at("defenders"));
    let label = if form.has("defenders") { "Add a kind to draw from" } else { "Draw from kinds of my choosing" };
    form.button(label, Change::of([line.set(table_value([]))]).asking(&line.key("kind"), "Kind", Choices::Kinds));
}

/// The small tables that a level and its events share.
pub(super) fn fitting(form: &mut Form, kind: &str, level: &Level) {
    form.required().square("at", "Square", "");
    match kind {
        "door" => form.required().one_of("state", "State", &DoorState::INTACT, ""),
        "entry" => form.required().choice("side", "Team", sides(level, |side| side.is_team()), ""),
        "counter" => form.required().whole("value", "Value", 0..=1000, 5, ""),
        "blast" => form.required().choice("weapon", "Weapon", Choices::AreaWeapons, ""),
        _ => {}
    }
}
