//! Turning a player's clicks into orders, and taking them back.

use super::intent::{Attack, Intent};
use super::screen::{Controls, Dialog};
use super::selection::{Mode, Selection};
use crate::battle::{Event, Figure, Order, Prompt, Reach, Refusal, Turn, View, aim, cost, is_doomed, reaction};
use crate::board::Square;
use crate::content::FigureId;
use crate::game::board::centre_of;
use crate::save::Settings;
use bevy::prelude::{ButtonInput, KeyCode};

/// The figures of the active squad, or with none of those yet to act, that would die where they stand by the end of a round.
pub fn doomed(view: &View, round: i32) -> Vec<String> {
    let squad = view.progress.activation.and_then(|activation| activation.squad);
    let dies = |figure: &&Figure| {
        squad.map_or(figure.turn == Turn::Ready, |squad| figure.squad == squad)
            && is_doomed(&view.level, &view.hazards, figure, round)
    };
    view.own().filter(dies).map(|figure| figure.name.to_string()).collect()
}

/// Every shot that the selected figure, or all its squad, has the AP to fire at a square. The surest go first.
pub fn fusillade(selection: &Selection, at: Square, is_squad: bool) -> Vec<Order> {
    let (Some(view), Mode::Shoot(mode)) = (selection.live(), selection.mode) else { return Vec::new() };
    let Some(target) = view.enemies().find(|enemy| enemy.at == at) else { return Vec::new() };
    let mut firers: Vec<_> = view.acting().filter(|figure| is_squad || Some(figure.id) == selection.id).collect();
    firers.sort_by_key(|figure| {
        aim(&view.level, &view.occupancy, figure, target, mode, false).map(|aim| aim.needed).ok()
    });
    let shots = |figure: &Figure| {
        let shot = Order::Shoot { figure: figure.id, target: target.id, mode };
        let loaded = figure.weapon.and_then(|gun| gun.uses).unwrap_or(i32::MAX);
        view.check(&shot).map_or(Vec::new(), |ap| vec![shot; (figure.ap / ap).min(loaded) as usize])
    };
    firers.into_iter().flat_map(shots).collect()
}

/// Whether ending an activation puts figures on watch. Among rival teams alone, nobody should open fire by accident.
pub fn ends_on_watch(view: &View, settings: &Settings) -> bool {
    settings.auto_watch && view.level.sides().any(|side| !side.is_team())
}

/// Whether the figure has AP enough to answer from watch, and would not draw fire by going on it.
fn is_worth_watching(view: &View, figure: &Figure) -> bool {
    figure.ap >= cost::watch(view, figure)
        && view.enemies().all(|enemy| reaction(&view.level, &view.occupancy, enemy, figure, false).is_none())
}

/// What is asked before an attack that would break the peace, or could hurt only friends.
fn warning(view: &View, intent: &Intent) -> Option<Dialog> {
    if let Some(victim) = view.truces_broken_by(intent.orders.last()?).pop() {
        return Some(Dialog::OpenFire(victim, intent.orders.clone()));
    }
    let Some(Attack::Area { throw, .. }) = &intent.attack else { return None };
    let mut targets = (view.enemies().map(|enemy| enemy.at))
        .chain(view.blips.iter().map(|blip| blip.at))
        .chain(view.nests.iter().map(|nest| nest.at).filter(|_| view.side.is_team()));
    let friends: Vec<_> =
        view.own().filter(|friend| throw.squares.contains(&friend.at)).map(|friend| friend.name.to_string()).collect();
    let is_in_vain = !friends.is_empty() && !targets.any(|at| throw.squares.contains(&at));
    is_in_vain.then(|| Dialog::FriendlyFire(friends, intent.orders.clone()))
}

impl Controls<'_> {
    pub(super) fn click_with(&mut self, at: Square, keys: &ButtonInput<KeyCode>) -> Result<(), Refusal> {
        let is_squad =
            keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight]);
        if is_squad || keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) {
            self.keep_firing(at, is_squad)
        } else {
            self.click(at)
        }
    }

    /// While it is not the player's move, a click skips the animations.
    pub(super) fn click(&mut self, at: Square) -> Result<(), Refusal> {
        self.selection.holding = None;
        if self.selection.live.is_none() && self.screen.replay.is_none() {
            self.playback.skip();
        }
        self.pursue(self.intent_at(at))
    }

    /// The selected figure, or all its squad, fires until the target falls or the AP run out. With no shot it is a plain click.
    pub(super) fn keep_firing(&mut self, at: Square, is_squad: bool) -> Result<(), Refusal> {
        let orders = fusillade(&self.selection, at, is_squad);
        if orders.is_empty() { self.click(at) } else { self.pursue(Some(Intent { at, orders, ..Intent::default() })) }
    }

    fn intent_at(&self, at: Square) -> Option<Intent> {
        Intent::of(&self.selection, self.selection.live()?, at)
    }

    /// A march that is called before any squad has been chosen takes the first.
    pub(super) fn arm(&mut self, mode: Mode) {
        let unchosen =
            self.selection.live().filter(|view| mode == Mode::March && view.prompt == Some(Prompt::Activate));
        if let Some(squad) = unchosen.and_then(|view| view.ready_squads(view.side).first().copied()) {
            self.give(vec![Order::activate_squad(squad)]);
            self.select_next();
        }
        self.selection.arm(mode);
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
            Some(intent) if !intent.orders.is_empty() => {
                match self.selection.live().and_then(|view| warning(view, &intent)) {
                    Some(dialog) => self.screen.dialog = Some(dialog),
                    None => self.give(intent.orders),
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Ends the activation, unless that would leave someone to die.
    pub(super) fn ask_to_end(&mut self, settings: &Settings) {
        match self.selection.live().map(|view| doomed(view, view.progress.round)).filter(|doomed| !doomed.is_empty()) {
            Some(doomed) => self.screen.dialog = Some(Dialog::Doomed(doomed)),
            None => self.end(settings),
        }
    }

    /// Gives orders one after another, as one step of undo. The rest are dropped once anything interrupts.
    pub(super) fn give(&mut self, orders: Vec<Order>) {
        self.playback.skip();
        let seat = &mut self.screen.seat;
        let depth = seat.undo_depth();
        let mut given = 0;
        let activates = matches!(orders[..], [Order::Activate { .. }]);
        let before = seat.view();
        let is_surprise = |event: &Event| match *event {
            Event::WoundRoll { target, .. } => before.figure(target).is_some_and(|hit| hit.side == before.side),
            _ => matches!(event, Event::Halted { .. } | Event::Revealed { .. } | Event::Breach(_)),
        };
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
        self.selection.disarm();
        self.screen.dialog = None;
        self.screen.is_save_due = true;
        self.screen.is_just_reloaded &= activates;
    }

    /// A figure that has yet to act is first woken by `activation`, in place of a squad that has done nothing.
    pub(super) fn select(&mut self, id: FigureId, activation: fn(&Figure) -> Order) {
        let find = |selection: &Selection| selection.live()?.figure(id).cloned();
        // Choosing another squad leaves a march as it is, and choosing a figure ends it.
        if find(&self.selection).is_some_and(|figure| figure.turn == Turn::Acting) {
            self.selection.arm(Mode::USUAL);
        }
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
        self.selection.id = Some(figure.id);
        self.selection.disarm();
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
        self.selection.live = Some(self.screen.seat.view());
        self.screen.is_save_due = true;
    }

    /// In a replay: to the start of a round.
    pub(super) fn seek(&mut self, round: i32) {
        let start = self.screen.seat.events_since(0).0.into_iter().find(|(_, event)| *event == Event::Round { round });
        self.playback
            .rewind(&self.screen.seat, start.map_or(if round < 1 { 0 } else { usize::MAX }, |(shown, _)| shown));
    }
}
