//! What to show before a click. It is worked out again only when the view, the selection or the cursor changes.

use bevy::prelude::*;

use super::intent::Intent;
use super::playback::Playback;
use super::selection::{Mode, Selection};
use crate::battle::{Figure, FireMode, Order, View, cost, gun_of, routes};
use crate::board::{FAR, Square};
use crate::content::FigureId;
use crate::game::board::BoardCamera;

#[derive(Resource, Default)]
pub struct Preview {
    /// Squares in reach, and whether an attack would remain on arriving.
    pub reach: Vec<(Square, bool)>,
    /// Enemies that could be attacked from here.
    pub targets: Vec<Square>,
    pub intent: Option<Intent>,
    of: Option<Subject>,
}

type Subject = (u32, Option<FigureId>, Mode, Option<Square>);

pub(super) fn refresh(
    selection: Res<Selection>,
    playback: Res<Playback>,
    camera: Res<BoardCamera>,
    mut preview: ResMut<Preview>,
) {
    let Some(view) = selection.live().filter(|_| playback.is_idle()) else {
        *preview = Preview::default();
        return;
    };
    let of = Some((playback.revision, selection.id, selection.mode, camera.hovered));
    if preview.of != of {
        let figure = selection.figure();
        *preview = Preview {
            reach: figure.map(|figure| reach(view, figure, selection.mode)).unwrap_or_default(),
            targets: figure.map(|figure| targets(view, figure, selection.mode)).unwrap_or_default(),
            intent: camera.hovered.and_then(|at| Intent::of(&selection, view, at)),
            of,
        };
    }
}

/// The AP of a figure's cheapest attack with what it holds.
pub fn attack_cost(view: &View, figure: &Figure) -> i32 {
    match gun_of(&view.level, figure) {
        Ok(_) => cost::shot(FireMode::Single),
        Err(_) if figure.weapon.is_some_and(|arm| arm.is_loaded()) => cost::BLAST,
        Err(_) => cost::fight(view.kind(figure)),
    }
}

fn reach(view: &View, figure: &Figure, mode: Mode) -> Vec<(Square, bool)> {
    match mode {
        Mode::Area(weapon) => view
            .deck()
            .squares()
            .filter(|&at| view.can_throw(figure, weapon, at).is_ok())
            .map(|at| (at, false))
            .collect(),
        Mode::March | Mode::Give(_) => Vec::new(),
        Mode::Shoot(_) | Mode::Fight => {
            let limit = figure.ap / cost::step(figure);
            let steps = routes(&view.level, &view.occupancy, figure, limit);
            let squares = figure.at.around(limit).filter(|&at| steps[at] < FAR && view.occupancy.is_free(at));
            squares.map(|at| (at, figure.ap - steps[at] * cost::step(figure) >= attack_cost(view, figure))).collect()
        }
    }
}

fn targets(view: &View, actor: &Figure, mode: Mode) -> Vec<Square> {
    let (Mode::Shoot(mode), figure) = (mode, actor.id) else { return Vec::new() };
    let can_attack = |target| {
        [Order::Shoot { figure, target, mode }, Order::Fight { figure, target }]
            .iter()
            .any(|order| view.check(order).is_ok())
    };
    view.enemies().filter(|enemy| can_attack(enemy.id)).map(|enemy| enemy.at).collect()
}
