//! Painting the fallen who can yet be saved, and where the alarm will bring more defenders.

use bevy::prelude::*;

use super::canvas::Canvas;
use super::scene::Scene;
use super::{Depth, Mark, SQUARE, centre_of};
use crate::art::noise;
use crate::battle::{Figure, Plight};
use crate::game::ui::{AMBER, Art, GREEN, PURPLE, RED, SPACE};

pub(super) fn paint(scene: &Scene, now: f32, canvas: &mut Canvas) {
    for fallen in &scene.view.fallen {
        body(scene, fallen, now, canvas);
    }
    for &square in scene.view.progress.alarm.iter().flat_map(|alarm| &alarm.at) {
        let at = centre_of(square);
        let pulse = (now * 0.9).rem_euclid(1.0);
        canvas.put(Depth::Ground, Mark::new("effects/glow", at).sized(2.4 * SQUARE).tinted(RED.with_alpha(0.35)));
        let ring = Mark::new("effects/ring", at).sized(SQUARE * (0.6 + 1.4 * pulse));
        canvas.put(Depth::Ground, ring.tinted(AMBER.with_alpha(1.0 - pulse)));
        canvas.put(Depth::Ground, Mark::new("icons/alarm", at).sized(44.0).tinted(AMBER));
    }
}

/// One that is carried trails behind its bearer.
fn body(scene: &Scene, fallen: &Figure, now: f32, canvas: &mut Canvas) {
    let view = &scene.view;
    let bearer = if let Some(Plight::Carried { by }) = fallen.plight { scene.poses.get(&by) } else { None };
    let at = bearer.map_or(centre_of(fallen.at), |pose| pose.at - Vec2::from_angle(pose.facing) * 0.4 * SQUARE);
    let turn = bearer.map_or(noise(fallen.at, 3) as f32, |pose| pose.facing);
    let art = Art::figure(&view.level.catalogue, fallen.kind, view.level.livery(fallen.side));
    canvas.put(Depth::Pieces, Mark::new("effects/glow", at).sized(1.3 * SQUARE).tinted(RED.with_alpha(0.55)));
    let sprawled = Mark::new(art, at).shaped(Vec2::new(1.15, 0.75) * SQUARE).turned(turn);
    canvas.put(Depth::Ground, sprawled.tinted(Color::srgb(0.7, 0.55, 0.55)));

    let place = at + Vec2::new(-21.0, -21.0);
    let (icon, colour) = match fallen.plight {
        Some(Plight::Nested { .. }) => ("icons/nest", PURPLE),
        Some(Plight::Lying) if !fallen.patched => ("icons/patch-up", GREEN),
        _ => ("icons/carry", AMBER),
    };
    let throb = 100.0 + 14.0 * (now * 4.0).sin();
    canvas.put(Depth::Marks, Mark::new("effects/dot", place).sized(throb + 14.0).tinted(colour));
    canvas.put(Depth::Marks, Mark::new("effects/dot", place).sized(throb).tinted(SPACE));
    canvas.put(Depth::Marks, Mark::new(icon, place).sized(20.0).tinted(colour));
}
