//! What to show before a click. It is worked out again only when the view, the selection or the cursor changes.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::danger::Danger;
use super::intent::Intent;
use super::outlook::Outlook;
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
    /// The squares on which this side's watchers would answer a step.
    pub cover: BTreeSet<Square>,
    /// From every enemy, while the player asks for that.
    pub danger: Danger,
    pub intent: Option<Intent>,
    pub outlook: Option<Outlook>,
    /// Of the friend or the enemy under the cursor.
    pub hovered_cover: BTreeSet<Square>,
    pub hovered_danger: Danger,
    of: Option<Subject>,
    hovered: Option<Square>,
}

type Subject = (u32, Option<FigureId>, Mode, bool);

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
    let of = Some((playback.revision, selection.id, selection.mode, selection.shows_danger));
    let figure = selection.figure();
    let victim = selection.figure().or(view.own().next());
    if preview.of != of {
        let is_in_danger = victim.filter(|_| selection.shows_danger);
        *preview = Preview {
            reach: figure.map(|figure| reach(view, figure, selection.mode)).unwrap_or_default(),
            targets: figure.map(|figure| targets(view, figure, selection.mode)).unwrap_or_default(),
            cover: view.own().filter(|own| own.watching).flat_map(|watcher| view.cover_of(watcher)).collect(),
            danger: is_in_danger.map(|victim| Danger::of(view, victim, |_| true)).unwrap_or_default(),
            of,
            ..default()
        };
    }
    if std::mem::replace(&mut preview.hovered, camera.hovered) != camera.hovered {
        let at = camera.hovered;
        preview.intent = at.and_then(|at| Intent::of(&selection, view, at));
        preview.outlook =
            figure.zip(preview.intent.as_ref()).and_then(|(figure, intent)| Outlook::of(view, figure, intent));
        let friend = at.and_then(|at| view.figure_at(at)).filter(|friend| friend.side == view.side && friend.watching);
        preview.hovered_cover = friend.into_iter().flat_map(|watcher| view.cover_of(watcher)).collect();
        let victim = victim.filter(|_| !matches!(selection.mode, Mode::Area(_)));
        preview.hovered_danger =
            victim.map(|victim| Danger::of(view, victim, |foe| Some(foe) == at)).unwrap_or_default();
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
    let Mode::Shoot(mode) = mode else { return Vec::new() };
    let figure = actor.id;
    let can_attack = |target| {
        [Order::Shoot { figure, target, mode }, Order::Fight { figure, target }]
            .iter()
            .any(|order| view.check(order).is_ok())
    };
    view.enemies().filter(|enemy| can_attack(enemy.id)).map(|enemy| enemy.at).collect()
}
