//! The bulkheads of half a ship: a lattice of rooms and corridors, cut to the outline of a hull.

use std::f64::consts::PI;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Chance;
use crate::board::Square;

pub const CORRIDOR: i32 = 2;
const SMALLEST_ROOM: i32 = 3;
/// The chance of a corridor where one may go between rooms, and of a hall in place of the keel's.
const CORRIDOR_BETWEEN: f64 = 0.2;
const HALL: f64 = 0.7;
/// How often a second side is drawn again for sharing over two thirds of its rooms with the first.
const REDRAWS: usize = 6;

/// How wide a hull is, as a share of its widest, from the stern at 0 to the bow at 1.
const OUTLINES: [fn(f64) -> f64; 5] = [
    |along| 1.0 - 0.6 * along,
    |along| 0.45 + 0.55 * libm::sin(PI * libm::pow(along, 0.8)),
    |along| 0.72 + 0.28 * libm::cos(2.0 * PI * along),
    |along| if along < 0.7 { 1.0 - 0.7 * along } else { 1.0 - 1.5 * (along - 0.75).max(0.0) },
    |along| 0.8 + 0.2 * libm::cos(3.0 * PI * along),
];

/// A stretch between two bulkheads, along the ship or across it.
#[derive(Clone, Copy)]
struct Span {
    start: i32,
    size: i32,
}

/// The floor of one room or one length of corridor. `y` counts outwards from the keel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub column: usize,
    pub near: Square,
    pub far: Square,
    pub is_corridor: bool,
}

pub struct Frame {
    pub width: i32,
    pub beam: i32,
    /// From stern to bow, and outwards within each column.
    pub cells: Vec<Plot>,
    /// What both sides share: each stretch along the ship, and what lies on the keel there.
    columns: Vec<Column>,
}

#[derive(Clone, Copy)]
struct Column {
    along: Span,
    keel: Keel,
}

#[derive(Clone, Copy, PartialEq)]
enum Keel {
    Hall,
    Corridor,
    /// The engines stand either side of the stern, with nothing between them.
    Gap,
}

impl Plot {
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (self.near.y..=self.far.y).flat_map(move |y| (self.near.x..=self.far.x).map(move |x| Square::new(x, y)))
    }

    pub fn middle(self) -> Square {
        Square::new((self.near.x + self.far.x) / 2, (self.near.y + self.far.y) / 2)
    }

    /// Whether it spans the keel, and so is one with its mirror image.
    pub fn is_on_keel(self) -> bool {
        self.near.y == 0
    }
}

/// Cuts `start..end` into rooms of up to `largest`, each with a wall after it, and a corridor after every few.
fn spans(mut start: i32, end: i32, largest: i32, rooms_between: i32, chance: &mut Chance) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut rooms = 0;
    while start < end {
        let left = end - start - 1;
        let most = left - SMALLEST_ROOM - 1;
        let size = if most > CORRIDOR && rooms >= rooms_between && chance.random_bool(CORRIDOR_BETWEEN) {
            CORRIDOR
        } else if left > largest {
            chance.random_range((SMALLEST_ROOM + 1).min(most)..=most.min(largest))
        } else {
            left
        };
        rooms = if size == CORRIDOR { 0 } else { rooms + 1 };
        spans.push(Span { start, size });
        start += size + 1;
    }
    spans
}

impl Frame {
    /// `beam` is the squares from the keel to the outside of the hull, at its widest.
    pub fn new(width: i32, beam: i32, chance: &mut Chance) -> Self {
        let bands = spans(2, beam, 6, 1, chance);
        let rooms_between = if bands.len() > 1 { 2 } else { i32::MAX };
        let stretches = spans(1, width, (width / 5).clamp(5, 8), rooms_between, chance);
        let outline = *OUTLINES.choose(chance).unwrap_or(&OUTLINES[0]);
        let mut columns: Vec<Column> = Vec::new();
        for (index, &along) in stretches.iter().enumerate() {
            let is_bow = index + 1 == stretches.len();
            let is_hall = along.size != CORRIDOR && (is_bow || (index > 0 && chance.random_bool(HALL)));
            let has_keel = index > 0 || chance.random_bool(0.5);
            let keel = if is_hall {
                Keel::Hall
            } else if has_keel {
                Keel::Corridor
            } else {
                Keel::Gap
            };
            columns.push(Column { along, keel });
        }
        Self::lay_out(width, beam, columns, &bands, outline)
    }

    /// Another side for the same keel, with rooms and an outline of its own.
    pub fn other_side(&self, chance: &mut Chance) -> Self {
        let mut other = self.any_side(chance);
        for _ in 0..REDRAWS {
            let shared = other.cells.iter().filter(|cell| self.cells.contains(cell)).count();
            if shared * 3 <= other.cells.len() * 2 {
                break;
            }
            other = self.any_side(chance);
        }
        other
    }

    fn any_side(&self, chance: &mut Chance) -> Self {
        let bands = spans(2, self.beam, 6, 1, chance);
        let outline = *OUTLINES.choose(chance).unwrap_or(&OUTLINES[0]);
        Self::lay_out(self.width, self.beam, self.columns.clone(), &bands, outline)
    }

    fn lay_out(width: i32, beam: i32, columns: Vec<Column>, bands: &[Span], outline: fn(f64) -> f64) -> Self {
        let share_at = |along: Span| outline(f64::from(along.start + along.size / 2) / f64::from(width));
        let shares: Vec<_> = columns.iter().map(|column| share_at(column.along)).collect();
        let widest = shares.iter().copied().fold(0.0, f64::max);
        let mut cells: Vec<Plot> = Vec::new();
        for (column, (&Column { along, keel }, share)) in columns.iter().zip(shares).enumerate() {
            let reach = ((f64::from(beam - 1) * share / widest).round() as i32).max(2 + SMALLEST_ROOM);
            let cell = |from, to, is_corridor| Plot {
                column,
                near: Square::new(along.start, from),
                far: Square::new(along.start + along.size - 1, to),
                is_corridor,
            };
            let is_crossing = along.size == CORRIDOR;
            let is_bow = column + 1 == columns.len();
            let is_hall = keel == Keel::Hall;
            if is_hall {
                let deepest = if is_bow { 4 } else { 6 };
                let depth = (bands[0].start + bands[0].size).min(reach).min(deepest);
                cells.push(cell(0, depth - 1, false));
            } else if keel == Keel::Corridor {
                cells.push(cell(0, 0, true));
            }
            for band in bands.iter().skip(usize::from(is_hall)) {
                let inner = cells.last().filter(|last| last.column == column).map_or(band.start, |last| last.far.y + 2);
                let is_corridor = is_crossing || band.size == CORRIDOR;
                let outer = (band.start + band.size).min(reach) - 1;
                let from = if band.size == CORRIDOR { band.start } else { inner };
                if outer - band.start + 1 >= band.size.min(SMALLEST_ROOM) {
                    cells.push(cell(from, outer, is_corridor));
                } else if let Some(last) = cells.last_mut().filter(|last| last.column == column && !last.is_corridor) {
                    // What is too little for a room of its own goes to the one within.
                    last.far.y = last.far.y.max(outer);
                }
            }
        }
        Self { width, beam, cells, columns }
    }
}
