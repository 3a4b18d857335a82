//! How far it is to the places that matter in any battle.

use crate::ai::perception::maps::distances;
use crate::ai::perception::walking::DistanceMap;
use crate::battle::View;
use crate::board::Square;

/// No more steps than this are told apart.
pub const FAR_OFF: i32 = 40;

/// There may be none of a sort.
pub struct Landmark(Option<DistanceMap>);

impl Landmark {
    pub fn at(view: &View, squares: &[Square]) -> Self {
        Self((!squares.is_empty()).then(|| distances(view, squares, false)))
    }

    #[inline]
    pub fn steps(&self, from: Square) -> i32 {
        self.0.as_ref().map_or(FAR_OFF, |way| way.at_most(from, FAR_OFF))
    }
}

pub struct Landmarks {
    pub counters: Landmark,
    pub nests: Landmark,
    /// Consoles, things to retrieve and places to reach.
    pub objectives: Landmark,
    /// A team's way out or, for the defender, any team's.
    pub way_out: Landmark,
}

impl Landmarks {
    pub fn of(view: &View) -> Self {
        let counters: Vec<_> = view.counters.iter().map(|counter| counter.at).collect();
        let nests: Vec<_> = view.nests.iter().map(|nest| nest.at).collect();
        let marked = view.open_objectives().filter(|(_, goal, _)| !goal.is_escape()).filter_map(|(.., state)| state.at);
        let consoles = view.progress.consoles.iter().filter(|console| !console.used).map(|console| console.at);
        let leavers = view.level.team_sides().filter(|&team| team == view.side || !view.side.is_team());
        let ways_out: Vec<_> = leavers.flat_map(|team| view.way_out(team)).copied().collect();
        Self {
            counters: Landmark::at(view, &counters),
            nests: Landmark::at(view, &nests),
            objectives: Landmark::at(view, &marked.chain(consoles).collect::<Vec<_>>()),
            way_out: Landmark::at(view, &ways_out),
        }
    }
}
