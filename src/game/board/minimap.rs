//! The whole ship in small. A click moves the camera there.

use bevy::prelude::*;

use super::{BoardCamera, SQUARE};
use crate::board::{Deck, Square};
use crate::game::ui::*;

const ROOM: Vec2 = Vec2::new(200.0, 104.0);

/// Each dot is a square, a colour, a size and how round it is.
pub fn minimap(
    deck: &Deck,
    picture: &Handle<Image>,
    camera: &BoardCamera,
    dots: impl Iterator<Item = (Square, Color, f32, f32)>,
) -> El {
    let squares = Vec2::new(deck.width() as f32, deck.height() as f32);
    let scale = (ROOM / squares).min_element();
    let dot = |(at, colour, size, radius): (Square, Color, f32, f32)| {
        let corner = (Vec2::new(at.x as f32, at.y as f32) + 0.5) * scale - size / 2.0;
        row().at(corner.x, corner.y).size(size, size).round(radius).fill(colour)
    };
    let to_map =
        |point: Vec2| ((point * Vec2::new(1.0, -1.0) / SQUARE + 0.5) * scale).clamp(Vec2::ZERO, squares * scale);
    let seen = Rect::from_corners(to_map(camera.seen().min), to_map(camera.seen().max));
    let map = row()
        .size(squares.x * scale, squares.y * scale)
        .region(Region::Minimap)
        .with(plan(picture, squares, ROOM))
        .with(row().at(seen.min.x, seen.min.y).size(seen.width(), seen.height()).round(2.0).border(MUTED))
        .with_all(dots.map(dot));
    row().centred().height(ROOM.y + 12.0).round(8.0).fill(SPACE).border(LINE).with(map)
}
