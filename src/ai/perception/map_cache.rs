//! Maps that were worked out for one order, kept and mended for the next. They save time and never change a result.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::firing_lines::{FiringLines, Gunner};
use super::walking::{Detour, DistanceMap, Gait, RouteQuery, Vicinity, is_large, step_cost};
use crate::ai::weights::THREAT_RANGE;
use crate::battle::{Door, Figure, Nest, View};
use crate::board::{Costs, Grid, LazyFlood, Square};
use crate::content::Level;

/// The squares of all the distance maps together, at 10 bytes each at most.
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
    costs: Vec<GaitCosts>,
    /// The last to be used is last.
    ways: VecDeque<Box<KeptWay>>,
    lines: Vec<(Gunner, Rc<FiringLines>)>,
    walks: FxHashMap<Walk, Rc<Grid<i32>>>,
}

/// What each square costs one gait, near a goal and far from any.
struct GaitCosts {
    gait: Gait,
    near: Costs,
    far: Costs,
}

impl GaitCosts {
    fn new(view: &View, gait: Gait) -> Self {
        let deck = view.deck();
        let blank = || Costs::new(deck.width(), deck.height());
        let mut costs = Self { gait, near: blank(), far: blank() };
        for at in deck.squares() {
            costs.update(view, at);
        }
        costs
    }

    fn update(&mut self, view: &View, at: Square) {
        self.near.set(at, self.gait.cost(view, at, true));
        self.far.set(at, self.gait.cost(view, at, false));
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Walk {
    from: Square,
    limit: i32,
    is_large: bool,
}

struct KeptWay {
    /// A sum of its goals, since in a large battle many lists of them differ only near their ends.
    fingerprint: i32,
    gait: Gait,
    goals: Vec<Square>,
    detours: Vec<Detour>,
    near: Vicinity,
    map: DistanceMap,
    /// How many of the changes it has taken in.
    mended: usize,
}

impl KeptWay {
    fn query(&self) -> RouteQuery<'_> {
        RouteQuery { gait: self.gait, goals: &self.goals, detours: &self.detours }
    }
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
            self.lines.retain(|(gunner, _)| gunner.at.radius_to(at) > THREAT_RANGE + 1);
            self.walks.retain(|walk, _| walk.from.steps_to(at) > walk.limit);
        }
        for (was_occupied, &at) in self.is_occupied.iter_mut().zip(deck.tunnels()) {
            let is_occupied = view.occupancy.is_occupied(at);
            if is_occupied != *was_occupied {
                *was_occupied = is_occupied;
                self.changes.push(at);
            }
        }
        for &at in &self.changes[known..] {
            for costs in &mut self.costs {
                costs.update(view, at);
            }
        }
    }

    fn costs_for(&mut self, view: &View, gait: Gait) -> &GaitCosts {
        if let Some(index) = self.costs.iter().position(|costs| costs.gait == gait) {
            return &self.costs[index];
        }
        self.costs.push(GaitCosts::new(view, gait));
        &self.costs[self.costs.len() - 1]
    }

    fn draw(&mut self, view: &View, query: RouteQuery, fingerprint: i32) -> KeptWay {
        let gait = query.gait;
        let near = Vicinity::of(query.goals.iter().copied());
        let known = self.costs_for(view, gait);
        let mut costs = known.far.clone();
        for corner in near.blocks() {
            costs.copy_block(&known.near, corner, Vicinity::BLOCK);
        }
        for &Detour { at, .. } in query.detours {
            costs.set(at, query.cost(view, at, near.contains(at)));
        }
        KeptWay {
            fingerprint,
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
    let fingerprint = query.goals.iter().fold(0, |sum: i32, at| sum.wrapping_add(at.x + (at.y << 12)));
    CACHE.with_borrow_mut(|cache| {
        let known = cache.ways.iter().rposition(|way| way.fingerprint == fingerprint && way.query() == query);
        let known = known.and_then(|index| cache.ways.remove(index));
        let mut way = known.unwrap_or_else(|| Box::new(cache.draw(view, query, fingerprint)));
        for &at in &cache.changes[way.mended..] {
            way.map.set_cost(at, query.cost(view, at, way.near.contains(at)));
        }
        way.mended = cache.changes.len();
        let map = way.map.clone();
        let squares = (view.deck().width() * view.deck().height()) as usize;
        if cache.ways.len() >= MOST_MAPS.min(SQUARES_KEPT / squares) {
            cache.ways.pop_front();
        }
        cache.ways.push_back(way);
        map
    })
}

pub fn firing_lines(view: &View, foe: &Figure) -> Rc<FiringLines> {
    let gunner = Gunner::of(view, foe);
    CACHE.with_borrow_mut(|cache| {
        if let Some((_, lines)) = cache.lines.iter().rfind(|(known, _)| *known == gunner) {
            return lines.clone();
        }
        if cache.lines.len() == MOST_MAPS {
            cache.lines.remove(0);
        }
        let lines = Rc::new(FiringLines::new(view, &gunner));
        cache.lines.push((gunner, lines.clone()));
        lines
    })
}

/// Roughly the AP that a figure needs to reach each square, as far as `limit`.
pub fn walk_within(view: &View, figure: &Figure, limit: i32) -> Rc<Grid<i32>> {
    let is_large = is_large(view, figure);
    let draw = || Rc::new(view.deck().flood_from(figure.at, limit, |at| step_cost(view, at, is_large)));
    CACHE.with_borrow_mut(|cache| {
        if cache.walks.len() == MOST_WALKS {
            cache.walks.clear();
        }
        cache.walks.entry(Walk { from: figure.at, limit, is_large }).or_insert_with(draw).clone()
    })
}
