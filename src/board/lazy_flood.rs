//! Walking distances over a whole deck, worked out only as far as they are asked for, and mended when a square's cost changes.

use super::{FAR, Grid, Square};

/// The cost of a square that cannot be entered.
pub const BLOCKED: u8 = 0;
const NO_LINK: u32 = u32::MAX;

/// What it costs to enter each square. It has a blocked rim, so that no step leaves it.
#[derive(Clone)]
pub struct Costs(Grid<u8>);

impl Costs {
    /// With every square blocked.
    pub fn new(width: i32, height: i32) -> Self {
        Self(Grid::from_corner(Square::new(-1, -1), width + 2, height + 2, BLOCKED))
    }

    pub fn get(&self, at: Square) -> u8 {
        self.0[at]
    }

    /// Takes a square block, or as much of it as is on the deck, from other costs for the same deck.
    pub fn copy_block(&mut self, other: &Self, corner: Square, side: i32) {
        let across = side.min(self.0.width() - 1 - corner.x).max(0) as usize;
        for start in (0..side).filter_map(|row| other.0.position(corner.offset(0, row))) {
            self.0.cells_mut()[start..][..across].copy_from_slice(&other.0.cells()[start..][..across]);
        }
    }

    /// The square must be on the deck.
    pub fn set(&mut self, at: Square, cost: u8) {
        self.0.set(at, cost);
    }
}

pub struct LazyFlood {
    costs: Costs,
    /// By place in `costs`. A cost depends only on the square entered, so the first distance that is found is the least.
    distances: Vec<i32>,
    /// Each place as it was found, with a link to the last before it that is as far off.
    found: Vec<(u32, u32)>,
    /// By distance: a link to the last place found there.
    rings: Vec<u32>,
    /// For each ring that has been spread from, how many had been found before.
    spread: Vec<usize>,
}

impl LazyFlood {
    /// Sources must be on the deck.
    pub fn new(costs: Costs, sources: &[Square]) -> Self {
        let distances = vec![FAR; costs.0.cells().len()];
        let mut flood = Self {
            costs,
            distances,
            found: Vec::with_capacity(512),
            rings: Vec::with_capacity(64),
            spread: Vec::with_capacity(64),
        };
        flood.rings.push(NO_LINK);
        for &source in sources {
            if let Some(place) = flood.costs.0.position(source).filter(|&place| flood.distances[place] == FAR) {
                flood.distances[place] = 0;
                flood.found.push((place as u32, std::mem::replace(&mut flood.rings[0], flood.found.len() as u32)));
            }
        }
        flood
    }

    /// The cheapest walk from any source, or `FAR`. It looks no further than `limit`, and may give `FAR` beyond that.
    #[inline]
    pub fn distance(&mut self, to: Square, limit: i32) -> i32 {
        let Some(place) = self.costs.0.position(to) else { return FAR };
        if self.distances[place] == FAR && self.spread.len() < limit.max(0) as usize {
            self.spread_to(place, limit as usize);
        }
        self.distances[place]
    }

    #[inline(never)]
    fn spread_to(&mut self, place: usize, limit: usize) {
        while self.distances[place] == FAR
            && self.costs.0.cells()[place] != BLOCKED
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
        let beside = at.neighbours().map(|next| self.costs.0.position(next).map_or(FAR, |place| self.distances[place]));
        let ring = beside.into_iter().fold(FAR, i32::min) as usize;
        let Some(&kept) = self.spread.get(ring) else { return };
        self.spread.truncate(ring);
        for (place, earlier) in self.found.drain(kept..).rev() {
            self.rings[std::mem::replace(&mut self.distances[place as usize], FAR) as usize] = earlier;
        }
    }

    fn spread_a_ring(&mut self) {
        let ring = self.spread.len();
        let width = self.costs.0.width() as usize;
        self.spread.push(self.found.len());
        self.rings.resize(self.rings.len().max(ring + 2), NO_LINK);
        let costs = self.costs.0.cells();
        let distances = &mut self.distances[..];
        let found = &mut self.found;
        // Nearly every step costs 1, so that ring's link is kept at hand.
        let mut link = self.rings[ring];
        let mut next_ring = self.rings[ring + 1];
        while let Some(&(place, earlier)) = found.get(link as usize) {
            let place = place as usize;
            for next in [place - width, place + 1, place + width, place - 1] {
                if (distances[next] == FAR) & (costs[next] != BLOCKED) {
                    let distance = ring + usize::from(costs[next]);
                    if distance >= self.rings.len() {
                        self.rings.resize(distance + 1, NO_LINK);
                    }
                    let last = if distance == ring + 1 { &mut next_ring } else { &mut self.rings[distance] };
                    distances[next] = distance as i32;
                    found.push((next as u32, std::mem::replace(last, found.len() as u32)));
                }
            }
            link = earlier;
        }
        self.rings[ring + 1] = next_ring;
        // An empty last ring is the end of the flood.
        self.rings.pop_if(|last| *last == NO_LINK);
    }
}
