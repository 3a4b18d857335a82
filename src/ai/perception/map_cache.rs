//! Maps that were worked out for one order, kept and mended for the next. They save time and never change a result.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::firing_lines::{FiringLines, Gunner};
use super::maps::{DistanceMap, Gait, RouteQuery, Vicinity};
use crate::ai::weights::HORIZON;
use crate::battle::{Door, Nest, View};
use crate::board::{Costs, Grid, LazyFlood, Square};
use crate::content::Level;

/// The squares of all the distance maps together, at about 13 bytes each.
const SQUARES_KEPT: usize = 1 << 20;
const MOST_MAPS: usize = 96;
const MOST_WALKS: usize = 400;

/// Good for one level.
#[derive(Default)]
struct MapCache {
    level: Option<Arc<Level>>,
    doors: Vec<Door>,
    nests: Vec<Nest>,
    /// For each square of tunnel.
    is_occupied: Vec<bool>,
    /// Each square whose cost has changed, oldest first.
    changes: Vec<Square>,
    /// As they are near a goal, and far from any.
    costs: Vec<(Gait, [Costs; 2])>,
    /// The last to be used is last.
    ways: Vec<KeptWay>,
    lines: Vec<(Gunner, Rc<FiringLines>)>,
    /// By where each starts, its limit, and whether the walker is large.
    walks: FxHashMap<(Square, i32, bool), Rc<Grid<i32>>>,
}

struct KeptWay {
    gait: Gait,
    goals: Vec<Square>,
    detours: Vec<(Square, u8)>,
    near: Vicinity,
    map: DistanceMap,
    /// How many of the changes it has taken in.
    mended: usize,
}

thread_local! {
    static CACHE: RefCell<MapCache> = RefCell::default();
}

/// Must come before any map of this view is asked for.
pub fn catch_up(view: &View) {
    CACHE.with_borrow_mut(|cache| {
        let is_same_level = cache.level.as_ref().is_some_and(|level| Arc::ptr_eq(level, &view.level));
        if !is_same_level || cache.changes.len() > SQUARES_KEPT {
            let doors = view.doors.clone();
            let is_occupied = vec![false; view.deck().tunnels().len()];
            *cache = MapCache { level: Some(view.level.clone()), doors, is_occupied, ..MapCache::default() };
        }
        cache.note_changes(view);
    });
}

impl MapCache {
    fn note_changes(&mut self, view: &View) {
        let deck = view.deck();
        let known = self.changes.len();
        for (old, door) in self.doors.iter_mut().zip(&view.doors).filter(|(old, door)| *old != *door) {
            *old = *door;
            self.changes.extend(deck.door_squares(door.id));
        }
        if self.nests != view.nests {
            self.changes.extend(self.nests.iter().chain(&view.nests).map(|nest| nest.at));
            self.nests.clone_from(&view.nests);
        }
        for &at in &self.changes[known..] {
            self.lines.retain(|(gunner, _)| gunner.at.radius_to(at) > HORIZON + 1);
            self.walks.retain(|&(from, limit, _), _| from.steps_to(at) > limit);
        }
        for (was_occupied, &at) in self.is_occupied.iter_mut().zip(deck.tunnels()) {
            if std::mem::replace(was_occupied, view.occupancy.is_occupied(at)) != *was_occupied {
                self.changes.push(at);
            }
        }
        for &at in &self.changes[known..] {
            for (gait, [near, far]) in &mut self.costs {
                near.set(at, gait.cost(view, at, true));
                far.set(at, gait.cost(view, at, false));
            }
        }
    }

    fn draw(&mut self, view: &View, query: RouteQuery) -> KeptWay {
        let deck = view.deck();
        let gait = query.gait;
        let known = self.costs.iter().position(|(known, _)| *known == gait).unwrap_or_else(|| {
            let survey = |near| {
                let mut costs = Costs::new(deck.width(), deck.height());
                deck.squares().for_each(|at| costs.set(at, gait.cost(view, at, near)));
                costs
            };
            self.costs.push((gait, [true, false].map(survey)));
            self.costs.len() - 1
        });
        let near = Vicinity::of(query.goals.iter().copied());
        let [near_costs, far_costs] = &self.costs[known].1;
        let mut costs = far_costs.clone();
        near.blocks().for_each(|corner| costs.copy_block(near_costs, corner, Vicinity::BLOCK));
        query.detours.iter().for_each(|&(at, _)| costs.set(at, query.cost(view, at, near.contains(at))));
        KeptWay {
            map: DistanceMap::new(LazyFlood::new(costs, query.goals)),
            gait,
            near,
            goals: query.goals.into(),
            detours: query.detours.into(),
            mended: self.changes.len(),
        }
    }
}

pub fn way(view: &View, query: RouteQuery) -> DistanceMap {
    CACHE.with_borrow_mut(|cache| {
        let mut way = match cache
            .ways
            .iter()
            .rposition(|way| query == RouteQuery { gait: way.gait, goals: &way.goals, detours: &way.detours })
        {
            Some(index) => cache.ways.remove(index),
            None => cache.draw(view, query),
        };
        for &at in &cache.changes[std::mem::replace(&mut way.mended, cache.changes.len())..] {
            way.map.set_cost(at, query.cost(view, at, way.near.contains(at)));
        }
        let map = way.map.clone();
        let squares = (view.deck().width() * view.deck().height()) as usize;
        if cache.ways.len() >= MOST_MAPS.min(SQUARES_KEPT / squares) {
            cache.ways.remove(0);
        }
        cache.ways.push(way);
        map
    })
}

pub fn lines(gunner: Gunner, draw: impl FnOnce() -> FiringLines) -> Rc<FiringLines> {
    CACHE.with_borrow_mut(|cache| {
        if let Some((_, lines)) = cache.lines.iter().rfind(|(known, _)| *known == gunner) {
            return lines.clone();
        }
        if cache.lines.len() == MOST_MAPS {
            cache.lines.remove(0);
        }
        let lines = Rc::new(draw());
        cache.lines.push((gunner, lines.clone()));
        lines
    })
}

pub fn walk(key: (Square, i32, bool), draw: impl FnOnce() -> Grid<i32>) -> Rc<Grid<i32>> {
    CACHE.with_borrow_mut(|cache| {
        if cache.walks.len() == MOST_WALKS {
            cache.walks.clear();
        }
        cache.walks.entry(key).or_insert_with(|| Rc::new(draw())).clone()
    })
}
