//! Where the camera looks in a battle.

use bevy::prelude::*;

use super::screen::Controls;
use crate::game::board::{BoardCamera, centre_of};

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
    let focus = battle.playback.scene.focus.take();
    if let Some(focus) = focus
        && !battle.screen.is_just_reloaded
    {
        if battle.playback.is_at_a_moment() {
            camera.centre_on(focus);
        } else {
            camera.keep_in_sight(focus);
        }
    }
}
