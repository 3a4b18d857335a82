//! The `rush` yardstick. It measures the other players, so it must stay this simple, and no weaker.

use super::legal;
use super::perception::maps::{Approach, distances, enemy_squares, press_on};
use super::perception::walking::{Vicinity, is_large};
use super::team::errands::{chore, goals, would_suffocate};
use crate::battle::{Figure, FireMode, Order, Turn, View, cost};
use crate::board::{FAR, Square};

/// The enemies, and the figure's objective.
fn targets(view: &View, enemies: &[Square], figure: &Figure) -> Vec<Square> {
    let has_errands = figure.side.is_team() || would_suffocate(view, figure, figure.at);
    if has_errands { [enemies, &goals(view, figure)].concat() } else { enemies.to_vec() }
}

/// Those in a vicinity. On a large ship it saves measuring from all the rest.
fn local(targets: &[Square], near: Vicinity) -> Vec<Square> {
    let mut local = targets.to_vec();
    local.retain(|&at| near.contains(at));
    local
}

/// The squad, or the defender's room, that is nearest to an enemy or objective.
pub fn activate(view: &View) -> Option<Order> {
    let ready: Vec<_> = view.own().filter(|figure| figure.turn == Turn::Ready).collect();
    let targets = targets(view, &enemy_squares(view), ready.first()?);
    let nearest_to = |targets, limits: &[i32]| {
        let approach = Approach::new(view, targets);
        limits.iter().find_map(|&limit| {
            let within = ready.iter().filter(|figure| approach.of(view, figure).is_within(figure.at, limit));
            within.min_by_key(|figure| approach.from(view, figure))
        })
    };
    let near = Vicinity::of(ready.iter().map(|figure| figure.at));
    let nearest = nearest_to(local(&targets, near), &[4, 8, 12, Vicinity::BLOCK])
        .or_else(|| nearest_to(targets, &[32, 48, 64, 96, FAR]))?;
    let room = legal(view, Order::activate_room(nearest.at));
    Some(room.unwrap_or(Order::activate_squad(nearest.squad)))
}

pub fn act(view: &View) -> Option<Order> {
    let enemies = enemy_squares(view);
    let mut squad = view.acting().filter(|figure| figure.ap > 0);
    squad.find_map(|figure| {
        attack(view, figure).or_else(|| chore(view, figure)).or_else(|| approach(view, &enemies, figure))
    })
}

/// Gear is kept for nests; the weapon in hand is used on the nearest enemy that it can reach.
fn attack(view: &View, actor: &Figure) -> Option<Order> {
    let figure = actor.id;
    if actor.side.is_team()
        && let Some(order) = view.nests.iter().find_map(|nest| burn(view, actor, nest.at))
    {
        return Some(order);
    }
    if !view.occupancy.sees_another_side(actor.at, actor.side) {
        return None;
    }
    let mut enemies: Vec<_> = view.occupancy.in_sight(actor.at, view.enemies(), |enemy| enemy.at).collect();
    enemies.sort_by_key(|enemy| enemy.at.distance(actor.at));
    enemies.into_iter().find_map(|enemy| {
        let shoot = Order::Shoot { figure, target: enemy.id, mode: FireMode::Single };
        let blast = actor.weapon.map(|arm| Order::Blast { figure, weapon: arm.id, at: enemy.at });
        let fight = Order::Fight { figure, target: enemy.id };
        [Some(shoot), blast, Some(fight)].into_iter().flatten().find_map(|order| legal(view, order))
    })
}

fn burn(view: &View, actor: &Figure, nest: Square) -> Option<Order> {
    let mut burners = actor.arms().filter(|arm| view.burns_a_nest(arm.id));
    burners.find_map(|arm| legal(view, Order::Blast { figure: actor.id, weapon: arm.id, at: nest }))
}

/// As short a move as gets it nearer, so that it attacks the moment it can.
fn approach(view: &View, enemies: &[Square], figure: &Figure) -> Option<Order> {
    let targets = targets(view, enemies, figure);
    let is_large = is_large(view, figure);
    let mut way = distances(view, &local(&targets, Vicinity::of([figure.at])), is_large);
    if !way.is_within(figure.at, Vicinity::BLOCK) {
        way = distances(view, &targets, is_large);
    }
    let go = |ap: i32| press_on(view, figure, &way, ap.min(figure.ap));
    go(cost::step(figure)).or_else(|| go(figure.ap))
}
