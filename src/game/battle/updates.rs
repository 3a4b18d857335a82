//! Taking in the host's updates: opening a battle, changing sides, and what came of the player's orders.

use std::sync::Arc;

use bevy::prelude::*;

use super::exits::{Exits, Opener};
use super::playback::{Banner, Playback};
use super::screen::{BattleScreen, Controls};
use super::selection::Selection;
use crate::battle::{Event, Prompt};
use crate::content::Side;
use crate::game::board::BoardCamera;
use crate::game::connection::Received;
use crate::game::navigation::Screen;
use crate::game::ui::{Toast, side_colour};
use crate::game::words::refused;
use crate::seat::{Answer, BattleMirror, BattleUpdate, Request};

/// The resources of the battle that an update opens, if it opens one.
pub(super) fn opened(received: &Received, exits: &Arc<dyn Exits>) -> Option<(BattleScreen, Playback, Selection)> {
    let update = received.update.battle.as_ref()?;
    let opening = update.opening.as_ref().filter(|opening| opening.is_new_battle)?;
    let seat = BattleMirror::open(update)?;
    let playback = Playback::new(&seat, opening.shown);
    Some((BattleScreen::new(seat, received.line.clone(), exits.clone()), playback, Selection::default()))
}

fn was_granted(answers: &[Answer], is_wanted: fn(&Request) -> bool) -> bool {
    answers.iter().any(|answer| answer.result.is_ok() && is_wanted(&answer.request))
}

pub(super) fn receive(
    mut inbox: MessageReader<Received>,
    opener: Res<Opener>,
    mut battle: Option<Controls>,
    current: Res<State<Screen>>,
    mut camera: ResMut<BoardCamera>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for received in inbox.read() {
        if let Some((mut screen, playback, selection)) = opened(received, &opener.exits) {
            if was_granted(&received.answers, |request| matches!(request, Request::Restart(_))) {
                screen.is_just_reloaded = true;
                camera.is_held = true;
                toast.say(say!(battle_restarted));
            }
            commands.insert_resource(screen);
            commands.insert_resource(playback);
            commands.insert_resource(selection);
            commands.set_state(Screen::Battle);
        } else if let Some(battle) = &mut battle {
            battle.receive(received);
            if **current == Screen::Battle && battle.has_been_missed(received) {
                commands.set_state(battle.screen.exits.home());
            }
        }
        if **current == Screen::Battle {
            for why in received.answers.iter().filter_map(|answer| refused(answer.result.as_ref().err()?)) {
                toast.say(why);
            }
        }
    }
}

impl Controls<'_> {
    pub(super) fn receive(&mut self, received: &Received) {
        let Some(update) = &received.update.battle else {
            self.selection.then_arms = None;
            return;
        };
        let answers = &received.answers;
        self.screen.seat.take_in(update);
        self.selection.undo = update.status.undo;
        if let Some(thoughts) = &mut self.screen.thoughts {
            thoughts.last.clone_from(&update.thought);
        }
        if was_granted(answers, |request| matches!(request, Request::Sit { catches_up: true, .. })) {
            self.screen.dialog = None;
            self.screen.is_private = !self.screen.seat.side().is_team();
            self.show(update);
            self.begin_catching_up();
        } else if self.is_showing_secrets() {
            self.keep_secrets();
        } else {
            self.show(update);
            self.follow_orders(answers);
            self.call_partner(update);
        }
    }

    /// Online, a series may have moved on from its battle while the connection was lost.
    fn has_been_missed(&self, received: &Received) -> bool {
        let seat = &self.screen.seat;
        let has_moved_on = received.update.series.as_ref().is_some_and(|series| series.status.battle_round.is_none());
        has_moved_on && seat.is_online() && !seat.is_over()
    }

    /// At one screen, a partner is told when its squad is activated.
    fn call_partner(&mut self, update: &BattleUpdate) {
        if !self.screen.seat.is_online()
            && let Some(partners) = &update.status.partners
            && let Some(&Event::Activated { side: Side::Team1, squad: Some(squad), .. }) =
                update.events.iter().rfind(|event| matches!(event, Event::Activated { .. }))
        {
            let words = say!(your_turn, name = partners.name_of_commander(squad));
            self.playback.banner = Some(Banner::new(words, side_colour(Side::Team1), 1.0));
        }
    }

    fn show(&mut self, update: &BattleUpdate) {
        if let Some(opening) = &update.opening {
            self.playback.rewind(&self.screen.seat, opening.shown);
            self.selection.live = None;
        } else if update.view.is_some() {
            self.playback.rewind(&self.screen.seat, update.kept);
        } else if self.screen.what_if.is_none() {
            self.playback.take_in(&self.screen.seat);
        }
    }

    /// The player goes on giving orders while the last are played back, unless it is asked something else.
    fn follow_orders(&mut self, answers: &[Answer]) {
        let view = self.screen.seat.view().clone();
        if answers.iter().any(|answer| answer.result.is_err()) {
            self.selection.homing.clear();
        }
        if was_granted(answers, |request| matches!(request, Request::Orders(_))) {
            self.selection.live = (view.prompt == Some(Prompt::Act)).then_some(view);
            self.selection.disarm();
            if let Some(Request::Orders(orders)) = answers.last().map(|answer| &answer.request) {
                self.move_on_after(orders);
            }
            if let Some(mode) = self.selection.then_arms.take() {
                self.select_next();
                self.selection.arm(mode);
            }
        } else if was_granted(answers, |request| *request == Request::Undo) {
            self.selection.live = Some(view);
        } else if self.screen.seat.is_online() && self.selection.live().is_some_and(|live| *live != *view) {
            // A partner, a rival or the clock has moved the battle on.
            self.selection.live = None;
        }
    }

    /// A defender who had nothing to hide plays in the open. Once it has, none of that may be shown.
    fn is_showing_secrets(&self) -> bool {
        let screen = &*self.screen;
        let is_open = !screen.is_private
            && screen.replay.is_none()
            && !screen.dialog.as_ref().is_some_and(|dialog| dialog.is_curtain());
        is_open && !screen.seat.side().is_team() && screen.seat.status.needs_a_curtain
    }

    /// The screen goes back to a team's view.
    fn keep_secrets(&mut self) {
        self.selection.live = None;
        if let Some(&team) = self.screen.seat.people().first() {
            self.view_as(team);
        }
    }

    /// Asks for another side's view of the same moment.
    pub(super) fn view_as(&mut self, side: Side) {
        self.screen.line.send(Request::Sit { side, shown: self.playback.shown, catches_up: false });
    }

    /// After a hand-over. The curtain stays until the new player's view has come.
    pub(super) fn take_seat(&mut self, side: Side) {
        if !self.screen.line.is_waiting() {
            self.screen.line.send(Request::Sit { side, shown: self.playback.shown, catches_up: true });
        }
    }

    /// The new player is shown what they missed.
    fn begin_catching_up(&mut self) {
        if !self.playback.is_idle() && self.playback.shown > 0 {
            let colour = side_colour(self.playback.view.level.livery(self.screen.seat.side()));
            self.playback.banner = Some(Banner::new(say!(battle_since_your_last_turn), colour, 0.7));
            self.playback.wait_for(0.6);
            self.screen.is_catching_up = true;
        }
    }
}
