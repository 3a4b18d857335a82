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
            found: Vec::with_capacity(256),
            rings: Vec::with_capacity(64),
            spread: Vec::with_capacity(64),
        };
        for &source in sources {
            if let Some(place) = flood.costs.0.position(source).filter(|&place| flood.distances[place] == FAR) {
                flood.find(place, 0);
            }
        }
        flood
    }

    /// The cheapest walk from any source, or `FAR`. It looks no further than `limit`, and may give `FAR` beyond that.
    #[inline]
    pub fn distance(&mut self, to: Square, limit: i32) -> i32 {
        let Some(place) = self.costs.0.position(to) else { return FAR };
        while self.distances[place] == FAR
            && self.costs.0.cells()[place] != BLOCKED
            && self.spread.len() < self.rings.len().min(limit.max(0) as usize)
        {
            self.spread_a_ring();
        }
        self.distances[place]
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
        let (ring, width) = (self.spread.len(), self.costs.0.width() as usize);
        self.spread.push(self.found.len());
        let mut link = self.rings[ring];
        while let Some(&(place, earlier)) = self.found.get(link as usize) {
            let place = place as usize;
            for next in [place - width, place + 1, place + width, place - 1] {
                let cost = self.costs.0.cells()[next];
                if cost != BLOCKED && self.distances[next] == FAR {
                    self.find(next, ring + usize::from(cost));
                }
            }
            link = earlier;
        }
    }

    #[inline]
    fn find(&mut self, place: usize, distance: usize) {
        if self.rings.len() <= distance {
            self.rings.resize(distance + 1, NO_LINK);
        }
        self.distances[place] = distance as i32;
        let earlier = std::mem::replace(&mut self.rings[distance], self.found.len() as u32);
        self.found.push((place as u32, earlier));
    }
}
