//! Between missions: hiring and buying within the points, by a person or by the AI.

use super::Operation;
use crate::battle::{CHARACTERS, FATE_POINTS, POINTS_PER_FIGURE, audit_recruit, hire};
use crate::content::{CrewId, Forces, KindTrait, Level, NameBook, Recruit};

impl Operation {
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
    pub fn faults(&self) -> Vec<String> {
        let new = || self.party.iter().filter(|recruit| recruit.crew.is_none());
        let leaders = self.party.iter().filter(|recruit| self.is_leader(recruit)).count();
        let most = (self.points / POINTS_PER_FIGURE).max(1) as usize;
        let faults = [
            (self.points_left() < 0, format!("it costs {} more than you have", -self.points_left())),
            (self.party.is_empty(), "somebody must go".into()),
            (leaders > 1 && new().any(|recruit| self.is_leader(recruit)), "it has a leader already".into()),
            (new().any(|recruit| recruit.weapon.is_none()), "everyone must be armed".into()),
            (self.party.len() > most && new().count() > 0, format!("it may have {most} figures")),
        ];
        faults.into_iter().filter(|(applies, _)| *applies).map(|(_, fault)| fault).collect()
    }

    /// Takes a changed party. It is refused if one who has been aboard is gone, or changed in more than name and kit.
    pub fn refit(&mut self, party: Vec<Recruit>) -> Result<(), String> {
        party.iter().try_for_each(|recruit| audit_recruit(&self.level, recruit))?;
        let hands = |party: &[Recruit]| {
            let lasting = party.iter().filter(|one| one.crew.is_some() || one.fate_points.is_some());
            let mut hands: Vec<_> = lasting.map(|one| (one.crew, one.kind, one.quality, one.fate_points)).collect();
            hands.sort();
            hands
        };
        if hands(&party) != hands(&self.party) {
            return Err("those who have been aboard stay, and change only their kit".into());
        }
        self.party = party;
        self.name_recruits();
        Ok(())
    }

    pub(super) fn name_recruits(&mut self) {
        let others = self.wounded.iter().map(|(one, _)| one).chain(self.dead().map(|(one, _)| one));
        let listed = self.plan.missions.iter().flat_map(|mission| &mission.level.figures).map(|one| &one.recruit);
        let mut names = NameBook::default();
        names.enter(self.party.iter().chain(others).chain(listed).flat_map(Recruit::names));
        for recruit in self.party.iter_mut().filter(|one| one.name.is_none()) {
            recruit.name = Some(names.give(self.surnames.iter().copied()));
        }
    }

    /// If any mission is played with Fate, the first of the first crew are its characters.
    pub(super) fn sign_on(&mut self) {
        if self.enlisted == 0 && self.plan.missions.iter().any(|mission| mission.level.fate) {
            self.party.iter_mut().take(CHARACTERS).for_each(|recruit| recruit.fate_points = Some(FATE_POINTS));
        }
        for recruit in self.party.iter_mut().filter(|recruit| recruit.crew.is_none()) {
            recruit.crew = Some(CrewId(self.enlisted));
            self.enlisted += 1;
        }
    }

    /// Spends what is left: on a gun and a grenade for each who has none, on the standard team's missing places, and on more gear.
    pub fn spend_points(&mut self) {
        self.buy_guns();
        self.buy_gear(1);
        let mut wanted = hire(&Level { team_points: self.points.max(self.plan.team_points), ..self.level.clone() });
        for member in &self.party {
            let has_place = |place: &Recruit| (place.kind, place.weapon) == (member.kind, member.weapon);
            wanted.iter().position(has_place).map(|place| wanted.remove(place));
        }
        for recruit in wanted {
            self.party.push(recruit);
            if !self.faults().is_empty() {
                self.party.pop();
            }
        }
        self.buy_gear(2);
        self.name_recruits();
    }

    fn buy_guns(&mut self) {
        let catalogue = &self.level.catalogue;
        let mut left = self.points_left();
        for recruit in self.party.iter_mut().filter(|recruit| recruit.is_unarmed(catalogue)) {
            let mut usual = Forces::shipped().extras.iter().filter_map(|hand| hand.weapon);
            recruit.weapon = usual.find(|&id| catalogue.weapon(id).points <= left);
            left -= recruit.weapon.map_or(0, |id| catalogue.weapon(id).points);
        }
    }

    fn buy_gear(&mut self, each: usize) {
        let catalogue = &self.level.catalogue;
        let mut left = self.points_left();
        for recruit in self.party.iter_mut().filter(|recruit| recruit.gear.len() < each) {
            let Some(&gear) = Forces::shipped().spare_gear.iter().find(|&&id| catalogue.weapon(id).points <= left)
            else {
                break;
            };
            left -= catalogue.weapon(gear).points;
            recruit.gear.push(gear);
        }
    }
}
