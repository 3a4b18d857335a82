//! Groups of squares that touch: doors, rooms and entries.

use pathfinding::prelude::bfs_reach;

use super::{Grid, Square};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Patches {
    pub groups: Vec<Vec<Square>>,
    /// The group that each square is in.
    index: Grid<Option<u16>>,
}

impl Patches {
    pub fn find<T>(grid: &Grid<T>, belongs: impl Fn(&T) -> bool) -> Self {
        let mut index = Grid::new(grid.width(), grid.height(), None);
        let mut groups = Vec::new();
        for start in grid.squares() {
            if belongs(&grid[start]) && index[start].is_none() {
                let touching = |at: &Square| at.neighbours().into_iter().filter(|&next| belongs(&grid[next]));
                let mut group: Vec<_> = bfs_reach(start, touching).collect();
                group.sort();
                for &at in &group {
                    index.set(at, Some(groups.len() as u16));
                }
                groups.push(group);
            }
        }
        Self { groups, index }
    }

    /// As an index into `groups`.
    pub fn at(&self, at: Square) -> Option<usize> {
        self.index[at].map(usize::from)
    }
}
