//! The pause menu, the warnings, and the hand-over between players.

use bevy::prelude::*;

use super::fate;
use crate::battle::{CHARACTERS, Order};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::{Dialog, Shown};
use crate::game::navigation::{Screen, Sheet, StartLesson, quit_button};
use crate::game::ui::*;
use crate::game::words::{listed, mission, side_name};

fn sheets() -> El {
    row().gap(10.0).with(button("How to play", Sheet::Guide).grow()).with(button("Settings", Sheet::Settings).grow())
}

fn ways_out(battle: &Shown) -> Vec<El> {
    let back = match battle.home {
        _ if battle.seat.is_trial() && battle.replay.is_none() => button("Back to the editor", Screen::Editor),
        Screen::Editor => button("Back to the editor", Screen::Editor),
        Screen::Campaign if battle.replay.is_some() => button("Back to town", Screen::Campaign),
        Screen::Operation | Screen::Career if battle.replay.is_some() => button("Carry on", battle.home),
        _ => button("Main menu", Screen::Menu),
    };
    [back].into_iter().chain(quit_button()).collect()
}

pub(super) fn layout(battle: &Shown, shown: &Dialog) -> El {
    let level = &battle.playback.view.level;
    let close = Command::Show(None);
    let ask = |name, words: &str, stay, go, command: Command| {
        question(name, words, (stay, Command::Show(None)), (go, command))
    };
    let concede = Command::Order(Order::Concede);
    match shown {
        Dialog::Pause => {
            let mut body = vec![note(mission(level)), primary("Resume", close).key(KeyCode::Escape), sheets()];
            if battle.replay.is_none() {
                let not_playing =
                    (!battle.seat.people().contains(&battle.seat.side())).then_some("The AI plays every side");
                let characters =
                    battle.playback.view.own().filter(|figure| figure.fate_points.is_some() && not_playing.is_none());
                body.extend(
                    characters
                        .take(CHARACTERS)
                        .map(|one| fate::setting(battle, one, &format!("Offer Fate to {}", one.name))),
                );
                let waits = level.town_battle.is_some() || level.is_race();
                let out_of_turn =
                    waits && battle.selection.live().is_none_or(|view| view.check(&Order::Concede).is_err());
                let off = not_playing.or(out_of_turn.then_some("Only in your own turn"));
                let concede = |label| button(label, Command::Show(Some(Dialog::Concede))).off(off);
                body.extend(match battle.home {
                    Screen::Campaign => [
                        concede("Withdraw"),
                        button("Back to town", Screen::Campaign)
                            .hint("The battle waits, and you can hand it to the AI there"),
                    ],
                    Screen::Career => [
                        button("Wait, or hand over to the AI", Screen::Career)
                            .hint("The battle waits, and you can hand it to the AI there"),
                        concede("Leave without them"),
                    ],
                    Screen::Menu if StartLesson::of(&level.id).is_some() && battle.origin.is_none() => [
                        button("Start the lesson again", StartLesson(level.id.clone())),
                        button("All lessons", Screen::Tutorial),
                    ],
                    _ => [
                        button("Save a copy", Command::SaveCopy)
                            .hint("The battle saves itself after every order. A copy stays as it is now."),
                        concede("Concede"),
                    ],
                });
            }
            dialog("Paused", 420.0, body.into_iter().chain(ways_out(battle)))
        }
        &Dialog::PausedAtHandOver(side) => {
            let resume = primary("Resume", Command::Show(Some(Dialog::HandOver(side)))).key(KeyCode::Escape);
            dialog("Paused", 420.0, [resume, sheets()].into_iter().chain(ways_out(battle))).fill(SPACE)
        }
        Dialog::Concede if level.town_battle.is_some() => {
            let words = "Anyone that an enemy can see is cut down, and rolls for recovery. The rest get home with what is banked.";
            ask("Withdraw?", words, "Fight on", "Withdraw", concede)
        }
        Dialog::Concede if level.is_contract => {
            let words = "Everyone who is still aboard is lost for good. To pull out with them, walk them back to the entry, and have each board the shuttle.";
            ask("Leave without them?", words, "Fight on", "Leave them", concede)
        }
        Dialog::OpenFire(victim, orders) => {
            let name = side_name(level, *victim);
            let words = format!(
                "You are at peace with {name}. This ends it for the battle, and costs you influence and their goodwill if a witness gets home."
            );
            ask("Open fire?", &words, "Hold fire", "Open fire", Command::Orders(orders.clone()))
        }
        Dialog::FriendlyFire(friends, orders) => {
            let words = format!("This would catch {}, and no enemy that you know of.", listed(friends));
            ask("Fire on your own side?", &words, "Hold fire", "Fire anyway", Command::Orders(orders.clone()))
        }
        Dialog::Concede => {
            let name = side_name(level, battle.seat.side());
            let words = match level.is_race() {
                true if level.teams == 2 => format!("{name} will leave the wreck, and cannot win."),
                true => format!("{name} will leave the wreck, and cannot win. The others race on."),
                false => format!("{name} cannot win, and the battle ends now."),
            };
            ask("Concede?", &words, "Fight on", "Concede", concede)
        }
        Dialog::Doomed(names) => {
            let words = format!(
                "{} will die in the vacuum at the end of this round. Get out of the room, or into a working spacesuit.",
                names.join(", ")
            );
            ask("No air", &words, "Go back", "End anyway", Command::EndAnyway)
        }
        &Dialog::HandOver(side) => {
            let words = match side.is_team() {
                true => "You will be shown all that your team saw.",
                false => "Everyone else, look away. You will be shown what you missed.",
            };
            curtain(
                level.livery(side),
                side_name(level, side),
                words,
                Command::TakeSeat(side),
                Command::Show(Some(Dialog::PausedAtHandOver(side))),
            )
        }
    }
}
