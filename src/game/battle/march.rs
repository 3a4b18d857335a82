//! Moving the whole squad with one click.

use std::collections::BTreeSet;

use super::contact::{contacts, seen_from};
use super::intent::Intent;
use super::outlook::{after_orders, opens_freely};
use crate::battle::{Figure, Order, View, cost, routes, tech_dice};
use crate::board::{FAR, Grid, Square, Tile};
use crate::content::FigureId;

/// How many steps the squad will go out of its way to avoid a door that is not sure to open.
const DETOUR: i32 = 8;

/// One figure's next order: to walk as far along the way as it can, or else to open the door that stops it.
fn advance(view: &View, figure: &Figure, way: &Grid<i32>, known: &BTreeSet<FigureId>) -> Option<Order> {
    let limit = figure.ap / cost::step(figure);
    let steps = routes(&view.level, &view.occupancy, figure, limit);
    let can_stop = |&to: &Square| view.occupancy.is_free(to) && !view.hazards.has_gas(to);
    let rank = |&to: &Square| (way[to] + i32::from(view.deck().tile(to) == Tile::Door), steps[to]);
    let onward = figure.at.around(limit).filter(|&to| steps[to] < FAR && way[to] < way[figure.at]);
    if let Some(furthest) = onward.filter(can_stop).min_by_key(rank) {
        let contact = view
            .path(figure, furthest)
            .ok()?
            .into_iter()
            .filter(can_stop)
            .find(|&at| seen_from(view, at).any(|id| !known.contains(&id)));
        return Some(Order::move_to(figure.id, contact.unwrap_or(furthest)));
    }
    let bars_the_way = |&at: &Square| opens_freely(view, figure, at) == Some(true) && way[at] < way[figure.at];
    let door = figure.at.neighbours().into_iter().find(bars_the_way)?;
    Some(Order::Open { figure: figure.id, door }).filter(|order| view.check(order).is_ok())
}

impl Intent {
    /// The foremost moves first, and all stop once one sees an enemy that none saw before. A door that takes a roll is tried
    /// only if it is what was clicked.
    pub(super) fn march(view: &View, at: Square) -> Option<Intent> {
        let first = view.acting().next().filter(|_| view.deck().tile(at).is_walkable())?;
        let price = |step| match opens_freely(view, first, step) {
            None => view.deck().tile(step).is_walkable().then_some(1),
            Some(is_free) => Some(if is_free { 2 } else { DETOUR }),
        };
        let way = view.deck().flood([at], price);
        let mut squad: Vec<_> = view.acting().collect();
        squad.sort_by_key(|figure| way[figure.at]);

        let known = contacts(view);
        let can_march = |there: &View| contacts(there).is_subset(&known);
        let mut orders = Vec::new();
        let mut there = view.clone();
        for id in squad.iter().map(|figure| figure.id) {
            while let Some(order) = advance(&there, there.figure(id)?, &way, &known).filter(|_| can_march(&there)) {
                there = after_orders(&there, std::slice::from_ref(&order));
                orders.push(order);
            }
        }
        let attempts = there
            .acting()
            .map(|figure| (tech_dice(&there.level, figure).bonus, Order::Open { figure: figure.id, door: at }));
        let attempt = attempts.filter(|(_, order)| there.check(order).is_ok()).max_by_key(|(skill, _)| *skill);
        orders.extend(attempt.filter(|_| can_march(&there)).map(|(_, order)| order));

        let doors =
            orders.iter().filter_map(|order| if let Order::Open { door, .. } = *order { Some(door) } else { None });
        let heading = match doors.clone().count() {
            _ if orders.is_empty() => "The squad can get no nearer",
            _ if !can_march(&there) => "March until contact",
            0 => "March",
            1 => "March, opening a door",
            _ => "March, opening doors",
        };
        let there = after_orders(view, &orders);
        Some(Intent {
            at,
            heading: heading.into(),
            marked: there.acting().map(|figure| figure.at).chain(doors).collect(),
            ap_left: there.acting().map(|figure| (figure.name, figure.ap)).collect(),
            orders,
            ..Intent::default()
        })
    }
}
