//! The log, newest at the foot. The wheel goes back through it, and a click unfolds an entry to its dice.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;

use crate::game::battle::playback::{LogEntry, LogLine, Weight};
use crate::game::battle::screen::Shown;
use crate::game::ui::*;

/// More than ever fit.
const MOST_SHOWN: usize = 32;
const MOST_DICE: usize = 6;

#[derive(Resource, Default)]
pub(super) struct Scrollback {
    /// How many of the newest entries are scrolled out of sight, and how many entries there were then.
    hidden: f32,
    of: usize,
    shows_dice: bool,
    /// The entries that are the other way from the rest.
    flipped: BTreeSet<usize>,
}

/// One entry or, with `None`, all.
#[derive(Message, Clone, PartialEq)]
pub(super) struct Unfold(Option<usize>);

pub(super) fn scroll(
    regions: Query<(&Region, &RelativeCursorPosition)>,
    wheel: Res<Wheel>,
    mut unfolds: MessageReader<Unfold>,
    battle: Shown,
    mut back: ResMut<Scrollback>,
) {
    let entries = battle.playback.journal.entries.len();
    if back.of != entries {
        back.hidden = 0.0;
        back.of = entries;
    }
    if regions.iter().any(|(region, cursor)| *region == Region::Log && cursor.cursor_over) {
        back.hidden = (back.hidden + 2.0 * wheel.notches).clamp(0.0, entries.saturating_sub(3) as f32);
    }
    for unfold in unfolds.read() {
        match unfold.0 {
            Some(entry) => {
                if !back.flipped.insert(entry) {
                    back.flipped.remove(&entry);
                }
            }
            None => {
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
    let dice = chip("Dice", Unfold(None))
        .height(22.0)
        .when(back.shows_dice, chosen)
        .hint("Unfold every entry. A click unfolds one.");
    column()
        .gap(8.0)
        .pad(4.0, 0.0)
        .region(Region::Log)
        .with(row().spread().with(heading(if end < entries.len() { "Log · earlier" } else { "Log" })).with(dice))
        .with(list)
}

fn entry(entry: &LogEntry, index: usize, is_unfolded: bool) -> El {
    let frame = column()
        .gap(3.0)
        .rigid()
        .pad(9.0, 0.0)
        .edge(entry.colour, UiRect::left(px(3)))
        .style(|node| node.padding.right = px(0));
    let has_dice = entry.lines.iter().any(|line| !line.dice.is_empty());
    let results = entry.results.chunk_by(PartialEq::eq).map(|same| {
        let (words, weight) = &same[0];
        let words = text(if same.len() > 1 { format!("{words} ×{}", same.len()) } else { words.clone() }, 13.0);
        match weight {
            Weight::Nothing => words.colour(MUTED),
            Weight::Plain => words,
            Weight::Good => words.bold().colour(GREEN),
            Weight::Bad => words.bold().colour(RED),
        }
    });
    let heading = match entry.results.is_empty() {
        true => Some(text(&entry.heading, 13.0).when(entry.colour == MUTED && !has_dice, El::bold)),
        false => (is_unfolded && has_dice).then(|| text(&entry.heading, 12.0).colour(MUTED)),
    };
    let lines = entry.lines.iter().filter(|line| is_unfolded || line.dice.is_empty()).map(line);
    frame.when(has_dice, |frame| frame.on(Unfold(Some(index)))).with_all(results).with_all(heading).with_all(lines)
}

fn line(line: &LogLine) -> El {
    let dice = line.dice.iter().take(MOST_DICE).map(|&(face, sides)| match (face, sides) {
        (1..=6, 6) => picture(format!("icons/die-{face}"), 20.0),
        _ => row()
            .size(20.0, 20.0)
            .centred()
            .round(4.0)
            .fill(INK)
            .with(text(face.to_string(), 12.0).bold().colour(SPACE)),
    });
    row()
        .gap(3.0)
        .with_all(dice)
        .with(text(&line.words, 12.0).colour(MUTED).grow().style(|node| node.margin.left = px(2)))
}
