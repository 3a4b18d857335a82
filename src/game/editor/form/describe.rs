//! A table in a line of words, from what the file says of it.

use super::names;
use super::script_kinds::{GoalKind, TriggerKind};
use crate::content::{Level, spelt, title};
use crate::game::words::{kind_name, shortened};
use crate::workshop::{Ids, Outline, Place};

/// Such as "Event 3", or "Kind".
pub fn name_of(table: &Place) -> String {
    let Some(index) = table.index() else { return name_of_one(table.start(1).name()) };
    let number = index + 1;
    match table.name() {
        "event" => say!(form_event_number, number),
        "objective" => say!(form_objective_number, number),
        "lesson" => say!(form_lesson_number, number),
        list => name_of_one(list),
    }
}

/// What to call one table of the list that has this key.
pub(super) fn name_of_one(list: &str) -> String {
    match list {
        "kinds" => say!(form_kind),
        "weapons" => say!(form_weapon),
        "figure" => say!(form_figure),
        "event" => say!(form_event),
        "objective" => say!(form_objective),
        "lesson" => say!(form_lesson),
        "door" => say!(form_door),
        "entry" => say!(form_entry),
        "counter" => say!(form_counter),
        "vacuum" => say!(form_vacuum),
        "blast" => say!(form_blast),
        "mission" => say!(form_mission),
        unknown => title(unknown),
    }
}

pub fn describe(outline: &Outline, table: &Place, level: &Level) -> String {
    if table.index().is_none() {
        return entry(outline, table);
    }
    let given = |key: &str| outline.text(&table.key(key)).unwrap_or_default();
    match table.name() {
        "event" => event(outline, table),
        "objective" => objective(outline, table),
        "figure" => figure(outline, table, level),
        "lesson" => shortened(&given("text"), 60),
        "mission" => given("level"),
        _ => with_square(name_of(table), outline, table),
    }
}

fn with_square(thing: String, outline: &Outline, table: &Place) -> String {
    match outline.anchor(table) {
        Some(at) => say!(form_thing_at, thing, square = at.to_string()),
        None => thing,
    }
}

/// A kind or a weapon.
fn entry(outline: &Outline, entry: &Place) -> String {
    let id = entry.name();
    if let Some(name) = outline.text(&entry.key("name")) {
        return format!("{name} ({id})");
    }
    let ids = if entry.parent().name() == "kinds" { Ids::Kinds } else { Ids::Weapons };
    names::entry(ids, id)
}

fn objective(outline: &Outline, objective: &Place) -> String {
    let given = |key: &str| outline.text(&objective.key(key));
    let is_set = |key: &str| outline.word(&objective.key(key)).as_deref() == Some("true");
    let goal = GoalKind::name_for(&given("kind").unwrap_or_default());
    let figure = given("figure").and_then(|id| outline.table_with_id(Ids::Figures, &id));
    let figure_name = figure.and_then(|figure| outline.text(&figure.key("name")));
    let head = match given("name").or(figure_name).or(given("figure")).or(given("event")) {
        Some(subject) => say!(form_goal_of, goal, subject),
        None => with_square(goal, outline, objective),
    };
    let mut parts = vec![head];
    if is_set("hidden") {
        parts.push(say!(form_is_hidden));
    }
    if is_set("optional") {
        parts.push(say!(form_is_optional));
    }
    parts.join(", ")
}

fn figure(outline: &Outline, figure: &Place, level: &Level) -> String {
    let given = outline.word(&figure.key("kind")).unwrap_or_default();
    let kind = match level.catalogue.kinds.keys().find(|id| id.as_str() == given) {
        Some(&id) => kind_name(&level.catalogue, id),
        None => spelt(&given),
    };
    let placed = with_square(kind, outline, figure);
    match outline.text(&figure.key("name")).or(outline.text(&figure.key("id"))) {
        Some(name) => format!("{name}, {placed}"),
        None => placed,
    }
}

/// All that a key holds, or `None` if the table lacks it.
fn values(outline: &Outline, table: &Place, key: &str) -> Option<String> {
    let list = table.key(key);
    if !outline.has(&list) {
        return None;
    }
    let values = outline.items(&list).into_iter().filter_map(|item| outline.text(&item));
    Some(values.reduce(|rest, last| say!(list_with_last, rest, last)).unwrap_or_default())
}

fn event(outline: &Outline, event: &Place) -> String {
    let mut cause = cause(outline, event);
    if let Some(rounds) = values(outline, event, "delay") {
        cause = say!(form_cause_delayed, cause, rounds);
    }
    if let Some(rounds) = values(outline, event, "repeat") {
        cause = say!(form_cause_repeated, cause, rounds);
    }
    let effects = effects(outline, event);
    if effects.is_empty() {
        say!(form_event_without_effects, cause)
    } else {
        say!(form_event_with_effects, cause, effects = effects.join(", "))
    }
}

fn cause(outline: &Outline, event: &Place) -> String {
    let Some(trigger) = TriggerKind::of(outline, event) else { return say!(form_cause_none) };
    let given = values(outline, event, trigger.key()).unwrap_or_default();
    let square = outline.anchor(event).map(|at| at.to_string()).unwrap_or_default();
    match trigger {
        TriggerKind::Round => say!(form_cause_round, round = given),
        TriggerKind::Enter => say!(form_cause_enter, square),
        TriggerKind::Use => outline.text(&event.key("name")).unwrap_or_else(|| say!(form_cause_use, square)),
        TriggerKind::After => say!(form_cause_after, ids = given),
        TriggerKind::Falls => say!(form_cause_falls, figure = given),
    }
}

fn effects(outline: &Outline, event: &Place) -> Vec<String> {
    let mut effects = Vec::new();
    let mut tally = |key: &str, words: fn(usize) -> String| {
        let count = outline.items(&event.key(key)).len();
        if count > 0 {
            effects.push(words(count));
        }
    };
    tally("door", |count| say!(form_effect_doors, count));
    tally("figure", |count| say!(form_effect_figures, count));
    tally("blast", |count| say!(form_effect_blasts, count));
    tally("breach", |count| say!(form_effect_breaches, count));
    tally("nest", |count| say!(form_effect_nests, count));
    tally("counter", |count| say!(form_effect_counters, count));
    if let Some(objectives) = values(outline, event, "reveal") {
        effects.push(say!(form_effect_reveals, objectives));
    }
    if outline.has(&event.key("end")) {
        effects.push(say!(form_effect_ends));
    }
    if outline.has(&event.key("message")) {
        effects.push(say!(form_effect_message));
    }
    effects
}
