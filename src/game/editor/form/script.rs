//! The lists of a level's objectives, events and lessons, and the form for each.

use strum::VariantArray;

use super::change::{Change, Choices};
use super::controls::Form;
use super::describe::{TRIGGERS, describe, trigger_of};
use super::level::fitting;
use crate::content::{Deed, LONGEST_MESSAGE, Level, title};
use crate::game::ui::*;
use crate::game::words::side_name;
use crate::workshop::{Ids, Place, table_value};

pub(super) const ANY_STEP: Choices = Choices::Tables(Ids::Script, &["event", "objective"]);
pub(super) const EVENTS: Choices = Choices::Tables(Ids::Script, &["event"]);
pub(super) const OBJECTIVES: Choices = Choices::Tables(Ids::Script, &["objective"]);
pub(super) const FIGURES: Choices = Choices::Tables(Ids::Figures, &["figure"]);

pub fn script_tab(form: &mut Form, level: &Level) {
    let list = |form: &mut Form, kind: &str, colour| {
        form.heading(&format!("{kind}s"));
        for (number, table) in (1..).zip(form.outline.tables(&[kind])) {
            form.link(&table, format!("{number}. {}", describe(form.outline, &table, level)), colour, true);
        }
        form.outline.end_of(&Place::of(kind))
    };
    let start = |table: &Place| Change::of([table.set(table_value([]))]).showing(table);
    let next = list(form, "objective", GREEN);
    form.button("New objective", start(&next).asking(&next, "What is to be done", Choices::Goals));
    let next = list(form, "event", INK);
    form.button("New event", start(&next).asking(&next, "What sets it off", Choices::Triggers));
    let next = list(form, "lesson", MUTED);
    form.button("New lesson", Change::of([next.set(table_value([("text", "Do this.".into())]))]).showing(&next));
}

pub(super) fn objective(form: &mut Form) {
    let kind = form.word("kind");
    form.sort("kind", "Kind", &title(&kind), Choices::Goals);
    if ["kill", "protect"].contains(&kind.as_str()) {
        form.required().choice("figure", "Figure", FIGURES, "");
    }
    match kind.as_str() {
        "kill" => form.hint("The room that the teams are told to look in").square("at", "Look in", "Not told"),
        "reach" | "retrieve" => form.required().square("at", "Square", ""),
        "escape" => {
            form.square("at", "Way out", "Each team's own");
            form.whole("survivors", "Survivors", 1..=2000, 1, 1);
        }
        "hold" => {
            form.required().square("at", "Room", "");
            form.required().whole("rounds", "For rounds", 1..=1000, 1, "");
        }
        "trigger" => form.required().choice("event", "Event", EVENTS, ""),
        _ => {}
    }
    form.prose(
        "name",
        if kind == "trigger" { "The order, such as: open the vault" } else { "Its name, such as: the bridge" },
        64,
    );
    form.hint("What it scores in a race").whole("points", "Points", 0..=1000, 5, 30);
    form.hint("It scores, and victory does not wait for it").flag("optional", "Optional", false);
    form.hint("Nobody knows of it until an event reveals it").flag("hidden", "Hidden", false);
    form.id(Ids::Script);
}

pub(super) fn event(form: &mut Form, level: &Level) {
    let trigger = trigger_of(form.outline, &form.table);
    let name = TRIGGERS.iter().find(|(key, ..)| Some(*key) == trigger).map_or("Nothing", |(_, name, _)| name);
    form.sort("", "Set off by", name, Choices::Triggers);
    match trigger.unwrap_or_default() {
        "round" => form.required().whole("round", "Round", 1..=1000, 1, ""),
        "enter" => form.required().square("enter", "Room", ""),
        "use" => {
            form.required().square("use", "Console", "");
            form.name("name", "Its label", "console");
            form.hint("The total that a tech test must reach. 7 is fair").whole(
                "difficulty",
                "Tech test",
                4..=100,
                1,
                "none",
            );
        }
        "after" => form.choices("after", "After", &ANY_STEP, "Wait for another too"),
        "falls" => form.required().choice("falls", "Figure", FIGURES, ""),
        _ => {}
    }
    form.id(Ids::Script);
    form.heading("Timing");
    form.hint("Rounds from the trigger's").whole("delay", "Delay", 0..=1000, 1, 0);
    form.hint("With a name, every side sees the rounds left").name("countdown", "Countdown", "not shown");
    form.whole("repeat", "Repeat every", 1..=1000, 1, "never");
    form.hint("It does not happen, or stops repeating, once that has").choice("unless", "Unless", ANY_STEP, "Nothing");
    form.heading("Effects");
    form.prose("message", "A message for every side", LONGEST_MESSAGE);
    effects(form, level);
    form.button("Add an effect", Change::default().asking(&form.table, "Add an effect", Choices::Effects));
}

fn effects(form: &mut Form, level: &Level) {
    for (key, colour) in [("door", AMBER), ("counter", AMBER), ("blast", RED)] {
        form.each(key, |form| {
            form.item(&title(key), colour);
            fitting(form, key, level);
        });
    }
    form.each("reveal", |form| form.choice("", "Reveals", OBJECTIVES, ""));
    form.each("breach", |form| form.square("", "Breach", ""));
    form.each("nest", |form| form.square("", "Nest", ""));
    form.each("figure", |form| {
        let figure = form.table.clone();
        form.link(&figure, format!("Brings {}", describe(form.outline, &figure, level)), RED, false);
    });
    if form.has("end") {
        form.choice("end", "Ends, won by", verdicts(level), "");
    }
}

pub(super) fn verdicts(level: &Level) -> Choices {
    let sides = level.sides().map(|side| (side.to_string(), side_name(level, side).into()));
    Choices::Words(sides.chain([("draw".into(), "Nobody: a draw".into())]).collect())
}

pub(super) fn lesson(form: &mut Form) {
    form.prose("text", "What it says", LONGEST_MESSAGE);
    form.hint("What the player must do to get past it").one_of("until", "Until", Deed::VARIANTS, "the end");
    form.square("at", "Points at", "Nothing");
}
