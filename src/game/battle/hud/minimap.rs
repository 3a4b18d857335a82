//! The whole ship in small, with everyone on it. A click moves the camera there.

use bevy::prelude::*;

use crate::board::Square;
use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, DeckPlan, SQUARE};
use crate::game::ui::*;

const ROOM: Vec2 = Vec2::new(200.0, 104.0);

pub(super) fn layout(battle: &Shown, camera: &BoardCamera, deck_plan: &DeckPlan) -> El {
    let view = &battle.playback.view;
    let squares = Vec2::new(view.deck().width() as f32, view.deck().height() as f32);
    let scale = (ROOM / squares).min_element();
    let dot = |at: Square, colour: Color, size: f32| {
        let corner = (Vec2::new(at.x as f32, at.y as f32) + 0.5) * scale - size / 2.0;
        row().at(corner.x, corner.y).size(size, size).round(size).fill(colour)
    };
    let to_map =
        |point: Vec2| ((point * Vec2::new(1.0, -1.0) / SQUARE + 0.5) * scale).clamp(Vec2::ZERO, squares * scale);
    let seen = Rect::from_corners(to_map(camera.seen().min), to_map(camera.seen().max));
    let map = row().size(squares.x * scale, squares.y * scale).region(Region::Minimap).with(plan(
        &deck_plan.0,
        squares,
        ROOM,
    ));
    let map = map
        .with(row().at(seen.min.x, seen.min.y).size(seen.width(), seen.height()).round(2.0).border(MUTED))
        .with_all(view.nests.iter().map(|nest| dot(nest.at, PURPLE, 8.0)))
        .with_all(view.counters.iter().map(|counter| dot(counter.at, AMBER, 4.0).round(0.0)))
        .with_all(view.blips.iter().map(|blip| dot(blip.at, RED, 4.0)))
        .with_all(view.figures.iter().map(|figure| dot(figure.at, side_colour(figure.side), 5.0)));
    row().centred().height(ROOM.y + 12.0).round(8.0).fill(SPACE).border(LINE).with(map)
}
