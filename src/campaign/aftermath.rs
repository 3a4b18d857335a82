//! What a battle leaves behind: resources, land, the fallen, feats and feuds.

use super::{
    AgendaItem, Campaign, CampaignRefusal, Defeat, End, Engagement, FactionId, Force, MOST_GEAR, News, Place, Wrong,
};
use crate::battle::{Ending, Event};
use crate::content::{AreaId, CitizenId, CrewId, Side};
use crate::crew::{BattleReport, Lot, Record};

/// Nobody is left behind on the town's own wall.
fn after_a_fall(member: CrewId, place: Place, report: &BattleReport) -> AgendaItem {
    match report.member(member).and_then(|figure| report.lot_of(figure)) {
        Some(Lot::Killed) => AgendaItem::Lose(member.into(), End::Killed),
        Some(Lot::LeftBehind) if place != Place::Wall => AgendaItem::Lose(member.into(), End::LeftBehind),
        _ => AgendaItem::Recover(member.into()),
    }
}

impl Campaign {
    /// Takes the result of the battle that the campaign is waiting for.
    pub fn conclude(&mut self, report: &BattleReport) -> Result<(), CampaignRefusal> {
        let Some(AgendaItem::Fight(engagement)) = self.agenda.front().cloned() else {
            return Err(CampaignRefusal::NotAsked);
        };
        self.agenda.pop_front();
        self.tell(News::Battle { place: engagement.place, factions: engagement.factions().collect() });
        let records: Vec<_> = engagement.forces.iter().map(|force| self.stand_down(force, report)).collect();
        let fallen = records.iter().flatten().filter(|record| record.has_fallen);
        let mut items: Vec<_> = fallen.map(|record| after_a_fall(record.member, engagement.place, report)).collect();
        let feuds: Vec<_> =
            report.feuds().filter_map(|(by, victim)| Some((FactionId::of(by)?, FactionId::of(victim)?))).collect();
        for (force, own) in engagement.forces.iter().zip(&records) {
            let is_foe =
                |other: FactionId| feuds.contains(&(force.faction, other)) || feuds.contains(&(other, force.faction));
            let foes = engagement
                .factions()
                .zip(&records)
                .filter(|(other, _)| is_foe(*other))
                .map(|(_, theirs)| theirs.as_slice());
            let has_won =
                report.outcome.winner == Some(force.faction.side()) || report.outcome.ending == Ending::Repelled;
            items.extend(self.rewards(force, own, has_won, foes));
        }
        for (by, victim) in feuds {
            let others = engagement.forces.iter().filter(|force| force.faction != by);
            items.push(AgendaItem::Testify { by, victim, witnesses: others.flat_map(Force::citizens).collect() });
        }
        match engagement.place {
            Place::Area(area) => self.share_out(area, &engagement, report),
            Place::Wall => items.push(AgendaItem::Reckon(self.count_kills(&engagement, report))),
        }
        self.next(items);
        self.proceed();
        Ok(())
    }

    fn stand_down(&mut self, force: &Force, report: &BattleReport) -> Vec<Record> {
        self.town[force.faction].shaken = false;
        let mut records = Vec::new();
        for id in force.citizens() {
            let citizen = &mut self.town[id];
            let Some(record) = report.record(id.into(), citizen.fate()) else { continue };
            report.carry_over(id.into(), &mut citizen.recruit, MOST_GEAR);
            if record.burnt > 0 {
                self.tell(News::Burnt { character: id, points: record.burnt });
            }
            records.push(record);
        }
        records
    }

    /// Whoever banked the most holds the area. Sentry guns that fell are lost, and all of them if the area changes hands.
    fn share_out(&mut self, at: AreaId, engagement: &Engagement, report: &BattleReport) {
        for faction in engagement.factions() {
            let goods = self.rules().area(at).haul(report.banked(faction.side()));
            self.town[faction].haul = goods;
            self.town[faction].secrets.hoard += goods;
            self.tell(News::Banked { faction, goods });
            let party = || engagement.forces.iter().filter(|force| force.faction == faction).flat_map(Force::citizens);
            let fallen = party().filter(|&id| report.has_fallen(id.into())).count();
            if goods.total() == 0 || 2 * fallen > party().count() {
                self.town.defeats.push(Defeat { day: self.town.day, faction, area: at });
            }
        }
        let wrecked =
            (1..=self.town[at].sentries).filter(|&number| report.has_fallen(self.town.sentry_id(number))).count();
        let holding = &mut self.town[at];
        holding.sentries -= wrecked;
        let from = holding.holder;
        if let Some(faction) = report.outcome.winner.and_then(FactionId::of)
            && Some(faction) != from
        {
            holding.holder = Some(faction);
            holding.sentries = 0;
            self.tell(News::Took { faction, at, from });
            if from.is_some() {
                self.record(faction, from, Wrong::TookArea);
            }
        }
    }

    /// Kills earn influence. Returns how many scavvies were not killed, by anyone.
    fn count_kills(&mut self, engagement: &Engagement, report: &BattleReport) -> i32 {
        let mut killers = Vec::new();
        for event in &report.events {
            if let Event::Fell { figure, by, .. } = *event
                && report.side_of(figure) == Some(Side::Defender)
            {
                killers.push(by.and_then(|id| report.side_of(id)));
            }
        }
        for faction in engagement.factions() {
            let scavvies = killers.iter().filter(|&&side| side == Some(faction.side())).count() as i32;
            let influence = scavvies * self.town.kill_reward(faction);
            self.town[faction].influence += influence;
            self.tell(News::Killed { faction, scavvies, influence });
        }
        self.town.surplus() - killers.len() as i32
    }

    /// Opening fire costs influence only if a witness gets home.
    pub(super) fn testify(&mut self, by: FactionId, victim: FactionId, witnesses: &[CitizenId]) {
        if witnesses.iter().all(|&id| self.town[id].end.is_some()) {
            self.confide(by, News::OpenedFire { by, victim, fine: None });
            return;
        }
        let fine = self.rules().prices.opening_fire.min(self.town[by].influence);
        self.town[by].influence -= fine;
        self.record(by, Some(victim), Wrong::OpenedFire);
        self.tell(News::OpenedFire { by, victim, fine: Some(fine) });
        let broken: Vec<_> =
            self.town.promises(by).filter(|deal| deal.forbids_fire() && deal.partner(by) == Some(victim)).collect();
        for deal in broken {
            self.publish(News::Broke { by, deal });
        }
    }
}
