//! The log, newest at the foot. The wheel goes back through it.

use bevy::prelude::*;

use crate::game::battle::playback::{LogEntry, LogLine};
use crate::game::battle::screen::Shown;
use crate::game::ui::*;

/// More than ever fit.
const MOST_SHOWN: usize = 32;
const MOST_DICE: usize = 6;

/// How many of the newest entries are scrolled out of sight, and how many entries there were then.
#[derive(Resource, Default)]
pub(super) struct Scrollback(f32, usize);

pub(super) fn scroll(
    regions: Query<(&Region, &Interaction)>,
    wheel: Res<Wheel>,
    battle: Shown,
    mut back: ResMut<Scrollback>,
) {
    let entries = battle.playback.journal.entries.len();
    if back.1 != entries {
        *back = Scrollback(0.0, entries);
    }
    if regions.iter().any(|(region, interaction)| *region == Region::Log && *interaction != Interaction::None) {
        back.0 = (back.0 + 2.0 * wheel.notches).clamp(0.0, entries.saturating_sub(3) as f32);
    }
}

pub(super) fn layout(battle: &Shown, back: &Scrollback) -> El {
    let entries = &battle.playback.journal.entries;
    let end = entries.len().saturating_sub(back.0 as usize);
    // Dropping old entries in batches leaves the rest as they are from frame to frame.
    let start = end.saturating_sub(MOST_SHOWN) / 8 * 8;
    let list = column().grow().gap(8.0).clipped().style(|node| node.justify_content = JustifyContent::End);
    let list = list.with_all(entries[start..end].iter().map(entry)).with(spacer());
    column()
        .gap(8.0)
        .pad(4.0, 0.0)
        .region(Region::Log)
        .with(heading(if end < entries.len() { "Log · earlier" } else { "Log" }))
        .with(list)
}

fn entry(entry: &LogEntry) -> El {
    let frame = column()
        .gap(3.0)
        .rigid()
        .pad(9.0, 0.0)
        .edge(entry.colour, UiRect::left(px(3)))
        .style(|node| node.padding.right = px(0));
    frame.with(text(&entry.heading, 13.0).bold()).with_all(entry.lines.iter().map(line))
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
