//! The words that stay on the board. Each lies beneath the pieces, on the nearest stretch of deck that has none.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::canvas::SMALLEST_TYPE;
use super::{BoardCamera, Canvas, HasScene, SQUARE, centre_of};
use crate::battle::{NEST_RETURNS_AFTER, View};
use crate::board::Square;
use crate::content::{DoorState, Goal, Side};
use crate::game::ui::*;
use crate::game::words::{shortened, subject};

const SIZE: f32 = 17.0;
/// In letters. The list of objectives has the whole name.
const LONGEST: usize = 24;
/// How far a label may stray from what it names, in squares.
const STRAY: i32 = 3;

struct Label {
    near: Square,
    words: String,
    colour: Color,
}

pub(super) fn paint<S: HasScene>(scene: Res<S>, camera: Res<BoardCamera>, mut canvas: ResMut<Canvas>) {
    let view = &scene.view;
    let labels: Vec<_> = breaches(view).chain(objectives(view)).chain(consoles(view)).chain(nests(view)).collect();
    let mut taken = if labels.is_empty() { BTreeSet::new() } else { pieces(view) };
    for Label { near, words, colour } in labels {
        let letters = words.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let width = 0.66 * letters as f32 * SIZE.max(camera.in_world(SMALLEST_TYPE));
        let half = (width / SQUARE / 2.0 + 0.5) as i32;
        let within_the_deck = Square::new(near.x.min(view.deck().width() - 1 - half).max(half), near.y);
        let at = clearest(within_the_deck, half, &mut taken);
        canvas.label(words, centre_of(at), SIZE, colour);
    }
}

/// The middle of the row of squares, `half` to each side, that covers least. The row is then taken.
fn clearest(near: Square, half: i32, taken: &mut BTreeSet<Square>) -> Square {
    let span = |middle: Square| (-half..=half).map(move |dx| middle.offset(dx, 0));
    let rank =
        |&at: &Square| (span(at).filter(|at| taken.contains(at)).count(), at.steps_to(near), at.x != near.x, -at.y);
    let best = near.around(STRAY).min_by_key(rank).unwrap_or(near);
    taken.extend(span(best));
    best
}

fn pieces(view: &View) -> BTreeSet<Square> {
    let figures = view.figures.iter().map(|figure| figure.at).chain(view.blips.iter().map(|blip| blip.at));
    let kit = view.counters.iter().map(|counter| counter.at).chain(view.weapons.iter().map(|lying| lying.at));
    let places = view.nests.iter().map(|nest| nest.at).chain(view.open_objectives().filter_map(|(.., state)| state.at));
    let barred = view.doors.iter().filter(|door| door.state.is_shut() && door.state != DoorState::Closed);
    figures
        .chain(barred.flat_map(|door| view.deck().door_squares(door.id)).copied())
        .chain(kit)
        .chain(view.progress.consoles.iter().map(|console| console.at))
        .chain(places)
        .chain(way_out(view).iter().copied())
        .collect()
}

pub(super) fn way_out(view: &View) -> &[Square] {
    view.way_out(if view.side.is_team() { view.side } else { Side::Team1 })
}

fn objectives(view: &View) -> impl Iterator<Item = Label> {
    view.open_objectives().filter_map(|(index, goal, state)| {
        let name = shortened(&subject(&view.level.objectives[index]), LONGEST);
        Some(match goal {
            Goal::Escape { .. } => Label { near: *way_out(view).last()?, words: say!(board_way_out), colour: GREEN },
            Goal::Kill { figure, .. } => match view.figure(figure) {
                Some(quarry) => Label { near: quarry.at, words: name, colour: AMBER },
                None => Label { near: state.at?, words: say!(board_look_here, name), colour: AMBER },
            },
            Goal::Protect { figure } => Label { near: view.figure(figure)?.at, words: name, colour: GREEN },
            Goal::Hold { at, .. } => Label { near: at, words: say!(board_hold, name), colour: AMBER },
            _ => Label { near: state.at?, words: name, colour: AMBER },
        })
    })
}

fn consoles(view: &View) -> impl Iterator<Item = Label> {
    let unused = view.progress.consoles.iter().filter(|console| !console.used);
    unused.map(|console| Label { near: console.at, words: console.name.to_string(), colour: CYAN })
}

fn nests(view: &View) -> impl Iterator<Item = Label> {
    let returning = if view.rules.holds_a_room { &view.burnt_nests[..] } else { &[] };
    returning.iter().filter_map(|nest| {
        let round = nest.burnt? + NEST_RETURNS_AFTER;
        Some(Label { near: nest.at, words: say!(board_nest_returns, round), colour: PURPLE })
    })
}

fn breaches(view: &View) -> impl Iterator<Item = Label> {
    view.hazards.breaches.iter().map(|breach| {
        let (words, colour) = match breach.round + 1 - view.progress.round {
            ..0 => (say!(board_vacuum), FROST.with_alpha(0.7)),
            0 => (say!(board_last_air), RED),
            1 => (say!(board_doors_seal), AMBER),
            left => (say!(board_air_left, rounds = left + 1), AMBER),
        };
        Label { near: view.deck().middle(breach.section), words, colour }
    })
}

#[test]
fn a_label_moves_off_the_pieces_and_off_other_labels() {
    let near = Square::new(5, 5);
    let mut taken = BTreeSet::from([near, near.offset(1, 1)]);
    assert_eq!([(); 2].map(|()| clearest(near, 1, &mut taken)), [near.offset(0, -1), near.offset(0, 2)]);
}
