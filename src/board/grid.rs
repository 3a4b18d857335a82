//! One value for each square, and the flood fill that measures walking distances over it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Index;

use super::Square;

/// The distance to a square that cannot be reached.
pub const FAR: i32 = 1_000_000;

/// Squares off the board all read as the value that the grid was made with, so indexing never panics.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
    beyond: T,
}

impl<T: Clone> Grid<T> {
    pub fn new(width: i32, height: i32, fill: T) -> Self {
        Self { width, height, cells: vec![fill.clone(); (width * height) as usize], beyond: fill }
    }
}

impl<T> Grid<T> {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    fn position(&self, at: Square) -> Option<usize> {
        let inside = (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y);
        inside.then(|| (at.y * self.width + at.x) as usize)
    }

    pub fn get_mut(&mut self, at: Square) -> Option<&mut T> {
        self.position(at).map(|index| &mut self.cells[index])
    }

    pub fn set(&mut self, at: Square, value: T) {
        if let Some(cell) = self.get_mut(at) {
            *cell = value;
        }
    }

    /// Every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Square::new(x, y)))
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, at: Square) -> &T {
        self.position(at).map_or(&self.beyond, |index| &self.cells[index])
    }
}

impl Grid<i32> {
    /// Fills in the cheapest orthogonal walk from any of `sources`, as far as `limit`.
    /// `cost` is the price of entering a square, or `None` where nothing may.
    pub(super) fn flood(
        mut self,
        sources: impl IntoIterator<Item = Square>,
        limit: i32,
        cost: impl Fn(Square) -> Option<i32>,
    ) -> Self {
        let mut frontier = BinaryHeap::new();
        for source in sources {
            self.set(source, 0);
            frontier.push(Reverse((0, source)));
        }
        while let Some(Reverse((so_far, at))) = frontier.pop() {
            for next in at.neighbours() {
                if self.position(next).is_none() || self[next] <= so_far + 1 {
                    continue;
                }
                let total = cost(next).map_or(FAR, |step| so_far + step);
                if total <= limit && total < self[next] {
                    self.set(next, total);
                    frontier.push(Reverse((total, next)));
                }
            }
        }
        self
    }

    /// The squares entered on the way from a source to `to`. Of equally cheap ways it takes one with few turns.
    pub fn path_to(&self, to: Square) -> Option<Vec<Square>> {
        if self[to] == FAR {
            return None;
        }
        let (mut path, mut at, mut heading) = (Vec::new(), to, None);
        while self[at] > 0 {
            path.push(at);
            let options = at.neighbours().into_iter().enumerate();
            let (direction, previous) = options.min_by_key(|&(way, next)| (self[next], Some(way) != heading))?;
            (at, heading) = (previous, Some(direction));
        }
        path.reverse();
        Some(path)
    }
}
