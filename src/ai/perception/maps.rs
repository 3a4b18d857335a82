//! How far it is to things, through doors and crowds, and the next order on the way there.

use std::cell::OnceCell;

use super::map_cache;
use super::walking::{Detour, DistanceMap, Gait, RouteQuery, is_large};
use crate::ai::{best, legal, weights};
use crate::battle::{DoorWork, Figure, Order, View, break_chance, cost, door_work, routes, tech_dice};
use crate::board::{FAR, Square, Tile};

/// Where every enemy stands, blips included.
pub fn enemy_squares(view: &View) -> Vec<Square> {
    let mut squares = Vec::with_capacity(view.figures.len() + view.blips.len());
    squares.extend(view.enemies().map(|enemy| enemy.at));
    squares.extend(view.blips.iter().map(|blip| blip.at));
    squares
}

pub fn distances(view: &View, goals: &[Square], is_large: bool) -> DistanceMap {
    map_cache::way(view, RouteQuery::to(goals, Gait::of(is_large)))
}

/// Distances to one set of goals, for figures that fit in tunnels and for those that do not.
pub struct Approach {
    small: DistanceMap,
    /// Asked for only once a large figure needs it.
    large: OnceCell<DistanceMap>,
    goals: Vec<Square>,
    detours: Vec<Detour>,
    /// The corners of the least box that holds the goals.
    north_west: Square,
    south_east: Square,
}

impl Approach {
    pub fn new(view: &View, goals: Vec<Square>) -> Self {
        Self::avoiding(view, goals, Vec::new())
    }

    pub fn avoiding(view: &View, goals: Vec<Square>, detours: Vec<Detour>) -> Self {
        let mut north_west = Square::new(FAR, FAR);
        let mut south_east = Square::new(-FAR, -FAR);
        for at in &goals {
            north_west = Square::new(north_west.x.min(at.x), north_west.y.min(at.y));
            south_east = Square::new(south_east.x.max(at.x), south_east.y.max(at.y));
        }
        Self {
            north_west,
            south_east,
            small: map_cache::way(view, RouteQuery { gait: Gait::Small, goals: &goals, detours: &detours }),
            large: OnceCell::new(),
            goals,
            detours,
        }
    }

    /// False only beyond `GATHER_RANGE` of every goal. It is far quicker than asking a map.
    #[inline]
    pub fn may_be_near(&self, at: Square) -> bool {
        let across = (self.north_west.x - at.x).max(at.x - self.south_east.x);
        let down = (self.north_west.y - at.y).max(at.y - self.south_east.y);
        across.max(down) <= weights::GATHER_RANGE
    }

    pub fn small(&self) -> &DistanceMap {
        &self.small
    }

    pub fn of(&self, view: &View, figure: &Figure) -> &DistanceMap {
        let large =
            || map_cache::way(view, RouteQuery { gait: Gait::Large, goals: &self.goals, detours: &self.detours });
        if is_large(view, figure) { self.large.get_or_init(large) } else { &self.small }
    }

    pub fn from(&self, view: &View, figure: &Figure) -> i32 {
        self.of(view, figure).at(figure.at)
    }
}

/// The shut door that is the figure's next step towards its goal.
pub fn door_ahead(view: &View, figure: &Figure, way: &DistanceMap) -> Option<Square> {
    door_ahead_of(view, figure.at, way)
}

#[inline]
pub fn door_ahead_of(view: &View, from: Square, way: &DistanceMap) -> Option<Square> {
    if view.deck().is_beside_door(from) { shut_door_ahead(view, from, way) } else { None }
}

fn shut_door_ahead(view: &View, from: Square, way: &DistanceMap) -> Option<Square> {
    let is_shut_door = |at| view.deck().tile(at) == Tile::Door && view.occupancy.is_solid(at);
    if !from.neighbours().into_iter().any(is_shut_door) {
        return None;
    }
    let next = from.neighbours().into_iter().min_by_key(|&at| (way.at(at), !is_welded(view, at)))?;
    (way.at(next) < way.at(from) && view.door_at(next)?.state.is_shut()).then_some(next)
}

pub fn is_welded(view: &View, at: Square) -> bool {
    view.deck().tile(at) == Tile::Door && view.door_at(at).is_some_and(|door| door.state.is_fast())
}

pub struct WayThrough {
    pub order: Order,
    pub ap: i32,
}

/// Whichever way through a shut door is likelier for its AP, of those that the figure can afford.
pub fn open_or_break(view: &View, actor: &Figure, door: Square) -> Option<WayThrough> {
    let figure = actor.id;
    let state = view.door_at(door)?.state;
    let opening = |ap| WayThrough { order: Order::Open { figure, door }, ap };
    let by_test = match door_work(&view.level, view.rules, actor, state) {
        Ok(DoorWork { ap, test: None }) => return (ap <= actor.ap).then(|| opening(ap)),
        Ok(DoorWork { ap, test: Some(test) }) => {
            Some((tech_dice(&view.level, actor).chance_of_at_least(test), opening(ap)))
        }
        Err(_) => None,
    };
    let breaking = WayThrough { order: Order::Break { figure, door }, ap: cost::BREAK_DOOR };
    let ways = by_test.into_iter().chain([(break_chance(view.kind(actor)), breaking)]);
    let affordable = ways.filter(|(chance, way)| way.ap <= actor.ap && *chance > 0.0);
    best(affordable.map(|(chance, way)| (chance / f64::from(way.ap), way))).map(|(_, way)| way)
}

/// Opens a door or, where that is not allowed, tries to break it down.
pub fn force(view: &View, figure: &Figure, door: Square) -> Option<Order> {
    let figure = figure.id;
    legal(view, Order::Open { figure, door }).or_else(|| legal(view, Order::Break { figure, door }))
}

/// Works the door ahead, or else walks as near to the goal as `ap` would take it.
pub fn press_on(view: &View, figure: &Figure, way: &DistanceMap, ap: i32) -> Option<Order> {
    if let Some(door) = door_ahead(view, figure, way)
        && let Some(order) = force(view, figure, door)
    {
        return Some(order);
    }
    let steps = routes(&view.level, &view.occupancy, figure, ap.max(0) / cost::step(figure));
    let here = way.at(figure.at);
    let nearer = steps.reached().filter(|&(at, _)| view.occupancy.is_free(at) && way.is_within(at, here - 1));
    let (to, _) = nearer.min_by_key(|&(at, steps)| (way.at(at), steps))?;
    Some(Order::Move { figure: figure.id, to, path: steps.path_to(to) })
}
