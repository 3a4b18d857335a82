//! Single paths, and which rooms lead to which.

use pathfinding::prelude::{astar, bfs_reach};

use super::{Deck, SectionId, Square};

/// A step outweighs any number of turns.
const STEP: i64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Walker {
    at: Square,
    /// Of its last step, as an index into `Square::neighbours`.
    heading: Option<usize>,
}

/// The squares entered on the shortest way to the nearest of `goals`. Of equally short ways it takes one with the fewest turns.
pub fn shortest_path(from: Square, goals: &[Square], can_enter: impl Fn(Square) -> bool) -> Option<Vec<Square>> {
    let onward = |&Walker { at, heading }: &Walker| {
        let steps = at.neighbours().into_iter().enumerate().filter(|&(_, next)| can_enter(next));
        steps.map(move |(way, next)| {
            let is_turn = heading != Some(way);
            (Walker { at: next, heading: Some(way) }, STEP + i64::from(is_turn))
        })
    };
    let at_least = |walker: &Walker| {
        let steps = goals.iter().map(|&goal| walker.at.steps_to(goal)).min();
        STEP * i64::from(steps.unwrap_or(0))
    };
    let start = Walker { at: from, heading: None };
    let (path, _) = astar(&start, onward, at_least, |walker| goals.contains(&walker.at))?;
    Some(path.into_iter().skip(1).map(|walker| walker.at).collect())
}

impl Deck {
    /// The rooms that doors lead to from a square, in any state. The fewer the doors on the way, the sooner a room comes.
    pub fn sections_reached(&self, from: Square) -> impl Iterator<Item = SectionId> {
        let beyond =
            |&section: &SectionId| self.doors_of(section).flat_map(|door| self.sections_joined_by(door)).copied();
        self.sections_touching(from).first().into_iter().flat_map(move |&start| bfs_reach(start, beyond))
    }
}
