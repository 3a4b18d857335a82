//! The turn loop in the window: play events back, then let the AI think or hand the battle to a player.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use super::{BattleScreen, Dialog, Mode, lock};
use crate::ai::Decision;
use crate::battle::{Order, Prompt, Question};
use crate::content::Side;
use crate::game::board::centre_of;
use crate::game::menus::Screen;
use crate::game::ui::side_colour;
use crate::game::words::side_name;
use crate::save::{Player, Settings};

const HURRY: f32 = 5.0;

/// What the debug overlay needs of the AI.
#[derive(Default)]
pub struct Thoughts {
    last: Arc<Mutex<Option<(Side, Decision)>>>,
    /// Whether it has been asked for one more order.
    pub(super) may_go_on: bool,
}

pub(super) fn drive(
    mut battle: ResMut<BattleScreen>,
    (time, keys, settings): (Res<Time>, Res<ButtonInput<KeyCode>>, Res<Settings>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let hurry = if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) { HURRY } else { 1.0 };
    battle.advance(time.delta_secs() * hurry * settings.speed as f32);
    if battle.replay.is_none() && battle.playback.is_idle() && battle.playback.view.progress.outcome.is_some() {
        screen.set(Screen::Report);
    }
}

impl BattleScreen {
    pub(super) fn advance(&mut self, seconds: f32) {
        self.thinking = self.thinking.take().filter(|task| !task.is_finished());
        self.playback.take_in(&lock(&self.session));
        let is_paused = self.dialog.is_some() || self.replay == Some(true);
        self.playback.advance(seconds, is_paused);
        if is_paused || self.replay.is_some() || self.thinking.is_some() || !self.playback.is_idle() {
            return;
        }

        let (view, to_act) = {
            let session = self.session();
            (session.battle().view(self.viewer()), session.battle().to_act())
        };
        self.playback.settle(&view);
        match to_act {
            None => {}
            Some(side) if self.seats.get(&side) != Some(&Player::Human) => self.think(),
            Some(side) if side != self.viewer() => self.pass_to(side),
            Some(_) => {
                if self.live.replace(view).is_none() {
                    self.begin_turn();
                }
                self.keep_someone_selected();
                self.playback.lessons.show();
            }
        }
    }

    pub fn last_thought(&self) -> Option<(Side, Decision)> {
        lock(&self.thoughts.as_ref()?.last).clone()
    }

    /// Lets the AI play one activation on another thread, while frames keep coming. Under the overlay it gives one order.
    fn think(&mut self) {
        if self.thoughts.as_mut().is_some_and(|thoughts| !std::mem::take(&mut thoughts.may_go_on)) {
            return;
        }
        let (session, overlay) = (self.session.clone(), self.thoughts.as_ref().map(|thoughts| thoughts.last.clone()));
        self.is_save_due = true;
        self.thinking = Some(AsyncComputeTaskPool::get().spawn(async move {
            loop {
                let Some(ai_request) = lock(&session).ai_request() else { return };
                let decision = ai_request.decide();
                let is_last = decision.order == Order::End || overlay.is_some();
                lock(&session).answer(ai_request.side, decision.order.clone());
                if let Some(overlay) = &overlay {
                    *lock(overlay) = Some((ai_request.side, decision));
                }
                if is_last {
                    return;
                }
            }
        }));
    }

    fn pass_to(&mut self, side: Side) {
        let (last, shown) = (self.viewer(), self.playback.shown);
        self.seen.insert(last, shown);
        if self.has_secrets() && last.is_team() != side.is_team() {
            self.dialog = Some(Dialog::HandOver(side));
        } else {
            self.show_as(side, shown);
        }
    }

    /// After a hand-over, the new player is shown what they missed.
    pub(super) fn take_seat(&mut self, side: Side) {
        self.dialog = None;
        self.show_as(side, self.seen.get(&side).copied().unwrap_or(0));
        if !self.playback.is_idle() && self.playback.shown > 0 {
            self.playback.banner = Some(("Since your last turn".into(), side_colour(side), 1.6));
        }
    }

    fn begin_turn(&mut self) {
        let Some(view) = self.live.clone() else { return };
        self.mode = Mode::USUAL;
        if self.humans().len() > 1 {
            self.playback.banner =
                Some((format!("{}: your turn", side_name(&view.level, view.side)), side_colour(view.side), 1.3));
        }
        if let Some(Prompt::Question(Question { fate_offer: Some(fate_offer), .. })) = &view.prompt {
            self.playback.focus = view.figure(fate_offer.figure).map(|character| centre_of(character.at));
        }
        if view.prompt == Some(Prompt::Activate) {
            let squads = view.ready_squads(view.side);
            let first = view.own().find(|figure| Some(&figure.squad) == squads.first());
            self.playback.focus = first.map(|figure| centre_of(figure.at));
            // With one squad left a team has nothing to choose.
            if let ([only], true) = (&squads[..], view.side.is_team()) {
                self.give(vec![Order::activate_squad(*only)]);
                self.undo_marks.clear();
            }
        }
    }

    /// When the selected figure is spent, the next with AP takes its place.
    fn keep_someone_selected(&mut self) {
        if self.selected().is_none_or(|figure| figure.ap == 0) {
            self.select_next();
        }
    }

    pub(super) fn select_next(&mut self) {
        let Some(view) = &self.live else { return };
        let squad: Vec<_> = view.acting().collect();
        let after = squad.iter().position(|figure| Some(figure.id) == self.selected).map_or(0, |index| index + 1);
        if let Some(next) = squad.iter().cycle().skip(after).take(squad.len()).find(|figure| figure.ap > 0) {
            (self.selected, self.mode, self.playback.focus) = (Some(next.id), Mode::USUAL, Some(centre_of(next.at)));
        }
    }
}
