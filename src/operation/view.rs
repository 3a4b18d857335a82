//! An operation without its dice: what can be asked of it, and the checks on a party.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::battle::{POINTS_PER_FIGURE, audit_recruit};
use crate::content::{CrewId, KindId, KindTrait, Level, Mission, OperationPlan, Quality, Recruit};
use crate::crew::Recovery;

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
    /// Those of the dead who might have lived, had they been brought out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_behind: Vec<CrewId>,
}

/// Why a party may not go, or may not be changed so.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OperationRefusal {
    /// By so many points.
    Overspent {
        points: i32,
    },
    NobodyGoing,
    SecondLeader,
    Unarmed,
    TooManyFigures {
        most: usize,
    },
    /// A kind, a weapon or an armour value that the level's catalogue lacks.
    NotInCatalogue,
    /// One who has been aboard is gone, or changed in more than name and kit.
    VeteranChanged,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OperationView {
    pub(super) plan: Arc<OperationPlan>,
    pub(super) stage: OperationState,
    /// The level that is next or, at the end, was last. Its catalogue has all that the crew may have come by.
    pub(super) level: Level,
    /// Who goes on the next mission. One without a `CrewId` has never been aboard, and can still be sent away.
    pub(super) party: Vec<Recruit>,
    /// What the party may cost.
    pub(super) points: i32,
    /// Each with the missions that it has yet to miss.
    pub(super) wounded: Vec<(Recruit, i32)>,
    pub(super) history: Vec<Played>,
}

impl OperationView {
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

    /// The party, and then the wounded.
    pub fn living(&self) -> impl Iterator<Item = &Recruit> {
        self.party.iter().chain(self.wounded.iter().map(|(who, _)| who))
    }

    /// Each with the mission that it died on.
    pub fn dead(&self) -> impl Iterator<Item = (&Recruit, &Mission)> {
        self.history.iter().flat_map(|played| {
            let dead = played.fallen.iter().filter(|(_, recovery)| *recovery == Recovery::Dead);
            dead.map(|(who, _)| (who, &self.plan.missions[played.mission]))
        })
    }

    /// Whether anyone who has no spacesuit is lent one for the next mission.
    pub fn lends_suits(&self) -> bool {
        self.level.has_vacuum()
    }

    /// A mission pays for its first win and for its first defeat, so that going round in a circle earns nothing.
    pub(super) fn supplies_for(&self, mission: usize, is_won: bool, earlier: &[Played]) -> i32 {
        let is_repeated = earlier.iter().any(|played| played.mission == mission && played.is_won == is_won);
        if is_repeated { 0 } else { self.plan.missions[mission].resupply }
    }

    /// The points that the last mission brought.
    pub fn last_supplies(&self) -> i32 {
        let Some((last, earlier)) = self.history.split_last() else { return 0 };
        self.supplies_for(last.mission, last.is_won, earlier)
    }

    pub(super) fn cost(&self) -> i32 {
        self.party.iter().map(|recruit| self.level.catalogue.price(recruit)).sum()
    }

    /// Below 0, the party costs too much.
    pub fn points_left(&self) -> i32 {
        self.points - self.cost()
    }

    fn is_leader(&self, recruit: &Recruit) -> bool {
        self.level.catalogue.kind(recruit.kind).is(KindTrait::Leader)
    }

    /// Each reason why the party may not go as it is. Those who have been aboard are never one, whatever they are.
    pub fn faults(&self) -> Vec<OperationRefusal> {
        let new_hands = || self.party.iter().filter(|recruit| recruit.crew.is_none());
        let mut faults = Vec::new();
        let left = self.points_left();
        if left < 0 {
            faults.push(OperationRefusal::Overspent { points: -left });
        }
        if self.party.is_empty() {
            faults.push(OperationRefusal::NobodyGoing);
        }
        let leaders = self.party.iter().filter(|recruit| self.is_leader(recruit)).count();
        if leaders > 1 && new_hands().any(|recruit| self.is_leader(recruit)) {
            faults.push(OperationRefusal::SecondLeader);
        }
        if new_hands().any(|recruit| recruit.weapon.is_none()) {
            faults.push(OperationRefusal::Unarmed);
        }
        let most = (self.points / POINTS_PER_FIGURE).max(1) as usize;
        if self.party.len() > most && new_hands().next().is_some() {
            faults.push(OperationRefusal::TooManyFigures { most });
        }
        faults
    }

    /// Takes a changed party. Only the operation itself can name a new hand, as the names come from its dice.
    pub fn refit(&mut self, party: Vec<Recruit>) -> Result<(), OperationRefusal> {
        if party.iter().any(|recruit| audit_recruit(&self.level, recruit).is_err()) {
            return Err(OperationRefusal::NotInCatalogue);
        }
        if veterans(&party) != veterans(&self.party) {
            return Err(OperationRefusal::VeteranChanged);
        }
        self.party = party;
        Ok(())
    }
}

/// What no refit may change of one who has been aboard.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Veteran {
    crew: Option<CrewId>,
    kind: KindId,
    quality: Quality,
    fate_points: Option<i32>,
}

fn veterans(party: &[Recruit]) -> Vec<Veteran> {
    let mut veterans = Vec::new();
    for &Recruit { crew, kind, quality, fate_points, .. } in party {
        if crew.is_some() || fate_points.is_some() {
            veterans.push(Veteran { crew, kind, quality, fate_points });
        }
    }
    veterans.sort();
    veterans
}
