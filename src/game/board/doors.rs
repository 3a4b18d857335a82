//! Painting doors: sliding, dented, barred or torn open.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::scene::Scene;
use super::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::art::door_turns;
use crate::battle::{Door, hits_to_break};
use crate::board::Deck;
use crate::content::DoorState;
use crate::game::ui::AMBER;

const MOST_DENTS: i32 = 3;

pub(super) fn paint(scene: &Scene, camera: &BoardCamera, canvas: &mut Canvas) {
    let deck = scene.view.deck();
    let shown = camera.soon_seen().inflate(3.0 * SQUARE);
    for (door, &slid) in scene.view.doors.iter().zip(&scene.doors) {
        let squares = deck.door_squares(door.id);
        let middle = squares.iter().map(|&at| centre_of(at)).sum::<Vec2>() / squares.len() as f32;
        if !shown.contains(middle) {
            continue;
        }
        leaves(deck, door, slid, canvas);
        if door.state == DoorState::Welded || (door.state == DoorState::Locked && door.hits > 0) {
            canvas.write((hits_to_break(door.state) - door.hits).to_string(), middle, 26.0, AMBER);
        }
    }
}

/// Each leaf slides into the wall at its own end of the door.
fn leaves(deck: &Deck, door: &Door, slid: f32, canvas: &mut Canvas) {
    for (index, &square) in deck.door_squares(door.id).iter().enumerate() {
        let at = centre_of(square);
        let upright = f32::from(door_turns(deck, square)) * FRAC_PI_2;
        let angle = upright + PI * index as f32;
        if door.state == DoorState::Broken {
            canvas.put(Depth::Doors, Mark::new("props/door-broken", at).turned(angle));
            continue;
        }
        let showing = 1.0 - 0.88 * slid;
        let along = Vec2::from_angle(angle).perp();
        let leaf = Mark::new("props/door-leaf", at + along * SQUARE * (1.0 - showing) / 2.0).cropped(showing);
        let dents = if slid == 0.0 { door.hits.min(MOST_DENTS) } else { 0 };
        canvas.put(Depth::Doors, leaf.turned(angle + 0.025 * dents as f32));
        for dent in 0..dents {
            let place = at + along * 9.0 * (dent as f32 * 2.4).sin();
            canvas.put(Depth::Doors, Mark::new("props/door-dent", place).turned(angle + PI * dent as f32));
        }
        let bar = match door.state {
            DoorState::Welded => "props/door-welded",
            DoorState::Locked => "props/door-locked",
            DoorState::Sealed => "props/door-sealed",
            _ => continue,
        };
        canvas.put(Depth::Pieces, Mark::new(bar, at).turned(upright).tinted(Color::srgb(0.75, 0.75, 0.78)));
    }
}
