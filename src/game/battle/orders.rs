//! Turning a player's clicks into orders, and taking them back.

use bevy::prelude::{ButtonInput, KeyCode};

use super::intent::{Attack, Intent};
use super::screen::{Controls, Dialog};
use super::selection::{LineUp, Mode, Selection};
use crate::battle::{
    Event, Figure, FireMode, Order, Prompt, Reach, Refusal, Turn, View, aim, cost, is_doomed, reaction,
};
use crate::board::Square;
use crate::content::FigureId;
use crate::game::board::centre_of;
use crate::game::words::figure_name;
use crate::save::Settings;
use crate::seat::Request;

/// The figures of the active squad, or with none of those yet to act, that would die where they stand by the end of a round.
pub fn doomed(view: &View, round: i32) -> Vec<String> {
    let squad = view.progress.activation.and_then(|activation| activation.squad);
    let dies = |figure: &&Figure| {
        squad.map_or(figure.turn == Turn::Ready, |squad| figure.squad == squad)
            && is_doomed(&view.level, &view.hazards, figure, round)
    };
    view.own().filter(dies).map(|figure| figure_name(&view.level.catalogue, figure)).collect()
}

/// Every shot that the selected figure, or all its squad, has the AP to fire at a square. The surest go first.
pub fn fusillade(selection: &Selection, at: Square, is_squad: bool) -> Vec<Order> {
    let Some(view) = selection.live() else { return Vec::new() };
    let Mode::Shoot(mode) = selection.mode else { return Vec::new() };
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

/// Whether the figure has AP enough to answer from watch, and would not draw fire by going on it.
fn is_worth_watching(view: &View, figure: &Figure) -> bool {
    figure.ap >= cost::watch(&view.level, figure)
        && view.enemies().all(|enemy| reaction(&view.level, &view.occupancy, enemy, figure, false).is_none())
}

/// What is asked before an attack that would break the peace, or could hurt only friends.
fn warning(view: &View, intent: &Intent) -> Option<Dialog> {
    if let Some(victim) = view.truces_broken_by(intent.orders.last()?).pop() {
        return Some(Dialog::OpenFire(victim, intent.orders.clone()));
    }
    let Some(Attack::Area { throw, .. }) = &intent.attack else { return None };
    let is_hit = |at| throw.squares.contains(&at);
    let has_target = view.enemies().any(|enemy| is_hit(enemy.at))
        || view.blips.iter().any(|blip| is_hit(blip.at))
        || (view.side.is_team() && view.nests.iter().any(|nest| is_hit(nest.at)));
    let friends: Vec<_> = view
        .own()
        .filter(|friend| is_hit(friend.at))
        .map(|friend| figure_name(&view.level.catalogue, friend))
        .collect();
    let is_in_vain = !friends.is_empty() && !has_target;
    is_in_vain.then(|| Dialog::FriendlyFire(friends, intent.orders.clone()))
}

impl Controls<'_> {
    /// A run of clicks that has skipped somebody else's move gives no order, though the turn comes back before it ends.
    pub(super) fn click_with(
        &mut self,
        at: Square,
        keys: &ButtonInput<KeyCode>,
        is_repeat: bool,
    ) -> Result<(), Refusal> {
        let is_own_move = self.selection.live.is_some();
        self.screen.is_skipping = !is_own_move || (is_repeat && self.screen.is_skipping);
        if is_own_move && self.screen.is_skipping {
            return Ok(());
        }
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
        let intent = self.intent_at(at);
        self.interrupt_homing(intent.as_ref().map_or(&[], |intent| &intent.orders));
        self.pursue(intent)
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
        if let Some(squad) = unchosen.and_then(|view| self.screen.seat.ready_squads(view).first().copied()) {
            self.give(vec![Order::activate_squad(squad)]);
            self.selection.then_arms = Some(mode);
        }
        self.selection.arm(mode);
    }

    pub(super) fn close_door(&mut self, at: Square) -> Result<(), Refusal> {
        let Some(view) = self.selection.live() else { return Ok(()) };
        let intent = self.selection.figure().and_then(|figure| Intent::close(view, figure, at));
        self.pursue(intent)
    }

    fn pursue(&mut self, intent: Option<Intent>) -> Result<(), Refusal> {
        match intent {
            Some(Intent { refusal: Some(refusal), .. }) => return Err(refusal),
            Some(Intent { select: Some(figure), .. }) => self.select(figure, Intent::activation),
            Some(Intent { swaps: first @ Some(_), .. }) => self.selection.line_up = Some(LineUp { first }),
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

    /// Whether the view that the player acts on may be behind the battle, as the host has yet to answer.
    pub(super) fn is_waiting(&self) -> bool {
        self.selection.live.is_some() && self.screen.line.is_waiting()
    }

    /// See `Request::Orders`.
    pub(super) fn give(&mut self, orders: Vec<Order>) {
        self.playback.skip();
        let is_swap = matches!(orders[..], [Order::Swap { .. }]);
        self.selection.line_up = (is_swap && self.selection.line_up.is_some()).then(LineUp::default);
        self.screen.dialog = None;
        self.screen.is_just_reloaded &= matches!(orders[..], [Order::Activate { .. }]);
        self.screen.line.send(Request::Orders(orders));
    }

    /// A figure that has yet to act is first woken by `activation`, in place of a squad that has done nothing.
    pub(super) fn select(&mut self, id: FigureId, activation: fn(&Figure) -> Order) {
        let Some(figure) = self.selection.live().and_then(|view| view.figure(id)).cloned() else { return };
        match figure.turn {
            // Choosing another squad leaves a march as it is, and choosing a figure ends it.
            Turn::Acting => self.selection.arm(Mode::USUAL),
            // The host says whose it is.
            Turn::Ready if !self.screen.seat.commands(figure.squad) => return self.give(vec![activation(&figure)]),
            Turn::Ready if self.selection.can_switch_squad() => {
                self.undo();
                self.give(vec![activation(&figure)]);
            }
            Turn::Ready if self.selection.live().is_some_and(|view| view.prompt == Some(Prompt::Activate)) => {
                self.give(vec![activation(&figure)]);
            }
            Turn::Ready | Turn::Done => {}
        }
        self.pick_out(&figure);
    }

    /// A squad that was activated for want of a choice, and has done nothing, waits again.
    pub(super) fn line_up(&mut self, is_on: bool) {
        if is_on && self.selection.can_switch_squad() {
            self.undo();
        }
        self.selection.arm(Mode::USUAL);
        self.selection.line_up = is_on.then(LineUp::default);
    }

    /// After an attack that leaves too few AP for another, the next who can attack takes over, first one who sees an enemy.
    pub(super) fn move_on_after(&mut self, orders: &[Order]) {
        let Some(view) = self.selection.live.clone() else { return };
        let is_attack =
            matches!(orders.last(), Some(Order::Shoot { .. } | Order::Blast { .. } | Order::PatchUp { .. }));
        let can_attack = |figure: &Figure| figure.ap >= cost::shot(FireMode::Single);
        let sees_nobody = |figure: &&Figure| !view.enemies().any(|enemy| view.occupancy.sees(figure.at, enemy.at));
        if is_attack
            && !self.selection.figure().is_some_and(can_attack)
            && let Some(next) = view.acting().filter(|figure| can_attack(figure)).min_by_key(sees_nobody)
        {
            self.selection.id = Some(next.id);
        }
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
        let watchers = view.acting().filter(|figure| settings.auto_watch && is_worth_watching(view, figure));
        let watch = |figure: &Figure| Order::Watch { figure: figure.id, reach: Reach::Short };
        self.give(watchers.map(watch).chain([Order::End]).collect());
    }

    pub(super) fn undo(&mut self) {
        let Some(step) = self.selection.undo.take() else { return };
        self.selection.homing.clear();
        self.selection.id = step.figure.or(self.selection.id);
        self.screen.line.send(Request::Undo);
    }

    /// In a replay: to the start of a round.
    pub(super) fn seek(&mut self, round: i32) {
        let start = self.screen.seat.events().iter().position(|event| *event == Event::Round { round });
        let shown = match start {
            Some(start) => start + 1,
            None if round < 1 => 0,
            None => usize::MAX,
        };
        self.playback.rewind(&self.screen.seat, shown);
    }
}
