//! Turning a player's clicks into orders, and taking them back.

use super::intent::Intent;
use super::screen::{Controls, Dialog};
use super::selection::{Mode, Selection};
use crate::battle::{Event, Figure, Order, Prompt, Reach, Refusal, Turn, View, cost, is_doomed, reaction};
use crate::board::Square;
use crate::content::FigureId;
use crate::game::board::centre_of;
use crate::save::Settings;

/// The acting figures that will die where they stand before they act again.
fn doomed(view: &View) -> Vec<String> {
    let squad = view.progress.activation.and_then(|activation| activation.squad);
    let dies = |figure: &&Figure| {
        Some(figure.squad) == squad && is_doomed(&view.level, &view.hazards, figure, view.progress.round)
    };
    view.own().filter(dies).map(|figure| figure.name.to_string()).collect()
}

/// Whether ending an activation puts figures on watch. Among rival teams alone, nobody should open fire by accident.
pub fn ends_on_watch(view: &View, settings: &Settings) -> bool {
    settings.auto_watch && view.level.sides().any(|side| !side.is_team())
}

/// Whether the figure has AP enough to answer from watch, and would not draw fire by going on it.
fn is_worth_watching(view: &View, figure: &Figure) -> bool {
    figure.ap >= cost::watch(&view.level, figure)
        && view.enemies().all(|enemy| reaction(&view.level, &view.occupancy, enemy, figure, false).is_none())
}

impl Controls<'_> {
    /// While it is not the player's move, a click skips the animations.
    pub(super) fn click(&mut self, at: Square) -> Result<(), Refusal> {
        self.selection.holding = None;
        if self.selection.live.is_none() && self.screen.replay.is_none() {
            self.playback.skip();
        }
        self.pursue(self.selection.live().and_then(|view| Intent::of(&self.selection, view, at)))
    }

    pub(super) fn close_door(&mut self, at: Square) -> Result<(), Refusal> {
        self.pursue(
            self.selection
                .live()
                .zip(self.selection.figure())
                .and_then(|(view, figure)| Intent::close(view, figure, at)),
        )
    }

    fn pursue(&mut self, intent: Option<Intent>) -> Result<(), Refusal> {
        match intent {
            Some(Intent { refusal: Some(refusal), .. }) => return Err(refusal),
            Some(Intent { select: Some(figure), .. }) => self.select(figure, Intent::activation),
            Some(Intent { orders, .. }) if !orders.is_empty() => {
                match self
                    .selection
                    .live()
                    .zip(orders.last())
                    .and_then(|(view, order)| view.truces_broken_by(order).pop())
                {
                    Some(victim) => self.screen.dialog = Some(Dialog::OpenFire(victim, orders)),
                    None => self.give(orders),
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Ends the activation, unless that would leave someone to die.
    pub(super) fn ask_to_end(&mut self, settings: &Settings) {
        match self.selection.live().map(doomed).filter(|doomed| !doomed.is_empty()) {
            Some(doomed) => self.screen.dialog = Some(Dialog::Doomed(doomed)),
            None => self.end(settings),
        }
    }

    /// Gives orders one after another, as one step of undo. The rest are dropped once anything interrupts.
    pub(super) fn give(&mut self, orders: Vec<Order>) {
        self.playback.skip();
        let seat = &mut self.screen.seat;
        let (depth, mut given) = (seat.undo_depth(), 0);
        let activates = matches!(orders[..], [Order::Activate { .. }]);
        let is_surprise =
            |event: &Event| matches!(event, Event::Halted { .. } | Event::Revealed { .. } | Event::WoundRoll { .. });
        for order in orders {
            let Ok(events) = seat.give(order) else { break };
            given += 1;
            if events.iter().any(is_surprise) {
                break;
            }
        }
        if seat.undo_depth() != depth + given {
            self.selection.undo_marks.clear();
        } else if given > 0 {
            self.selection.undo_marks.push((depth, activates));
        }
        self.selection.live = Some(seat.view()).filter(|view| view.prompt == Some(Prompt::Act));
        self.playback.take_in(seat);
        (self.selection.mode, self.screen.dialog, self.screen.is_save_due) = (Mode::USUAL, None, true);
    }

    /// A figure that has yet to act is first woken by `activation`, in place of a squad that has done nothing.
    pub(super) fn select(&mut self, id: FigureId, activation: fn(&Figure) -> Order) {
        let find = |selection: &Selection| selection.live()?.figure(id).cloned();
        if find(&self.selection).is_some_and(|figure| figure.turn == Turn::Ready) && self.selection.can_switch_squad() {
            self.undo();
        }
        let Some(figure) = find(&self.selection) else { return };
        if figure.turn == Turn::Ready {
            self.give(vec![activation(&figure)]);
        }
        self.pick_out(&figure);
    }

    pub(super) fn select_next(&mut self) {
        let Some(view) = self.selection.live.clone() else { return };
        let squad: Vec<_> = view.acting().collect();
        let after = squad.iter().position(|figure| Some(figure.id) == self.selection.id).map_or(0, |index| index + 1);
        if let Some(next) = squad.iter().cycle().skip(after).take(squad.len()).find(|figure| figure.ap > 0) {
            self.pick_out(next);
        }
    }

    fn pick_out(&mut self, figure: &Figure) {
        (self.selection.id, self.selection.mode) = (Some(figure.id), Mode::USUAL);
        self.playback.scene.focus = Some(centre_of(figure.at));
    }

    pub(super) fn end(&mut self, settings: &Settings) {
        let Some(view) = self.selection.live() else { return };
        let watchers = view.acting().filter(|figure| ends_on_watch(view, settings) && is_worth_watching(view, figure));
        self.give(
            watchers
                .map(|figure| Order::Watch { figure: figure.id, reach: Reach::Short })
                .chain([Order::End])
                .collect(),
        );
    }

    pub(super) fn undo(&mut self) {
        let Some((depth, _)) = self.selection.undo_marks.pop() else { return };
        while self.screen.seat.undo_depth() > depth {
            self.selection.id = self.screen.seat.undo().and_then(|order| order.figure()).or(self.selection.id);
        }
        self.playback.rewind(&self.screen.seat, usize::MAX);
        (self.selection.live, self.screen.is_save_due) = (Some(self.screen.seat.view()), true);
    }

    /// In a replay: to the start of a round.
    pub(super) fn seek(&mut self, round: i32) {
        let start = self.screen.seat.events_since(0).0.into_iter().find(|(_, event)| *event == Event::Round { round });
        self.playback
            .rewind(&self.screen.seat, start.map_or(if round < 1 { 0 } else { usize::MAX }, |(shown, _)| shown));
    }
}
