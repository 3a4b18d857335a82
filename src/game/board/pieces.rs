//! Painting what lies about the ship, and what passes through its air.

use bevy::prelude::*;

use super::canvas::Canvas;
use super::scene::{HasScene, Scene};
use super::{Animation, BoardCamera, Depth, Mark, SQUARE, air, centre_of, doors, growth};
use crate::art::noise;
use crate::battle::View;
use crate::game::detail::Detail;
use crate::game::pacing::Pulse;
use crate::game::ui::{AMBER, Art, INK, SPACE, side_colour};
use crate::save::Settings;

pub(super) fn paint<S: HasScene>(
    scene: Res<S>,
    clock: Res<Pulse>,
    camera: Res<BoardCamera>,
    detail: Res<Detail>,
    settings: Res<Settings>,
    mut canvas: ResMut<Canvas>,
) {
    let scene: &Scene = &scene;
    let now = clock.0;
    let view = &scene.view;
    growth::paint(view, now, &camera, &mut canvas);
    scene.stains.paint(&camera, &mut canvas);
    doors::paint(scene, &camera, &mut canvas);
    for ember in &scene.embers {
        ember.paint(now, &mut canvas);
    }
    entries(view, &mut canvas);
    alarms(view, now, &mut canvas);
    weapons(view, &mut canvas);
    counters(view, now, camera.in_world(SMALLEST_COUNTER), &mut canvas);
    air::gas(view, now, &mut canvas);
    air::breaches(view, now, &camera, &mut canvas);
    let shows_all = detail.is_full && !settings.reduced_motion;
    for mark in scene.effects.iter().filter(|effect| shows_all || !effect.is_spare).filter_map(Animation::mark) {
        canvas.put(Depth::Air, mark);
    }
}

/// Last of all words, so that those which stay keep their places in the pool.
pub(super) fn write_captions<S: HasScene>(scene: Res<S>, mut canvas: ResMut<Canvas>) {
    for caption in &scene.captions {
        let size = Vec2::new(12.0 * (caption.words.chars().count() as f32 + 1.0), 25.0);
        let ground = SPACE.with_alpha(0.8 * caption.colour.alpha());
        canvas.put(Depth::Marks, Mark::block(caption.at).shaped(size).tinted(ground));
        canvas.write(&caption.words, caption.at, 20.0, caption.colour);
    }
}

/// Where the alarm will bring more defenders.
fn alarms(view: &View, now: f32, canvas: &mut Canvas) {
    for &square in view.progress.alarm.iter().flat_map(|alarm| &alarm.at) {
        let at = centre_of(square);
        let pulse = (now * 0.9).rem_euclid(1.0);
        let ring = Mark::new("effects/ring", at).sized(SQUARE * (0.6 + 1.4 * pulse));
        canvas.put(Depth::Ground, ring.tinted(AMBER.with_alpha(1.0 - pulse)));
        canvas.put(Depth::Ground, Mark::new("icons/alarm", at).sized(44.0).tinted(AMBER));
    }
}

fn entries(view: &View, canvas: &mut Canvas) {
    for side in view.level.team_sides() {
        let livery = view.level.livery(side);
        for &at in view.entry(side) {
            let badge = Mark::new(Art::badge(livery), centre_of(at)).sized(24.0);
            canvas.put(Depth::Pieces, badge.tinted(side_colour(livery).with_alpha(0.35)));
        }
    }
}

/// However far out the camera is, in the UI's units.
const SMALLEST_COUNTER: f32 = 17.0;

/// A weapon lies as it fell, in a faint glint.
fn weapons(view: &View, canvas: &mut Canvas) {
    for lying in &view.weapons {
        let at = centre_of(lying.at);
        let turn = noise(lying.at, 39) as f32;
        // It is drawn as it is held: ahead, and to the right.
        let grip = Vec2::from_angle(turn).rotate(Vec2::new(16.0, -7.0));
        let art = Art::weapon(&view.level.catalogue, lying.weapon.id).unwrap_or("props/dropped-weapon".into());
        canvas.put(Depth::Pieces, Mark::new("effects/glow", at).sized(56.0).tinted(INK.with_alpha(0.035)));
        canvas
            .put(Depth::Pieces, Mark::new(art, at - grip).sized(76.0).turned(turn).tinted(Color::srgb(0.8, 0.8, 0.8)));
    }
}

/// One that lies under a figure, standing or fallen, is drawn small at its side.
fn counters(view: &View, now: f32, smallest: f32, canvas: &mut Canvas) {
    for counter in &view.counters {
        let at = centre_of(counter.at);
        let is_covered = view.occupancy.is_occupied(counter.at) || view.lying().any(|fallen| fallen.at == counter.at);
        let (depth, at, size) = if is_covered {
            (Depth::Marks, at + Vec2::new(21.0, -6.0), 26.0_f32.max(0.7 * smallest))
        } else {
            let throb = 2.0 * (now * 2.5 + at.x).sin();
            (Depth::Ground, at, (46.0 + throb).max(smallest))
        };
        canvas.put(depth, Mark::new("effects/glow", at).sized(1.4 * size).tinted(AMBER.with_alpha(0.05)));
        canvas.put(depth, Mark::new("props/counter", at).sized(size));
        canvas.put(depth, Mark::new("effects/ring", at).sized(size).tinted(AMBER.with_alpha(0.4)));
        if let Some(value) = counter.value {
            canvas.write(value.to_string(), at + Vec2::new(0.3, -0.3) * size, 17.0, AMBER);
        }
    }
}
