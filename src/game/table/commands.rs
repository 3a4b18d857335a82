//! What the player asks of the battle, and the orders that it becomes.

use bevy::prelude::*;

use super::{Dialog, Intent, Mode, Preferences, Table, autosave, lock};
use crate::battle::{Event, Figure, FireMode, Order, Prompt, Reach, Turn, View, cost, gun_of, is_doomed, reaction};
use crate::content::{FigureId, Side};
use crate::game::action::Action;
use crate::game::board::{Eye, centre_of};
use crate::game::theme::Toast;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Order(Order),
    /// Selects a figure, activating its squad or room first if need be.
    Select(FigureId),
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
    ToggleAutoWatch,
    Speed(u32),
    Pause(bool),
    Step,
    /// In a replay: to the start of this round.
    Seek(i32),
    ViewAs(Side),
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
    let Some(view) = table.live() else {
        if !is_right && table.replay.is_none() {
            table.stage.skip();
        }
        return;
    };
    let intent = if is_right {
        table.selected().and_then(|figure| Intent::close(view, figure, at))
    } else {
        Intent::of(&table, view, at)
    };
    match intent {
        Some(Intent { refusal: Some(refusal), .. }) => toast.say(refusal),
        Some(Intent { select: Some(figure), .. }) => table.select(figure),
        Some(intent) if !intent.orders.is_empty() => table.give(intent.orders),
        _ => {}
    }
}

pub(super) fn obey(
    mut actions: MessageReader<Action>,
    mut table: ResMut<Table>,
    mut preferences: ResMut<Preferences>,
    mut toast: ResMut<Toast>,
) {
    for action in actions.read() {
        let Action::Battle(command) = action else { continue };
        match command.clone() {
            Command::Order(order) => table.give(vec![order]),
            Command::Select(figure) => table.select(figure),
            Command::SelectNext => table.select_next(),
            Command::Arm(mode) => table.mode = mode,
            Command::End => match table.live().map(doomed).filter(|doomed| !doomed.is_empty()) {
                Some(doomed) => table.dialog = Some(Dialog::Doomed(doomed)),
                None => table.end(&preferences),
            },
            Command::EndAnyway => table.end(&preferences),
            Command::Undo => table.undo(),
            Command::Skip => table.stage.skip(),
            Command::Show(dialog) => table.dialog = dialog,
            Command::TakeSeat(side) => {
                table.dialog = None;
                table.take_seat(side);
            }
            Command::SaveCopy => match autosave::save_copy(&table) {
                Ok(path) => toast.say(format!("Saved as {}", path.display())),
                Err(error) => toast.say(format!("Not saved: {error}")),
            },
            Command::ToggleAutoWatch => preferences.auto_watch ^= true,
            Command::Speed(speed) => preferences.speed = speed,
            Command::Pause(is_paused) => table.replay = table.replay.map(|_| is_paused),
            Command::Step => {
                table.replay = table.replay.map(|_| true);
                table.stage.step_visibly();
            }
            Command::Seek(round) => table.seek(round),
            Command::ViewAs(side) => {
                let shown = table.stage.shown;
                table.restage(side, shown);
            }
        }
    }
}

/// The acting figures that will die where they stand before they act again.
fn doomed(view: &View) -> Vec<String> {
    let squad = view.progress.activation.and_then(|activation| activation.squad);
    let dies = |figure: &&Figure| {
        Some(figure.squad) == squad && is_doomed(&view.level, &view.hazards, figure, view.progress.round)
    };
    view.own().filter(dies).map(|figure| figure.name.to_string()).collect()
}

/// Whether the figure has AP enough to answer from watch, and would not draw fire by going on it.
fn is_worth_watching(view: &View, figure: &Figure) -> bool {
    let price =
        if gun_of(&view.level, figure).is_ok() { cost::shot(FireMode::Single) } else { cost::fight(view.kind(figure)) };
    // Among rival teams alone, nobody should open fire by accident.
    let has_foes = view.level.sides().any(|side| !side.is_team());
    has_foes
        && figure.ap >= price
        && view.enemies().all(|enemy| reaction(&view.level, &view.field, enemy, figure, false).is_none())
}

impl Table {
    /// Gives orders one after another, as one step of undo. The rest are dropped once anything interrupts.
    pub(super) fn give(&mut self, orders: Vec<Order>) {
        self.stage.skip();
        let (side, mut session) = (self.viewer(), lock(&self.session));
        let (depth, mut given) = (session.undo_depth(), 0);
        let activates = matches!(orders[..], [Order::Activate { .. }]);
        for order in orders {
            let before = session.history().count();
            if session.apply(side, order).is_err() {
                break;
            }
            given += 1;
            let is_surprise = |event: &Event| {
                matches!(event, Event::Halted { .. } | Event::Revealed { .. } | Event::WoundRoll { .. })
            };
            if session.history().skip(before).filter_map(|told| told.seen_by(side)).any(is_surprise) {
                break;
            }
        }
        if session.undo_depth() != depth + given {
            self.undo_marks.clear();
        } else if given > 0 {
            self.undo_marks.push((depth, activates));
        }
        self.live = Some(session.battle().view(side)).filter(|view| view.prompt == Some(Prompt::Act));
        self.stage.take_in(&session);
        (self.mode, self.dialog, self.autosave.is_due) = (Mode::USUAL, None, true);
    }

    fn select(&mut self, id: FigureId) {
        let Some(figure) = self.live().and_then(|view| view.figure(id)).cloned() else { return };
        if figure.turn == Turn::Ready {
            if self.can_switch_squad() {
                self.undo();
            }
            self.give(vec![Intent::activation(&figure)]);
        }
        (self.selected, self.mode, self.stage.focus) = (Some(id), Mode::USUAL, Some(centre_of(figure.at)));
    }

    fn end(&mut self, preferences: &Preferences) {
        let Some(view) = &self.live else { return };
        let watchers = view.acting().filter(|figure| preferences.auto_watch && is_worth_watching(view, figure));
        self.give(
            watchers
                .map(|figure| Order::Watch { figure: figure.id, reach: Reach::Short })
                .chain([Order::End])
                .collect(),
        );
    }

    fn undo(&mut self) {
        let Some((depth, _)) = self.undo_marks.pop() else { return };
        let mut session = lock(&self.session);
        let mut actor = None;
        while session.undo_depth() > depth {
            actor = session.undo().and_then(|order| order.figure());
        }
        let view = session.battle().view(self.viewer());
        drop(session);
        self.restage(view.side, usize::MAX);
        (self.live, self.selected, self.autosave.is_due) = (Some(view), actor.or(self.selected), true);
    }

    fn seek(&mut self, round: i32) {
        let side = self.viewer();
        let start = self.session().history().position(|told| told.seen_by(side) == Some(&Event::Round { round }));
        self.restage(side, start.map_or(if round < 1 { 0 } else { usize::MAX }, |start| start + 1));
    }
}
