//! A level's `[[objective]]` and `[[lesson]]` tables, and the small tables that it shares with its events.

use strum::{Display, VariantArray};

use super::figures;
use super::table::Table;
use super::value::Value;
use crate::board::Square;
use crate::content::{Deed, DoorState, FigureId, Goal, LONGEST_MESSAGE, Lesson, Name, Objective, Problems, Spot};

const USUAL_POINTS: i32 = 30;

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum GoalKind {
    Kill,
    Reach,
    Retrieve,
    Escape,
    Scenario,
    Protect,
    Hold,
    Trigger,
}

pub(super) fn objective(table: &mut Table) -> Option<Objective> {
    table.require(&["kind"]);
    let name = table.get("name", Value::label).map(|name| Name::new(&name));
    let points = table.whole("points", 0..=1000).unwrap_or(USUAL_POINTS);
    let hidden = table.get("hidden", Value::flag).unwrap_or(false);
    let optional = table.get("optional", Value::flag).unwrap_or(false);
    let id = table.get("id", id);
    let Some(kind) = table.one_of("kind", GoalKind::VARIANTS) else {
        // Which keys belong is unknown too, so none of these is worth a second error.
        table.allow(&["at", "figure", "survivors", "rounds", "event"]);
        return None;
    };
    let goal = match kind {
        GoalKind::Kill => {
            table.require(&["figure"]);
            let figure = table.get("figure", figures::id);
            let at = table.get("at", Value::square);
            Goal::Kill { figure: FigureId::new(&figure?), at }
        }
        GoalKind::Reach => Goal::Reach { at: square(table)? },
        GoalKind::Retrieve => Goal::Retrieve { at: square(table)? },
        GoalKind::Escape => Goal::Escape {
            figures: table.whole("survivors", 1..=2000).unwrap_or(1) as usize,
            at: table.get("at", Value::square),
        },
        GoalKind::Scenario => Goal::Scenario,
        GoalKind::Protect => {
            table.require(&["figure"]);
            Goal::Protect { figure: FigureId::new(&table.get("figure", figures::id)?) }
        }
        GoalKind::Hold => {
            table.require(&["rounds"]);
            let at = square(table);
            let rounds = table.whole("rounds", 1..=1000);
            Goal::Hold { at: at?, rounds: rounds? }
        }
        GoalKind::Trigger => {
            table.require(&["event"]);
            Goal::Trigger { event: table.get("event", self::id)? }
        }
    };
    Some(Objective { goal, name, points, id, hidden, optional })
}

/// Of an event or an objective.
pub(super) fn id(value: &Value, problems: &mut Problems) -> Option<Name> {
    Some(Name::new(&value.label(problems)?))
}

pub(super) fn counter(table: &mut Table) -> Option<(Square, i32)> {
    table.require(&["value"]);
    let at = square(table);
    let value = table.whole("value", 0..=1000);
    Some((at?, value?))
}

/// The `at` that a table must have.
pub(super) fn square(table: &mut Table) -> Option<Square> {
    table.require(&["at"]);
    table.get("at", Value::square)
}

/// The `door` tables of a level or of an event. Each one's place is added to `spots`.
pub(super) fn doors(table: &mut Table, spots: &mut Vec<Spot>) -> Vec<(Square, DoorState)> {
    table.tables("door", |door| {
        door.require(&["state"]);
        let at = square(door);
        let state = door.one_of("state", &DoorState::INTACT);
        let read = (at?, state?);
        spots.push(door.spot_of("at"));
        Some(read)
    })
}

pub(super) fn words(table: &mut Table, key: &str) -> Option<String> {
    let words = table.get(key, Value::text).map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
    if words.as_ref().is_some_and(|text| text.chars().count() > LONGEST_MESSAGE) {
        table.error_at(key, format!("a {key} has at most {LONGEST_MESSAGE} characters"), "shorten it");
    }
    words
}

pub(super) fn lesson(table: &mut Table) -> Option<Lesson> {
    table.require(&["text"]);
    let text = words(table, "text");
    let until = table.one_of("until", Deed::VARIANTS);
    let at = table.get("at", Value::square);
    Some(Lesson { text: text?, until, at })
}
