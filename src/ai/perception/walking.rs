//! What each square costs a walker, and the distances that come of it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::ai::weights;
use crate::battle::{Figure, View};
use crate::board::{BLOCKED, FAR, LazyFlood, MAX_SIDE, Square, Tile};
use crate::content::{DoorState, KindTrait};

pub fn is_large(view: &View, figure: &Figure) -> bool {
    view.kind(figure).is(KindTrait::Large)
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

    #[inline]
    pub fn at_most(&self, square: Square, limit: i32) -> i32 {
        self.0.borrow_mut().distance(square, limit).min(limit)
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

/// A square that costs this many steps more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Detour {
    pub at: Square,
    pub steps: u8,
}

/// What makes one way differ from another on the same board.
#[derive(Clone, Copy, PartialEq)]
pub struct RouteQuery<'a> {
    pub gait: Gait,
    pub goals: &'a [Square],
    pub detours: &'a [Detour],
}

impl<'a> RouteQuery<'a> {
    pub fn to(goals: &'a [Square], gait: Gait) -> Self {
        Self { gait, goals, detours: &[] }
    }

    pub fn cost(&self, view: &View, at: Square, near: bool) -> u8 {
        match self.gait.cost(view, at, near) {
            BLOCKED => BLOCKED,
            cost => cost + self.detours.iter().find(|detour| detour.at == at).map_or(0, |detour| detour.steps),
        }
    }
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
            let top = (at.y / Self::BLOCK) as usize;
            for row in &mut rows[top..top + 3] {
                *row |= 0b111 << (at.x / Self::BLOCK);
            }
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
