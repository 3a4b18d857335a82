//! Walking distances over a whole deck, worked out only as far as they are asked for, and mended when a square's cost changes.

use super::{FAR, Grid, Square};

/// The cost of a square that cannot be entered.
pub const BLOCKED: u8 = 0;
const NO_LINK: u32 = u32::MAX;

/// What it costs to enter each square. It has a blocked rim, so that no step leaves it.
#[derive(Clone)]
pub struct Costs {
    grid: Grid<u8>,
}

impl Costs {
    /// With every square blocked.
    pub fn new(width: i32, height: i32) -> Self {
        Self { grid: Grid::from_corner(Square::new(-1, -1), width + 2, height + 2, BLOCKED) }
    }

    pub fn get(&self, at: Square) -> u8 {
        self.grid[at]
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
        self.grid.set(at, cost);
    }
}

/// A place among the cells of `Costs`, in a linked list of those that are equally far off: a ring.
#[derive(Clone, Copy)]
struct Found {
    place: u32,
    /// A link to the one that was found before it in its ring.
    earlier: u32,
}

pub struct LazyFlood {
    costs: Costs,
    /// By place in `costs`. A cost depends only on the square entered, so the first distance that is found is the least.
    distances: Vec<i32>,
    /// In the order of their finding. A link is an index into this.
    found: Vec<Found>,
    /// By distance: a link to the last place found there.
    rings: Vec<u32>,
    /// For each ring that has been spread from, how many had been found before.
    spread: Vec<usize>,
}

impl LazyFlood {
    /// Sources must be on the deck.
    pub fn new(costs: Costs, sources: &[Square]) -> Self {
        let distances = vec![FAR; costs.grid.cells().len()];
        let mut flood = Self {
            costs,
            distances,
            found: Vec::with_capacity(512),
            rings: Vec::with_capacity(64),
            spread: Vec::with_capacity(64),
        };
        flood.rings.push(NO_LINK);
        for &source in sources {
            if let Some(place) = flood.costs.grid.position(source).filter(|&place| flood.distances[place] == FAR) {
                flood.distances[place] = 0;
                let earlier = std::mem::replace(&mut flood.rings[0], flood.found.len() as u32);
                flood.found.push(Found { place: place as u32, earlier });
            }
        }
        flood
    }

    /// The cheapest walk from any source, or `FAR`. It looks no further than `limit`, and may give `FAR` beyond that.
    #[inline]
    pub fn distance(&mut self, to: Square, limit: i32) -> i32 {
        let Some(place) = self.costs.grid.position(to) else { return FAR };
        if self.distances[place] == FAR && self.spread.len() < limit.max(0) as usize {
            self.spread_to(place, limit as usize);
        }
        self.distances[place]
    }

    #[inline(never)]
    fn spread_to(&mut self, place: usize, limit: usize) {
        while self.distances[place] == FAR
            && self.costs.grid.cells()[place] != BLOCKED
            && self.spread.len() < self.rings.len().min(limit)
        {
            self.spread_a_ring();
        }
    }

    /// Forgets all that may have been found by way of this square.
    pub fn set_cost(&mut self, at: Square, cost: u8) {
        if self.costs.get(at) == cost {
            return;
        }
        self.costs.set(at, cost);
        let beside =
            at.neighbours().map(|next| self.costs.grid.position(next).map_or(FAR, |place| self.distances[place]));
        let ring = beside.into_iter().fold(FAR, i32::min) as usize;
        let Some(&kept) = self.spread.get(ring) else { return };
        self.spread.truncate(ring);
        for Found { place, earlier } in self.found.drain(kept..).rev() {
            let distance = std::mem::replace(&mut self.distances[place as usize], FAR);
            self.rings[distance as usize] = earlier;
        }
    }

    fn spread_a_ring(&mut self) {
        let ring = self.spread.len();
        let width = self.costs.grid.width() as usize;
        self.spread.push(self.found.len());
        self.rings.resize(self.rings.len().max(ring + 2), NO_LINK);
        let costs = self.costs.grid.cells();
        let distances = &mut self.distances[..];
        let found = &mut self.found;
        // Nearly every step costs 1, so that ring's link is kept at hand.
        let mut link = self.rings[ring];
        let mut next_ring = self.rings[ring + 1];
        while let Some(&Found { place, earlier }) = found.get(link as usize) {
            let place = place as usize;
            for next in [place - width, place + 1, place + width, place - 1] {
                if (distances[next] == FAR) & (costs[next] != BLOCKED) {
                    let distance = ring + usize::from(costs[next]);
                    if distance >= self.rings.len() {
                        self.rings.resize(distance + 1, NO_LINK);
                    }
                    let last = if distance == ring + 1 { &mut next_ring } else { &mut self.rings[distance] };
                    distances[next] = distance as i32;
                    found.push(Found { place: next as u32, earlier: *last });
                    *last = found.len() as u32 - 1;
                }
            }
            link = earlier;
        }
        self.rings[ring + 1] = next_ring;
        // An empty last ring is the end of the flood.
        self.rings.pop_if(|last| *last == NO_LINK);
    }
}
