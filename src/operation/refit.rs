//! Between missions: hiring and buying within the points, by a person or by the AI.

use super::Operation;
use super::view::OperationRefusal;
use crate::battle::{CHARACTERS, FATE_POINTS, hire};
use crate::content::{CrewId, Forces, Level, NameBook, Recruit};

impl Operation {
    /// Takes a changed party as its view would, and names the new hands.
    pub fn refit(&mut self, party: Vec<Recruit>) -> Result<(), OperationRefusal> {
        self.view.refit(party)?;
        self.name_recruits();
        Ok(())
    }

    pub(super) fn name_recruits(&mut self) {
        let dead = self.dead().map(|(who, _)| who);
        let listed = self.plan.missions.iter().flat_map(|mission| &mission.level.figures).map(|one| &one.recruit);
        let mut names = NameBook::default();
        names.enter(self.living().chain(dead).chain(listed).flat_map(Recruit::names));
        for recruit in self.view.party.iter_mut().filter(|one| one.name.is_none()) {
            recruit.name = Some(names.give(self.surnames.iter().copied()));
        }
    }

    /// If any mission is played with Fate, the first of the first crew are its characters.
    pub(super) fn sign_on(&mut self) {
        if self.enlisted == 0 && self.plan.missions.iter().any(|mission| mission.level.fate) {
            for recruit in self.view.party.iter_mut().take(CHARACTERS) {
                recruit.fate_points = Some(FATE_POINTS);
            }
        }
        for recruit in self.view.party.iter_mut().filter(|recruit| recruit.crew.is_none()) {
            recruit.crew = Some(CrewId(self.enlisted));
            self.enlisted += 1;
        }
    }

    /// Spends what is left: on a gun and a grenade for each who has none, on the standard team's missing places, and on more gear.
    pub fn spend_points(&mut self) {
        self.buy_guns();
        self.buy_gear(1);
        self.fill_places();
        self.buy_gear(2);
        self.name_recruits();
    }

    fn fill_places(&mut self) {
        let mut wanted = hire(&Level { team_points: self.points.max(self.plan.team_points), ..self.level.clone() });
        for member in &self.party {
            let is_like = |place: &Recruit| place.kind == member.kind && place.weapon == member.weapon;
            if let Some(filled) = wanted.iter().position(is_like) {
                wanted.remove(filled);
            }
        }
        for recruit in wanted {
            self.view.party.push(recruit);
            if !self.faults().is_empty() {
                self.view.party.pop();
            }
        }
    }

    fn buy_guns(&mut self) {
        let mut left = self.points_left();
        let catalogue = &self.view.level.catalogue;
        for recruit in self.view.party.iter_mut().filter(|recruit| recruit.is_unarmed(catalogue)) {
            let mut usual = Forces::shipped().extras.iter().filter_map(|hand| hand.weapon);
            if let Some(gun) = usual.find(|&id| catalogue.weapon(id).points <= left) {
                left -= catalogue.weapon(gun).points;
                recruit.weapon = Some(gun);
            }
        }
    }

    fn buy_gear(&mut self, each: usize) {
        let mut left = self.points_left();
        let catalogue = &self.view.level.catalogue;
        let spare_gear = &Forces::shipped().spare_gear;
        for recruit in self.view.party.iter_mut().filter(|recruit| recruit.gear.len() < each) {
            let Some(&gear) = spare_gear.iter().find(|&&id| catalogue.weapon(id).points <= left) else { break };
            left -= catalogue.weapon(gear).points;
            recruit.gear.push(gear);
        }
    }
}
