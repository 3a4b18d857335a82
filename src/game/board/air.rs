//! Painting gas, and rooms that are losing their air or have lost it.

use std::collections::BTreeSet;
use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::remains::{DEBRIS, SMOKES};
use super::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::art::noise;
use crate::battle::{Breach, View};
use crate::board::{Square, Tile};
use crate::game::ui::FROST;

pub const GAS: Color = Color::srgb(0.56, 0.66, 0.2);
/// Light alone cannot turn a brown deck blue.
const CHILL: Color = Color::srgba(0.2, 0.5, 1.0, 0.022);
const RIME: [&str; 2] = ["stains/frost-0", "stains/frost-1"];

fn share(at: Square, salt: u32) -> f32 {
    noise(at, salt) as f32 / 100.0
}

/// It rolls, but a line says exactly which squares it fills.
pub(super) fn gas(view: &View, now: f32, canvas: &mut Canvas) {
    let squares: BTreeSet<_> = view.hazards.gas.iter().flat_map(|cloud| &cloud.squares).copied().collect();
    canvas.outline(&squares, 2.0, GAS.with_alpha(0.5));
    for (depth, way, opacity) in [(Depth::Pieces, 1.0, 0.3), (Depth::Air, -1.0, 0.1)] {
        for &at in &squares {
            let turn = way * now * (0.25 + 0.3 * share(at, 9)) + TAU * share(at, 30);
            let art = SMOKES[noise(at, 31) as usize % SMOKES.len()];
            let puff = Mark::new(art, centre_of(at) + Vec2::from_angle(1.7 * turn) * 13.0);
            let size = 112.0 + 16.0 * (2.3 * turn).sin();
            canvas.put(depth, puff.sized(size).turned(turn).tinted(GAS.with_alpha(opacity)));
        }
    }
}

pub(super) fn breaches(view: &View, now: f32, camera: &BoardCamera, canvas: &mut Canvas) {
    let deck = view.deck();
    let shown = camera.soon_seen().inflate(SQUARE);
    for breach in &view.hazards.breaches {
        let age = view.progress.round - breach.round;
        let frost = Color::WHITE.with_alpha(if age > 0 { 0.1 } else { 0.04 });
        for &at in deck.section_squares(breach.section).iter().filter(|&&at| shown.contains(centre_of(at))) {
            canvas.put(Depth::Pieces, Mark::block(centre_of(at)).tinted(CHILL));
            canvas.put(Depth::Pieces, Mark::new("effects/vacuum", centre_of(at)).tinted(frost));
            if noise(at, 32) as i32 <= 22 * (age + 1).min(3) {
                let rime = Mark::new(RIME[noise(at, 33) as usize % RIME.len()], centre_of(at)).sized(120.0);
                canvas.put(Depth::Stains, rime.turned(TAU * share(at, 34)).tinted(Color::WHITE.with_alpha(0.2)));
            }
            if deck.tile(at) == Tile::Floor && noise(at, 12) < 60 && age >= 0 {
                loose_thing(at, breach, age <= 1, now, canvas);
            }
        }
        if deck.tile(breach.at) == Tile::Wall {
            canvas.put(Depth::Pieces, Mark::new("props/breach", centre_of(breach.at)).sized(104.0));
        }
    }
}

/// While there is air it is dragged to the hole, faster and faster. Afterwards a little of it hangs and turns.
fn loose_thing(at: Square, breach: &Breach, has_air: bool, now: f32, canvas: &mut Canvas) {
    let from = centre_of(at) + (Vec2::new(share(at, 35), share(at, 36)) - 0.5) * 40.0;
    let art = DEBRIS[noise(at, 37) as usize % DEBRIS.len()];
    let size = 12.0 + 12.0 * share(at, 38);
    if !has_air {
        if noise(at, 12) < 16 {
            let turn = now * 0.4 + TAU * share(at, 13);
            canvas.put(Depth::Pieces, Mark::new(art, from + Vec2::from_angle(turn) * 6.0).sized(size).turned(turn));
        }
        return;
    }
    let hole = centre_of(breach.at);
    let done = (now * 0.8 + share(at, 13)).fract();
    let place = from.move_towards(hole, 3.5 * SQUARE * done * done);
    let opacity = (done * PI).sin();
    let streak = Mark::new("effects/streak", place).shaped(Vec2::new(30.0 + 110.0 * done, 26.0));
    canvas.put(Depth::Air, streak.turned((hole - from).to_angle()).tinted(FROST.with_alpha(0.35 * opacity)));
    if noise(at, 12) < 32 {
        let piece = Mark::new(art, place).sized(size).turned(9.0 * done + size);
        canvas.put(Depth::Air, piece.tinted(Color::WHITE.with_alpha((3.0 * opacity).min(1.0))));
    }
}
