//! The controls of a replay, in place of the action bar.

use bevy::prelude::*;

use crate::content::Side;
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::side_name;
use crate::save::{SPEEDS, Settings};

pub(super) fn layout(battle: &Shown, is_paused: bool, settings: &Settings) -> El {
    let view = &battle.playback.view;

    let is_over = battle.seat.is_over();
    let may_see = |side: &Side| battle.seat.may_view_as(*side);
    let (round, sides): (_, Vec<_>) = (view.progress.round, view.level.sides().filter(may_see).collect());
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
        .with(play.width(140.0).key(KeyCode::Space).hint("Space"))
        .with(button("Step", Command::Step).key(KeyCode::Period).hint("One event (full stop)"))
        .with(button("← Round", Command::Seek(round - 1)).key(KeyCode::PageUp).hint("Page Up"))
        .with(button("Round →", Command::Seek(round + 1)).key(KeyCode::PageDown).hint("Page Down"))
        .with(spacer())
        .with(options)
        .with(spacer())
        .with(button("Report", Screen::Report).off((!is_over).then_some("This battle is not over")))
        .with(button("Leave", battle.home))
}
