//! Where a figure is going, and how it goes there.

use crate::ai::perception::map_cache;
use crate::ai::perception::walking::{DistanceMap, Gait, RouteQuery};
use crate::battle::View;
use crate::board::Square;

pub struct Destination {
    pub goals: Vec<Square>,
    pub manner: Manner,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Gets within shot of the goal, with the rest of the team.
    Assault,
    /// Steps onto the goal, with the rest of the team.
    Sweep,
    /// Steps onto the goal, whatever the others do.
    Run,
    /// Stays among the goal's squares, and opens no door.
    Hold,
}

impl Manner {
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Assault => "attacking",
            Self::Sweep => "advancing with the team",
            Self::Run => "running an errand",
            Self::Hold => "holding the room",
        }
    }
}

impl Destination {
    pub fn assault(goals: Vec<Square>) -> Self {
        Self { goals, manner: Manner::Assault }
    }

    pub fn sweep(goals: Vec<Square>) -> Self {
        Self { goals, manner: Manner::Sweep }
    }

    pub fn run(goals: Vec<Square>) -> Self {
        Self { goals, manner: Manner::Run }
    }

    pub fn hold(goals: Vec<Square>) -> Self {
        Self { goals, manner: Manner::Hold }
    }

    pub fn is_together(&self) -> bool {
        matches!(self.manner, Manner::Assault | Manner::Sweep)
    }

    pub fn way(&self, view: &View, is_large: bool) -> DistanceMap {
        let keeps_abreast = view.side.is_team() && self.is_together() && !is_large;
        let gait = if keeps_abreast { Gait::Abreast } else { Gait::of(is_large) };
        map_cache::way(view, RouteQuery::to(&self.goals, gait))
    }
}
