//! The turn loop in the window: play events back, then let the AI think or hand the battle to a player.

use bevy::prelude::*;

use super::playback::Banner;
use super::screen::{BattleScreen, Controls, Dialog};
use crate::battle::{Order, Prompt, Question};
use crate::content::Side;
use crate::game::background::Background;
use crate::game::board::{BoardCamera, centre_of};
use crate::game::navigation::Screen;
use crate::game::pacing::Activity;
use crate::game::reload::BadSave;
use crate::game::ui::{MUTED, Toast, side_colour};
use crate::game::words::side_name;
use crate::play::Origin;
use crate::save::Settings;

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
        let is_ais_turn = selection.live.is_none() && screen.replay.is_none() && screen.thoughts.is_none();
        *activity = Activity {
            has_board: true,
            wants_a_frame: activity.wants_a_frame,
            is_moving: (!playback.is_still() || selection.holding.is_some()) && screen.replay != Some(true),
            is_working: is_ais_turn || screen.thinking.is_working(),
        };
    }
}

/// A battle starts again when its level's file is saved. The battle so far stays in its autosave.
pub(super) fn follow_file(
    mut screen: ResMut<BattleScreen>,
    mut bad: ResMut<BadSave>,
    mut camera: ResMut<BoardCamera>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Some(Origin { watch, overrides }) = &mut screen.origin else { return };
    if let Some(seat) = bad.reload(watch, overrides).and_then(|(_, level)| screen.seat.restarted_on(level)) {
        BattleScreen { is_just_reloaded: true, ..screen.again(seat) }.open(&mut commands);
        camera.is_held = true;
        toast.say("The level's file has changed, so the battle starts again");
    }
}

impl Controls<'_> {
    pub(super) fn advance(&mut self, seconds: f32) {
        let screen = &mut *self.screen;
        if let Some(orders) = screen.thinking.take() {
            let last = screen.seat.take_orders(orders);
            screen.thoughts.iter_mut().for_each(|thoughts| thoughts.last.clone_from(&last));
            screen.is_save_due = true;
        }
        let has_given_up = screen.replay.is_none() && screen.seat.has_been_given_up();
        self.keep_secrets();
        let screen = &mut *self.screen;
        self.playback.take_in(&screen.seat);
        // Nobody who has conceded is made to watch the rest.
        if has_given_up {
            self.playback.skip();
            self.playback.banner = (!screen.seat.is_over()).then(|| Banner::new("The others play it out", MUTED, 1.0));
        }
        let is_paused = screen.dialog.is_some() || screen.replay == Some(true);
        self.playback.advance(seconds, is_paused);
        if is_paused || screen.replay.is_some() || screen.thinking.is_working() || !self.playback.is_idle() {
            return;
        }
        let view = screen.seat.view();
        self.playback.settle(&view);
        match screen.seat.to_act() {
            None => {}
            Some(side) if !screen.seat.people().contains(&side) => self.think(),
            Some(side) if side != view.side => self.pass_to(side),
            Some(_) => {
                if self.selection.live.replace(view).is_none() {
                    self.begin_turn();
                }
                // When the selected figure is spent, the next with AP takes its place.
                if self.selection.figure().is_none_or(|figure| figure.ap == 0) {
                    self.select_next();
                }
                self.playback.lessons.show();
                self.hold_on();
            }
        }
    }

    /// Lets the AI play in the background, while frames keep coming. Under the overlay it waits to be asked for each order.
    fn think(&mut self) {
        let screen = &mut *self.screen;
        if screen.thoughts.as_mut().is_none_or(|thoughts| std::mem::take(&mut thoughts.may_go_on)) {
            screen.thinking = Background::of(screen.seat.ai_turn(screen.thoughts.is_some()));
        }
    }

    /// A defender who had nothing to hide plays in the open. Once it has, the screen goes back to a team's view.
    fn keep_secrets(&mut self) {
        let screen = &*self.screen;
        let is_open =
            !screen.seat.side().is_team() && !screen.is_private && screen.replay.is_none() && screen.dialog.is_none();
        if is_open && screen.seat.needs_a_curtain() {
            let team = screen.seat.people()[0];
            let shown = self.playback.shown;
            self.screen.seen.insert(Side::Defender, shown);
            self.show_as(team, shown);
        }
    }

    fn pass_to(&mut self, side: Side) {
        let last = self.screen.seat.side();
        let shown = self.playback.shown;
        self.screen.seen.insert(last, shown);
        self.selection.holding = None;
        if self.screen.is_private || (!side.is_team() && self.screen.seat.needs_a_curtain()) {
            self.screen.dialog = Some(Dialog::HandOver(side));
        } else {
            self.show_as(side, shown);
        }
    }

    /// After a hand-over, the new player is shown what they missed.
    pub(super) fn take_seat(&mut self, side: Side) {
        self.screen.dialog = None;
        self.screen.is_private = !side.is_team();
        self.show_as(side, self.screen.last_seen_by(side));
        if !self.playback.is_idle() && self.playback.shown > 0 {
            self.playback.banner =
                Some(Banner::new("Since your last turn", side_colour(self.playback.view.level.livery(side)), 0.7));
            self.playback.wait_for(0.6);
            self.screen.is_catching_up = true;
        }
    }

    fn begin_turn(&mut self) {
        let Some(view) = self.selection.live.clone() else { return };
        self.selection.disarm();
        if self.screen.seat.people().len() > 1 {
            self.playback.banner = Some(Banner::new(
                format!("{}: your turn", side_name(&view.level, view.side)),
                side_colour(view.level.livery(view.side)),
                1.3,
            ));
        }
        if let Some(Prompt::Question(Question { fate_offer: Some(offer), .. })) = &view.prompt {
            self.playback.scene.focus = view.figure(offer.figure).map(|character| centre_of(character.at));
        }
        if view.prompt == Some(Prompt::Activate) {
            let squads = view.ready_squads(view.side);
            let first = view.own().find(|figure| Some(&figure.squad) == squads.first());
            self.playback.scene.focus = first.map(|figure| centre_of(figure.at));
            // With one squad left a team has nothing to choose.
            if let ([only], true) = (&squads[..], view.side.is_team()) {
                self.give(vec![Order::activate_squad(*only)]);
                self.selection.undo_marks.clear();
            } else {
                self.arm(self.selection.mode);
            }
        }
    }
}
