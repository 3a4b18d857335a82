//! What the player asks of the battle, by button, key or click.

use bevy::prelude::*;

use super::{Dialog, Intent, Mode, Table, saving};
use crate::battle::Order;
use crate::content::{FigureId, Name, Side};
use crate::game::action::Action;
use crate::game::board::Eye;
use crate::game::theme::Toast;
use crate::save::Asking;
use crate::save::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Order(Order),
    Orders(Vec<Order>),
    /// When to offer this character's Fate Points.
    Ask(Name, Asking),
    /// Selects a figure, activating its squad or room first if need be.
    Select(FigureId),
    /// As `Select`, but the defender too activates the squad rather than the room.
    SelectSquad(FigureId),
    SelectNext,
    Arm(Mode),
    /// Ends the activation, after a warning if someone would die.
    End,
    EndAnyway,
    Undo,
    /// Jumps past the animations.
    Skip,
    Show(Option<Dialog>),
    TakeSeat(Side),
    SaveCopy,
    Pause(bool),
    Step,
    /// In a replay: to the start of this round.
    Seek(i32),
    ViewAs(Side),
    ToggleThoughts,
    NextThought,
}

/// A right click that is not a drag cancels the mode, or closes a door.
pub(super) fn click_board(
    mouse: Res<ButtonInput<MouseButton>>,
    eye: Res<Eye>,
    mut table: ResMut<Table>,
    mut toast: ResMut<Toast>,
) {
    let is_right = mouse.just_released(MouseButton::Right) && eye.dragged < 6.0;
    let Some(at) = eye.hovered.filter(|_| is_right || mouse.just_pressed(MouseButton::Left)) else { return };
    if is_right && table.mode != Mode::USUAL {
        table.mode = Mode::USUAL;
        return;
    }
    let clicked = if is_right { table.close_door(at) } else { table.click(at) };
    clicked.unwrap_or_else(|refusal| toast.say(refusal));
}

pub(super) fn obey(
    mut actions: MessageReader<Action>,
    mut table: ResMut<Table>,
    settings: Res<Settings>,
    mut toast: ResMut<Toast>,
) {
    for action in actions.read() {
        let Action::Battle(command) = action else { continue };
        match command.clone() {
            Command::Order(order) => table.give(vec![order]),
            Command::Orders(orders) => table.give(orders),
            Command::Ask(character, asking) => _ = table.session().prompting().insert(character, asking),
            Command::Select(figure) => table.select(figure, Intent::activation),
            Command::SelectSquad(figure) => table.select(figure, |figure| Order::activate_squad(figure.squad)),
            Command::SelectNext => table.select_next(),
            Command::Arm(mode) => table.mode = mode,
            Command::End => table.ask_to_end(&settings),
            Command::EndAnyway => table.end(&settings),
            Command::Undo => table.undo(),
            Command::Skip => table.stage.skip(),
            Command::Show(dialog) => table.dialog = dialog,
            Command::TakeSeat(side) => table.take_seat(side),
            Command::SaveCopy => match saving::save_copy(&table) {
                Ok(()) => toast.say("Saved. It is under Saves and replays"),
                Err(error) => toast.say(format!("Not saved: {error}")),
            },
            Command::Pause(is_paused) => table.replay = table.replay.map(|_| is_paused),
            Command::Step => {
                table.replay = table.replay.map(|_| true);
                table.stage.step_visibly();
            }
            Command::ToggleThoughts if !table.may_show_secrets() => {
                toast.say("The AI's thoughts would give its secrets away. They show when it plays every side, or in the editor's trial");
            }
            Command::ToggleThoughts => table.thoughts = table.thoughts.is_none().then(default),
            Command::NextThought => table.thoughts.iter_mut().for_each(|thoughts| thoughts.may_go_on = true),
            Command::Seek(round) => table.seek(round),
            Command::ViewAs(side) if !table.may_view_as(side) => {}
            Command::ViewAs(side) => {
                let shown = table.stage.shown;
                table.restage(side, shown);
            }
        }
    }
}
