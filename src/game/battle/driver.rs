//! The turn loop in the window: play events back, then let the AI think or hand the battle to a player.

use std::sync::Arc;

use bevy::prelude::*;

use super::award::{self, Award};
use super::exits::Opener;
use super::playback::Banner;
use super::screen::{BattleScreen, Controls, Dialog};
use crate::battle::{Order, Prompt, Question, View};
use crate::content::Side;
use crate::game::board::centre_of;
use crate::game::navigation::Screen;
use crate::game::pacing::Activity;
use crate::game::reload::BadSave;
use crate::game::ui::{MUTED, side_colour};
use crate::game::words::side_name;
use crate::play::Origin;
use crate::save::{Settings, Trophies};
use crate::seat::Request;

const HURRY: f32 = 5.0;
const CATCHING_UP: f32 = 0.5;

pub(super) fn drive(
    mut battle: Controls,
    time: Res<Time>,
    keys: Res<ButtonInput<KeyCode>>,
    settings: Res<Settings>,
    mut activity: ResMut<Activity>,
    mut next: ResMut<NextState<Screen>>,
) {
    let hurry = if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) || battle.selection.holding.is_some() {
        HURRY
    } else if battle.screen.is_catching_up {
        CATCHING_UP
    } else {
        1.0
    };
    battle.screen.is_catching_up &= !battle.playback.is_idle();
    battle.advance(time.delta_secs() * hurry * settings.speed as f32);
    let Controls { screen, playback, selection } = &battle;
    if screen.replay.is_none() && playback.is_idle() && playback.view.progress.outcome.is_some() {
        next.set(Screen::Report);
    }
    if screen.dialog.is_none() {
        activity.has_board = true;
        activity.is_moving = (!playback.is_still() || selection.holding.is_some()) && screen.replay != Some(true);
        let awaits_the_ai = selection.live.is_none() && screen.replay.is_none() && screen.thoughts.is_none();
        activity.is_working = awaits_the_ai && !screen.seat.is_online();
    }
}

/// A series' trophy comes from its host.
pub(super) fn judge(mut screen: ResMut<BattleScreen>, mut trophies: ResMut<Trophies>) {
    let status = &screen.seat.status;
    if screen.is_judged || status.is_trial || !status.stands_alone || screen.seat.is_online() {
        return;
    }
    let Some(result) = status.result.clone() else { return };
    screen.is_judged = true;
    screen.award = Award::of(&screen.seat, &result);
    if !screen.was_over {
        award::record(&screen.seat, &result, screen.award.as_ref(), &mut trophies);
    }
}

/// A battle starts again when its level's file is saved. The battle so far stays in its autosave.
pub(super) fn follow_file(screen: Res<BattleScreen>, mut opener: ResMut<Opener>, mut bad: ResMut<BadSave>) {
    if let Some(Origin { watch, overrides }) = &mut opener.origin
        && screen.replay.is_none()
        && let Some((_, level)) = bad.reload(watch, overrides)
    {
        screen.line.send(Request::Restart(Box::new(level)));
    }
}

impl Controls<'_> {
    pub(super) fn advance(&mut self, seconds: f32) {
        let screen = &*self.screen;
        // Nobody who has conceded is made to watch the rest.
        if screen.replay.is_none() && screen.seat.status.is_given_up {
            self.playback.skip();
            let notice = || Banner::new(say!(battle_others_play_it_out), MUTED, 1.0);
            self.playback.banner = (!screen.seat.is_over()).then(notice);
        }
        let is_paused = screen.dialog.is_some() || screen.replay == Some(true);
        self.playback.advance(seconds, is_paused);
        if is_paused || screen.replay.is_some() || screen.line.is_busy() || !self.playback.is_idle() {
            return;
        }
        let view = screen.seat.view().clone();
        self.playback.settle(&view);
        match screen.seat.status.to_act {
            None => {}
            Some(_) if screen.seat.is_online() && view.prompt.is_none() => self.selection.live = None,
            Some(side) if !screen.seat.people().contains(&side) => self.think(),
            Some(side) if side != view.side => self.pass_to(side),
            Some(_) => self.play_turn(view),
        }
    }

    /// Lets the AI play, while frames keep coming. Under the overlay it waits to be asked for each order.
    fn think(&mut self) {
        let screen = &mut *self.screen;
        let Some(thoughts) = &mut screen.thoughts else {
            screen.line.send(Request::GoOn);
            return;
        };
        if std::mem::take(&mut thoughts.may_go_on) {
            screen.line.send(Request::ThinkAloud);
        }
    }

    fn pass_to(&mut self, side: Side) {
        self.selection.holding = None;
        if self.screen.is_private || (!side.is_team() && self.screen.seat.status.needs_a_curtain) {
            self.screen.dialog = Some(Dialog::HandOver(side));
        } else {
            self.view_as(side);
        }
    }

    fn play_turn(&mut self, view: Arc<View>) {
        if self.selection.live.replace(view.clone()).is_none() {
            self.begin_turn(&view);
        }
        // When the selected figure is spent, the next with AP takes its place.
        if self.selection.figure().is_none_or(|figure| figure.ap == 0) {
            self.select_next();
        }
        self.playback.lessons.show();
        if !self.is_waiting() {
            self.hold_on();
        }
        if !self.is_waiting() {
            self.go_on_homing();
        }
    }

    fn begin_turn(&mut self, view: &View) {
        if self.selection.line_up.is_some() {
            return;
        }
        self.selection.disarm();
        let words = if self.screen.seat.is_online() {
            say!(online_your_turn)
        } else {
            say!(your_turn, name = side_name(&view.level, view.side))
        };
        if self.screen.seat.people().len() > 1 || self.screen.seat.is_online() {
            self.playback.banner = Some(Banner::new(words, side_colour(view.level.livery(view.side)), 1.3));
        }
        if let Some(Prompt::Question(Question { fate_offer: Some(offer), .. })) = &view.prompt {
            self.playback.scene.focus = view.figure(offer.figure).map(|character| centre_of(character.at));
        }
        if let Some(first) = view.acting().next() {
            self.look_at_squad(view, first);
        }
        if view.prompt == Some(Prompt::Activate) {
            let squads = self.screen.seat.ready_squads(view);
            if let Some(first) = view.own().find(|figure| Some(&figure.squad) == squads.first()) {
                self.look_at_squad(view, first);
            }
            match squads[..] {
                // With one squad left a team has nothing to choose.
                [only] if view.side.is_team() && view.ready_squads(view.side).len() == 1 => {
                    self.give(vec![Order::activate_squad(only)]);
                    self.selection.live = None;
                }
                _ => self.arm(self.selection.mode),
            }
        }
    }
}
