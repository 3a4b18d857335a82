//! The battle's story: a level's objectives, lessons and messages, and what the salvagers say.

use bevy::prelude::*;
use strum::VariantArray;

use crate::battle::View;
use crate::content::{Goal, Lesson};
use crate::game::battle::playback::Playback;
use crate::game::battle::screen::Shown;
use crate::game::ui::Bind;
use crate::game::ui::*;
use crate::game::words::{count, goal, shortened};
use crate::save::Settings;

const MOST_LISTED: usize = 8;

const WIDEST_LINE: f32 = 298.0;

pub(super) fn objectives(view: &View) -> Option<El> {
    let mut states: Vec<_> = view.level.objectives.iter().zip(&view.progress.objectives).collect();
    // Where there is no room for all, those that are settled make way.
    if states.len() > MOST_LISTED {
        states.sort_by_key(|(_, state)| !state.is_open());
    }
    let countdowns = view.progress.countdowns.iter().take(MOST_LISTED).map(|countdown| {
        let left =
            if countdown.rounds > 1 { count(countdown.rounds as usize, "round") } else { "after this round".into() };
        row()
            .gap(7.0)
            .with(picture("icons/warning", 17.0).colour(RED))
            .with(text(format!("{}: {left}", countdown.name), 15.0).bold().colour(RED).no_wider_than(WIDEST_LINE))
    });
    let lines = states.into_iter().take(MOST_LISTED).map(|(objective, state)| {
        let carrier = state.carrier.and_then(|id| view.figure(id));
        let detail = match objective.goal {
            _ if !state.is_open() => String::new(),
            Goal::Hold { rounds, .. } => format!(
                ": {} / {rounds}",
                state.held.get(&view.side).or(state.held.values().max().filter(|_| !view.side.is_team())).unwrap_or(&0)
            ),
            Goal::Escape { .. } if !view.is_time_to_escape() => ", once the rest is done".into(),
            Goal::Escape { figures, .. } => format!(": {} / {figures}", state.escaped.values().max().unwrap_or(&0)),
            _ => carrier.map_or(String::new(), |carrier| format!(": {} has it, to bank at an entry", carrier.name)),
        };
        let (icon, colour) = match (state.done, state.failed) {
            (true, _) => ("icons/done", GREEN),
            (_, true) => ("icons/skull", RED),
            _ => ("icons/objective", AMBER),
        };
        let words = text(goal(&view.level, objective) + &detail, 13.0)
            .colour(if state.is_open() { INK } else { MUTED })
            .no_wider_than(WIDEST_LINE);
        row().gap(7.0).with(picture(icon, 15.0).colour(colour)).with(words)
    });
    let list = column().gap(3.0).pad(10.0, 7.0).round(7.0).fill(PANEL.with_alpha(0.85));
    let lines: Vec<_> = countdowns.chain(lines).collect();
    (!lines.is_empty()).then(|| row().with(list.with_all(lines)))
}

/// In a lesson's text, `{undo}` stands for whichever key does that.
pub(super) fn lesson(battle: &Shown, settings: &Settings) -> Option<El> {
    let (number, lesson) = battle.playback.lesson().filter(|_| battle.replay.is_none())?;
    let with_keys = |lesson: &Lesson| {
        let key_for = |words: String, bind: &Bind| words.replace(&format!("{{{bind}}}"), &bind.label(settings));
        Bind::VARIANTS.iter().fold(lesson.text.clone(), key_for)
    };
    let done = |&index: &usize| {
        let words = column().grow().with(note(with_keys(&battle.playback.view.level.lessons[index])));
        row().gap(8.0).with(picture("icons/done", 15.0).colour(GREEN)).with(words)
    };
    let unread = battle.playback.lessons.unread.iter().map(done);
    let step = heading(&format!("Step {number} of {}", battle.playback.view.level.lessons.len())).colour(AMBER);
    let frame = card().gap(4.0).fill(PANEL.with_alpha(0.96)).border(AMBER);
    Some(frame.with(step).with_all(unread).with(text(with_keys(lesson), 15.0)))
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
        return frame.centred().with(note("The radio is quiet").colour(FAINT));
    };
    let speaker = &remark.speaker;
    let colour = side_colour(playback.view.level.livery(remark.speaker.side));
    let words = column()
        .grow()
        .with(heading(&shortened(speaker.name.as_str(), 14)).colour(colour))
        .with(text(&remark.words, 13.0));
    frame
        .fill(CARD)
        .border(colour.with_alpha(0.6))
        .clipped()
        .with(likeness(&playback.view.level, speaker, 54.0))
        .with(words)
}
