//! Figures that lie on the deck: the fallen who can yet be saved, and the dead.

use bevy::prelude::*;

use super::badges::{Plate, name_plate};
use super::body::width_of;
use super::motion::Build;
use crate::art::{Part, noise};
use crate::battle::{Figure, Plight, View};
use crate::game::board::scene::Scene;
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::ui::{AMBER, Art, GREEN, PURPLE};

const LENGTH: f32 = 1.3 * SQUARE;
/// Where a sprawled person's head is, and how large beside a standing one's, in the drawing's units.
const HEAD_AHEAD: f32 = 21.5;
const HEAD_SCALE: f32 = 0.75;
/// A dead enemy is dark, so that it is never taken for a live one.
const DEAD_FRIEND: Color = Color::srgb(0.9, 0.85, 0.85);
const CARCASS: Color = Color::srgba(0.45, 0.47, 0.36, 0.75);

/// Which way one of the fallen lies, and so its corpse after it.
pub fn sprawl_of(fallen: &Figure) -> f32 {
    noise(fallen.at, 3) as f32
}

/// A person lies at full length, with its own head. Anything else is its own picture, with its limbs curled or torn off.
pub fn sprawled(view: &View, figure: &Figure, at: Vec2, turn: f32, is_dead: bool) -> Vec<Mark> {
    let livery = view.level.livery(figure.side);
    if let Some(crown) = Art::crown_of(&view.level, figure) {
        let body = Art::from(if is_dead { "figures/corpse" } else { "figures/lying" }).in_livery(livery);
        let head = Mark::new(crown, at + Vec2::from_angle(turn) * HEAD_AHEAD * LENGTH / SQUARE);
        let parts = [Mark::new(body, at).sized(LENGTH), head.sized(LENGTH * HEAD_SCALE)];
        return parts.map(|part| part.turned(turn).tinted(DEAD_FRIEND)).into();
    }
    let tint = if is_dead { CARCASS } else { DEAD_FRIEND };
    let art = Art::figure(&view.level.catalogue, figure.kind, livery);
    let width = 0.75 * width_of(view, figure, 0.5);
    let is_creature = Build::of(view, figure) == Build::Creature;
    let mut marks = Vec::new();
    for (part, twist) in [(Part::Left, 0.9), (Part::Tail, -0.5), (Part::Body, 0.0), (Part::Head, 0.7)] {
        let Some(art) = art.part(part) else { continue };
        let size = if part == Part::Left && is_creature { 0.65 * width } else { width };
        let flung = Vec2::from_angle(turn + 2.0 * twist) * 15.0 * twist;
        marks.push(Mark::new(art, at + flung).sized(size).turned(turn + twist).tinted(tint));
    }
    if marks.is_empty() {
        marks.push(Mark::new(art, at).shaped(Vec2::new(1.1, 0.7) * width).turned(turn).tinted(tint));
    }
    marks
}

/// One that is carried trails behind its bearer.
pub(super) fn paint(scene: &Scene, fallen: &Figure, now: f32, camera: &BoardCamera, canvas: &mut Canvas) {
    let bearer = if let Some(Plight::Carried { by }) = fallen.plight { scene.poses.get(&by) } else { None };
    let at = bearer.map_or(centre_of(fallen.at), |pose| pose.at - Vec2::from_angle(pose.facing) * 0.55 * SQUARE);
    let turn = bearer.map_or(sprawl_of(fallen), |pose| pose.facing);
    let writhing = 0.04 * (now * 2.2 + turn).sin();
    for part in sprawled(&scene.view, fallen, at, turn + writhing, false) {
        canvas.put(Depth::Ground, part);
    }
    let (icon, colour) = match fallen.plight {
        Some(Plight::Nested { .. }) => ("icons/nest", PURPLE),
        Some(Plight::Lying) if !fallen.patched => ("icons/patch-up", GREEN),
        _ => ("icons/carry", AMBER),
    };
    let beat = (now * 0.8).fract();
    let ring = Mark::new("effects/ring", at).sized(SQUARE * (0.8 + 0.5 * beat));
    canvas.put(Depth::Pieces, ring.tinted(colour.with_alpha(0.6 * (1.0 - beat))));
    canvas.badge(icon, bearer.map_or(at, |pose| pose.at) + Vec2::new(-22.0, -2.0), colour);
    // A friend who stands over it has its own name there.
    if bearer.is_none() && scene.view.occupancy.side_at(fallen.at) != Some(fallen.side) {
        name_plate(&scene.view, fallen, at, Plate { ink: colour, ground: None }, camera, canvas);
    }
}
