//! A level's `[[event]]` tables.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::script::{counter, doors, id, square, words};
use super::table::Table;
use super::value::Value;
use super::{figures, spots::Spots};
use crate::board::Square;
use crate::content::{Catalogue, Console, FigureId, Name, Problems, ScriptEvent, Side, Timing, Trigger, Verdict};

const TRIGGERS: [&str; 5] = ["round", "enter", "use", "after", "falls"];
/// Of each effect that is a list, in one event.
const MOST_EFFECTS: usize = 50;

/// An event, but for its figures.
pub(super) fn event(table: &mut Table, catalogue: &Catalogue, spots: &mut Spots) -> Option<ScriptEvent> {
    let trigger = trigger(table);
    let timing = timing(table);
    let mut door_spots = Vec::new();
    let verdicts: Vec<_> = Side::VARIANTS.iter().copied().map(Verdict::Won).chain([Verdict::Draw]).collect();
    let id = table.get("id", id);
    let message = words(table, "message");
    let doors = doors(table, &mut door_spots);
    let blasts = table.at_most("blast", MOST_EFFECTS, |blast| {
        blast.require(&["weapon"]);
        let at = square(blast);
        let weapon = blast.get("weapon", |value, problems| figures::weapon_id(value, problems, catalogue));
        Some((at?, weapon?))
    });
    let breaches = table.get("breach", squares).unwrap_or_default();
    let nests = table.get("nest", squares).unwrap_or_default();
    let counters = table.at_most("counter", MOST_EFFECTS, counter);
    let reveals = table.list("reveal", self::id);
    let end = table.one_of("end", &verdicts);
    let event =
        ScriptEvent { id, trigger: trigger?, timing, message, doors, blasts, breaches, nests, counters, reveals, end };

    let keys = ["id", "after", "falls", "unless", "repeat", "blast", "breach", "nest", "counter", "reveal", "end"];
    spots.event_keys.push(BTreeMap::from(keys.map(|key| (key, table.spot_of(key)))));
    spots.doors.extend(door_spots);
    Some(event)
}

fn trigger(table: &mut Table) -> Option<Trigger> {
    if TRIGGERS.iter().filter(|key| table.has(key)).count() != 1 {
        let hint =
            "give one of `round = 4`, `enter = [x, y]`, `use = [x, y]`, `after = \"ID\"` and `falls = \"FIGURE\"`";
        table.problems.error(table.spot, "an event needs exactly one thing to set it off", hint);
    }
    let name = table.get("name", id).unwrap_or_else(|| Name::new("console"));
    let difficulty = table.whole("difficulty", 1..=100);
    for key in ["name", "difficulty"] {
        if table.has(key) && !table.has("use") {
            table.error_at(
                key,
                format!("`{key}` belongs to a console, and this event has none"),
                "add `use = [x, y]`, or remove it",
            );
        }
    }
    let awaited = table.list("after", id);
    if table.value("after").is_some_and(|list| list.len() == 0) {
        table.error_at("after", "`after` names nothing", "give the id of an event or an objective");
    }
    let triggers = [
        table.whole("round", 1..=1000).map(Trigger::Round),
        table.get("enter", Value::square).map(Trigger::Enter),
        table.get("use", Value::square).map(|at| Trigger::Use(Console { at, name, difficulty, used: false })),
        (!awaited.is_empty()).then_some(Trigger::After(awaited)),
        table.get("falls", figures::id).map(|figure| Trigger::Falls(FigureId::new(&figure))),
    ];
    triggers.into_iter().flatten().next()
}

fn timing(table: &mut Table) -> Timing {
    let timing = Timing {
        delay: table.whole("delay", 0..=1000).unwrap_or(0),
        countdown: table.get("countdown", id),
        repeat: table.whole("repeat", 1..=1000),
        unless: table.get("unless", id),
    };
    if timing.countdown.is_some() && timing.delay == 0 && timing.repeat.is_none() {
        table.error_at("countdown", "this countdown has no rounds to count", "add `delay = 5`");
    }
    timing
}

/// A lone square counts as a list of one.
fn squares(value: &Value, problems: &mut Problems) -> Option<Vec<Square>> {
    if value.len() > MOST_EFFECTS {
        problems.error(&value.spot, format!("this is over the limit of {MOST_EFFECTS} squares"), "remove some");
        return None;
    }
    if value.items().iter().all(Value::is_list) {
        Some(value.list(problems, Value::square))
    } else {
        Some(vec![value.square(problems)?])
    }
}
