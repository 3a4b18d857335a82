//! What the player asks of the battle, by button, key or click.

use bevy::prelude::*;

use super::intent::Intent;
use super::saving;
use super::screen::{Controls, Dialog};
use super::selection::Mode;
use crate::battle::Order;
use crate::content::{FigureId, Name, Side};
use crate::game::board::BoardCamera;
use crate::game::ui::{Runs, Toast};
use crate::save::{OfferFate, Settings};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Command {
    Order(Order),
    Orders(Vec<Order>),
    /// When to offer this character's Fate Points.
    Ask(Name, OfferFate),
    /// Selects a figure, activating its squad or room first if need be.
    Select(FigureId),
    /// As `Select`, but the defender too activates the squad rather than the room.
    SelectSquad(FigureId),
    SelectNext,
    Arm(Mode),
    /// Ends the activation, after a warning if someone would die.
    End,
    EndAnyway,
    /// Keeps watch, round after round, until contact.
    Hold,
    Undo,
    ToggleDanger,
    /// Jumps past the animations.
    Skip,
    Show(Option<Dialog>),
    TakeSeat(Side),
    SaveCopy,
    Pause(bool),
    Step,
    /// In a replay: to the start of this round.
    Seek(i32),
    /// In a replay: to just after so many events.
    SeekEvent(usize),
    ViewAs(Side),
    ToggleThoughts,
    NextThought,
}

/// A right click that is not a drag cancels the mode, or closes a door.
pub(super) fn click_board(
    mouse: Res<ButtonInput<MouseButton>>,
    keys: Res<ButtonInput<KeyCode>>,
    camera: Res<BoardCamera>,
    runs: Res<Runs>,
    mut battle: Controls,
    mut toast: ResMut<Toast>,
) {
    let is_right = mouse.just_released(MouseButton::Right) && camera.dragged < 6.0;
    let Some(at) = camera.hovered.filter(|_| is_right || runs.is_board_clicked()) else { return };
    if is_right && battle.selection.mode != Mode::USUAL {
        return battle.selection.arm(Mode::USUAL);
    }
    let clicked = if is_right { battle.close_door(at) } else { battle.click_with(at, &keys) };
    clicked.unwrap_or_else(|refusal| toast.say(refusal));
}

pub(super) fn obey(
    mut commands: MessageReader<Command>,
    mut battle: Controls,
    settings: Res<Settings>,
    mut toast: ResMut<Toast>,
) {
    for command in commands.read() {
        match command.clone() {
            Command::Order(order) => battle.give(vec![order]),
            Command::Orders(orders) => battle.give(orders),
            Command::Ask(character, asking) => battle.screen.seat.set_asking(character, asking),
            Command::Select(figure) => battle.select(figure, Intent::activation),
            Command::SelectSquad(figure) => battle.select(figure, |figure| Order::activate_squad(figure.squad)),
            Command::SelectNext => battle.select_next(),
            Command::Arm(mode) => battle.arm(mode),
            Command::ToggleDanger => battle.selection.shows_danger ^= true,
            Command::End => battle.ask_to_end(&settings),
            Command::EndAnyway => battle.end(&settings),
            Command::Hold => battle.begin_holding(),
            Command::Undo => battle.undo(),
            Command::Skip => battle.playback.skip(),
            Command::Show(dialog) => {
                // One gives up the battle as it stands, which may be further on than has been shown.
                if matches!(dialog, Some(Dialog::Concede)) {
                    battle.playback.skip();
                }
                battle.screen.dialog = dialog;
            }
            Command::TakeSeat(side) => battle.take_seat(side),
            Command::SaveCopy => match saving::save_copy(&mut battle.screen.seat) {
                Ok(()) => toast.say("Saved. It is under Saves and replays"),
                Err(error) => toast.say(format!("Not saved: {error}")),
            },
            Command::Pause(is_paused) => battle.screen.replay = battle.screen.replay.map(|_| is_paused),
            Command::Step => {
                battle.screen.replay = battle.screen.replay.map(|_| true);
                battle.playback.step_visibly();
            }
            Command::ToggleThoughts if !battle.screen.seat.may_show_secrets() => {
                toast.say("The AI's thoughts would give its secrets away. They show when it plays every side, or in the editor's trial");
            }
            Command::ToggleThoughts => battle.screen.thoughts = battle.screen.thoughts.is_none().then(default),
            Command::NextThought => battle.screen.thoughts.iter_mut().for_each(|thoughts| thoughts.may_go_on = true),
            Command::Seek(round) => battle.seek(round),
            Command::SeekEvent(shown) => battle.playback.rewind(&battle.screen.seat, shown),
            Command::ViewAs(side) if !battle.screen.seat.may_view_as(side) => {}
            Command::ViewAs(side) => {
                let shown = battle.playback.shown;
                battle.show_as(side, shown);
            }
        }
    }
}
