//! What an operation's pages share: people, the route, and the words for a refusal.

use bevy::prelude::*;

use crate::content::{Recruit, Side};
use crate::game::ui::*;
use crate::game::words::rank;
use crate::operation::{OperationRefusal, OperationView};

/// It follows a colon, as in `not_allowed`.
pub fn refusal(refusal: &OperationRefusal) -> String {
    match refusal {
        OperationRefusal::Overspent { points } => say!(operation_refusal_overspent, points),
        OperationRefusal::NobodyGoing => say!(operation_refusal_nobody_going),
        OperationRefusal::SecondLeader => say!(operation_refusal_second_leader),
        OperationRefusal::Unarmed => say!(operation_refusal_unarmed),
        OperationRefusal::TooManyFigures { most } => say!(operation_refusal_too_many_figures, most),
        OperationRefusal::NotInCatalogue => say!(operation_refusal_not_in_catalogue),
        OperationRefusal::VeteranChanged => say!(operation_refusal_veteran_changed),
    }
}

pub fn not_allowed(why: &OperationRefusal) -> String {
    say!(operation_not_allowed, why = refusal(why))
}

/// A page's title, beside the operation's name.
pub fn page_title(operation: &OperationView, words: &str) -> El {
    row().gap(16.0).with(title(words, 26.0)).with(text(&operation.plan().name, 16.0).colour(MUTED))
}

/// Of a mission or of the whole operation.
pub fn title_with_verdict(name: &str, is_won: bool) -> El {
    let verdict = if is_won {
        title(say!(operation_won), 26.0).colour(GREEN)
    } else {
        title(say!(operation_lost), 26.0).colour(RED)
    };
    row().gap(16.0).with(title(name, 26.0)).with(verdict)
}

pub fn rank_of(operation: &OperationView, who: &Recruit) -> String {
    rank(&operation.level().catalogue, who.quality, who.kind)
}

fn face(operation: &OperationView, who: &Recruit) -> El {
    likeness_of_recruit(&operation.level().catalogue, who, Side::Team1, 44.0)
}

fn person(operation: &OperationView, who: &Recruit, face: El, state: El) -> El {
    let called = who.name.map_or_else(|| rank_of(operation, who), |name| name.to_string());
    let words = column().grow().with(text(called, 15.0).bold()).with(state);
    row().gap(10.0).rigid().with(face).with(words)
}

/// A face, a name, how that person is, and any Fate Points.
pub fn living_person(operation: &OperationView, who: &Recruit, state: String, colour: Color) -> El {
    let state = text(state, 13.0).colour(colour);
    person(operation, who, face(operation, who), state).with_all(who.fate_points.map(fate_points))
}

pub fn wounded_person(operation: &OperationView, who: &Recruit, missions: i32) -> El {
    living_person(operation, who, say!(operation_wounded, missions), AMBER)
}

pub fn dead_person(operation: &OperationView, who: &Recruit, fate: String) -> El {
    let shaded = face(operation, who).with(row().covering().fill(SPACE.with_alpha(0.55)));
    person(operation, who, shaded, text(fate, 13.0).colour(RED))
}

pub fn all_dead(operation: &OperationView) -> impl Iterator<Item = El> {
    operation
        .dead()
        .map(|(who, mission)| dead_person(operation, who, say!(operation_died_in, mission = mission.level.name)))
}

/// The missions so far, and no word of those to come.
pub fn route(operation: &OperationView) -> El {
    let mut stops = Vec::new();
    for played in operation.history() {
        let name = &operation.plan().missions[played.mission].level.name;
        stops.push(if played.is_won { stop("icons/done", name, GREEN) } else { stop("icons/skull", name, RED) });
    }
    if let Some(mission) = operation.mission() {
        stops.push(chosen(stop("icons/objective", &mission.level.name, CYAN)));
    }
    row().wrapping().gap(6.0).rigid().with_all(stops)
}

fn stop(icon: &'static str, name: &str, colour: Color) -> El {
    let frame = row().gap(6.0).pad(10.0, 5.0).round(6.0).fill(CARD);
    frame.with(picture(icon, 16.0).colour(colour)).with(text(name, 13.5).one_line())
}

pub fn prose(words: &str) -> El {
    let paragraphs = words.split("\n\n").map(|paragraph| text(paragraph, 17.0).rigid());
    card().grow().gap(14.0).pad(32.0, 24.0).fill(PANEL.with_alpha(0.92)).scrolling().with_all(paragraphs)
}
