//! Goals, triggers, effects and the file's own tables to choose from.

use strum::VariantArray;
use toml::Value;

use super::{MOST_OFFERED, Offer, Sources};
use crate::game::editor::form::change::{Change, Choices};
use crate::game::editor::form::describe::{describe, name_of};
use crate::game::editor::form::names;
use crate::game::editor::form::script_kinds::{GoalKind, TriggerKind};
use crate::workshop::{Ids, Outline, Place, table_value};

pub fn tables(ids: Ids, kinds: &[&str], at: &Place, sources: &Sources) -> Vec<Offer> {
    let outline = sources.outline;
    // A mission may lead to itself, for another try.
    let is_wanted = |table: &Place| kinds.contains(&table.name()) && (ids == Ids::Missions || !at.is_within(table));
    let mut offers = Vec::new();
    for table in outline.tables_with_ids(ids).into_iter().filter(is_wanted).take(MOST_OFFERED) {
        let id = outline.id(&table).unwrap_or_else(|| outline.fresh_id(ids, &usual_id(outline, &table)));
        let mut edits = vec![table.key("id").set(id.as_str()), at.set(id.as_str())];
        if at.name() == "reveal" {
            edits.push(table.key("hidden").set(true));
        }
        let name = if ids == Ids::Script { name_of(&table) } else { id };
        offers.push(Offer::new(name, describe(outline, &table, sources.level), Change::of(edits)));
    }
    offers
}

/// For a table that has none: its kind, or such as `event-3`.
fn usual_id(outline: &Outline, table: &Place) -> String {
    if let Some(kind) = outline.word(&table.key("kind")) {
        return kind;
    }
    match (table.name(), table.index()) {
        (list @ ("event" | "objective"), Some(index)) => format!("{list}-{}", index + 1),
        (list, _) => list.into(),
    }
}

pub fn goals(objective: &Place, outline: &Outline) -> Vec<Offer> {
    let offer = |&kind: &GoalKind| Offer::new(kind.name(), kind.about(), choose_goal(kind, objective, outline));
    GoalKind::VARIANTS.iter().map(offer).collect()
}

fn choose_goal(kind: GoalKind, objective: &Place, outline: &Outline) -> Change {
    let lacks = |key: &str| !outline.has(&objective.key(key));
    let word: &str = kind.into();
    let mut edits = vec![objective.key("kind").set(word)];
    for key in ["figure", "at", "survivors", "rounds", "event"] {
        if !kind.kept_keys().contains(&key) {
            edits.push(objective.key(key).remove());
        }
    }
    if kind == GoalKind::Hold && lacks("rounds") {
        edits.push(objective.key("rounds").set(3));
    }
    let change = Change::of(edits);
    match kind {
        GoalKind::Kill | GoalKind::Protect if lacks("figure") => {
            change.asking(&objective.key("figure"), say!(form_which_figure), Choices::FIGURES)
        }
        GoalKind::Reach | GoalKind::Retrieve | GoalKind::Hold if lacks("at") => {
            change.asking_square(&objective.key("at"))
        }
        GoalKind::Trigger if lacks("event") => {
            change.asking(&objective.key("event"), say!(form_which_event), Choices::EVENTS)
        }
        _ => change,
    }
}

pub fn triggers(event: &Place, outline: &Outline) -> Vec<Offer> {
    let offer = |&kind: &TriggerKind| Offer::new(kind.name(), kind.about(), choose_trigger(kind, event, outline));
    TriggerKind::VARIANTS.iter().map(offer).collect()
}

fn choose_trigger(kind: TriggerKind, event: &Place, outline: &Outline) -> Change {
    let others = TriggerKind::VARIANTS.iter().filter(|&&other| other != kind);
    let mut change = Change::of(others.map(|other| event.key(other.key()).remove()));
    if kind != TriggerKind::Use {
        change.edits.extend([event.key("name").remove(), event.key("difficulty").remove()]);
    }
    let at = event.key(kind.key());
    if outline.has(&at) {
        return change;
    }
    match kind {
        TriggerKind::Round => change.answered(Change::of([at.set(3)])),
        TriggerKind::After => change.asking(&at, say!(form_after_what), Choices::STEPS),
        TriggerKind::Falls => change.asking(&at, say!(form_which_figure), Choices::FIGURES),
        TriggerKind::Enter | TriggerKind::Use => change.asking_square(&at),
    }
}

pub fn effects(event: &Place, sources: &Sources) -> Vec<Offer> {
    let next = |key: &str| sources.outline.end_of(&event.key(key));
    let placed = |key: &str, table: Value| Change::of([next(key).set(table)]).asking_square(&next(key).key("at"));
    let mut figure = sources.next_figure.clone();
    if let Some(figure) = figure.as_table_mut() {
        figure.retain(|key, _| key != "extra");
    }
    let door = placed("door", table_value([("state", "open".into())]));
    let figure = placed("figure", figure).showing(&next("figure"));
    let blast = placed("blast", table_value([("weapon", "grenade".into())]));
    let breach = Change::default().asking_square(&next("breach"));
    let nest = Change::default().asking_square(&next("nest"));
    let counter = placed("counter", table_value([("value", 20.into())]));
    let reveal = Change::default().asking(&next("reveal"), say!(form_which_objective), Choices::OBJECTIVES);
    let end = Change::default().asking(&event.key("end"), say!(form_who_wins), names::winners(sources.level));
    vec![
        Offer::new(say!(form_door), say!(form_door_about), door),
        Offer::new(say!(form_figure), say!(form_figure_about), figure),
        Offer::new(say!(form_blast), say!(form_blast_about), blast),
        Offer::new(say!(form_breach), say!(form_breach_about), breach),
        Offer::new(say!(form_nest), say!(form_nest_about), nest),
        Offer::new(say!(form_counter), say!(form_counter_about), counter),
        Offer::new(say!(form_reveal), say!(form_reveal_about), reveal),
        Offer::new(say!(form_end), say!(form_end_about), end),
    ]
}
