//! The battle's story: a level's objectives, lessons and messages, and what the salvagers say.

use bevy::prelude::*;
use strum::VariantArray;

use crate::battle::{Alarm, Figure, ObjectiveState, Plight, View};
use crate::content::{Goal, Lesson, Name, Objective};
use crate::game::battle::playback::Playback;
use crate::game::battle::screen::Shown;
use crate::game::ui::*;
use crate::game::words::{figure_name, goal, listed, shortened};
use crate::save::Settings;

const MOST_LISTED: usize = 8;

const WIDEST_LINE: f32 = 186.0;

pub(super) fn objectives(view: &View) -> Option<El> {
    let mut states: Vec<_> = view.level.objectives.iter().zip(&view.progress.objectives).collect();
    // Where there is no room for all, those that are settled make way.
    if states.len() > MOST_LISTED {
        states.sort_by_key(|(_, state)| !state.is_open());
    }
    let countdowns = view.progress.countdowns.iter().take(MOST_LISTED);
    let mut lines: Vec<_> = countdowns.map(|countdown| countdown_line(countdown.name, countdown.rounds)).collect();
    lines.extend(view.progress.alarm.as_ref().map(|alarm| alarm_line(alarm, view.progress.round)));
    let own_fallen = view.fallen.iter().filter(|fallen| fallen.side == view.side);
    let (lying, others): (Vec<_>, Vec<_>) = own_fallen.partition(|fallen| fallen.plight == Some(Plight::Lying));
    lines.extend(lying_line(view, &lying));
    lines.extend(others.into_iter().take(MOST_LISTED).map(|fallen| plight_line(view, fallen)));
    lines.extend(states.into_iter().take(MOST_LISTED).map(|(objective, state)| objective_line(view, objective, state)));
    if lines.is_empty() {
        return None;
    }
    let list = column().gap(3.0).pad(10.0, 7.0).round(7.0).fill(CARD);
    Some(list.rigid().with_all(lines))
}

fn alarm_line(alarm: &Alarm, now: i32) -> El {
    let rounds = (alarm.round - now).max(1);
    let colour = if rounds == 1 { RED } else { AMBER };
    let words = text(say!(hud_alarm, rounds), 13.0).bold().colour(colour).no_wider_than(WIDEST_LINE);
    let line = row().gap(7.0).with(picture("icons/alarm", 15.0).colour(colour)).with(words);
    line.hint(say!(hud_alarm_hint, points = alarm.points))
}

fn lying_line(view: &View, lying: &[&Figure]) -> Option<El> {
    if lying.is_empty() {
        return None;
    }
    let names: Vec<_> = lying.iter().take(MOST_LISTED).map(|one| figure_name(&view.level.catalogue, one)).collect();
    let words = text(say!(hud_plight_lying, names = listed(&names)), 13.0).colour(AMBER).no_wider_than(WIDEST_LINE);
    Some(row().gap(7.0).with(picture("icons/patch-up", 15.0).colour(GREEN)).with(words))
}

/// For one who is carried, dragged or by a nest.
fn plight_line(view: &View, fallen: &Figure) -> El {
    let name = figure_name(&view.level.catalogue, fallen);
    let is_friend = |id| view.figure(id).is_some_and(|bearer| bearer.side == fallen.side);
    let (words, colour) = match fallen.plight {
        Some(Plight::Nested { until }) => (say!(hud_plight_nested, name, round = until), RED),
        Some(Plight::Carried { by }) if is_friend(by) => (say!(hud_plight_carried, name), INK),
        _ => (say!(hud_plight_dragged, name), RED),
    };
    let icon = picture("icons/carry", 15.0).colour(colour);
    row().gap(7.0).with(icon).with(text(words, 13.0).colour(colour).no_wider_than(WIDEST_LINE))
}

fn countdown_line(countdown: Name, rounds: i32) -> El {
    let words = match rounds {
        ..=1 => say!(hud_countdown_ending, countdown),
        _ => say!(hud_countdown, countdown, rounds),
    };
    let words = text(words, 15.0).bold().colour(RED).no_wider_than(WIDEST_LINE);
    row().gap(7.0).with(picture("icons/warning", 17.0).colour(RED)).with(words)
}

fn objective_line(view: &View, objective: &Objective, state: &ObjectiveState) -> El {
    let icon = if state.done {
        picture("icons/done", 15.0).colour(GREEN)
    } else if state.failed {
        picture("icons/skull", 15.0).colour(RED)
    } else {
        picture("icons/objective", 15.0).colour(AMBER)
    };
    let words = if state.is_open() {
        text(goal_with_progress(view, objective, state), 13.0)
    } else {
        text(goal(&view.level, objective), 13.0).colour(MUTED)
    };
    row().gap(7.0).with(icon).with(words.no_wider_than(WIDEST_LINE))
}

fn goal_with_progress(view: &View, objective: &Objective, state: &ObjectiveState) -> String {
    let goal = goal(&view.level, objective);
    match objective.goal {
        Goal::Hold { rounds, .. } => {
            let held = match state.held.get(&view.side) {
                None if !view.side.is_team() => state.held.values().max(),
                own => own,
            };
            say!(hud_goal_progress, goal, done = held.copied().unwrap_or(0), needed = rounds)
        }
        Goal::Escape { .. } if !view.is_time_to_escape() => say!(hud_goal_last, goal),
        Goal::Escape { figures, .. } => {
            let escaped = state.escaped.values().max().copied().unwrap_or(0);
            say!(hud_goal_progress, goal, done = escaped, needed = figures)
        }
        _ => match state.carrier.and_then(|id| view.figure(id)) {
            Some(carrier) => say!(hud_goal_carried, goal, carrier = figure_name(&view.level.catalogue, carrier)),
            None => goal,
        },
    }
}

pub(super) fn lesson(battle: &Shown, settings: &Settings) -> Option<El> {
    if battle.replay.is_some() {
        return None;
    }
    let playback = &battle.playback;
    let lesson = playback.lesson()?;
    let lessons = &playback.view.level.lessons;
    let step = say!(hud_lesson_step, number = playback.lessons.number(), steps = lessons.len());
    let mut frame = card().gap(4.0).fill(PANEL.with_alpha(0.96)).border(AMBER).with(heading(step).colour(AMBER));
    for &index in &playback.lessons.unread {
        let words = column().grow().with(note(with_keys(&lessons[index], settings)));
        frame = frame.with(row().gap(8.0).with(picture("icons/done", 15.0).colour(GREEN)).with(words));
    }
    Some(frame.with(text(with_keys(lesson, settings), 15.0)))
}

/// In a lesson's text, `{undo}` stands for whichever key does that.
fn with_keys(lesson: &Lesson, settings: &Settings) -> String {
    let mut words = lesson.text.clone();
    for bind in Bind::VARIANTS {
        let placeholder = format!("{{{bind}}}");
        if words.contains(&placeholder) {
            words = words.replace(&placeholder, &bind.label(settings));
        }
    }
    words
}

pub(super) fn message(playback: &Playback) -> Option<El> {
    let (words, _) = playback.message.as_ref()?;
    let card = row().gap(12.0).pad(16.0, 12.0).round(8.0).fill(PANEL).border(CYAN);
    let words = text(words, 15.0).no_wider_than(530.0);
    Some(row().centred().with(card.with(picture("icons/message", 26.0).colour(CYAN)).with(words)))
}

/// The last thing that a salvager said. It keeps its place when nobody has spoken.
pub(super) fn radio(playback: &Playback) -> El {
    let frame = row().gap(9.0).height(70.0).pad(7.0, 0.0).round(8.0).border(LINE);
    let Some(remark) = &playback.radio.last else {
        return frame.centred().with(note(say!(hud_radio_quiet)).colour(FAINT));
    };
    let speaker = &remark.speaker;
    let colour = side_colour(playback.view.level.livery(remark.speaker.side));
    let name = shortened(&figure_name(&playback.view.level.catalogue, speaker), 14);
    let words = column().grow().with(heading(name).colour(colour)).with(text(&remark.words, 13.0));
    frame
        .fill(CARD)
        .border(colour.with_alpha(0.6))
        .clipped()
        .with(likeness(&playback.view.level, speaker, 54.0))
        .with(words)
}
