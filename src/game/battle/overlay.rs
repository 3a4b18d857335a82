//! Painting what a click would do: where the figure can go, its path, its line of fire, a blast and its bounces.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::danger::Danger;
use super::intent::{Attack, Intent};
use super::outlook::Outlook;
use super::preview::Preview;
use super::screen::Shown;
use crate::battle::{Choice, Prompt, Turn};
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
    let Some(view) = battle.selection.live().filter(|_| battle.playback.is_idle()) else { return };
    let pulse = 0.6 + 0.3 * (clock.0 * 4.0).sin();
    match &view.prompt {
        Some(Prompt::Question(question)) => {
            question.options.iter().for_each(|&choice| offer(choice, pulse, &mut canvas))
        }
        Some(Prompt::Activate) => {
            for figure in view.own().filter(|figure| figure.turn == Turn::Ready) {
                canvas.put(
                    Depth::Ground,
                    Mark::new("effects/ring", centre_of(figure.at))
                        .sized(68.0)
                        .tinted(side_colour(view.level.livery(view.side)).with_alpha(pulse)),
                );
            }
        }
        _ => {}
    }
    let line = camera.in_world(1.6).max(2.0);
    let hovered = &preview.hovered_danger;
    // One enemy's danger is easier to read by itself.
    if hovered.walk.is_empty() {
        reach(&preview.reach, line, &mut canvas);
        danger(&preview.danger, line, &mut canvas);
    }
    danger(hovered, line, &mut canvas);
    for &at in &preview.cover {
        let corner = centre_of(at) + Vec2::new(20.0, 20.0);
        canvas
            .put(Depth::Pieces, Mark::block(corner).sized(4.0 * line).turned(FRAC_PI_4).tinted(AMBER.with_alpha(0.8)));
    }
    area(&preview.hovered_cover, AMBER, 0.16, line, &mut canvas);
    if let Some(Outlook::Alone { targets, strikers }) = &preview.outlook {
        for (enemy, ..) in targets {
            canvas.put(Depth::Ground, Mark::new("effects/ring", centre_of(enemy.at)).sized(74.0).tinted(AMBER));
        }
        for striker in strikers {
            let above = centre_of(striker.at) + Vec2::new(-22.0, 24.0);
            canvas.put(Depth::Marks, Mark::new("effects/dot", above).sized(110.0).tinted(SPACE));
            canvas.put(Depth::Marks, Mark::new("icons/warning", above).sized(24.0).tinted(RED));
        }
    }
    for &at in &preview.targets {
        canvas.put(Depth::Ground, Mark::new("effects/brackets", centre_of(at)).tinted(RED.with_alpha(0.8)));
    }
    let Some(intent) = &preview.intent else { return selection(&battle, &mut canvas) };
    let from = battle.selection.figure().map(|figure| figure.at);
    intent.marked.iter().for_each(|&at| square(at, INK.with_alpha(0.7), &mut canvas));
    from.into_iter().for_each(|from| path(from, intent, &mut canvas));
    if let Some((from, attack)) = from.zip(intent.attack.as_ref()) {
        aim(intent.walk.last().map_or(from, |step| step.at), intent, attack, &mut canvas);
    } else if view.deck().tile(intent.at).is_inside() {
        let colour = if intent.refusal.is_some() { RED.with_alpha(0.5) } else { INK.with_alpha(0.8) };
        canvas.put(Depth::Marks, Mark::new("effects/brackets", centre_of(intent.at)).tinted(colour));
    }
    selection(&battle, &mut canvas);
}

fn area(squares: &BTreeSet<Square>, colour: Color, opacity: f32, line: f32, canvas: &mut Canvas) {
    squares
        .iter()
        .for_each(|&at| canvas.put(Depth::Pieces, Mark::block(centre_of(at)).tinted(colour.with_alpha(opacity))));
    canvas.outline(squares, line, colour.with_alpha(0.35 + 3.5 * opacity));
}

/// Brighter where an attack would remain.
fn reach(squares: &[(Square, bool)], line: f32, canvas: &mut Canvas) {
    area(&squares.iter().map(|&(at, _)| at).collect(), CYAN, 0.045, line, canvas);
    area(
        &squares.iter().filter(|(_, keeps_a_shot)| *keeps_a_shot).map(|&(at, _)| at).collect(),
        CYAN,
        0.12,
        line,
        canvas,
    );
}

/// Filled where an enemy could walk, and hatched where it could strike.
fn danger(danger: &Danger, line: f32, canvas: &mut Canvas) {
    danger
        .walk
        .iter()
        .for_each(|&at| canvas.put(Depth::Pieces, Mark::block(centre_of(at)).tinted(RED.with_alpha(0.1))));
    for &at in &danger.strike {
        canvas.put(Depth::Pieces, Mark::new("effects/hatch", centre_of(at)).tinted(RED.with_alpha(0.2)));
    }
    canvas.outline(&(&danger.strike | &danger.walk), line, RED.with_alpha(0.9));
}

fn selection(battle: &Shown, canvas: &mut Canvas) {
    let view = &battle.playback.view;
    if let Some(figure) = battle.selection.figure() {
        canvas.put(
            Depth::Ground,
            Mark::new("effects/glow", centre_of(figure.at))
                .sized(120.0)
                .tinted(side_colour(view.level.livery(figure.side)).with_alpha(0.4)),
        );
        for size in [72.0, 75.0] {
            canvas.put(Depth::Ground, Mark::new("effects/ring", centre_of(figure.at)).sized(size));
        }
    }
}

fn square(at: Square, colour: Color, canvas: &mut Canvas) {
    canvas.put(Depth::Pieces, Mark::new("effects/square", centre_of(at)).tinted(colour));
}

fn offer(choice: Choice, pulse: f32, canvas: &mut Canvas) {
    let (icon, at) = match choice {
        Choice::Hold { at } | Choice::Deploy { at } => ("icons/squad", at),
        Choice::Weld { at, .. } => ("icons/weld", at),
        Choice::Nest { at } => ("icons/nest", at),
        _ => return,
    };
    canvas.put(Depth::Marks, Mark::new("effects/glow", centre_of(at)).sized(150.0).tinted(Color::BLACK));
    canvas.put(Depth::Marks, Mark::new("effects/ring", centre_of(at)).sized(84.0 + 10.0 * pulse).tinted(AMBER));
    canvas.put(Depth::Marks, Mark::new(icon, centre_of(at)).sized(52.0).tinted(AMBER));
}

/// A step that a known watcher covers is red, and bears an eye.
fn path(mut from: Square, intent: &Intent, canvas: &mut Canvas) {
    for step in &intent.walk {
        let colour = if step.is_watched { RED } else { INK };
        dashes(centre_of(from), centre_of(step.at), colour, 0.0, canvas);
        if step.is_watched {
            canvas.put(
                Depth::Marks,
                Mark::new("icons/watch", centre_of(step.at) + Vec2::splat(16.0)).sized(24.0).tinted(RED),
            );
        }
        from = step.at;
    }
    if let Some(last) = intent.walk.last() {
        canvas.put(Depth::Air, Mark::new("effects/dot", centre_of(last.at)).sized(84.0));
    }
}

fn dashes(from: Vec2, to: Vec2, colour: Color, inset: f32, canvas: &mut Canvas) {
    let way = (to - from).normalize_or_zero();
    let length = from.distance(to);
    for along in (0..).map(|dash| inset + 8.0 + 16.0 * dash as f32).take_while(|along| *along < length - inset) {
        canvas.put(
            Depth::Air,
            Mark::new("effects/dot", from + way * along)
                .shaped(Vec2::new(44.0, 17.0))
                .turned(way.to_angle())
                .tinted(colour),
        );
    }
}

fn aim(from: Square, intent: &Intent, attack: &Attack, canvas: &mut Canvas) {
    let colour = if intent.refusal.is_some() { RED } else { AMBER };
    if let Attack::Area { throw, landings, .. } = attack {
        throw.squares.iter().for_each(|&at| square(at, Color::srgba(1.0, 0.5, 0.15, 0.9), canvas));
        for &(at, chance) in landings.iter().skip(1) {
            canvas.put(
                Depth::Air,
                Mark::new("effects/dot", centre_of(at))
                    .sized(30.0 + 170.0 * (chance as f32).sqrt())
                    .tinted(AMBER.with_alpha(0.8)),
            );
        }
    }
    dashes(centre_of(from), centre_of(intent.at), colour, SQUARE * 0.45, canvas);
    canvas.put(Depth::Marks, Mark::new("effects/brackets", centre_of(intent.at)).sized(72.0).tinted(colour));
}

pub(super) fn point_out_lesson(battle: Shown, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
    if let Some(at) = battle.playback.lesson().and_then(|(_, lesson)| lesson.at).filter(|_| battle.replay.is_none()) {
        canvas.put(
            Depth::Marks,
            Mark::new("effects/ring", centre_of(at)).sized(92.0 + 8.0 * (clock.0 * 2.5).sin()).tinted(AMBER),
        );
    }
}
