//! The controls of a replay, in place of the action bar.

use bevy::prelude::*;

use crate::content::Side;
use crate::game::battle::commands::Command;
use crate::game::battle::playback::Playback;
use crate::game::battle::screen::Shown;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::side_name;
use crate::save::{SPEEDS, Settings};

pub(super) fn layout(battle: &Shown, is_paused: bool, settings: &Settings) -> El {
    let view = &battle.playback.view;

    let is_over = battle.seat.is_over();
    let may_see = |side: &Side| battle.seat.may_view_as(*side);
    let round = view.progress.round;
    let sides: Vec<_> = view.level.sides().filter(may_see).collect();
    let play = match (battle.playback.is_idle(), is_paused) {
        (true, _) => primary("Watch again", Command::Seek(0)),
        (false, true) => primary("Play", Command::Pause(false)),
        (false, false) => primary("Pause", Command::Pause(true)),
    };
    let options = column()
        .width(250.0)
        .gap(5.0)
        .with(stepper("Speed", format!("{}×", settings.speed), |by| Settings {
            speed: cycled(&SPEEDS, settings.speed, by),
            ..settings.clone()
        }))
        .with(
            stepper("View of", side_name(&view.level, view.side), |by| Command::ViewAs(cycled(&sides, view.side, by)))
                .off((sides.len() < 2).then_some("The other side keeps its secrets until this battle is over")),
        );
    row()
        .with(play.width(140.0).key(KeyCode::Space).hint("Space").repeatable())
        .with(button("Step", Command::Step).key(KeyCode::Period).hint("One event (full stop)").repeatable())
        .with(button("← Round", Command::Seek(round - 1)).key(KeyCode::PageUp).hint("Page Up").repeatable())
        .with(button("Round →", Command::Seek(round + 1)).key(KeyCode::PageDown).hint("Page Down").repeatable())
        .with(spacer())
        .with(options)
        .with(spacer())
        .with(button("Report", Screen::Report).off((!is_over).then_some("This battle is not over")))
        .with(button("Leave", battle.home))
}

/// A bar of the rounds, and over it a skull for each salvager who fell. A click on either goes there.
pub(super) fn timeline(playback: &Playback) -> El {
    let timeline = &playback.timeline;
    let share = |count: usize| percent(100.0 * count as f32 / timeline.length.max(1) as f32);
    let ends = timeline.rounds.iter().skip(1).map(|&(_, start)| start).chain([timeline.length]);
    let rounds = timeline.rounds.iter().zip(ends).map(|(&(round, start), end)| {
        let part = row().centred().at(0.0, 22.0).height(20.0).clipped().fill(if start <= playback.shown {
            CHOSEN
        } else {
            CARD
        });
        part.style(|node| (node.left, node.width) = (share(start), share(end - start)))
            .edge(FAINT, UiRect::left(px(1)))
            .on(Command::Seek(round))
            .with(text(round.to_string(), 11.0).colour(MUTED).one_line())
    });
    // Skulls that would overlap are spread back from the end.
    let gap = timeline.length / 42;
    let mut next = usize::MAX;
    let deaths = timeline.deaths.iter().rev().map(|&(dead, before)| {
        next = before.min(next.saturating_sub(gap));
        let mark = row().at(0.0, 1.0).round(4.0).style(|node| (node.left, node.margin.left) = (share(next), px(-9)));
        mark.on(Command::SeekEvent(before))
            .hint(format!("{} falls", dead.name))
            .with(picture("icons/skull", 18.0).colour(side_colour(playback.view.level.livery(dead.side))))
    });
    let now = row().at(0.0, 18.0).size(3.0, 28.0).fill(CYAN).style(|node| node.left = share(playback.shown));
    let bar = row().grow().height(46.0).with_all(rounds).with_all(deaths).with(now);
    row().pad(16.0, 4.0).round(8.0).fill(PANEL.with_alpha(0.92)).solid().with(bar)
}
