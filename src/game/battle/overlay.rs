//! Painting what a click would do: where the figure can go, its path, its line of fire, a blast and its bounces.

use bevy::prelude::*;

use super::intent::{Attack, Intent};
use super::preview::Preview;
use super::screen::Shown;
use crate::battle::{Choice, Prompt, Turn};
use crate::board::Square;
use crate::game::board::{Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::pacing::Pulse;
use crate::game::ui::{AMBER, CYAN, INK, RED, side_colour};

pub(super) fn paint(battle: Shown, preview: Res<Preview>, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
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
                        .tinted(side_colour(view.side).with_alpha(pulse)),
                );
            }
        }
        _ => {}
    }
    for &(at, keeps_a_shot) in &preview.reach {
        square(at, if keeps_a_shot { CYAN.with_alpha(0.5) } else { CYAN.with_alpha(0.11) }, &mut canvas);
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

fn selection(battle: &Shown, canvas: &mut Canvas) {
    if let Some(figure) = battle.selection.figure() {
        canvas.put(
            Depth::Ground,
            Mark::new("effects/glow", centre_of(figure.at))
                .sized(120.0)
                .tinted(side_colour(figure.side).with_alpha(0.4)),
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
    let (way, length) = ((to - from).normalize_or_zero(), from.distance(to));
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
