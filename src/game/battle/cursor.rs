//! The board by keyboard: a cursor that stands in for the mouse.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::preview::Preview;
use super::screen::Controls;
use crate::battle::{Prompt, View};
use crate::board::Square;
use crate::content::FigureId;
use crate::game::board::BoardCamera;
use crate::game::ui::{Bind, Keyboard, Layer, Layers, Toast};
use crate::game::words;
use crate::save::Settings;

const STEPS: [(Bind, IVec2); 4] = [
    (Bind::CursorUp, IVec2::NEG_Y),
    (Bind::CursorDown, IVec2::Y),
    (Bind::CursorLeft, IVec2::NEG_X),
    (Bind::CursorRight, IVec2::X),
];

#[derive(SystemParam)]
pub(super) struct Keys<'w> {
    keyboard: Res<'w, Keyboard>,
    held: Res<'w, ButtonInput<KeyCode>>,
    settings: Res<'w, Settings>,
}

/// What is worth jumping to: the choices of set-up, a figure to activate, or else enemies, nests and counters, nearest first.
fn landmarks(view: &View, preview: &Preview, from: Square) -> Vec<Square> {
    let mut squares: Vec<_> = match &view.prompt {
        Some(Prompt::Question(question)) => {
            return question.options.iter().filter_map(|choice| choice.square()).collect();
        }
        Some(Prompt::Activate) => view.own().map(|figure| figure.at).collect(),
        _ if !preview.targets.is_empty() => preview.targets.clone(),
        _ => {
            let enemies = view.enemies().map(|enemy| enemy.at);
            let nests = view.nests.iter().map(|nest| nest.at);
            let counters = view.counters.iter().map(|counter| counter.at);
            let consoles = view.progress.consoles.iter().filter(|console| !console.used).map(|console| console.at);
            enemies.chain(nests).chain(counters).chain(consoles).filter(|&at| view.occupancy.sees(from, at)).collect()
        }
    };
    squares.sort_by_key(|&at| (at.distance(from), at));
    squares
}

/// Where the cursor starts from.
fn origin(battle: &Controls) -> Square {
    let view = &battle.playback.view;
    match battle.selection.figure().or(view.own().next()) {
        Some(figure) => figure.at,
        None => Square::new(view.deck().width() / 2, view.deck().height() / 2),
    }
}

fn next_landmark(battle: &Controls, preview: &Preview, pointer: Option<Square>) -> Option<Square> {
    let squares = landmarks(battle.selection.live()?, preview, origin(battle));
    let after = squares.iter().position(|&at| Some(at) == pointer).map_or(0, |index| index + 1);
    squares.get(after).or(squares.first()).copied()
}

pub(super) fn steer(
    keys: Keys,
    layers: Res<Layers>,
    preview: Res<Preview>,
    mut battle: Controls,
    mut camera: ResMut<BoardCamera>,
    mut toast: ResMut<Toast>,
    mut last_selected: Local<Option<FigureId>>,
) {
    let prompt = battle.selection.live().and_then(|view| view.prompt.as_ref());
    let is_offered_fate = matches!(prompt, Some(Prompt::Question(question)) if question.fate_offer.is_some());
    if *last_selected != battle.selection.id || is_offered_fate {
        camera.pointer = None;
    }
    *last_selected = battle.selection.id;
    if is_offered_fate || layers.in_front() != Layer::Screen {
        return;
    }
    for press in keys.keyboard.presses() {
        let is = |bind: Bind| bind.key(&keys.settings) == press.key;
        // With Control, a click has the whole squad fire.
        let is_for_cursor = press.is_plain() || (press.is_chord && is(Bind::Click));
        if !is_for_cursor {
            continue;
        }
        if let Some((_, step)) = STEPS.into_iter().find(|&(bind, _)| is(bind)) {
            let deck = battle.playback.view.deck();
            let next = camera.pointer.unwrap_or(origin(&battle)).offset(step.x, step.y);
            camera.point_at(Square::new(next.x.clamp(0, deck.width() - 1), next.y.clamp(0, deck.height() - 1)));
        } else if is(Bind::NextTarget) {
            match next_landmark(&battle, &preview, camera.pointer) {
                Some(at) => camera.point_at(at),
                None => toast.say(say!(hud_no_target)),
            }
        } else if is(Bind::Click)
            && !press.is_repeat
            && let Some(at) = camera.pointer
            && let Err(refusal) = battle.click_with(at, &keys.held, false)
        {
            toast.say(words::refusal(&refusal));
        }
    }
}
