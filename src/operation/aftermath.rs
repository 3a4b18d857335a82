//! What a mission leaves behind: the crew's kit, the fallen, the points, and the way on.

use std::sync::Arc;

use super::{MOST_PLAYED, Operation, OperationState, Played};
use crate::content::{Recruit, Side};
use crate::crew::{BattleReport, Recovery, roll_recovery};

/// Of what a salvager has picked up.
const MOST_GEAR: usize = 6;

impl Operation {
    /// Takes the result of the mission that it embarked on.
    pub fn conclude(&mut self, report: &BattleReport) {
        let OperationState::Mission(mission) = self.stage else { return };
        let plan = self.plan.clone();
        let is_won = report.outcome.winner == Some(Side::Team1);
        let spare = self.points_left() + self.supplies_for(mission, is_won, &self.history);
        let mut played = Played { mission, is_won, crew: self.party.len(), fallen: Vec::new() };
        self.wounded.iter_mut().for_each(|(_, missions)| *missions -= 1);
        let went: Vec<_> = self.party.iter().filter_map(|member| Some((member.crew?, member))).collect();
        let guns = report.guns_home(&went, &self.level.catalogue, &mut report.loose_guns());
        for mut member in std::mem::take(&mut self.party) {
            if let Some(&gun) = member.crew.and_then(|id| guns.get(&id)) {
                member.weapon = gun;
            }
            let has_fallen = self.stand_down(&mut member, report);
            let recovery = has_fallen.then(|| roll_recovery(&member, 0, &mut self.dice).1);
            played.fallen.extend(recovery.map(|recovery| (member.clone(), recovery)));
            match recovery {
                None | Some(Recovery::Unhurt) => self.party.push(member),
                Some(Recovery::Unavailable { days }) => self.wounded.push((member, days)),
                Some(Recovery::Dead) => {}
            }
        }
        self.history.push(played);
        self.discharge();
        self.stage = match if is_won { plan.missions[mission].won } else { plan.missions[mission].lost } {
            None if is_won => OperationState::Won,
            Some(next) if !self.party.is_empty() && self.history.len() < MOST_PLAYED => OperationState::Mission(next),
            _ => OperationState::Lost,
        };
        if let Some(mut next) = self.mission().map(|mission| mission.level.clone()) {
            Arc::make_mut(&mut next.catalogue).inherit(&self.level.catalogue);
            self.level = next;
        }
        self.points = self.cost() + spare;
    }

    /// A mission pays for its first win and for its first defeat, so that going round in a circle earns nothing.
    fn supplies_for(&self, mission: usize, is_won: bool, earlier: &[Played]) -> i32 {
        let is_repeated = earlier.iter().any(|played| played.mission == mission && played.is_won == is_won);
        if is_repeated { 0 } else { self.plan.missions[mission].resupply }
    }

    /// The points that the last mission brought.
    pub fn last_supplies(&self) -> i32 {
        self.history.split_last().map_or(0, |(last, earlier)| self.supplies_for(last.mission, last.is_won, earlier))
    }

    /// A member keeps its gear and its Fate Points. Says whether it fell.
    fn stand_down(&self, member: &mut Recruit, report: &BattleReport) -> bool {
        let Some(id) = member.crew else { return false };
        let fate_before = member.fate_points;
        report.carry_over(id, member, MOST_GEAR);
        if !self.level.fate {
            member.fate_points = fate_before;
        }

        report.has_fallen(id)
    }

    /// The mended rejoin. If nobody is fit, the operation waits for the first who will be.
    fn discharge(&mut self) {
        let soonest = self.wounded.iter().map(|&(_, missions)| missions).min();
        let wait = soonest.filter(|_| self.party.is_empty()).unwrap_or(0);
        self.wounded.iter_mut().for_each(|(_, missions)| *missions -= wait);
        self.party.extend(self.wounded.extract_if(.., |(_, missions)| *missions <= 0).map(|(member, _)| member));
        self.party.sort_by_key(|member| member.crew);
    }
}
