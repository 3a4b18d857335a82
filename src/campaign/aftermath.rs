//! What a battle leaves behind: resources, land, the fallen, feats and feuds.

use super::engagement::numbered;
use super::feats::Record;
use super::{AgendaItem, Campaign, Engagement, FactionId, Force, MOST_GEAR, News, Place, Refusal, Wrong};
use crate::battle::{Ending, Event, Figure, Outcome, Presence};
use crate::content::{AreaId, CitizenId, FigureId, Recruit, Side};

/// A battle that is over.
pub struct BattleReport {
    pub outcome: Outcome,
    pub figures: Vec<Figure>,
    /// All that every side saw.
    pub events: Vec<Event>,
}

impl BattleReport {
    fn banked(&self, by: Side) -> i32 {
        let points = |event: &Event| match *event {
            Event::Banked { side, points, .. } | Event::Gathered { side, points, .. } if side == by => points,
            _ => 0,
        };
        self.events.iter().map(points).sum()
    }

    fn feuds(&self) -> impl Iterator<Item = (FactionId, FactionId)> {
        self.events.iter().filter_map(|event| match *event {
            Event::OpenedFire { side, victim } => FactionId::of(side).zip(FactionId::of(victim)),
            _ => None,
        })
    }

    fn side_of(&self, id: FigureId) -> Option<Side> {
        self.figures.iter().find(|figure| figure.id == id).map(|figure| figure.side)
    }
}

impl Campaign {
    /// Takes the result of the battle that the campaign is waiting for.
    pub fn conclude(&mut self, report: &BattleReport) -> Result<(), Refusal> {
        let Some(AgendaItem::Fight(engagement)) = self.agenda.front().cloned() else { return Err(Refusal::NotAsked) };
        self.agenda.pop_front();
        self.tell(News::Battle { place: engagement.place, factions: engagement.factions().collect() });
        let records: Vec<_> = engagement.forces.iter().map(|force| self.stand_down(force, report)).collect();
        let fallen = records.iter().flatten().filter(|record| record.has_fallen);
        let mut items: Vec<_> = fallen.map(|record| AgendaItem::Recover(record.citizen)).collect();
        for (force, own) in engagement.forces.iter().zip(&records) {
            let is_foe = |other: FactionId| {
                report.feuds().any(|feud| feud == (force.faction, other) || feud == (other, force.faction))
            };
            let foes = engagement
                .factions()
                .zip(&records)
                .filter(|(other, _)| is_foe(*other))
                .map(|(_, theirs)| theirs.as_slice());
            let has_won =
                report.outcome.winner == Some(force.faction.side()) || report.outcome.ending == Ending::Repelled;
            items.extend(self.honours(force, own, has_won, foes));
        }
        for (by, victim) in report.feuds() {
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

    /// Citizens keep what is left of their Fate Points and grenades. The fallen have dropped their grenades.
    fn stand_down(&mut self, force: &Force, report: &BattleReport) -> Vec<Record> {
        self.town[force.faction].shaken = false;
        let mut records = Vec::new();
        for id in force.citizens() {
            let citizen = &mut self.town[id];
            let is_same = |figure: &&Figure| figure.side == force.faction.side() && figure.name == citizen.name();
            let Some(figure) = report.figures.iter().find(is_same) else { continue };
            let record = Record::of(id, citizen.fate(), figure, &report.events);
            citizen.recruit.fate_points = figure.fate_points;
            let kept = if record.has_fallen { 0 } else { MOST_GEAR.max(citizen.recruit.gear.len()) };
            citizen.recruit.gear = figure.gear.iter().map(|arm| arm.id).take(kept).collect();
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
        }
        let has_fallen = |gun: Recruit| {
            report.figures.iter().any(|figure| Some(figure.name) == gun.name && figure.presence == Presence::Fallen)
        };
        let guns = 1..=self.town[at].sentries;
        let wrecked = guns.filter(|&number| has_fallen(numbered(&self.rules().sentry, number))).count();
        let holding = &mut self.town[at];
        holding.sentries -= wrecked;
        let from = holding.holder;
        if let Some(faction) = report.outcome.winner.and_then(FactionId::of).filter(|&winner| Some(winner) != from) {
            (holding.holder, holding.sentries) = (Some(faction), 0);
            self.tell(News::Took { faction, at, from });
            if from.is_some() {
                self.record(faction, from, Wrong::TookArea);
            }
        }
    }

    /// Kills earn influence. Returns how many scavvies were not killed, by anyone.
    fn count_kills(&mut self, engagement: &Engagement, report: &BattleReport) -> i32 {
        let killer = |event: &Event| match *event {
            Event::Fell { figure, by, .. } if report.side_of(figure) == Some(Side::Defender) => {
                Some(by.and_then(|id| report.side_of(id)))
            }
            _ => None,
        };
        let killers: Vec<_> = report.events.iter().filter_map(killer).collect();
        for faction in engagement.factions() {
            let scavvies = killers.iter().filter(|&&side| side == Some(faction.side())).count() as i32;
            let influence = scavvies * self.rules().prices.kill;
            self.town[faction].influence += influence;
            self.tell(News::Killed { faction, scavvies, influence });
        }
        self.town.surplus() - killers.len() as i32
    }

    /// Opening fire costs influence only if a witness gets home.
    pub(super) fn testify(&mut self, by: FactionId, victim: FactionId, witnesses: &[CitizenId]) {
        if witnesses.iter().all(|&id| self.town[id].end.is_some()) {
            return self.confide(by, News::OpenedFire { by, victim, fine: None });
        }
        let fine = self.rules().prices.opening_fire.min(self.town[by].influence);
        self.town[by].influence -= fine;
        self.record(by, Some(victim), Wrong::OpenedFire);
        self.tell(News::OpenedFire { by, victim, fine: Some(fine) });
    }
}
