//! Painting nests, and the growth that spreads from them round by round.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::art::{Part, noise};
use crate::battle::{Nest, View};
use crate::board::Square;
use crate::game::ui::Art;

const MATS: [&str; 3] = ["growth/mat-0", "growth/mat-1", "growth/mat-2"];
const VEINS: [&str; 3] = ["growth/vein-0", "growth/vein-1", "growth/vein-2"];
const PODS: [&str; 2] = ["growth/pod-0", "growth/pod-1"];
/// In squares: how far the growth reaches at first, how much further each round, and at most.
const FIRST_REACH: f32 = 2.6;
const SPREAD: f32 = 0.25;
const FURTHEST: f32 = 5.5;
/// Dull enough for a creature to stand out on it.
const LIVING: Color = Color::srgb(0.72, 0.78, 0.8);
const CHARRED: Color = Color::srgb(0.3, 0.28, 0.26);

/// Two beats and a rest, from 0 to 1.
pub(super) fn heartbeat(nest: Square, now: f32) -> f32 {
    let done = (now * 0.6 + noise(nest, 25) as f32 / 100.0).fract();
    let beat = |at: f32| (-((done - at) * 14.0).powi(2)).exp();
    beat(0.2) + 0.6 * beat(0.42)
}

pub(super) fn paint(view: &View, now: f32, camera: &BoardCamera, canvas: &mut Canvas) {
    let shown = camera.soon_seen().inflate(FURTHEST * SQUARE);
    for nest in view.burnt_nests.iter().chain(&view.nests).filter(|nest| shown.contains(centre_of(nest.at))) {
        growth(view, nest, now, canvas);
    }
    for nest in &view.burnt_nests {
        canvas.put(Depth::Stains, Mark::new("props/nest-burnt", centre_of(nest.at)).sized(100.0));
    }
    for nest in &view.nests {
        let beat = heartbeat(nest.at, now);
        for (part, swell) in [(Part::Body, 0.03), (Part::Glow, 0.03), (Part::Head, 0.14)] {
            let Some(art) = Art::from("props/nest").part(part) else { continue };
            let opacity = if part == Part::Glow { 0.6 + 0.4 * beat } else { 1.0 };
            let layer = Mark::new(art, centre_of(nest.at)).sized(104.0 * (1.0 + swell * beat));
            canvas.put(Depth::Pieces, layer.turned(noise(nest.at, 26) as f32).tinted(Color::WHITE.with_alpha(opacity)));
        }
    }
}

/// Mats near the nest, and veins that point away from it. A burnt nest's stays as it was, and is charred.
fn growth(view: &View, nest: &Nest, now: f32, canvas: &mut Canvas) {
    let deck = view.deck();
    let reach = FURTHEST.min(FIRST_REACH + SPREAD * nest.burnt.unwrap_or(view.progress.round) as f32);
    let tint = if nest.burnt.is_some() { CHARRED } else { LIVING };
    let middle = centre_of(nest.at);
    let mut layers = [Vec::new(), Vec::new(), Vec::new()];
    for at in nest.at.around(reach as i32 + 1).filter(|&at| deck.tile(at).is_inside()) {
        let share = |salt| noise(at, salt) as f32 / 100.0;
        let away = centre_of(at) - middle;
        let far = away.length() / SQUARE;
        let grown = (reach - far - share(10)).min(1.0);
        if grown <= 0.0 || !deck.section_at(nest.at).is_some_and(|room| deck.touches(at, room)) {
            continue;
        }
        let throb = if nest.burnt.is_some() { 0.0 } else { heartbeat(nest.at, now - 0.12 * far) };
        let place = centre_of(at) + (Vec2::new(share(27), share(28)) - 0.5) * 22.0;
        let which = noise(at, 11) as usize;
        let vein = Mark::new(VEINS[which % 3], place).sized((70.0 + 50.0 * grown) * (1.0 + 0.03 * throb));
        layers[0].push(vein.turned(away.to_angle() + share(29) - 0.5));
        if far < 0.5 * reach {
            layers[1].push(Mark::new(MATS[which % 3], place).sized(108.0 + 4.0 * throb).turned(share(29) * TAU));
            if which < 22 && far > 1.0 {
                layers[2].push(Mark::new(PODS[which % 2], place).sized(46.0 + 4.0 * throb).turned(share(10) * TAU));
            }
        }
    }
    for mark in layers.into_iter().flatten() {
        canvas.put(Depth::Stains, mark.tinted(tint));
    }
}
