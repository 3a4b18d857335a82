//! The controls of a replay, in place of the action bar.

use bevy::prelude::*;

use crate::game::screens::Screen;
use crate::game::table::{Command, Preferences, Table};
use crate::game::theme::*;
use crate::game::words::side_name;

pub(super) const SPEEDS: [u32; 4] = [1, 2, 4, 8];

pub(super) fn layout(table: &Table, is_paused: bool, preferences: &Preferences) -> El {
    let view = &table.stage.view;
    let (round, sides): (_, Vec<_>) = (view.progress.round, view.level.sides().collect());
    let play = match (table.stage.is_idle(), is_paused) {
        (true, _) => primary("Watch again", Command::Seek(0)),
        (false, true) => primary("Play", Command::Pause(false)),
        (false, false) => primary("Pause", Command::Pause(true)),
    };
    let settings = column()
        .width(250.0)
        .gap(5.0)
        .with(stepper("Speed", format!("{}×", preferences.speed), |by| {
            Command::Speed(cycled(&SPEEDS, preferences.speed, by))
        }))
        .with(stepper("View of", side_name(&view.level, view.side), |by| {
            Command::ViewAs(cycled(&sides, view.side, by))
        }));
    row()
        .with(play.width(140.0).key(KeyCode::Space).hint("Space"))
        .with(button("Step", Command::Step).key(KeyCode::Period).hint("One event (full stop)"))
        .with(button("← Round", Command::Seek(round - 1)).key(KeyCode::PageUp).hint("Page Up"))
        .with(button("Round →", Command::Seek(round + 1)).key(KeyCode::PageDown).hint("Page Down"))
        .with(spacer())
        .with(settings)
        .with(spacer())
        .with(
            button("Report", Screen::Report)
                .off(table.session().battle().outcome().is_none().then_some("This battle is not over")),
        )
}
