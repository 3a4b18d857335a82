//! What a mission leaves behind: the crew's kit, the fallen, the points, and the way on.

use std::sync::Arc;

use super::{MOST_PLAYED, Operation, Played, Stage};
use crate::content::{Recruit, Side, WeaponTrait};
use crate::crew::{BattleReport, Recovery, roll_recovery};

/// Of what a salvager has picked up.
const MOST_GEAR: usize = 6;

impl Operation {
    /// Takes the result of the mission that it embarked on.
    pub fn conclude(&mut self, report: &BattleReport) {
        let Stage::Mission(mission) = self.stage else { return };
        let (plan, is_won) = (self.plan.clone(), report.outcome.winner == Some(Side::Team1));
        let spare = self.points_left() + plan.missions[mission].resupply;
        let mut played = Played { mission, is_won, crew: self.party.len(), fallen: Vec::new() };
        self.wounded.iter_mut().for_each(|(_, missions)| *missions -= 1);
        for mut member in std::mem::take(&mut self.party) {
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
            None if is_won => Stage::Won,
            Some(next) if !self.party.is_empty() && self.history.len() < MOST_PLAYED => Stage::Mission(next),
            _ => Stage::Lost,
        };
        if let Some(mut next) = self.mission().map(|mission| mission.level.clone()) {
            Arc::make_mut(&mut next.catalogue).inherit(&self.level.catalogue);
            self.level = next;
        }
        self.points = self.cost() + spare;
    }

    /// A member keeps what it holds. Says whether it fell.
    fn stand_down(&self, member: &mut Recruit, report: &BattleReport) -> bool {
        let Some((id, figure)) = member.crew.and_then(|id| Some((id, report.member(id)?))) else { return false };
        let fate_before = member.fate_points;
        report.carry_over(id, member, MOST_GEAR);
        if !self.level.fate {
            member.fate_points = fate_before;
        }
        let held =
            figure.weapon.map(|arm| arm.id).filter(|&id| !self.level.catalogue.weapon(id).is(WeaponTrait::Natural));
        member.weapon = held.or(member.weapon);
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
