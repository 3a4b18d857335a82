//! Single paths, and which rooms lead to which.

use pathfinding::prelude::{astar, bfs_reach};

use super::{Deck, SectionId, Square};

/// A step outweighs any number of turns.
const STEP: i64 = 1 << 20;

/// The squares entered on the shortest way to the nearest of `goals`. Of equally short ways it takes one with the fewest turns.
pub fn shortest_path(from: Square, goals: &[Square], can_enter: impl Fn(Square) -> bool) -> Option<Vec<Square>> {
    let onward = |&(at, heading): &(Square, Option<usize>)| {
        let steps = at.neighbours().into_iter().enumerate().filter(|&(_, next)| can_enter(next));
        steps.map(move |(way, next)| ((next, Some(way)), STEP + i64::from(heading != Some(way))))
    };
    let at_least =
        |&(at, _): &(Square, _)| STEP * i64::from(goals.iter().map(|&goal| at.steps_to(goal)).min().unwrap_or(0));
    let (path, _) = astar(&(from, None), onward, at_least, |(at, _)| goals.contains(at))?;
    Some(path.into_iter().skip(1).map(|(at, _)| at).collect())
}

impl Deck {
    /// The rooms that doors lead to from a square, in any state. The fewer the doors on the way, the sooner a room comes.
    pub fn sections_reached(&self, from: Square) -> impl Iterator<Item = SectionId> {
        let beyond =
            |&section: &SectionId| self.doors_of(section).flat_map(|door| self.sections_joined_by(door)).copied();
        self.sections_touching(from).first().into_iter().flat_map(move |&start| bfs_reach(start, beyond))
    }
}
