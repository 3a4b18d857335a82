//! An operation's rules: one crew, the mission that it faces, and what each battle leaves of it.

mod aftermath;
mod audit;
mod refit;
mod view;

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
pub use view::{OperationRefusal, OperationState, OperationView, Played};

use crate::battle::{Roller, Setup, hire};
use crate::content::{Forces, Level, Name, OperationPlan, Recruit, Side};

/// An operation that has gone round for this many missions is lost.
const MOST_PLAYED: usize = 100;

/// It answers every query of an `OperationView`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Operation {
    #[serde(flatten)]
    view: OperationView,
    /// How many have ever been given a `CrewId`.
    enlisted: usize,
    /// In the order in which they are given out. The dice shuffled them, so no view has them.
    surnames: Vec<Name>,
    dice: Roller,
}

impl Deref for Operation {
    type Target = OperationView;

    fn deref(&self) -> &OperationView {
        &self.view
    }
}

impl Operation {
    /// With the standard team.
    pub fn start(plan: Arc<OperationPlan>, seed: u64) -> Self {
        let level = plan.missions[0].level.clone();
        let mut dice = Roller::new(seed);
        let mut surnames = Forces::shipped().surnames.clone();
        dice.shuffle(&mut surnames);
        let view = OperationView {
            party: hire(&Level { team_points: plan.team_points, ..level.clone() }),
            points: plan.team_points,
            stage: OperationState::Mission(0),
            wounded: Vec::new(),
            history: Vec::new(),
            plan,
            level,
        };
        let mut operation = Self { view, enlisted: 0, surnames, dice };
        operation.name_recruits();
        // There is always a leader, however few the points.
        operation.view.points = operation.points.max(operation.cost());
        operation
    }

    /// All that its player may know.
    pub fn view(&self) -> OperationView {
        self.view.clone()
    }

    /// Signs the new hands on, and gives the mission's battle. `None` if it is over, or the party may not go as it is.
    pub fn embark(&mut self, seed: u64) -> Option<Setup> {
        if self.mission().is_none() || !self.faults().is_empty() {
            return None;
        }
        self.sign_on();
        let lent = i32::from(self.lends_suits());
        let suited = self.party.iter().map(|recruit| Recruit { suit: recruit.suit.max(lent), ..recruit.clone() });
        let rosters = [(Side::Team1, suited.collect())].into();
        Some(Setup { rosters, ..Setup::new(self.level.clone(), seed) })
    }
}

#[cfg(test)]
mod tests;
