//! Pointing at a square, for the others in a game online to see.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::online::{OnlineGame, person_name};
use crate::game::pacing::Activity;
use crate::game::ui::{Runs, side_colour};
use crate::online::Deed;

const LASTS: Duration = Duration::from_secs(4);

/// Whether a click on the board is a ping, and so no order: with Alt, or after the bar's button.
pub(super) fn is_pinging(game: Option<Res<OnlineGame>>, keys: Res<ButtonInput<KeyCode>>) -> bool {
    let is_alt_down = keys.any_pressed([KeyCode::AltLeft, KeyCode::AltRight]);
    game.is_some_and(|game| game.own().is_some() && (game.is_pinging || is_alt_down))
}

pub(super) fn click(camera: Res<BoardCamera>, runs: Res<Runs>, mut game: ResMut<OnlineGame>) {
    if let Some(at) = camera.hovered
        && runs.is_board_clicked()
    {
        game.is_pinging = false;
        game.remote.send(Deed::Ping(at));
    }
}

/// One that is off the board shows at its edge.
pub(super) fn paint(
    mut game: ResMut<OnlineGame>,
    time: Res<Time<Real>>,
    camera: Res<BoardCamera>,
    mut canvas: ResMut<Canvas>,
    mut activity: ResMut<Activity>,
) {
    game.pings.retain(|ping| time.elapsed() < ping.made + LASTS);
    let Some(gathering) = &game.remote.gathering else { return };
    let shown = camera.seen().inflate(-SQUARE);
    for ping in &game.pings {
        let at = centre_of(ping.at).min(shown.max).max(shown.min);
        let age = (time.elapsed() - ping.made).as_secs_f32();
        let colour = side_colour(ping.by.side);
        for wave in [age.fract(), (age + 0.5).fract()] {
            let ring = Mark::new("effects/ring", at).sized(SQUARE * (0.5 + 1.8 * wave));
            canvas.put(Depth::Marks, ring.tinted(colour.with_alpha(1.0 - wave)));
        }
        canvas.badge("icons/find", at, colour);
        canvas.write(person_name(gathering, ping.by), at + Vec2::Y * 0.6 * SQUARE, 16.0, colour);
        activity.is_working = true;
    }
}
