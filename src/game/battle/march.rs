//! Moving the whole squad with one click.

use std::collections::BTreeSet;

use super::contact::{contacts, seen_from};
use super::projection::{after_orders, opens_freely};
use crate::battle::{Figure, Order, View, cost, routes, tech_dice};
use crate::board::{FAR, Grid, Square, Tile};
use crate::content::FigureId;

/// How many steps the squad will go out of its way to avoid a door that is not sure to open.
const DETOUR: i32 = 8;

pub struct March {
    pub orders: Vec<Order>,
    /// It stops because someone sees an enemy that none saw before.
    pub makes_contact: bool,
}

impl March {
    /// The foremost moves first, and all stop at contact. A door that takes a roll is tried only if it is what was clicked.
    pub fn towards(view: &View, at: Square) -> Option<Self> {
        if !view.deck().tile(at).is_walkable() {
            return None;
        }
        let first = view.acting().next()?;
        let price = |step| match opens_freely(view, first, step) {
            None => view.deck().tile(step).is_walkable().then_some(1),
            Some(true) => Some(2),
            Some(false) => Some(DETOUR),
        };
        let way = view.deck().flood([at], price);
        let mut squad: Vec<_> = view.acting().collect();
        squad.sort_by_key(|figure| way[figure.at]);

        let known = contacts(view);
        let mut march = Self { orders: Vec::new(), makes_contact: false };
        let mut there = view.clone();
        for figure in squad {
            while let Some(order) = advance(&there, there.figure(figure.id)?, &way, &known) {
                there = after_orders(&there, std::slice::from_ref(&order));
                march.orders.push(order);
                if !contacts(&there).is_subset(&known) {
                    march.makes_contact = true;
                    return Some(march);
                }
            }
        }
        march.orders.extend(best_try_at_door(&there, at));
        Some(march)
    }
}

/// One figure's next order: to walk as far along the way as it can, or else to open the door that stops it.
fn advance(view: &View, figure: &Figure, way: &Grid<i32>, known: &BTreeSet<FigureId>) -> Option<Order> {
    let limit = figure.ap / cost::step(figure);
    let steps = routes(&view.level, &view.occupancy, figure, limit);
    let can_stop = |&to: &Square| view.occupancy.is_free(to) && !view.hazards.has_gas(to);
    let rank = |&to: &Square| (way[to] + i32::from(view.deck().tile(to) == Tile::Door), steps[to]);
    let onward = figure.at.around(limit).filter(|&to| steps[to] < FAR && way[to] < way[figure.at]);
    if let Some(furthest) = onward.filter(can_stop).min_by_key(rank) {
        let path = view.path(figure, furthest).ok()?;
        let sees_new_enemy = |&at: &Square| seen_from(view, at).any(|id| !known.contains(&id));
        let contact = path.into_iter().filter(can_stop).find(sees_new_enemy);
        return Some(Order::move_to(figure.id, contact.unwrap_or(furthest)));
    }
    let bars_the_way = |&at: &Square| opens_freely(view, figure, at) == Some(true) && way[at] < way[figure.at];
    let door = figure.at.neighbours().into_iter().find(bars_the_way)?;
    let open = Order::Open { figure: figure.id, door };
    view.check(&open).is_ok().then_some(open)
}

/// By the most skilled of those who can try it.
fn best_try_at_door(view: &View, door: Square) -> Option<Order> {
    let open = |figure: &Figure| Order::Open { figure: figure.id, door };
    let able = view.acting().filter(|figure| view.check(&open(figure)).is_ok());
    able.max_by_key(|figure| tech_dice(&view.level, figure).bonus).map(open)
}
