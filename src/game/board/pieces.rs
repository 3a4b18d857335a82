//! Painting what lies about the ship: doors, nests, counters, remains, gas and vacuum.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::canvas::Canvas;
use super::scene::{HasScene, Scene};
use super::{Animation, BoardCamera, Depth, Mark, SQUARE, centre_of};
use crate::art::{door_turns, noise};
use crate::battle::{View, hits_to_break};
use crate::board::{Square, Tile};
use crate::content::DoorState;
use crate::game::pacing::Pulse;
use crate::game::ui::{AMBER, Art, FROST, INK, PURPLE, side_colour};

pub(super) fn paint<S: HasScene>(
    scene: Res<S>,
    clock: Res<Pulse>,
    camera: Res<BoardCamera>,
    mut canvas: ResMut<Canvas>,
) {
    let scene: &Scene = &scene;
    let now = clock.0;
    let view = &scene.view;
    nests(view, now, &mut canvas);
    for (art, at, angle) in &scene.stains {
        let stain = Mark::new(art.clone(), centre_of(*at)).turned(*angle);
        canvas.put(Depth::Stains, stain.tinted(Color::WHITE.with_alpha(0.7)));
    }
    doors(scene, &mut canvas);
    entries(view, &mut canvas);
    kit(view, now, camera.in_world(SMALLEST_KIT), &mut canvas);
    gas(view, now, &mut canvas);
    breaches(view, now, &mut canvas);
    for mark in scene.effects.iter().filter_map(Animation::mark) {
        canvas.put(Depth::Air, mark);
    }
    for caption in &scene.captions {
        canvas.write(&caption.words, caption.at, 20.0, caption.colour);
    }
}

fn entries(view: &View, canvas: &mut Canvas) {
    for side in view.level.team_sides() {
        let livery = view.level.livery(side);
        for &at in view.entry(side) {
            let badge = Mark::new(Art::badge(livery), centre_of(at)).sized(24.0);
            canvas.put(Depth::Pieces, badge.tinted(side_colour(livery).with_alpha(0.8)));
        }
    }
}

fn gas(view: &View, now: f32, canvas: &mut Canvas) {
    for &at in view.hazards.gas.iter().flat_map(|cloud| &cloud.squares) {
        let drift = noise(at, 9) as f32 + now * 0.3;
        let puff = Mark::new("effects/gas", centre_of(at)).sized(104.0).turned(drift);
        canvas.put(Depth::Air, puff.tinted(Color::WHITE.with_alpha(0.3)));
    }
}

/// However far out the camera is, in the UI's units.
const SMALLEST_KIT: f32 = 17.0;

/// What lies under a figure is drawn small, at its corner.
fn kit(view: &View, now: f32, smallest: f32, canvas: &mut Canvas) {
    let weapons = view.weapons.iter().map(|lying| (lying.at, "props/dropped-weapon", INK, None));
    let counters = view.counters.iter().map(|counter| (counter.at, "props/counter", AMBER, counter.value));
    for (square, art, colour, value) in weapons.chain(counters) {
        let at = centre_of(square);
        let (depth, at, size) = if view.occupancy.is_occupied(square) {
            (Depth::Marks, at - 21.0, 30.0_f32.max(0.7 * smallest))
        } else {
            let throb = 2.0 * (now * 2.5 + at.x).sin();
            (Depth::Ground, at, (52.0 + throb).max(smallest))
        };
        canvas.put(depth, Mark::new("effects/glow", at).sized(1.4 * size).tinted(colour.with_alpha(0.1)));
        canvas.put(depth, Mark::new(art, at).sized(size));
        canvas.put(depth, Mark::new("effects/ring", at).sized(size).tinted(colour.with_alpha(0.6)));
        if let Some(value) = value {
            canvas.write(value.to_string(), at + Vec2::new(0.4, -0.4) * size, 17.0, AMBER);
        }
    }
}

fn nests(view: &View, now: f32, canvas: &mut Canvas) {
    let deck = view.deck();
    for nest in &view.nests {
        for at in nest.at.around(3) {
            let is_overgrown = deck.tile(at) == Tile::Floor
                && noise(at, 10) as i32 + 22 * nest.at.distance(at) < 115
                && deck.section_at(at) == deck.section_at(nest.at);
            if is_overgrown {
                let creep = Mark::new("tiles/creep", centre_of(at)).sized(80.0);
                canvas.put(Depth::Stains, creep.turned(noise(at, 11) as f32));
            }
        }
        let at = centre_of(nest.at);
        let beat = (now * 2.4).sin();
        let glow = Mark::new("effects/glow", at).sized(210.0);
        canvas.put(Depth::Pieces, glow.tinted(PURPLE.with_alpha(0.16 + 0.05 * beat)));
        canvas.put(Depth::Pieces, Mark::new("props/nest", at).sized(92.0 + 3.0 * beat));
    }
    for nest in &view.burnt_nests {
        canvas.put(Depth::Stains, Mark::new("props/nest-burnt", centre_of(nest.at)).sized(92.0));
    }
}

/// Each leaf slides into the wall at its own end of the door.
fn doors(scene: &Scene, canvas: &mut Canvas) {
    let deck = scene.view.deck();
    for (door, slid) in scene.view.doors.iter().zip(&scene.doors) {
        let squares = deck.door_squares(door.id);
        for (index, &square) in squares.iter().enumerate() {
            let at = centre_of(square);
            let upright = f32::from(door_turns(deck, square)) * FRAC_PI_2;
            if door.state == DoorState::Broken {
                canvas.put(Depth::Doors, Mark::new("props/door-broken", at).turned(upright));
                continue;
            }
            let angle = upright + PI * index as f32;
            let showing = 1.0 - 0.88 * slid;
            let into_wall = Vec2::from_angle(angle).perp() * SQUARE * (1.0 - showing) / 2.0;
            canvas.put(Depth::Doors, Mark::new("props/door-leaf", at + into_wall).cropped(showing).turned(angle));
            match door.state {
                DoorState::Welded => canvas.put(Depth::Pieces, Mark::new("props/door-welded", at).turned(upright)),
                DoorState::Locked => canvas.put(Depth::Pieces, Mark::new("props/door-locked", at).turned(upright)),
                DoorState::Sealed => canvas.put(Depth::Pieces, Mark::new("props/door-sealed", at).turned(upright)),
                _ => {}
            }
        }
        if door.state == DoorState::Welded || (door.state == DoorState::Locked && door.hits > 0) {
            let middle = squares.iter().map(|&at| centre_of(at)).sum::<Vec2>() / squares.len() as f32;
            canvas.write((hits_to_break(door.state) - door.hits).to_string(), middle, 26.0, AMBER);
        }
    }
}

/// Frost on the room, and air rushing to the hole.
fn breaches(view: &View, now: f32, canvas: &mut Canvas) {
    let deck = view.deck();
    let round = view.progress.round;
    for breach in &view.hazards.breaches {
        let hole = centre_of(breach.at);
        let is_airless = round > breach.round + 1;
        let frost = Color::WHITE.with_alpha(if round > breach.round { 0.42 } else { 0.2 });
        for &at in deck.section_squares(breach.section) {
            canvas.put(Depth::Pieces, Mark::new("effects/vacuum", centre_of(at)).tinted(frost));
            if !is_airless && noise(at, 12) < 45 && deck.tile(at) == Tile::Floor {
                canvas.put(Depth::Air, rushing_air(at, hole, now));
            }
        }
        if deck.tile(breach.at) == Tile::Wall {
            canvas.put(Depth::Pieces, Mark::new("props/breach", hole).sized(78.0));
        }
    }
}

fn rushing_air(at: Square, hole: Vec2, now: f32) -> Mark {
    let from = centre_of(at);
    let done = (now * 0.9 + noise(at, 13) as f32 / 100.0).fract();
    Mark::new("effects/tracer", from.move_towards(hole, 110.0 * done * done))
        .shaped(Vec2::new(46.0, 22.0))
        .turned((hole - from).to_angle())
        .tinted(FROST.with_alpha(0.5 * (done * PI).sin()))
}
