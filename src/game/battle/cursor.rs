//! The board by keyboard: a cursor that stands in for the mouse.

use bevy::prelude::*;

use super::preview::Preview;
use super::screen::Controls;
use crate::battle::{Prompt, View};
use crate::board::Square;
use crate::content::FigureId;
use crate::game::board::BoardCamera;
use crate::game::ui::{Bind, Keyboard, Layer, Layers, Toast};
use crate::save::Settings;

const STEPS: [(Bind, i32, i32); 4] =
    [(Bind::CursorUp, 0, -1), (Bind::CursorDown, 0, 1), (Bind::CursorLeft, -1, 0), (Bind::CursorRight, 1, 0)];

/// What is worth jumping to: the choices of set-up, a figure to activate, or else enemies, nests and counters, nearest first.
fn landmarks(view: &View, preview: &Preview, from: Square) -> Vec<Square> {
    let mut squares: Vec<_> = match &view.prompt {
        Some(Prompt::Question(question)) => {
            return question.options.iter().filter_map(|choice| choice.square()).collect();
        }
        Some(Prompt::Activate) => view.own().map(|figure| figure.at).collect(),
        _ if !preview.targets.is_empty() => preview.targets.clone(),
        _ => {
            let nests = view.nests.iter().map(|nest| nest.at);
            let counters = view.counters.iter().map(|counter| counter.at);
            view.enemies()
                .map(|enemy| enemy.at)
                .chain(nests)
                .chain(counters)
                .chain(view.progress.consoles.iter().filter(|console| !console.used).map(|console| console.at))
                .filter(|&at| view.occupancy.sees(from, at))
                .collect()
        }
    };
    squares.sort_by_key(|&at| (at.distance(from), at));
    squares
}

pub(super) fn steer(
    (keyboard, keys): (Res<Keyboard>, Res<ButtonInput<KeyCode>>),
    (settings, layers, preview): (Res<Settings>, Res<Layers>, Res<Preview>),
    (mut battle, mut camera, mut toast): (Controls, ResMut<BoardCamera>, ResMut<Toast>),
    mut last_selected: Local<Option<FigureId>>,
) {
    let is_offered_fate = matches!(battle.selection.live().and_then(|view| view.prompt.as_ref()), Some(Prompt::Question(question)) if question.fate_offer.is_some());
    if std::mem::replace(&mut *last_selected, battle.selection.id) != battle.selection.id || is_offered_fate {
        camera.pointer = None;
    }
    // With Control, a click has the whole squad fire.
    let is_click = |key| key == Bind::Click.key(&settings);
    let presses = keyboard.presses().filter(|press| {
        (press.is_plain() || (press.is_chord && is_click(press.key)))
            && layers.in_front() == Layer::Screen
            && !is_offered_fate
    });
    for press in presses {
        let view = &battle.playback.view;
        let is = |bind: Bind| bind.key(&settings) == press.key;
        let middle = Square::new(view.deck().width() / 2, view.deck().height() / 2);
        let home = battle.selection.figure().or(view.own().next()).map_or(middle, |figure| figure.at);
        if let Some((_, dx, dy)) = STEPS.into_iter().find(|&(bind, ..)| is(bind)) {
            let next = camera.pointer.unwrap_or(home).offset(dx, dy);
            camera.point_at(Square::new(
                next.x.clamp(0, view.deck().width() - 1),
                next.y.clamp(0, view.deck().height() - 1),
            ));
        } else if is(Bind::NextTarget) {
            let squares = battle.selection.live().map_or_else(Vec::new, |view| landmarks(view, &preview, home));
            let after = squares.iter().position(|&at| Some(at) == camera.pointer).map_or(0, |index| index + 1);
            squares
                .get(after)
                .or(squares.first())
                .map_or_else(|| toast.say("No target is in sight"), |&at| camera.point_at(at));
        } else if let Some(at) = camera.pointer.filter(|_| is(Bind::Click) && !press.is_repeat) {
            battle.click_with(at, &keys).unwrap_or_else(|refusal| toast.say(refusal));
        }
    }
}
