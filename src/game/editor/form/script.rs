//! The lists of a level's objectives, events and lessons, and the form for each.

use bevy::color::Color;
use strum::VariantArray;

use super::change::{Change, Choices};
use super::controls::Form;
use super::describe::{describe, name_of_one};
use super::level::fitting;
use super::names;
use super::script_kinds::{GoalKind, TriggerKind};
use crate::content::{Deed, LONGEST_MESSAGE, Level};
use crate::game::ui::*;
use crate::workshop::{Ids, Place, table_value};

pub fn script_tab(form: &mut Form, level: &Level) {
    let start = |table: &Place| Change::of([table.set(table_value([]))]).showing(table);
    form.heading(say!(form_objectives));
    let next = numbered_list(form, "objective", GREEN, level);
    form.button(say!(form_new_objective), start(&next).asking(&next, say!(form_which_goal), Choices::Goals));

    form.heading(say!(form_events));
    let next = numbered_list(form, "event", INK, level);
    form.button(say!(form_new_event), start(&next).asking(&next, say!(form_which_trigger), Choices::Triggers));

    form.heading(say!(form_lessons));
    let next = numbered_list(form, "lesson", MUTED, level);
    let lesson = table_value([("text", say!(form_new_lesson_text).into())]);
    form.button(say!(form_new_lesson), Change::of([next.set(lesson)]).showing(&next));
}

/// Says where the next table of the list would go.
fn numbered_list(form: &mut Form, key: &str, colour: Color, level: &Level) -> Place {
    for (number, table) in (1..).zip(form.outline.tables(&[key])) {
        form.ordered_link(&table, format!("{number}. {}", describe(form.outline, &table, level)), colour);
    }
    form.outline.end_of(&Place::of(key))
}

pub(super) fn objective(form: &mut Form) {
    let kind = GoalKind::of(form.outline, &form.table);
    form.table_choice("kind", say!(form_goal), GoalKind::name_for(&form.word("kind")), Choices::Goals);
    match kind {
        Some(GoalKind::Kill) => {
            form.required().choice("figure", say!(form_figure), Choices::FIGURES, "");
            form.hint(say!(form_look_in_hint)).square("at", say!(form_look_in), &say!(form_not_told));
        }
        Some(GoalKind::Protect) => form.required().choice("figure", say!(form_figure), Choices::FIGURES, ""),
        Some(GoalKind::Reach | GoalKind::Retrieve) => form.required().square("at", say!(form_square), ""),
        Some(GoalKind::Escape) => {
            form.square("at", say!(form_way_out), &say!(form_own_entries));
            form.whole("survivors", say!(form_survivors), 1..=2000, 1, 1);
        }
        Some(GoalKind::Hold) => {
            form.required().square("at", say!(form_room), "");
            form.required().whole("rounds", say!(form_for_rounds), 1..=1000, 1, "");
        }
        Some(GoalKind::Trigger) => form.required().choice("event", say!(form_event), Choices::EVENTS, ""),
        Some(GoalKind::Scenario) | None => {}
    }
    let about = if kind == Some(GoalKind::Trigger) { say!(form_objective_order) } else { say!(form_objective_name) };
    form.prose("name", about, 64);
    form.hint(say!(form_objective_points_hint)).whole("points", say!(form_points), 0..=1000, 5, 30);
    form.hint(say!(form_optional_hint)).flag("optional", say!(form_optional), false);
    form.hint(say!(form_hidden_hint)).flag("hidden", say!(form_hidden), false);
    form.id(Ids::Script);
}

pub(super) fn event(form: &mut Form, level: &Level) {
    trigger(form);
    form.id(Ids::Script);
    form.heading(say!(form_timing));
    form.hint(say!(form_delay_hint)).whole("delay", say!(form_delay), 0..=1000, 1, 0);
    form.hint(say!(form_countdown_hint)).name("countdown", say!(form_countdown), &say!(form_no_countdown));
    form.whole("repeat", say!(form_repeat), 1..=1000, 1, say!(form_no_repeat));
    form.hint(say!(form_unless_hint)).choice("unless", say!(form_unless), Choices::STEPS, &say!(form_nothing));
    form.heading(say!(form_effects));
    form.prose("message", say!(form_message), LONGEST_MESSAGE);
    effects(form, level);
    form.button(say!(form_add_effect), Change::default().asking(&form.table, say!(form_add_effect), Choices::Effects));
}

fn trigger(form: &mut Form) {
    let trigger = TriggerKind::of(form.outline, &form.table);
    let name = trigger.map_or_else(|| say!(form_nothing), TriggerKind::name);
    form.table_choice("", say!(form_set_off_by), name, Choices::Triggers);
    let Some(trigger) = trigger else { return };
    match trigger {
        TriggerKind::Round => form.required().whole("round", say!(form_round), 1..=1000, 1, ""),
        TriggerKind::Enter => form.required().square("enter", say!(form_room), ""),
        TriggerKind::Use => {
            form.required().square("use", say!(form_console), "");
            form.name("name", say!(form_console_label), &say!(form_usual_console_label));
            form.hint(say!(form_tech_test_hint));
            form.whole("difficulty", say!(form_tech_test), 4..=100, 1, say!(form_no_value));
        }
        TriggerKind::After => form.choices("after", say!(form_after), &Choices::STEPS, say!(form_add_after)),
        TriggerKind::Falls => form.required().choice("falls", say!(form_figure), Choices::FIGURES, ""),
    }
}

fn effects(form: &mut Form, level: &Level) {
    for (key, colour) in [("door", AMBER), ("counter", AMBER), ("blast", RED)] {
        form.each(key, |form| {
            form.item(name_of_one(key), colour);
            fitting(form, key, level);
        });
    }
    form.each("reveal", |form| form.choice("", say!(form_reveals), Choices::OBJECTIVES, ""));
    form.each("breach", |form| form.square("", say!(form_breach), ""));
    form.each("nest", |form| form.square("", say!(form_nest), ""));
    form.each("figure", |form| {
        let table = form.table.clone();
        form.link(&table, say!(form_brings, figure = describe(form.outline, &table, level)), RED);
    });
    if form.has("end") {
        form.choice("end", say!(form_ends), names::winners(level), "");
    }
}

pub(super) fn lesson(form: &mut Form) {
    form.prose("text", say!(form_lesson_text), LONGEST_MESSAGE);
    form.hint(say!(form_until_hint)).one_of("until", say!(form_until), Deed::VARIANTS, &say!(form_until_the_end));
    form.square("at", say!(form_points_at), &say!(form_nothing));
}
