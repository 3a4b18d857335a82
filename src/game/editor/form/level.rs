//! The forms for a level's own keys, and for its doors, entries, counters and vacuum.

use strum::VariantArray;

use super::change::{Change, Choices};
use super::controls::Form;
use super::names::{self, Named};
use crate::content::{Atmosphere, Defence, DoorState, HiveTemperament, LONGEST_STORY, Level, Scenario, Setting, Side};
use crate::game::ui::AMBER;
use crate::game::words::side_name;
use crate::workshop::{Ids, Place, table_value};

/// A key that means nothing in this scenario is left out, unless the file sets it.
pub fn level_tab(form: &mut Form, level: &Level) {
    form.prose("name", say!(form_level_name), 64);
    form.prose("briefing", say!(form_briefing), LONGEST_STORY);
    form.required().one_of("scenario", say!(form_scenario), Scenario::VARIANTS, "");
    form.whole("teams", say!(form_teams), 1..=4, 1, level.teams);
    form.whole("team_points", say!(form_team_points), 25..=50_000, 25, level.team_points);
    form.whole("rounds", say!(form_rounds), 1..=1000, 1, level.rounds);
    form.whole("counters", say!(form_counters), 0..=200, 1, level.counters);
    form.one_of("atmosphere", say!(form_atmosphere), Atmosphere::VARIANTS, &Atmosphere::Air.title());
    form.hint(say!(form_hull_toughness_hint));
    form.whole("hull_toughness", say!(form_hull_toughness), 10..=1000, 1, say!(form_no_value));
    if level.scenario == Scenario::LastStand || form.has("rescue") {
        form.flag("rescue", say!(form_rescue), false);
    }
    form.flag("fate", say!(form_fate_points), false);
    form.choice("first", say!(form_first), names::sides(level), &say!(form_first_rolled));
    form.whole("difficulty", say!(form_difficulty), 1..=10, 1, say!(form_no_difficulty));
    form.one_of("setting", say!(form_setting), Setting::VARIANTS, &Setting::Ship.title());
    let is_defended = level.scenario != Scenario::Cold;
    if is_defended || ["defence", "defender_ratio", "nests", "defenders"].iter().any(|key| form.has(key)) {
        defenders(form, level);
    }
    form.heading(say!(form_side_names));
    form.within(&Place::of("sides"), |form| {
        for &side in Side::VARIANTS {
            let key = side.to_string();
            if level.sides().any(|playing| playing == side) || form.has(&key) {
                form.name(&key, side.title(), &side_name(level, side));
            }
        }
    });
}

fn defenders(form: &mut Form, level: &Level) {
    form.heading(say!(form_defenders));
    form.one_of("defence", say!(form_defence), Defence::VARIANTS, &Defence::Blips.title());
    form.hint(say!(form_ratio_hint)).ratio("defender_ratio", say!(form_ratio), level.defender_ratio);
    let usual_alarm = level.alarm.map_or_else(|| say!(form_no_value), |round| round.to_string());
    form.hint(say!(form_alarm_hint)).whole("alarm", say!(form_alarm), 2..=1000, 1, usual_alarm);
    if level.has_hive() || form.has("temperament") {
        form.one_of("temperament", say!(form_temperament), HiveTemperament::VARIANTS, &say!(form_temperament_drawn));
    }
    form.whole("nests", say!(form_nests), 0..=100, 1, level.nests);
    let may_have_nests = level.nests > 0 || !level.events.is_empty();
    if may_have_nests || form.has("nest_dice") || form.has("nest_kind") {
        form.dice("nest_dice", say!(form_nest_dice), "1d6");
        form.choice("nest_kind", say!(form_nest_kind), Choices::Kinds, &names::entry(Ids::Kinds, "cockroach"));
    }
    form.each("defenders", |form| {
        form.item(say!(form_drawn_from), AMBER);
        form.required().choice("kind", say!(form_kind), Choices::Kinds, "");
        form.choice("weapon", say!(form_weapon), Choices::Weapons, &say!(form_no_weapon));
        form.hint(say!(form_weight_hint)).whole("weight", say!(form_weight), 1..=1000, 1, 1);
    });
    let line = form.outline.end_of(&form.at("defenders"));
    let label = if form.has("defenders") { say!(form_add_draw) } else { say!(form_first_draw) };
    let added = Change::of([line.set(table_value([]))]);
    form.button(label, added.asking(&line.key("kind"), say!(form_kind), Choices::Kinds));
}

/// The small tables that a level and its events share.
pub(super) fn fitting(form: &mut Form, kind: &str, level: &Level) {
    form.required().square("at", say!(form_square), "");
    match kind {
        "door" => form.required().one_of("state", say!(form_door_state), &DoorState::INTACT, ""),
        "entry" => form.required().choice("side", say!(form_team), names::teams(level), ""),
        "counter" => form.required().whole("value", say!(form_value), 0..=1000, 5, ""),
        "blast" => form.required().choice("weapon", say!(form_weapon), Choices::AreaWeapons, ""),
        _ => {}
    }
}
