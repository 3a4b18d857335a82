//! Turning a player's clicks into orders, and taking them back.

use super::{BattleScreen, Dialog, Intent, Mode, lock};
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

impl BattleScreen {
    /// While it is not the player's move, a click skips the animations.
    pub(super) fn click(&mut self, at: Square) -> Result<(), Refusal> {
        if self.live.is_none() && self.replay.is_none() {
            self.playback.skip();
        }
        self.pursue(self.live().and_then(|view| Intent::of(self, view, at)))
    }

    pub(super) fn close_door(&mut self, at: Square) -> Result<(), Refusal> {
        self.pursue(self.live().zip(self.selected()).and_then(|(view, figure)| Intent::close(view, figure, at)))
    }

    fn pursue(&mut self, intent: Option<Intent>) -> Result<(), Refusal> {
        match intent {
            Some(Intent { refusal: Some(refusal), .. }) => return Err(refusal),
            Some(Intent { select: Some(figure), .. }) => self.select(figure, Intent::activation),
            Some(Intent { orders, .. }) if !orders.is_empty() => {
                match self.live().zip(orders.last()).and_then(|(view, order)| view.truces_broken_by(order).pop()) {
                    Some(victim) => self.dialog = Some(Dialog::OpenFire(victim, orders)),
                    None => self.give(orders),
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Ends the activation, unless that would leave someone to die.
    pub(super) fn ask_to_end(&mut self, settings: &Settings) {
        match self.live().map(doomed).filter(|doomed| !doomed.is_empty()) {
            Some(doomed) => self.dialog = Some(Dialog::Doomed(doomed)),
            None => self.end(settings),
        }
    }

    /// Gives orders one after another, as one step of undo. The rest are dropped once anything interrupts.
    pub(super) fn give(&mut self, orders: Vec<Order>) {
        self.playback.skip();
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
            if session.history().skip(before).filter_map(|logged| logged.seen_by(side)).any(is_surprise) {
                break;
            }
        }
        if session.undo_depth() != depth + given {
            self.undo_marks.clear();
        } else if given > 0 {
            self.undo_marks.push((depth, activates));
        }
        self.live = Some(session.battle().view(side)).filter(|view| view.prompt == Some(Prompt::Act));
        self.playback.take_in(&session);
        (self.mode, self.dialog, self.is_save_due) = (Mode::USUAL, None, true);
    }

    /// A figure that has yet to act is first woken by `activation`, in place of a squad that has done nothing.
    pub(super) fn select(&mut self, id: FigureId, activation: fn(&Figure) -> Order) {
        let find = |battle: &Self| battle.live()?.figure(id).cloned();
        if find(self).is_some_and(|figure| figure.turn == Turn::Ready) && self.can_switch_squad() {
            self.undo();
        }
        let Some(figure) = find(self) else { return };
        if figure.turn == Turn::Ready {
            self.give(vec![activation(&figure)]);
        }
        (self.selected, self.mode, self.playback.focus) = (Some(id), Mode::USUAL, Some(centre_of(figure.at)));
    }

    pub(super) fn end(&mut self, settings: &Settings) {
        let Some(view) = &self.live else { return };
        let watchers = view.acting().filter(|figure| ends_on_watch(view, settings) && is_worth_watching(view, figure));
        self.give(
            watchers
                .map(|figure| Order::Watch { figure: figure.id, reach: Reach::Short })
                .chain([Order::End])
                .collect(),
        );
    }

    pub(super) fn undo(&mut self) {
        let Some((depth, _)) = self.undo_marks.pop() else { return };
        let mut session = lock(&self.session);
        let mut actor = None;
        while session.undo_depth() > depth {
            actor = session.undo().and_then(|order| order.figure());
        }
        let view = session.battle().view(self.viewer());
        drop(session);
        self.show_as(view.side, usize::MAX);
        (self.live, self.selected, self.is_save_due) = (Some(view), actor.or(self.selected), true);
    }

    pub(super) fn seek(&mut self, round: i32) {
        let side = self.viewer();
        let start = self.session().history().position(|logged| logged.seen_by(side) == Some(&Event::Round { round }));
        self.show_as(side, start.map_or(if round < 1 { 0 } else { usize::MAX }, |start| start + 1));
    }
}
