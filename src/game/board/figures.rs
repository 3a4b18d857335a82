//! Painting figures and blips, with a badge for each state that matters.

use bevy::prelude::*;

use super::canvas::Canvas;
use super::scene::{HasScene, Pose, Scene};
use super::{Depth, Mark, SQUARE};
use crate::battle::{Figure, SuitState, Turn, View, cost, full_wounds, gun_of, is_doomed};
use crate::content::KindTrait;
use crate::game::pacing::Pulse;
use crate::game::ui::{AMBER, Art, FROST, GREEN, PURPLE, RED, SPACE, side_colour};

pub(super) fn paint<S: HasScene>(scene: Res<S>, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
    let scene: &Scene = &scene;
    let now = clock.0;
    for pose in scene.view.blips.iter().filter_map(|blip| scene.poses.get(&blip.id)) {
        let pulse = (now * 0.8 + (pose.at.x - pose.at.y) / 900.0).rem_euclid(1.0);
        canvas.put(Depth::Figures, Mark::new("props/blip", pose.at).sized(58.0 * pose.size));
        let ring = Mark::new("effects/ring", pose.at).sized(22.0 + 52.0 * pulse);
        canvas.put(Depth::Figures, ring.tinted(RED.with_alpha(0.55 * (1.0 - pulse))));
    }
    super::fallen::paint(scene, now, &mut canvas);
    for figure in &scene.view.figures {
        if let Some(pose) = scene.poses.get(&figure.id) {
            body(&scene.view, figure, pose, now, &mut canvas);
            badges(&scene.view, figure, pose.at, &mut canvas);
        }
    }
}

fn body(view: &View, figure: &Figure, pose: &Pose, now: f32, canvas: &mut Canvas) {
    let catalogue = &view.level.catalogue;
    let kind = view.kind(figure);
    let at = pose.at + pose.jolt;
    let livery = view.level.livery(figure.side);
    let bulk = if figure.down {
        0.86
    } else if kind.is(KindTrait::Large) {
        1.16
    } else {
        1.04
    };
    let size = SQUARE * pose.size * bulk;
    let sway = if pose.is_walking() {
        0.12 * (now * 24.0).sin()
    } else if kind.is(KindTrait::Creature) {
        0.06 * (now * 3.0 + pose.at.x + pose.at.y).sin()
    } else {
        0.0
    };
    let is_spent = figure.side == view.side && figure.turn == Turn::Done && !figure.watching;
    let tint = if is_spent { Color::srgb(0.72, 0.72, 0.76) } else { Color::WHITE };
    let shadow = Mark::new("effects/glow", at + Vec2::new(3.0, -5.0)).sized(size * 1.25);
    canvas.put(Depth::Ground, shadow.tinted(Color::BLACK));
    if figure.side.is_team() && (figure.side == view.side || !view.side.is_team()) {
        let lamp =
            Mark::new("effects/glow", pose.at + Vec2::from_angle(pose.facing) * SQUARE / 3.0).sized(2.6 * SQUARE);
        canvas.put(Depth::Stains, lamp.tinted(Color::srgba(1.0, 0.9, 0.7, 0.1)));
    }
    if figure.blip {
        canvas.put(Depth::Ground, Mark::new("effects/glow", at).sized(86.0).tinted(RED.with_alpha(0.35)));
    }
    if figure.turn == Turn::Acting && figure.side == view.side && figure.ap > 0 {
        let ring = Mark::new("effects/ring", pose.at).sized(66.0);
        canvas.put(Depth::Ground, ring.tinted(side_colour(livery).with_alpha(0.6)));
    }
    let mut put_layer = |art: Art| {
        canvas.put(Depth::Figures, Mark::new(art, at).sized(size).turned(pose.facing + sway).tinted(tint));
    };
    put_layer(Art::figure(catalogue, figure.kind, livery));
    if matches!(figure.suit, SuitState::Worn | SuitState::Damaged) {
        put_layer(Art::from("figures/suit"));
    }
    if let Some(weapon) = figure.weapon.and_then(|weapon| Art::weapon(catalogue, weapon.id)) {
        put_layer(weapon);
    }
}

fn badges(view: &View, figure: &Figure, at: Vec2, canvas: &mut Canvas) {
    let watch_icon = if gun_of(&view.level, figure).is_ok() { "icons/watch" } else { "icons/fist" };
    let states = [
        (is_doomed(&view.level, &view.hazards, figure, view.progress.round + 1), "icons/air", FROST),
        (view.progress.rescue.is_some() && figure.side.is_team() && !figure.rescuer, "icons/leave", GREEN),
        (figure.watching && figure.ap >= cost::watch(&view.level, figure), watch_icon, AMBER),
        (figure.blip, "props/blip", Color::WHITE),
        (figure.down, "icons/keep-down", AMBER),
        (figure.panicked, "icons/panic", RED),
        (figure.wounds < full_wounds(view.kind(figure), figure.fate_points), "icons/wound", RED),
        (figure.suit == SuitState::Damaged, "icons/suit", RED),
        (view.has_thing(figure), "props/relic", Color::WHITE),
        (figure.fate_points.is_some_and(|points| points > 0), "icons/fate", PURPLE),
    ];
    for (index, (_, icon, colour)) in states.into_iter().filter(|(applies, ..)| *applies).enumerate() {
        let place = at + Vec2::from_angle(0.8 - 0.8 * index as f32) * 30.0;
        canvas.put(Depth::Marks, Mark::new("effects/dot", place).sized(100.0).tinted(colour));
        canvas.put(Depth::Marks, Mark::new("effects/dot", place).sized(90.0).tinted(SPACE));
        canvas.put(Depth::Marks, Mark::new(icon, place).sized(19.0).tinted(colour));
    }
    if !figure.counters.is_empty() {
        let place = at + Vec2::new(4.0, -28.0);
        canvas.put(Depth::Marks, Mark::new("effects/dot", place).shaped(Vec2::new(190.0, 100.0)).tinted(SPACE));
        canvas.put(Depth::Marks, Mark::new("icons/counter", place - Vec2::X * 11.0).sized(18.0).tinted(AMBER));
        canvas.write(figure.counters.iter().sum::<i32>().to_string(), place + Vec2::X * 9.0, 17.0, AMBER);
    }
    if view.rules.is_race && figure.side.is_team() {
        let place = at + Vec2::new(-22.0, 22.0);
        let livery = view.level.livery(figure.side);
        canvas.put(Depth::Marks, Mark::new(Art::badge(livery), place).sized(24.0).tinted(SPACE));
        canvas.put(Depth::Marks, Mark::new(Art::badge(livery), place).sized(18.0).tinted(side_colour(livery)));
    }
}
