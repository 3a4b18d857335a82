//! Painting what a click would do: where the figure can go, its path, its line of fire, a blast and its bounces.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::danger::Exposure;
use super::intent::{Attack, Intent};
use super::outlook::{Outlook, Target};
use super::preview::Preview;
use super::screen::Shown;
use crate::battle::{Choice, Figure, Prompt, Turn, View, gives_cover};
use crate::board::Square;
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::pacing::Pulse;
use crate::game::ui::{AMBER, CYAN, INK, RED, SPACE, side_colour};

pub(super) fn paint(
    battle: Shown,
    preview: Res<Preview>,
    clock: Res<Pulse>,
    camera: Res<BoardCamera>,
    mut canvas: ResMut<Canvas>,
) {
    let Some(view) = battle.selection.live() else { return };
    if !battle.playback.is_idle() {
        return;
    }
    let pulse = 0.6 + 0.3 * (clock.0 * 4.0).sin();
    choices(view, pulse, &mut canvas);
    areas(view, &preview, &camera, &mut canvas);
    Exposure::paint(&preview.exposures, battle.selection.shows_danger, &camera, &mut canvas);
    if let Some(Outlook::Alone { targets, strikers, .. }) = &preview.outlook {
        outlook(targets, strikers, &mut canvas);
    }
    for &at in &preview.targets {
        canvas.put(Depth::Ground, brackets(at).tinted(RED.with_alpha(0.55)));
    }
    if let Some(first) = battle.selection.line_up.and_then(|line_up| view.figure(line_up.first?)) {
        selection(view, first, &mut canvas);
    }
    let selected = battle.selection.figure();
    if let Some(hovered) = &preview.intent {
        intent(view, selected, hovered, &mut canvas);
    }
    if let Some(figure) = selected {
        selection(view, figure, &mut canvas);
    }
}

fn ring(at: Square, size: f32) -> Mark {
    Mark::new("effects/ring", centre_of(at)).sized(size)
}

fn brackets(at: Square) -> Mark {
    Mark::new("effects/brackets", centre_of(at))
}

fn square(at: Square, colour: Color, canvas: &mut Canvas) {
    canvas.put(Depth::Pieces, Mark::new("effects/square", centre_of(at)).tinted(colour));
}

/// The choices of set-up, or the figures that could be activated.
fn choices(view: &View, pulse: f32, canvas: &mut Canvas) {
    match &view.prompt {
        Some(Prompt::Question(question)) => {
            for &choice in &question.options {
                offer(choice, pulse, canvas);
            }
        }
        Some(Prompt::Activate) => {
            let colour = side_colour(view.level.livery(view.side)).with_alpha(pulse);
            for figure in view.own().filter(|figure| figure.turn == Turn::Ready) {
                canvas.put(Depth::Ground, ring(figure.at, 68.0).tinted(colour));
            }
        }
        _ => {}
    }
}

fn offer(choice: Choice, pulse: f32, canvas: &mut Canvas) {
    let (icon, at) = match choice {
        Choice::Hold { at } | Choice::Deploy { at } => ("icons/squad", at),
        Choice::Weld { at, .. } => ("icons/weld", at),
        Choice::Nest { at } => ("icons/nest", at),
        _ => return,
    };
    canvas.put(Depth::Marks, Mark::new("effects/glow", centre_of(at)).sized(150.0).tinted(Color::BLACK));
    canvas.put(Depth::Marks, ring(at, 84.0 + 10.0 * pulse).tinted(AMBER));
    canvas.put(Depth::Marks, Mark::new(icon, centre_of(at)).sized(52.0).tinted(AMBER));
}

/// Reach, danger and the cover of watchers.
fn areas(view: &View, preview: &Preview, camera: &BoardCamera, canvas: &mut Canvas) {
    let line = camera.in_world(2.0);
    area(&preview.reach, CYAN, 0.004, 0.75 * line, canvas);
    area(&preview.reach_with_attack, CYAN, 0.014, line, canvas);
    // One enemy's danger is easier to read by itself. With it in one's sights, the odds matter more.
    let is_aiming = preview.intent.as_ref().is_some_and(|intent| intent.attack.is_some());
    if preview.hovered_danger.walk.is_empty() || is_aiming {
        preview.danger.paint(view, &preview.reach, camera, canvas);
    } else {
        preview.hovered_danger.paint(view, &preview.reach, camera, canvas);
    }
    canvas.outline(&preview.hovered_danger.walk, line, RED.with_alpha(0.6));
    for &at in &preview.cover {
        let diamond = Mark::block(centre_of(at) + Vec2::new(24.0, 24.0)).sized(2.0 * line).turned(FRAC_PI_4);
        canvas.put(Depth::Pieces, diamond.tinted(AMBER.with_alpha(0.4)));
    }
    area(&preview.hovered_cover, AMBER, 0.04, line, canvas);
}

fn area(squares: &BTreeSet<Square>, colour: Color, opacity: f32, line: f32, canvas: &mut Canvas) {
    for &at in squares {
        canvas.put(Depth::Pieces, Mark::block(centre_of(at)).tinted(colour.with_alpha(opacity)));
    }
    canvas.outline(squares, line, colour.with_alpha((0.1 + 55.0 * opacity).min(0.85)));
}

fn outlook(targets: &[Target], strikers: &[Figure], canvas: &mut Canvas) {
    for target in targets {
        canvas.put(Depth::Ground, ring(target.enemy.at, 74.0).tinted(AMBER));
    }
    for striker in strikers {
        canvas.badge("icons/warning", centre_of(striker.at) + Vec2::new(0.0, 21.0), RED);
    }
}

fn selection(view: &View, figure: &Figure, canvas: &mut Canvas) {
    let colour = side_colour(view.level.livery(figure.side)).with_alpha(0.14);
    canvas.put(Depth::Ground, Mark::new("effects/glow", centre_of(figure.at)).sized(120.0).tinted(colour));
    for size in [70.0, 72.0] {
        canvas.put(Depth::Ground, ring(figure.at, size));
    }
}

fn intent(view: &View, selected: Option<&Figure>, intent: &Intent, canvas: &mut Canvas) {
    for &at in &intent.marked {
        square(at, INK.with_alpha(0.7), canvas);
    }
    if let Some(figure) = selected {
        path(figure.at, intent, canvas);
        shields(view, intent.walk.last().map_or(figure.at, |last| last.at), canvas);
    }
    if let Some(figure) = selected
        && let Some(attack) = &intent.attack
    {
        let from = intent.walk.last().map_or(figure.at, |step| step.at);
        aim(from, intent, attack, canvas);
    } else if view.deck().tile(intent.at).is_inside() {
        let colour = if intent.refusal.is_some() { RED.with_alpha(0.5) } else { INK.with_alpha(0.8) };
        canvas.put(Depth::Marks, brackets(intent.at).tinted(colour));
    }
}

/// A step that a known watcher covers is red, and bears an eye.
fn path(mut from: Square, intent: &Intent, canvas: &mut Canvas) {
    for step in &intent.walk {
        let colour = if step.is_watched { RED } else { INK };
        dashes(centre_of(from), centre_of(step.at), colour, 0.0, canvas);
        if step.is_watched {
            let eye = Mark::new("icons/watch", centre_of(step.at) + Vec2::splat(16.0));
            canvas.put(Depth::Marks, eye.sized(24.0).tinted(RED));
        }
        from = step.at;
    }
    if let Some(last) = intent.walk.last() {
        canvas.put(Depth::Air, Mark::new("effects/dot", centre_of(last.at)).sized(84.0));
    }
}

/// A shield on each side that has a crate, or a wall with an end to fire round.
fn shields(view: &View, at: Square, canvas: &mut Canvas) {
    for side in at.neighbours().into_iter().filter(|&side| gives_cover(&view.occupancy, side)) {
        let ends = [side.offset(side.y - at.y, side.x - at.x), side.offset(at.y - side.y, at.x - side.x)];
        if !view.occupancy.is_solid(side) || ends.iter().any(|&end| !view.occupancy.is_solid(end)) {
            let place = centre_of(at).lerp(centre_of(side), 0.5);
            canvas.put(Depth::Marks, Mark::new("icons/defence", place).sized(34.0).tinted(SPACE));
            canvas.put(Depth::Marks, Mark::new("icons/defence", place).sized(27.0).tinted(CYAN));
        }
    }
}

fn dashes(from: Vec2, to: Vec2, colour: Color, inset: f32, canvas: &mut Canvas) {
    let way = (to - from).normalize_or_zero();
    let mut along = inset + 8.0;
    while along < from.distance(to) - inset {
        let dash = Mark::new("effects/dot", from + way * along).shaped(Vec2::new(44.0, 17.0));
        canvas.put(Depth::Air, dash.turned(way.to_angle()).tinted(colour));
        along += 16.0;
    }
}

fn aim(from: Square, intent: &Intent, attack: &Attack, canvas: &mut Canvas) {
    if let Attack::Area { throw, landings, .. } = attack {
        for &at in &throw.squares {
            square(at, Color::srgba(1.0, 0.5, 0.15, 0.6), canvas);
        }
        for &(at, chance) in landings.iter().skip(1) {
            let bounce = Mark::new("effects/dot", centre_of(at)).sized(30.0 + 170.0 * (chance as f32).sqrt());
            canvas.put(Depth::Air, bounce.tinted(AMBER.with_alpha(0.8)));
        }
    }
    let colour = if intent.refusal.is_some() { RED } else { AMBER };
    dashes(centre_of(from), centre_of(intent.at), colour, SQUARE * 0.45, canvas);
    canvas.put(Depth::Marks, brackets(intent.at).sized(72.0).tinted(colour));
}

pub(super) fn point_out_lesson(battle: Shown, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
    if battle.replay.is_none()
        && let Some(at) = battle.playback.lesson().and_then(|lesson| lesson.at)
    {
        canvas.put(Depth::Marks, ring(at, 92.0 + 8.0 * (clock.0 * 2.5).sin()).tinted(AMBER));
    }
}
