//! A square of the board, and how far apart two are.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Counted from 0 at the top left. Written `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i32; 2]")]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

/// The eight directions of a D8, clockwise from north.
pub const COMPASS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

impl Square {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// North, east, south and west: moves, door work and melee are orthogonal.
    pub const fn neighbours(self) -> [Self; 4] {
        [self.offset(0, -1), self.offset(1, 0), self.offset(0, 1), self.offset(-1, 0)]
    }

    pub fn is_beside(self, other: Self) -> bool {
        self.steps_to(other) == 1
    }

    /// With nothing in the way.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The longer axis plus half the shorter, rounded up.
    pub fn distance(self, other: Self) -> i32 {
        let dx = (self.x - other.x).abs();
        let dy = (self.y - other.y).abs();
        dx.max(dy) + (dx.min(dy) + 1) / 2
    }

    /// Distance with diagonals counted as 1, as a blast measures it.
    pub fn radius_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// Every square within `radius`, this one included, row by row.
    pub fn around(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius).flat_map(move |dy| (-radius..=radius).map(move |dx| self.offset(dx, dy)))
    }
}

// Reading through `i16` keeps all arithmetic on squares from overflowing, whatever the input.
impl From<[i16; 2]> for Square {
    fn from([x, y]: [i16; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Square> for [i32; 2] {
    fn from(square: Square) -> Self {
        [square.x, square.y]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}
