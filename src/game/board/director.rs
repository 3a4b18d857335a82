//! Where the camera looks in a battle.

use bevy::prelude::*;

use super::{Eye, centre_of};
use crate::game::table::Table;

/// The whole ship is on show for the choices of set-up, and then the camera closes in on the team.
pub(super) fn direct(mut table: ResMut<Table>, mut eye: ResMut<Eye>) {
    let view = &table.stage.view;
    let first = view.own().find(|figure| figure.side.is_team()).map(|figure| centre_of(figure.at));
    let is_new = eye.survey(view.deck(), 0.0);
    if is_new || (eye.is_surveying && first.is_some() && view.progress.round > 0) {
        eye.is_surveying = first.is_none() || table.session().battle().round() == 0;
        if let Some(team) = first.filter(|_| !eye.is_surveying) {
            eye.close_in(team);
        }
    }
    eye.subject = table.selected().or(view.own().next()).map(|figure| centre_of(figure.at));
    eye.shake = table.stage.shake;
    if let Some(focus) = table.stage.focus.take() {
        eye.keep_in_sight(focus);
    }
}
