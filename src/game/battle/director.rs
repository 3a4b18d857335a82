//! Where the camera looks in a battle.

use bevy::prelude::*;

use super::screen::Controls;
use crate::battle::{Figure, View};
use crate::game::board::{BoardCamera, centre_of};

/// Enemies further than this from a squad, in squares, are no reason to move the camera.
const NEAR: i32 = 14;

impl Controls<'_> {
    /// At the first of a squad, with the rest of it and then the nearest threats, as far as they fit.
    pub(super) fn look_at_squad(&mut self, view: &View, first: &Figure) {
        let foes = view.enemies().map(|enemy| enemy.at).chain(view.blips.iter().map(|blip| blip.at));
        let mut foes: Vec<_> = foes.filter(|at| at.distance(first.at) <= NEAR).collect();
        foes.sort_by_key(|at| at.distance(first.at));
        let squad = view.own().filter(|own| own.squad == first.squad).map(|own| own.at);
        self.playback.scene.focus = Some(centre_of(first.at));
        self.playback.scene.context = squad.chain(foes).map(centre_of).collect();
    }
}

/// The whole ship is on show for the choices of set-up, and then the camera closes in on the team.
pub(super) fn direct(mut battle: Controls, mut camera: ResMut<BoardCamera>) {
    let view = &battle.playback.view;
    let first = view.own().find(|figure| figure.side.is_team()).map(|figure| centre_of(figure.at));
    let is_new = camera.survey(view.deck(), 0.0);
    if is_new || (camera.is_surveying && first.is_some() && view.progress.round > 0) {
        camera.is_surveying = first.is_none() || battle.screen.seat.view().progress.round == 0;
        if !camera.is_surveying
            && let Some(team) = first
        {
            camera.close_in(team);
        }
    }
    camera.subject = battle.selection.figure().or(view.own().next()).map(|figure| centre_of(figure.at));
    camera.shake = battle.playback.shake;
    camera.lean = battle.playback.suspense;
    if !camera.is_ready() {
        return;
    }
    let context = std::mem::take(&mut battle.playback.scene.context);
    let focus = battle.playback.scene.focus.take();
    if let Some(focus) = focus
        && !battle.screen.is_just_reloaded
    {
        if battle.playback.is_at_a_moment() {
            camera.centre_on(focus);
        } else {
            camera.frame(focus, &context);
        }
    }
}
