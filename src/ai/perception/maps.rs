//! How far it is to things, through doors and crowds, and the next order on the way there.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::map_cache;
use crate::ai::{best, legal, weights};
use crate::battle::{DoorWork, Figure, Order, View, break_chance, cost, door_work, routes, tech_dice};
use crate::board::{BLOCKED, FAR, Grid, LazyFlood, MAX_SIDE, Square, Tile};
use crate::content::{DoorState, KindTrait};

/// Where every enemy stands, blips included.
pub fn enemy_squares(view: &View) -> Vec<Square> {
    let mut squares = Vec::with_capacity(view.figures.len() + view.blips.len());
    squares.extend(view.enemies().map(|enemy| enemy.at).chain(view.blips.iter().map(|blip| blip.at)));
    squares
}

/// Roughly the AP from each square to the nearest of some goals.
#[derive(Clone)]
pub struct DistanceMap(Rc<RefCell<LazyFlood>>);

impl DistanceMap {
    pub fn new(flood: LazyFlood) -> Self {
        Self(Rc::new(RefCell::new(flood)))
    }

    #[inline]
    pub fn at(&self, square: Square) -> i32 {
        self.0.borrow_mut().distance(square, FAR)
    }

    /// Quicker than `at`, as it looks no further than `limit`.
    #[inline]
    pub fn is_within(&self, square: Square, limit: i32) -> bool {
        self.0.borrow_mut().distance(square, limit) <= limit
    }

    pub fn set_cost(&self, at: Square, cost: u8) {
        self.0.borrow_mut().set_cost(at, cost);
    }
}

/// How a walker takes to tunnels.
#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Small,
    /// It would rather go the long way than in single file.
    Abreast,
    /// It does not fit.
    Large,
}

impl Gait {
    pub fn of(is_large: bool) -> Self {
        if is_large { Self::Large } else { Self::Small }
    }

    /// Ordinary doors and whoever is in a tunnel count only `near` the goal. So a long way is not worked out anew as they change.
    pub fn cost(self, view: &View, at: Square, near: bool) -> u8 {
        let cost = match self {
            _ if !near && view.door_at(at).is_some_and(|door| door.state == DoorState::Closed) => Some(1),
            Self::Small if view.occupancy.is_tunnel(at) => Some(1 + i32::from(near && view.occupancy.is_occupied(at))),
            Self::Abreast if view.occupancy.is_tunnel(at) => Some(weights::SINGLE_FILE),
            _ => step_cost(view, at, self == Self::Large),
        };
        cost.map_or(BLOCKED, |cost| cost as u8)
    }
}

/// What makes one way differ from another on the same board.
#[derive(Clone, Copy, PartialEq)]
pub struct RouteQuery<'a> {
    pub gait: Gait,
    pub goals: &'a [Square],
    /// Squares that cost this many steps more.
    pub detours: &'a [(Square, u8)],
}

impl<'a> RouteQuery<'a> {
    pub fn to(goals: &'a [Square], gait: Gait) -> Self {
        Self { gait, goals, detours: &[] }
    }

    pub fn way(self, view: &View) -> DistanceMap {
        map_cache::way(view, self)
    }

    pub fn cost(&self, view: &View, at: Square, near: bool) -> u8 {
        match self.gait.cost(view, at, near) {
            BLOCKED => BLOCKED,
            cost => cost + self.detours.iter().find(|(detour, _)| *detour == at).map_or(0, |&(_, steps)| steps),
        }
    }
}

pub fn distances(view: &View, goals: &[Square], is_large: bool) -> DistanceMap {
    RouteQuery::to(goals, Gait::of(is_large)).way(view)
}

/// Roughly the AP that a figure needs to reach each square, as far as `limit`.
pub fn walk_within(view: &View, figure: &Figure, limit: i32) -> Rc<Grid<i32>> {
    let is_large = is_large(view, figure);
    map_cache::walk((figure.at, limit, is_large), || {
        view.deck().flood_from(figure.at, limit, |at| step_cost(view, at, is_large))
    })
}

#[inline]
pub fn step_cost(view: &View, at: Square, is_large: bool) -> Option<i32> {
    match view.deck().tile(at) {
        Tile::Floor if !view.occupancy.has_nest(at) => Some(1),
        Tile::Tunnel if !is_large => Some(1),
        Tile::Door => view.door_at(at).map(|door| match door.state {
            DoorState::Open | DoorState::Broken => 1,
            DoorState::Closed => 2,
            DoorState::Sealed => 6,
            DoorState::Welded | DoorState::Locked => 14 - 3 * door.hits.clamp(0, 3),
        }),
        _ => None,
    }
}

/// Distances to one set of goals, for figures that fit in tunnels and for those that do not.
pub struct Approach {
    small: DistanceMap,
    /// Asked for only once a large figure needs it.
    large: OnceCell<DistanceMap>,
    goals: Vec<Square>,
    detours: Vec<(Square, u8)>,
}

impl Approach {
    pub fn new(view: &View, goals: Vec<Square>) -> Self {
        Self::avoiding(view, goals, Vec::new())
    }

    pub fn avoiding(view: &View, goals: Vec<Square>, detours: Vec<(Square, u8)>) -> Self {
        Self {
            small: RouteQuery { gait: Gait::Small, goals: &goals, detours: &detours }.way(view),
            large: OnceCell::new(),
            goals,
            detours,
        }
    }

    pub fn small(&self) -> &DistanceMap {
        &self.small
    }

    pub fn of(&self, view: &View, figure: &Figure) -> &DistanceMap {
        let large = || RouteQuery { gait: Gait::Large, goals: &self.goals, detours: &self.detours }.way(view);
        if is_large(view, figure) { self.large.get_or_init(large) } else { &self.small }
    }

    pub fn from(&self, view: &View, figure: &Figure) -> i32 {
        self.of(view, figure).at(figure.at)
    }
}

pub fn is_large(view: &View, figure: &Figure) -> bool {
    view.kind(figure).is(KindTrait::Large)
}

/// The shut door that is the figure's next step towards its goal.
pub fn door_ahead(view: &View, figure: &Figure, way: &DistanceMap) -> Option<Square> {
    door_ahead_of(view, figure.at, way)
}

#[inline]
pub fn door_ahead_of(view: &View, from: Square, way: &DistanceMap) -> Option<Square> {
    view.deck().is_beside_door(from).then(|| shut_door_ahead(view, from, way)).flatten()
}

fn shut_door_ahead(view: &View, from: Square, way: &DistanceMap) -> Option<Square> {
    from.neighbours().into_iter().find(|&at| view.deck().tile(at) == Tile::Door && view.occupancy.is_solid(at))?;
    let next = from.neighbours().into_iter().min_by_key(|&at| (way.at(at), !is_welded(view, at)))?;
    (way.at(next) < way.at(from) && view.door_at(next)?.state.is_shut()).then_some(next)
}

pub fn is_welded(view: &View, at: Square) -> bool {
    view.deck().tile(at) == Tile::Door && view.door_at(at).is_some_and(|door| door.state.is_fast())
}

/// Whichever way through a shut door is likelier for its AP, of those that the figure can afford.
pub fn open_or_break(view: &View, actor: &Figure, door: Square) -> Option<(i32, Order)> {
    let figure = actor.id;
    let kind = view.kind(actor);
    let state = view.door_at(door)?.state;
    let open = match door_work(&view.level, view.rules, actor, state) {
        Ok(DoorWork { ap, test: None }) => return (ap <= actor.ap).then_some((ap, Order::Open { figure, door })),
        Ok(DoorWork { ap, test: Some(test) }) => {
            Some((tech_dice(&view.level, actor).chance_of_at_least(test), ap, Order::Open { figure, door }))
        }
        Err(_) => None,
    };
    let ways = open.into_iter().chain([(break_chance(kind), cost::BREAK_DOOR, Order::Break { figure, door })]);
    let affordable = ways.filter(|&(chance, ap, _)| ap <= actor.ap && chance > 0.0);
    best(affordable.map(|(chance, ap, order)| (chance / f64::from(ap), (ap, order)))).map(|(_, way)| way)
}

/// Opens a door or, where that is not allowed, tries to break it down.
pub fn force(view: &View, figure: &Figure, door: Square) -> Option<Order> {
    let figure = figure.id;
    legal(view, Order::Open { figure, door }).or_else(|| legal(view, Order::Break { figure, door }))
}

/// Works the door ahead, or else walks as near to the goal as `ap` would take it.
pub fn press_on(view: &View, figure: &Figure, way: &DistanceMap, ap: i32) -> Option<Order> {
    door_ahead(view, figure, way).and_then(|door| force(view, figure, door)).or_else(|| {
        let steps = routes(&view.level, &view.occupancy, figure, ap.max(0) / cost::step(figure));
        let here = way.at(figure.at);
        let nearer = steps.reached().filter(|&(at, _)| view.occupancy.is_free(at) && way.is_within(at, here - 1));
        let (to, _) = nearer.min_by_key(|&(at, steps)| (way.at(at), steps))?;
        Some(Order::Move { figure: figure.id, to, path: steps.path_to(to) })
    })
}

/// The ground round some squares, in whole blocks: a bit for each, a row at a time.
#[derive(Clone, Copy)]
pub struct Vicinity([u32; MAX_SIDE / Self::BLOCK as usize + 3]);

impl Vicinity {
    /// It takes in at least this much round each square.
    pub const BLOCK: i32 = 20;

    pub fn of(squares: impl IntoIterator<Item = Square>) -> Self {
        let mut rows = [0; MAX_SIDE / Self::BLOCK as usize + 3];
        for at in squares {
            rows[(at.y / Self::BLOCK) as usize..][..3].iter_mut().for_each(|row| *row |= 0b111 << (at.x / Self::BLOCK));
        }
        Self(rows)
    }

    /// The top left square of each.
    pub fn blocks(&self) -> impl Iterator<Item = Square> {
        let rows = (0..).zip(&self.0[1..]).filter(|(_, row)| **row != 0);
        rows.flat_map(|(y, row)| {
            (0..row.ilog2() as i32)
                .filter(move |x| row >> (x + 1) & 1 == 1)
                .map(move |x| Square::new(x * Self::BLOCK, y * Self::BLOCK))
        })
    }

    pub fn contains(&self, at: Square) -> bool {
        self.0[(at.y / Self::BLOCK + 1) as usize] >> (at.x / Self::BLOCK + 1) & 1 == 1
    }
}
