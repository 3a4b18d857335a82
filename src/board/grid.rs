//! One value for each square, and the flood fill that measures walking distances over it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::Index;

use super::Square;

/// The distance to a square that cannot be reached.
pub const FAR: i32 = 1_000_000;

/// Squares off the board all read as the value that the grid was made with, so indexing never panics.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    /// The top left square. A grid may cover only part of a deck.
    corner: Square,
    width: i32,
    height: i32,
    cells: Vec<T>,
    beyond: T,
}

impl<T: Clone> Grid<T> {
    pub fn new(width: i32, height: i32, fill: T) -> Self {
        Self::from_corner(Square::default(), width, height, fill)
    }

    pub(super) fn from_corner(corner: Square, width: i32, height: i32, fill: T) -> Self {
        Self { corner, width, height, cells: vec![fill.clone(); (width * height) as usize], beyond: fill }
    }
}

impl<T> Grid<T> {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(super) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// A square's place among the `cells`.
    #[inline]
    pub(super) fn position(&self, at: Square) -> Option<usize> {
        let x = (at.x - self.corner.x) as u32;
        let y = (at.y - self.corner.y) as u32;
        (x < self.width as u32 && y < self.height as u32).then(|| (y * self.width as u32 + x) as usize)
    }

    pub fn get(&self, at: Square) -> Option<&T> {
        self.position(at).map(|index| &self.cells[index])
    }

    pub fn get_mut(&mut self, at: Square) -> Option<&mut T> {
        self.position(at).map(|index| &mut self.cells[index])
    }

    pub fn set(&mut self, at: Square, value: T) {
        if let Some(cell) = self.get_mut(at) {
            *cell = value;
        }
    }

    /// The cheapest orthogonal walk to each of its squares from any of `sources`.
    pub fn flood_over(
        &self,
        sources: impl IntoIterator<Item = Square>,
        cost: impl Fn(Square) -> Option<i32>,
    ) -> Grid<i32> {
        Grid::from_corner(self.corner, self.width, self.height, FAR).flood(sources, FAR, cost)
    }

    pub(super) fn map<U>(&self, convert: impl Fn(&T) -> U) -> Grid<U> {
        let Self { corner, width, height, ref cells, ref beyond } = *self;
        Grid { corner, width, height, beyond: convert(beyond), cells: cells.iter().map(convert).collect() }
    }

    /// Every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<T> {
        let corner = self.corner;
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| corner.offset(x, y)))
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, at: Square) -> &T {
        self.get(at).unwrap_or(&self.beyond)
    }
}

/// A square that a flood has yet to spread from. The nearer is the lesser.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Reached {
    distance: i32,
    at: Square,
}

impl Grid<i32> {
    /// Fills in the cheapest orthogonal walk from any of `sources`, as far as `limit`.
    /// `cost` is the price of entering a square, 1 or more, or `None` where nothing may.
    pub(super) fn flood(
        mut self,
        sources: impl IntoIterator<Item = Square>,
        limit: i32,
        cost: impl Fn(Square) -> Option<i32>,
    ) -> Self {
        // Nearly every step costs 1, and those keep their order in a plain queue.
        let mut cheap = VecDeque::with_capacity(64);
        let mut dear = BinaryHeap::<Reverse<Reached>>::new();
        for source in sources {
            self.set(source, 0);
            cheap.push_back(Reached { distance: 0, at: source });
        }
        loop {
            let is_nearest = |Reverse(dear): &Reverse<Reached>| {
                cheap.front().is_none_or(|cheap: &Reached| dear.distance < cheap.distance)
            };
            let nearest = if dear.peek().is_some_and(is_nearest) {
                dear.pop().map(|Reverse(dear)| dear)
            } else {
                cheap.pop_front()
            };
            let Some(from) = nearest.filter(|from| from.distance < limit) else { return self };
            for at in from.at.neighbours() {
                // A cost depends only on the square entered, so the first way that is found there is the cheapest.
                let Some(known) = self.get_mut(at).filter(|known| **known == FAR) else { continue };
                let Some(step) = cost(at) else { continue };
                let distance = from.distance + step;
                if distance <= limit {
                    *known = distance;
                }
                if distance >= limit {
                    continue;
                }
                if step == 1 {
                    cheap.push_back(Reached { distance, at });
                } else {
                    dear.push(Reverse(Reached { distance, at }));
                }
            }
        }
    }

    /// Each square that a flood has reached, row by row, with its distance.
    pub fn reached(&self) -> impl Iterator<Item = (Square, i32)> {
        let rows = (0..).zip(self.cells.chunks(self.width.max(1) as usize));
        rows.flat_map(move |(y, row)| {
            (0..).zip(row).filter(|&(_, &steps)| steps < FAR).map(move |(x, &steps)| (self.corner.offset(x, y), steps))
        })
    }

    /// The squares entered on the way from a source to `to`. Of equally cheap ways it takes one with few turns.
    pub fn path_to(&self, to: Square) -> Option<Vec<Square>> {
        if self[to] == FAR {
            return None;
        }
        let mut path = Vec::with_capacity(self[to] as usize);
        let mut at = to;
        let mut heading = None;
        while self[at] > 0 {
            path.push(at);
            let options = at.neighbours().into_iter().enumerate();
            let (direction, previous) = options.min_by_key(|&(way, next)| (self[next], Some(way) != heading))?;
            at = previous;
            heading = Some(direction);
        }
        path.reverse();
        Some(path)
    }
}
