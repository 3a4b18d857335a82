//! What a faction thinks of the town's chances, and of each rival.

use super::FactionAi;
use super::temper::{self, Temper, gravity};
use super::voice;
use super::voice::Line;
use crate::ai::{Skill, best};
use crate::campaign::{FactionId, Offence, TownState, Wrong};

#[derive(Clone, Copy, PartialEq)]
pub enum Prospects {
    Safe,
    InDanger,
    Lost,
}

/// What `holder` has against `rival`, and the wrong that rankles most. Everyone can work this out.
pub fn grudge(town: &TownState, holder: FactionId, rival: FactionId) -> (f64, Option<Offence>) {
    let temper = Temper::of(town.house(holder).temperament, Skill::Normal);
    let weigh = |offence: &Offence| {
        let (to_victim, to_town) = gravity(offence.kind);
        let weight = if offence.against == Some(holder) { to_victim } else { to_town };
        (temper.spite * weight * temper.memory.powi(town.day - offence.day), *offence)
    };
    let wrongs: Vec<_> =
        town.offences.iter().filter(|offence| offence.by == rival && rival != holder).map(weigh).collect();
    (
        wrongs.iter().map(|(weight, _)| weight).sum(),
        best(wrongs).filter(|(weight, _)| *weight > 0.0).map(|(_, worst)| worst),
    )
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feeling {
    Wary,
    Resentful,
    Hostile,
}

/// How far a grudge has gone, if it is worth showing, and the holder's own words for it.
pub fn feeling(town: &TownState, holder: FactionId, rival: FactionId) -> Option<(Feeling, String)> {
    let (weight, worst) = grudge(town, holder, rival);
    let stages = [
        (temper::SHOOTS, Feeling::Hostile),
        (temper::CONDEMNS, Feeling::Resentful),
        (temper::CONDEMNS / 3.0, Feeling::Wary),
    ];
    let (_, feeling) = stages.into_iter().find(|&(least, _)| weight >= least)?;
    Some((feeling, reproach(town, holder, worst?)))
}

impl FactionAi<'_> {
    pub(super) fn outlook(&self) -> Prospects {
        match self.town.surplus() {
            0 => Prospects::Safe,
            _ if self.town.neutrals().count() <= temper::LAST_NEUTRALS => Prospects::Lost,
            _ => Prospects::InDanger,
        }
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = FactionId> {
        self.town.in_turn().filter(|&rival| rival != self.faction)
    }

    fn is_leading(&self, rival: FactionId) -> bool {
        let town = self.town;
        let prospects =
            |id| temper::MEMBER * town.members(id).count() as i32 + town[id].shelters + town.land(id).count() as i32;
        town.in_turn().all(|other| other == rival || prospects(other) < prospects(rival))
    }

    fn envy(&self, rival: FactionId) -> f64 {
        match self.outlook() {
            Prospects::Safe if self.is_leading(rival) => self.temper.envy,
            Prospects::Lost if self.is_leading(rival) => self.temper.envy + temper::CONDEMNS,
            _ => 0.0,
        }
    }

    /// Factions pull together while the town is in danger, and turn on the leader when it is not.
    pub(super) fn enmity(&self, rival: FactionId) -> f64 {
        let restraint = if self.outlook() == Prospects::InDanger { temper::TRUCE } else { 1.0 };
        restraint * grudge(self.town, self.faction, rival).0 + self.envy(rival)
    }

    /// Why it is moving against a rival.
    pub(super) fn complaint(&self, rival: FactionId) -> String {
        let name = self.town.house(rival).name;
        let (weight, worst) = grudge(self.town, self.faction, rival);
        let Some(worst) = worst.filter(|_| weight >= self.envy(rival)) else {
            let line = match self.outlook() {
                Prospects::Lost => Line::Outlive,
                _ if self.envy(rival) > 0.0 => Line::TooStrong,
                _ => Line::LongEnough,
            };
            return self.say(line, name.as_str());
        };
        reproach(self.town, self.faction, worst)
    }
}

fn reproach(town: &TownState, holder: FactionId, Offence { day, by, against, kind }: Offence) -> String {
    let name = town.house(by).name;
    let when = if day == town.day { "today".into() } else { format!("on day {day}") };
    let line = match kind {
        Wrong::Hoarded => Line::Hoarded,
        Wrong::Shirked => Line::Shirked,
        Wrong::TookArea => Line::TookArea,
        Wrong::OpenedFire if against == Some(holder) => Line::ShotUs,
        Wrong::OpenedFire => Line::ShotOthers,
        Wrong::MovedExile => Line::MovedExile,
        Wrong::BrokeWord => Line::BrokeWord,
        Wrong::Selfish => Line::Selfish,
    };
    voice::words(town.house(holder).temperament, line, town.day, name.as_str(), &when)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Campaign;
    use crate::campaign::tests::ash_town;

    #[test]
    fn a_wrong_done_today_is_not_given_its_date() {
        let mut town = Campaign::start(ash_town(), 1).view(None);
        town.day = 8;
        let [holder, by, ..] = FactionId::ALL;
        for kind in [Wrong::TookArea, Wrong::OpenedFire] {
            let said = |day| reproach(&town, holder, Offence { day, by, against: Some(holder), kind });
            assert!(said(8).contains(" today"), "{}", said(8));
            assert!(said(7).contains(" on day 7"), "{}", said(7));
        }
    }
}
