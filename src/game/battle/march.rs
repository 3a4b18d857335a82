//! Moving the whole squad with one click.

use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;

use super::contact::{contacts, seen_from};
use super::projection::{after_orders, opens_freely};
use crate::battle::{Figure, Occupancy, Order, View, cost, gun_of, has_cover, routes, tech_dice};
use crate::board::{Grid, Square, Tile, line_between};
use crate::content::FigureId;

/// How many steps the squad will go out of its way to avoid a door that is not sure to open.
const DETOUR: i32 = 8;
/// What a step in a tunnel counts for. A squad cannot fire from single file.
const TUNNEL: i32 = 3;
/// A squad is wary with an enemy in sight, or with one or a blip so few steps off.
const WARY_RANGE: i32 = 12;
/// How many steps a wary figure goes past where the middle of its squad began.
const LONGEST_LEAD: i32 = 6;
/// How far along the way each wants a clear line of fire.
const LOOK_AHEAD: i32 = 4;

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
        let way = way_to(view, &[at]);
        let mut squad: Vec<_> = view.acting().collect();
        squad.sort_by_key(|figure| way[figure.at]);

        let formation = Formation::of(view, &squad, way);
        let mut march = Self { orders: Vec::new(), makes_contact: false };
        let mut there = view.clone();
        while let Some(order) = formation.next_order(&there) {
            there = after_orders(&there, std::slice::from_ref(&order));
            march.orders.push(order);
            if !contacts(&there).is_subset(&formation.known) {
                march.makes_contact = true;
                return Some(march);
            }
        }
        march.orders.extend(best_try_at_door(&there, at));
        Some(march)
    }
}

/// Steps from each square to the nearest of `goals`, for the active squad.
pub fn way_to(view: &View, goals: &[Square]) -> Grid<i32> {
    let first = view.acting().next();
    let price = |step| match first.and_then(|first| opens_freely(view, first, step)) {
        None if view.occupancy.is_tunnel(step) => Some(TUNNEL),
        None => view.deck().tile(step).is_walkable().then_some(1),
        Some(true) => Some(2),
        Some(false) => Some(DETOUR),
    };
    view.deck().flood(goals.iter().copied(), price)
}

/// The squares nearer the goal that it could stop on, with the steps to each.
fn onward(view: &View, figure: &Figure, way: &Grid<i32>, ap: i32) -> Vec<(Square, i32)> {
    let steps = routes(&view.level, &view.occupancy, figure, ap.max(0) / cost::step(figure));
    steps.reached().filter(|&(to, _)| way[to] < way[figure.at] && can_stop(view, to)).collect()
}

fn can_stop(view: &View, at: Square) -> bool {
    view.occupancy.is_free(at) && !view.hazards.has_gas(at)
}

/// How a squad goes towards its goal in one activation.
struct Formation {
    /// The foremost first.
    members: Vec<FigureId>,
    way: Grid<i32>,
    known: BTreeSet<FigureId>,
    /// Near the enemy each keeps an attack in hand, nobody runs ahead, and all close up before a door is opened.
    is_wary: bool,
    /// Nobody goes nearer the goal than this.
    nearest: i32,
}

impl Formation {
    fn of(view: &View, squad: &[&Figure], way: Grid<i32>) -> Self {
        let mut foes = view.enemies().map(|enemy| enemy.at).chain(view.blips.iter().map(|blip| blip.at));
        let walk = view.deck().steps_from(squad.iter().filter(|one| one.weapon.is_some()).map(|one| one.at));
        let mut known = contacts(view);
        let is_wary = !known.is_empty() || foes.any(|at| walk[at] <= WARY_RANGE);
        let nearest = match squad.get(squad.len() / 2) {
            Some(middle) if is_wary => way[middle.at] - LONGEST_LEAD,
            _ => 0,
        };
        // Once the fight is on, only a blip is a surprise.
        if !known.is_empty() {
            known.extend(view.enemies().map(|enemy| enemy.id));
        }
        Self { members: squad.iter().map(|figure| figure.id).collect(), way, known, is_wary, nearest }
    }

    fn next_order(&self, view: &View) -> Option<Order> {
        let squad = || self.members.iter().filter_map(|&id| view.figure(id));
        if self.is_wary {
            let walk = squad().find_map(|figure| self.walk(view, figure));
            walk.or_else(|| squad().find_map(|figure| self.open(view, figure)))
        } else {
            squad().find_map(|figure| self.walk(view, figure).or_else(|| self.open(view, figure)))
        }
    }

    fn ap_to_spend(&self, view: &View, figure: &Figure) -> i32 {
        if !self.is_wary || figure.weapon.is_none() {
            figure.ap
        } else if gun_of(&view.level, figure).is_ok() {
            figure.ap - cost::WATCH_SHOT
        } else {
            figure.ap - cost::BLAST
        }
    }

    /// To its place, or to where it first sees a new enemy.
    fn walk(&self, view: &View, figure: &Figure) -> Option<Order> {
        let way = &self.way;
        let others = view.occupancy.without(figure);
        let rank = |at| 2 * way[at] + drawbacks(&others, at, way);
        let squares = onward(view, figure, way, self.ap_to_spend(view, figure));
        let allowed = squares.into_iter().filter(|&(to, _)| way[to] >= self.nearest);
        let (place, _) = allowed.min_by_key(|&(to, steps)| (rank(to), steps))?;
        if figure.spent > 0 && rank(place) >= rank(figure.at) {
            return None;
        }
        let path = view.path(figure, place).ok()?;
        let sees_new_enemy = |&at: &Square| seen_from(view, at).any(|id| !self.known.contains(&id));
        let contact = path.into_iter().filter(|&at| can_stop(view, at)).find(sees_new_enemy);
        Some(Order::move_to(figure.id, contact.unwrap_or(place)))
    }

    fn open(&self, view: &View, figure: &Figure) -> Option<Order> {
        let may_open = self.ap_to_spend(view, figure) >= cost::DOOR && self.way[figure.at] > self.nearest;
        if may_open { open_door_ahead(view, figure, &self.way) } else { None }
    }
}

/// What is wrong with a square to fire from, in half steps: a doorway or a tunnel, a friend ahead on the line, and no cover.
fn drawbacks(others: &Occupancy, at: Square, way: &Grid<i32>) -> i32 {
    let nearer = |&from: &Square| from.neighbours().into_iter().filter(move |&next| way[next] < way[from]);
    let onward = bfs_reach(at, nearer).take_while(|&square| square.steps_to(at) <= LOOK_AHEAD);
    let ahead = onward.max_by_key(|&square| square.radius_to(at)).unwrap_or(at);
    let is_masked = line_between(at, ahead).chain([ahead]).any(|square| square != at && others.has_standing(square));
    let is_in_the_way = others.deck.tile(at) != Tile::Floor;
    3 * i32::from(is_in_the_way) + 5 * i32::from(is_masked) + i32::from(!has_cover(others, ahead, at))
}

fn open_door_ahead(view: &View, figure: &Figure, way: &Grid<i32>) -> Option<Order> {
    let bars_the_way = |&at: &Square| opens_freely(view, figure, at) == Some(true) && way[at] < way[figure.at];
    let door = figure.at.neighbours().into_iter().find(bars_the_way)?;
    let open = Order::Open { figure: figure.id, door };
    view.check(&open).is_ok().then_some(open)
}

/// One figure's next order on its way home, at full speed.
pub fn way_home(view: &View, figure: &Figure, way: &Grid<i32>) -> Option<Order> {
    match onward(view, figure, way, figure.ap).into_iter().min_by_key(|&(to, steps)| (way[to], steps)) {
        Some((to, _)) => Some(Order::move_to(figure.id, to)),
        None => open_door_ahead(view, figure, way),
    }
}

/// By the most skilled of those who can try it.
fn best_try_at_door(view: &View, door: Square) -> Option<Order> {
    let open = |figure: &Figure| Order::Open { figure: figure.id, door };
    let able = view.acting().filter(|figure| view.check(&open(figure)).is_ok());
    able.max_by_key(|figure| tech_dice(&view.level, figure).bonus).map(open)
}
