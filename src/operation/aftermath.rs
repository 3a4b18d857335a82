//! What a mission leaves behind: the crew's kit, the fallen, the points, and the way on.

use std::sync::Arc;

use super::view::{OperationState, Played};
use super::{MOST_PLAYED, Operation};
use crate::content::{Mission, Recruit, Side};
use crate::crew::{BattleReport, Lot, Recovery, roll_recovery};

/// Of what a salvager has picked up.
const MOST_GEAR: usize = 6;

impl Operation {
    /// Takes the result of the mission that it embarked on.
    pub fn conclude(&mut self, report: &BattleReport) {
        let OperationState::Mission(mission) = self.stage else { return };
        let is_won = report.outcome.winner == Some(Side::Team1);
        let spare = self.points_left() + self.supplies_for(mission, is_won, &self.history);
        let crew = self.party.len();
        self.mend_for(1);
        self.bring_kit_home(report);
        let fallen = self.roll_for_the_fallen(report);
        let abandoned = report.figures.iter().filter(|figure| report.lot_of(figure) == Some(Lot::LeftBehind));
        let left_behind = abandoned.filter_map(|figure| figure.crew).collect();
        self.view.history.push(Played { mission, is_won, crew, fallen, left_behind });
        self.discharge();
        self.view.stage = self.stage_after(&self.plan.missions[mission], is_won);
        if let Some(mut next) = self.mission().map(|mission| mission.level.clone()) {
            Arc::make_mut(&mut next.catalogue).inherit(&self.level.catalogue);
            self.view.level = next;
        }
        self.view.points = self.cost() + spare;
    }

    /// A mission that is played without Fate leaves the Fate Points as they were.
    fn bring_kit_home(&mut self, report: &BattleReport) {
        let level = &self.view.level;
        let party = self.view.party.iter_mut().filter_map(|member| Some((member.crew?, member)));
        report.bring_guns_home(party, &level.catalogue, &mut report.loose_guns());
        for member in &mut self.view.party {
            let Some(id) = member.crew else { continue };
            let fate_before = member.fate_points;
            report.carry_over(id, member, MOST_GEAR);
            if !level.fate {
                member.fate_points = fate_before;
            }
        }
    }

    /// The dead and the wounded leave the party.
    fn roll_for_the_fallen(&mut self, report: &BattleReport) -> Vec<(Recruit, Recovery)> {
        let mut fallen = Vec::new();
        for member in std::mem::take(&mut self.view.party) {
            let recovery = match member.crew.and_then(|id| report.lot_of(report.member(id)?)) {
                Some(Lot::Recovery) => roll_recovery(&member, 0, &mut self.dice).1,
                Some(Lot::Killed | Lot::LeftBehind) => Recovery::Dead,
                None => {
                    self.view.party.push(member);
                    continue;
                }
            };
            fallen.push((member.clone(), recovery));
            match recovery {
                Recovery::Unhurt => self.view.party.push(member),
                Recovery::Unavailable { days } => self.view.wounded.push((member, days)),
                Recovery::Dead => {}
            }
        }
        fallen
    }

    fn mend_for(&mut self, missions: i32) {
        for (_, to_miss) in &mut self.view.wounded {
            *to_miss -= missions;
        }
    }

    /// The mended rejoin. If nobody is fit, the operation waits for the first who will be.
    fn discharge(&mut self) {
        if self.party.is_empty()
            && let Some(soonest) = self.wounded.iter().map(|&(_, to_miss)| to_miss).min()
        {
            self.mend_for(soonest);
        }
        let mended = self.view.wounded.extract_if(.., |(_, to_miss)| *to_miss <= 0);
        self.view.party.extend(mended.map(|(member, _)| member));
        self.view.party.sort_by_key(|member| member.crew);
    }

    fn stage_after(&self, mission: &Mission, is_won: bool) -> OperationState {
        let next = if is_won { mission.won } else { mission.lost };
        match next {
            None if is_won => OperationState::Won,
            Some(next) if !self.party.is_empty() && self.history.len() < MOST_PLAYED => OperationState::Mission(next),
            _ => OperationState::Lost,
        }
    }
}
