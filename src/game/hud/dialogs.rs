//! The pause menu, the warnings, and the hand-over between players.

use bevy::prelude::*;

use super::reel::SPEEDS;
use crate::battle::Order;
use crate::game::action::Action;
use crate::game::screens::Screen;
use crate::game::table::{Command, Dialog, Preferences, Table};
use crate::game::theme::*;
use crate::game::words::{mission, side_name};

pub(super) fn layout(table: &Table, shown: &Dialog, preferences: &Preferences) -> El {
    let level = &table.stage.view.level;
    let close = Command::Show(None);
    let choice = |stay: &str, go: &str, command| {
        row()
            .gap(10.0)
            .with(primary(stay, Command::Show(None)).key(KeyCode::Escape).grow())
            .with(button(go, command).grow())
    };
    match shown {
        Dialog::Pause => {
            let mut body = vec![
                note(mission(level)),
                primary("Resume", close).key(KeyCode::Escape),
                button("How to play", Action::ShowHelp(true)),
            ];
            if table.replay.is_none() {
                let not_playing = (!table.humans().contains(&table.viewer())).then_some("The AI plays every side");
                body.extend([
                    stepper("Animation speed", format!("{}×", preferences.speed), |by| {
                        Command::Speed(cycled(&SPEEDS, preferences.speed, by))
                    }),
                    stepper("Watch on ending", if preferences.auto_watch { "On" } else { "Off" }, |_| {
                        Command::ToggleAutoWatch
                    }),
                    button("Save a copy", Command::SaveCopy)
                        .hint("The battle saves itself after every order. A copy stays as it is now."),
                    button("Concede", Command::Show(Some(Dialog::Concede))).off(not_playing),
                ]);
            }
            body.extend([
                if table.is_trial {
                    button("Back to the editor", Screen::Editor)
                } else {
                    button("Main menu", Screen::Menu)
                },
                button("Quit", Action::Quit),
                note(format!("Seed {}", table.session().setup().seed)).centred(),
            ]);
            dialog("Paused", 420.0, body)
        }
        Dialog::Concede => {
            let words = text(
                format!(
                    "The battle ends now, and the {} cannot win it.",
                    side_name(level, table.viewer()).to_lowercase()
                ),
                15.0,
            );
            dialog("Concede?", 420.0, [words, choice("Fight on", "Concede", Command::Order(Order::Concede))])
        }
        Dialog::Doomed(names) => {
            let words = text(
                format!(
                    "{} will die in the vacuum at the end of this round. Get out of the room, or into a working spacesuit.",
                    names.join(", ")
                ),
                15.0,
            );
            dialog("No air", 480.0, [words, choice("Go back", "End anyway", Command::EndAnyway)])
        }
        // Nothing of the battle shows through.
        &Dialog::HandOver(side) => column().covering().centred().gap(18.0).fill(SPACE).solid().with_all([
            badge(side, 72.0),
            title(&format!("{}: your turn", side_name(level, side)), 30.0).colour(side_colour(side)),
            text("Everyone else, look away. You will be shown what you missed.", 16.0).colour(MUTED),
            primary("I am ready (Enter)", Command::TakeSeat(side)).key(KeyCode::Enter),
        ]),
    }
}
