//! Walking distances over a whole deck, worked out only as far as they are asked for, and mended when a square's cost changes.

use super::{FAR, Grid, Square};

/// The cost of a square that cannot be entered.
pub const BLOCKED: u8 = 0;
/// A cell holds its square's distance or, until that is found, this plus its cost.
const UNFOUND: u16 = 0xFF00;
/// The cell of an unfound square that costs 1, as nearly all do.
const PLAIN: u16 = UNFOUND + 1;
/// No battle lasts long enough to walk this far, so whatever is further off is out of reach.
const LAST_RING: usize = UNFOUND as usize - 256;

/// What it costs to enter each square. It has a blocked rim, so that no step leaves it.
#[derive(Clone)]
pub struct Costs {
    grid: Grid<u16>,
}

impl Costs {
    /// With every square blocked.
    pub fn new(width: i32, height: i32) -> Self {
        Self { grid: Grid::from_corner(Square::new(-1, -1), width + 2, height + 2, UNFOUND) }
    }

    #[cfg(test)]
    pub fn get(&self, at: Square) -> u8 {
        (self.grid[at] - UNFOUND) as u8
    }

    /// Takes a square block, or as much of it as is on the deck, from other costs for the same deck.
    pub fn copy_block(&mut self, other: &Self, corner: Square, side: i32) {
        let across = side.min(self.grid.width() - 1 - corner.x).max(0) as usize;
        for start in (0..side).filter_map(|row| other.grid.position(corner.offset(0, row))) {
            self.grid.cells_mut()[start..][..across].copy_from_slice(&other.grid.cells()[start..][..across]);
        }
    }

    /// The square must be on the deck.
    pub fn set(&mut self, at: Square, cost: u8) {
        self.grid.set(at, UNFOUND + u16::from(cost));
    }
}

/// A square that costs more than 1, and so joins a later ring than the next.
#[derive(Clone, Copy)]
struct Dear {
    place: u32,
    found_from: u16,
    cost: u16,
}

/// It spreads a ring at a time: the squares that are equally far off. A cost depends only on the square entered,
/// so the first distance that is found is the least.
pub struct LazyFlood {
    cells: Grid<u16>,
    /// Places among the cells, ring by ring, and then room for more.
    places: Vec<u32>,
    /// Where each ring ends among them. The last ring has yet to be spread from.
    ends: Vec<u32>,
    /// In the order of their finding.
    dear: Vec<Dear>,
    /// Nothing in `dear` costs more, or is further off.
    dearest: u16,
    farthest: u16,
}

impl LazyFlood {
    /// Sources must be on the deck.
    pub fn new(costs: Costs, sources: &[Square]) -> Self {
        let mut cells = costs.grid;
        let mut places = Vec::with_capacity(sources.len() + 512);
        for &source in sources {
            if let Some(place) = cells.position(source).filter(|&place| cells.cells()[place] != 0) {
                cells.cells_mut()[place] = 0;
                places.push(place as u32);
            }
        }
        let mut ends = Vec::with_capacity(64);
        ends.push(places.len() as u32);
        Self { cells, places, ends, dear: Vec::new(), dearest: 0, farthest: 0 }
    }

    /// The cheapest walk from any source, or `FAR`. It looks no further than `limit`, and may give `FAR` beyond that.
    #[inline]
    pub fn distance(&mut self, to: Square, limit: i32) -> i32 {
        if self.cells[to] > UNFOUND && (self.last_ring() as i32) < limit {
            self.spread_to(to, limit as usize);
        }
        let cell = self.cells[to];
        if cell < UNFOUND { i32::from(cell) } else { FAR }
    }

    fn last_ring(&self) -> usize {
        self.ends.len() - 1
    }

    #[inline(never)]
    fn spread_to(&mut self, to: Square, limit: usize) {
        while self.cells[to] > UNFOUND && self.last_ring() < limit.min(LAST_RING) && !self.is_finished() {
            self.spread_a_ring();
        }
    }

    fn is_finished(&self) -> bool {
        let ring = self.last_ring();
        self.start_of(ring) == self.ends[ring] as usize && ring >= usize::from(self.farthest)
    }

    fn start_of(&self, ring: usize) -> usize {
        if ring == 0 { 0 } else { self.ends[ring - 1] as usize }
    }

    /// Forgets all that may have been found by way of this square.
    pub fn set_cost(&mut self, at: Square, cost: u8) {
        let cell = self.cells[at];
        let beside = at.neighbours().into_iter().map(|next| self.cells[next]).fold(UNFOUND, u16::min);
        let is_source = cell == 0;
        if is_source || cell - if cell < UNFOUND { beside } else { UNFOUND } == u16::from(cost) {
            return;
        }
        if usize::from(beside) < self.last_ring() {
            self.go_back_to(beside);
        }
        self.cells.set(at, UNFOUND + u16::from(cost));
    }

    /// As it was before this ring was spread from.
    fn go_back_to(&mut self, ring: u16) {
        let forgotten = self.ends[usize::from(ring)] as usize..self.ends[self.last_ring()] as usize;
        let cells = self.cells.cells_mut();
        for &place in &self.places[forgotten] {
            cells[place as usize] = PLAIN;
        }
        self.ends.truncate(usize::from(ring) + 1);
        for dear in self.dear.iter().rev().take_while(|dear| dear.found_from + self.dearest > ring) {
            let before = if dear.found_from < ring { dear.found_from } else { UNFOUND };
            cells[dear.place as usize] = before + dear.cost;
        }
        self.dear.truncate(self.dear.partition_point(|dear| dear.found_from < ring));
    }

    fn spread_a_ring(&mut self) {
        let ring = self.last_ring() as u16;
        let start = self.start_of(usize::from(ring));
        let end = self.ends[usize::from(ring)] as usize;
        let room = end + 4 * (end - start) + self.dear.len() + 1;
        if self.places.len() < room {
            self.places.resize(2 * room, 0);
        }
        let width = self.cells.width() as usize;
        let cells = self.cells.cells_mut();
        let places = &mut self.places[..];
        let mut count = end;
        for index in start..end {
            let place = places[index] as usize;
            let mut dearest = 0;
            // Whether a square is new cannot be foreseen, so it is written in any case, and counted only if so.
            let mut visit = |next: usize| {
                let cell = cells[next];
                places[count] = next as u32;
                count += usize::from(cell == PLAIN);
                cells[next] = std::hint::select_unpredictable(cell == PLAIN, ring + 1, cell);
                dearest = dearest.max(cell);
            };
            visit(place - width);
            visit(place + 1);
            visit(place + width);
            visit(place - 1);
            if dearest <= PLAIN {
                continue;
            }
            for next in [place - width, place + 1, place + width, place - 1] {
                if cells[next] > PLAIN {
                    let cost = cells[next] - UNFOUND;
                    cells[next] = ring + cost;
                    self.dear.push(Dear { place: next as u32, found_from: ring, cost });
                    self.dearest = self.dearest.max(cost);
                    self.farthest = self.farthest.max(ring + cost);
                }
            }
        }
        for dear in self.dear.iter().rev().take_while(|dear| dear.found_from + self.dearest > ring) {
            places[count] = dear.place;
            count += usize::from(dear.found_from + dear.cost == ring + 1);
        }
        self.ends.push(count as u32);
    }
}
