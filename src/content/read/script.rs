//! A level's `[[objective]]`, `[[event]]` and `[[lesson]]` tables.

use strum::{Display, VariantArray};

use super::figures;
use super::table::Table;
use super::value::Value;
use crate::board::Square;
use crate::content::{
    Deed, DoorState, FigureId, Goal, LONGEST_MESSAGE, Lesson, Name, Objective, ScriptEvent, Spot, Trigger,
};

const USUAL_POINTS: i32 = 30;

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum GoalKind {
    Kill,
    Reach,
    Retrieve,
    Escape,
    Scenario,
}

pub(super) fn objective(table: &mut Table) -> Option<Objective> {
    table.require(&["kind"]);
    let name = table.get("name", Value::label).map(|name| Name::new(&name));
    let points = table.whole("points", 0..=1000).unwrap_or(USUAL_POINTS);
    let Some(kind) = table.one_of("kind", GoalKind::VARIANTS) else {
        // Which keys belong is unknown too, so none of these is worth a second error.
        table.allow(&["at", "figure", "survivors"]);
        return None;
    };
    let goal = match kind {
        GoalKind::Kill => {
            table.require(&["figure"]);
            let (figure, at) = (table.get("figure", figures::id), table.get("at", Value::square));
            Goal::Kill { figure: FigureId::new(&figure?), at }
        }
        GoalKind::Reach => Goal::Reach { at: square(table)? },
        GoalKind::Retrieve => Goal::Retrieve { at: square(table)? },
        GoalKind::Escape => Goal::Escape {
            figures: table.whole("survivors", 1..=2000).unwrap_or(1) as usize,
            at: table.get("at", Value::square),
        },
        GoalKind::Scenario => Goal::Scenario,
    };
    Some(Objective { goal, name, points })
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
        let (at, state) = (square(door), door.one_of("state", &DoorState::INTACT));
        let read = (at?, state?);
        spots.push(door.spot_of("at"));
        Some(read)
    })
}

/// An event, but for its figures.
pub(super) fn event(table: &mut Table, door_spots: &mut Vec<Spot>) -> Option<ScriptEvent> {
    let (round, room) = (table.whole("round", 1..=1000), table.get("enter", Value::square));
    if table.value("round").is_some() == table.value("enter").is_some() {
        let hint = "give either `round = 4` or `enter = [x, y]`";
        table.problems.error(table.spot, "an event needs exactly one thing to set it off", hint);
    }
    let message = words(table, "message");
    let mut spots = Vec::new();
    let doors = doors(table, &mut spots);
    let trigger = round.map(Trigger::Round).or(room.map(Trigger::Enter))?;
    door_spots.extend(spots);
    Some(ScriptEvent { trigger, message, doors })
}

fn words(table: &mut Table, key: &str) -> Option<String> {
    let words = table.get(key, Value::text).map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
    if words.as_ref().is_some_and(|text| text.chars().count() > LONGEST_MESSAGE) {
        let spot = table.spot_of(key);
        table.problems.error(&spot, format!("a {key} has at most {LONGEST_MESSAGE} characters"), "shorten it");
    }
    words
}

pub(super) fn lesson(table: &mut Table) -> Option<Lesson> {
    table.require(&["text"]);
    let (text, until, at) =
        (words(table, "text"), table.one_of("until", Deed::VARIANTS), table.get("at", Value::square));
    Some(Lesson { text: text?, until, at })
}
