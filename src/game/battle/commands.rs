//! What the player asks of the battle, by button, key or click.

use bevy::prelude::*;

use super::homing::Homing;
use super::intent::Intent;
use super::screen::{Controls, Dialog};
use super::selection::Mode;
use crate::battle::Order;
use crate::content::{FigureId, Name, Side};
use crate::game::board::BoardCamera;
use crate::game::ui::{Runs, Toast};
use crate::game::words::refusal;
use crate::save::{OfferFate, Settings};
use crate::seat::Request;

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
    /// The active squad makes for its way out.
    GoHome(Homing),
    /// Begins or ends choosing who stands where.
    LineUp(bool),
    Undo,
    ToggleDanger,
    /// Asks for a hint, after a warning if that would cost stars.
    Hint,
    HintAnyway,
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
    /// Plays back what `expert` would have done at this one of the review's turning points.
    ShowExpert(usize),
    ToggleThoughts,
    NextThought,
}

impl Command {
    /// Whether it acts on the battle as the screen has it, and so must not come before the last has been answered.
    fn needs_the_latest_view(&self) -> bool {
        matches!(
            self,
            Self::Order(_)
                | Self::Orders(_)
                | Self::Select(_)
                | Self::SelectSquad(_)
                | Self::Arm(_)
                | Self::End
                | Self::EndAnyway
                | Self::GoHome(_)
                | Self::LineUp(_)
                | Self::Undo
                | Self::Hint
        )
    }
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
    let Some(at) = camera.hovered else { return };
    if !(is_right || runs.is_board_clicked()) || battle.is_waiting() {
        return;
    }
    if is_right && battle.selection.mode != Mode::USUAL {
        battle.selection.arm(Mode::USUAL);
        return;
    }
    let clicked = if is_right { battle.close_door(at) } else { battle.click_with(at, &keys, runs.is_repeat()) };
    if let Err(why) = clicked {
        toast.say(refusal(&why));
    }
}

pub(super) fn obey(
    mut commands: MessageReader<Command>,
    mut battle: Controls,
    settings: Res<Settings>,
    mut toast: ResMut<Toast>,
) {
    for command in commands.read() {
        if command.needs_the_latest_view() && battle.is_waiting() {
            continue;
        }
        match command.clone() {
            Command::Order(order) => battle.give(vec![order]),
            Command::Orders(orders) => battle.give(orders),
            Command::Ask(character, offer) => battle.screen.line.send(Request::OfferFate(character, offer)),
            Command::Select(figure) => battle.select(figure, Intent::activation),
            Command::SelectSquad(figure) => battle.select(figure, |figure| Order::activate_squad(figure.squad)),
            Command::SelectNext => battle.select_next(),
            Command::Arm(mode) => battle.arm(mode),
            Command::ToggleDanger => battle.selection.shows_danger = !battle.selection.shows_danger,
            Command::End => battle.ask_to_end(&settings),
            Command::EndAnyway => battle.end(&settings),
            Command::Hold => battle.begin_holding(),
            Command::GoHome(homing) => battle.begin_homing(homing),
            Command::LineUp(is_on) => battle.line_up(is_on),
            Command::Undo => battle.undo(),
            Command::Hint => battle.ask_for_hint(),
            Command::HintAnyway => battle.take_hint(),
            Command::Skip => battle.playback.skip(),
            Command::Show(dialog) => {
                // One gives up the battle as it stands, which may be further on than has been shown.
                if matches!(dialog, Some(Dialog::Concede)) {
                    battle.playback.skip();
                }
                battle.screen.dialog = dialog;
            }
            Command::TakeSeat(side) => battle.take_seat(side),
            Command::SaveCopy => battle.screen.line.send(Request::SaveCopy),
            Command::Pause(is_paused) => battle.screen.replay = battle.screen.replay.map(|_| is_paused),
            Command::Step => {
                battle.screen.replay = battle.screen.replay.map(|_| true);
                battle.playback.step_visibly();
            }
            Command::ToggleThoughts if !battle.screen.seat.status.may_show_secrets => {
                toast.say(say!(battle_thoughts_are_secret));
            }
            Command::ToggleThoughts => battle.screen.thoughts = battle.screen.thoughts.is_none().then(default),
            Command::NextThought => {
                if let Some(thoughts) = &mut battle.screen.thoughts {
                    thoughts.may_go_on = true;
                }
            }
            Command::ShowExpert(point) => battle.show_expert(point),
            Command::Seek(round) => battle.seek(round),
            Command::SeekEvent(shown) => battle.playback.rewind(&battle.screen.seat, shown),
            Command::ViewAs(side) => {
                if battle.screen.seat.may_view_as(side) && !battle.screen.line.is_waiting() {
                    battle.view_as(side);
                }
            }
        }
    }
}
