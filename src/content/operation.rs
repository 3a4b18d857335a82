//! An operation as its file gives it: a few levels, and the ways that lead from one to the next.

use serde::{Deserialize, Serialize};

use super::{Level, Name};

/// In characters.
pub const LONGEST_STORY: usize = 4000;

/// It holds its levels whole, so that a save needs no other file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OperationPlan {
    pub id: String,
    pub name: String,
    pub description: String,
    /// What is told at the end.
    pub victory: String,
    pub defeat: String,
    /// What the first crew may cost.
    pub team_points: i32,
    /// The first is played first.
    pub missions: Vec<Mission>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    pub id: Name,
    pub level: Level,
    pub story: String,
    /// The next mission, by index. Without one, the operation ends as this mission did.
    pub won: Option<usize>,
    pub lost: Option<usize>,
    /// The points to spend after it, however it went.
    pub resupply: i32,
}

impl OperationPlan {
    /// The missions that may follow from one, itself included.
    pub fn reached_from(&self, start: usize) -> Vec<usize> {
        let next = |&index: &usize| [self.missions[index].won, self.missions[index].lost].into_iter().flatten();
        pathfinding::prelude::bfs_reach(start, next).collect()
    }
}
