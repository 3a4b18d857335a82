//! An operation's rules: one crew, the mission that it faces, and what each battle leaves of it.

mod aftermath;
mod audit;
mod refit;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::battle::{Roller, Setup, hire};
use crate::content::{Forces, Level, Mission, Name, OperationPlan, Recruit, Side};
use crate::crew::Recovery;

/// An operation that has gone round for this many missions is lost.
const MOST_PLAYED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OperationState {
    /// By index.
    Mission(usize),
    Won,
    Lost,
}

/// A mission that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub mission: usize,
    pub is_won: bool,
    /// How many went aboard.
    pub crew: usize,
    pub fallen: Vec<(Recruit, Recovery)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Operation {
    plan: Arc<OperationPlan>,
    stage: OperationState,
    /// The level that is next or, at the end, was last. Its catalogue has all that the crew may have come by.
    level: Level,
    /// Who goes on the next mission. One without a `CrewId` has never been aboard, and can still be sent away.
    party: Vec<Recruit>,
    /// What the party may cost.
    points: i32,
    /// Each with the missions that it has yet to miss.
    wounded: Vec<(Recruit, i32)>,
    history: Vec<Played>,
    /// How many have ever been given a `CrewId`.
    enlisted: usize,
    /// In the order in which they are given out.
    surnames: Vec<Name>,
    dice: Roller,
}

impl Operation {
    /// With the standard team.
    pub fn start(plan: Arc<OperationPlan>, seed: u64) -> Self {
        let level = plan.missions[0].level.clone();
        let mut dice = Roller::new(seed);
        let mut surnames = Forces::shipped().surnames.clone();
        dice.shuffle(&mut surnames);
        let mut operation = Self {
            party: hire(&Level { team_points: plan.team_points, ..level.clone() }),
            points: plan.team_points,
            stage: OperationState::Mission(0),
            wounded: Vec::new(),
            history: Vec::new(),
            enlisted: 0,
            plan,
            level,
            surnames,
            dice,
        };
        operation.name_recruits();
        // There is always a leader, however few the points.
        operation.points = operation.points.max(operation.cost());
        operation
    }

    pub fn plan(&self) -> &OperationPlan {
        &self.plan
    }

    pub fn stage(&self) -> OperationState {
        self.stage
    }

    /// `None` once it is over.
    pub fn mission(&self) -> Option<&Mission> {
        if let OperationState::Mission(index) = self.stage { self.plan.missions.get(index) } else { None }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn party(&self) -> &[Recruit] {
        &self.party
    }

    pub fn wounded(&self) -> &[(Recruit, i32)] {
        &self.wounded
    }

    pub fn history(&self) -> &[Played] {
        &self.history
    }

    /// Each with the mission that it died on.
    pub fn dead(&self) -> impl Iterator<Item = (&Recruit, &Mission)> {
        let fallen =
            self.history.iter().flat_map(|played| played.fallen.iter().map(move |fall| (fall, played.mission)));
        fallen
            .filter(|(fall, _)| fall.1 == Recovery::Dead)
            .map(|(fall, mission)| (&fall.0, &self.plan.missions[mission]))
    }

    /// Whether anyone who has no spacesuit is lent one for the next mission.
    pub fn lends_suits(&self) -> bool {
        self.level.has_vacuum()
    }

    /// Signs the new hands on, and gives the mission's battle. `None` if it is over, or the party may not go as it is.
    pub fn embark(&mut self, seed: u64) -> Option<Setup> {
        self.mission().filter(|_| self.faults().is_empty())?;
        self.sign_on();
        let suited =
            |recruit: &Recruit| Recruit { suit: recruit.suit.max(self.lends_suits().into()), ..recruit.clone() };
        let rosters = [(Side::Team1, self.party.iter().map(suited).collect())].into();
        Some(Setup { rosters, ..Setup::new(self.level.clone(), seed) })
    }
}

#[cfg(test)]
mod tests;
