//! The log, newest at the foot. The wheel goes back through it, and a click unfolds an entry to its dice.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;

use crate::game::battle::playback::{LogEntry, LogLine, Weight};
use crate::game::battle::screen::Shown;
use crate::game::ui::*;

pub(super) const WIDTH: f32 = 252.0;

/// More than ever fit.
const MOST_SHOWN: usize = 32;
const MOST_DICE: usize = 6;

#[derive(Resource, Default)]
pub(super) struct Scrollback {
    /// How many of the newest entries are scrolled out of sight.
    hidden: f32,
    /// How many entries there were then.
    entries: usize,
    shows_dice: bool,
    /// The entries that are the other way from the rest.
    flipped: BTreeSet<usize>,
}

#[derive(Message, Clone, PartialEq)]
pub(super) enum Unfold {
    Entry(usize),
    All,
}

pub(super) fn scroll(
    regions: Query<(&Region, &RelativeCursorPosition)>,
    wheel: Res<Wheel>,
    mut unfolds: MessageReader<Unfold>,
    battle: Shown,
    mut back: ResMut<Scrollback>,
) {
    let entries = battle.playback.journal.entries.len();
    if back.entries != entries {
        back.hidden = 0.0;
        back.entries = entries;
    }
    if regions.iter().any(|(region, cursor)| *region == Region::Log && cursor.cursor_over) {
        back.hidden = (back.hidden + 2.0 * wheel.notches).clamp(0.0, entries.saturating_sub(3) as f32);
    }
    for unfold in unfolds.read() {
        match *unfold {
            Unfold::Entry(entry) => {
                if !back.flipped.insert(entry) {
                    back.flipped.remove(&entry);
                }
            }
            Unfold::All => {
                back.shows_dice = !back.shows_dice;
                back.flipped = BTreeSet::new();
            }
        }
    }
}

pub(super) fn layout(battle: &Shown, back: &Scrollback) -> El {
    let entries = &battle.playback.journal.entries;
    let end = entries.len().saturating_sub(back.hidden as usize);
    // Dropping old entries in batches leaves the rest as they are from frame to frame.
    let start = end.saturating_sub(MOST_SHOWN) / 8 * 8;
    let list = column().grow().gap(5.0).clipped().style(|node| node.justify_content = JustifyContent::End);
    let shown = |index| entry(&entries[index], index, back.shows_dice != back.flipped.contains(&index));
    let list = list.with_all((start..end).map(shown)).with(spacer());
    let dice = chip(say!(log_dice), Unfold::All).height(22.0).when(back.shows_dice, chosen).hint(say!(log_dice_hint));
    let name = if end < entries.len() { say!(log_title_scrolled_back) } else { say!(log_title) };
    column().gap(8.0).pad(4.0, 0.0).region(Region::Log).with(row().spread().with(heading(name)).with(dice)).with(list)
}

fn entry(entry: &LogEntry, index: usize, is_unfolded: bool) -> El {
    let has_dice = entry.lines.iter().any(|line| !line.dice.is_empty());
    let mut frame = column()
        .gap(3.0)
        .rigid()
        .pad(9.0, 0.0)
        .edge(entry.colour, UiRect::left(px(3)))
        .style(|node| node.padding.right = px(0))
        .when(has_dice, |frame| frame.on(Unfold::Entry(index)));
    for same in entry.results.chunk_by(PartialEq::eq) {
        frame = frame.with(result(&same[0].words, same[0].weight, same.len()));
    }
    if entry.results.is_empty() {
        frame = frame.with(text(&entry.heading, 13.0).when(entry.colour == MUTED && !has_dice, El::bold));
    } else if is_unfolded && has_dice {
        frame = frame.with(text(&entry.heading, 12.0).colour(MUTED));
    }
    frame.with_all(entry.lines.iter().filter(|line| is_unfolded || line.dice.is_empty()).map(line))
}

fn result(words: &str, weight: Weight, times: usize) -> El {
    let words = if times > 1 { say!(log_repeated, result = words, times) } else { words.to_owned() };
    let result = text(words, 13.0);
    match weight {
        Weight::Nothing => result.colour(MUTED),
        Weight::Plain => result,
        Weight::Good => result.bold().colour(GREEN),
        Weight::Bad => result.bold().colour(RED),
    }
}

fn line(line: &LogLine) -> El {
    let dice = line.dice.iter().take(MOST_DICE).map(|rolled| die(rolled.face, rolled.sides));
    let words = text(&line.words, 12.0).colour(MUTED).grow().style(|node| node.margin.left = px(2));
    row().gap(3.0).with_all(dice).with(words)
}

fn die(face: i32, sides: i32) -> El {
    if sides == 6 && (1..=6).contains(&face) {
        return picture(format!("icons/die-{face}"), 20.0);
    }
    row().size(20.0, 20.0).centred().round(4.0).fill(INK).with(text(face.to_string(), 12.0).bold().colour(SPACE))
}
