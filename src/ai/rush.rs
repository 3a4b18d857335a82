//! The `rush` yardstick. It measures the other players, so it must stay this simple, and no weaker.

use super::legal;
use super::perception::maps::{Approach, distances, enemy_squares, press_on};
use super::perception::walking::is_large;
use super::team::errands::{chore, goals};
use crate::battle::{Figure, FireMode, Order, Turn, View, cost};
use crate::board::{FAR, Square};

/// The enemies, and the figure's objective.
fn targets(view: &View, figure: &Figure) -> Vec<Square> {
    let mut targets = enemy_squares(view);
    targets.extend(goals(view, figure));
    targets
}

/// The squad, or the defender's room, that is nearest to an enemy or objective.
pub fn activate(view: &View) -> Option<Order> {
    let ready = || view.own().filter(|figure| figure.turn == Turn::Ready);
    let approach = Approach::new(view, targets(view, ready().next()?));
    let within = |limit| {
        ready()
            .filter(|figure| approach.of(view, figure).is_within(figure.at, limit))
            .min_by_key(|figure| approach.from(view, figure))
    };
    let nearest = [8, 16, 32, 48, 64, 96, FAR].into_iter().find_map(within)?;
    let room = legal(view, Order::activate_room(nearest.at));
    Some(room.unwrap_or(Order::activate_squad(nearest.squad)))
}

pub fn act(view: &View) -> Option<Order> {
    let mut squad = view.acting().filter(|figure| figure.ap > 0);
    squad.find_map(|figure| attack(view, figure).or_else(|| chore(view, figure)).or_else(|| approach(view, figure)))
}

/// Gear is kept for nests; the weapon in hand is used on the nearest enemy that it can reach.
fn attack(view: &View, actor: &Figure) -> Option<Order> {
    let figure = actor.id;
    if actor.side.is_team()
        && let Some(order) = view.nests.iter().find_map(|nest| burn(view, actor, nest.at))
    {
        return Some(order);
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
fn approach(view: &View, figure: &Figure) -> Option<Order> {
    let way = distances(view, &targets(view, figure), is_large(view, figure));
    let go = |ap: i32| press_on(view, figure, &way, ap.min(figure.ap));
    go(cost::step(figure)).or_else(|| go(figure.ap))
}
