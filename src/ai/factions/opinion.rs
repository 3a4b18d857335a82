//! What a faction thinks of the town's chances, and of each rival.

use super::FactionAi;
use super::temper::{self, Gravity, Temper, gravity};
use crate::ai::{Skill, best};
use crate::campaign::{FactionId, Occasion, Offence, Speech, Subject, TownState, VoiceLine, When, Wrong};

#[derive(Clone, Copy, PartialEq)]
pub enum Prospects {
    Safe,
    InDanger,
    Lost,
}

pub struct Grudge {
    pub weight: f64,
    /// The wrong that counts most.
    worst: Option<Offence>,
}

/// What `holder` has against `rival`. Everyone can work this out.
pub fn grudge(town: &TownState, holder: FactionId, rival: FactionId) -> Grudge {
    let temper = Temper::of(town.house(holder).temperament, Skill::Normal);
    let weigh = |offence: &Offence| {
        let Gravity { to_victim, to_town } = gravity(offence.kind);
        let weight = if offence.against == Some(holder) { to_victim } else { to_town };
        (temper.spite * weight * temper.memory.powi(town.day - offence.day), *offence)
    };
    let wrongs: Vec<_> =
        town.offences.iter().filter(|offence| offence.by == rival && rival != holder).map(weigh).collect();
    let weight = wrongs.iter().map(|(weight, _)| weight).sum();
    let worst = best(wrongs).filter(|(weight, _)| *weight > 0.0).map(|(_, worst)| worst);
    Grudge { weight, worst }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feeling {
    Wary,
    Resentful,
    Hostile,
}

/// How far a grudge has gone, if it is worth showing, and the holder's own words for it.
pub fn feeling(town: &TownState, holder: FactionId, rival: FactionId) -> Option<(Feeling, Speech)> {
    let Grudge { weight, worst } = grudge(town, holder, rival);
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
        if self.town.surplus() == 0 {
            Prospects::Safe
        } else if self.town.neutrals().count() <= temper::LAST_NEUTRALS {
            Prospects::Lost
        } else {
            Prospects::InDanger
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
        let restraint = if self.outlook() == Prospects::InDanger { temper::RESTRAINT } else { 1.0 };
        restraint * grudge(self.town, self.faction, rival).weight + self.envy(rival)
    }

    /// Why it is moving against a rival.
    pub(super) fn complaint(&self, rival: FactionId) -> Speech {
        let Grudge { weight, worst } = grudge(self.town, self.faction, rival);
        if let Some(worst) = worst
            && weight >= self.envy(rival)
        {
            return reproach(self.town, self.faction, worst);
        }
        let occasion = if self.outlook() == Prospects::Lost {
            Occasion::Outlive
        } else if self.envy(rival) > 0.0 {
            Occasion::TooStrong
        } else {
            Occasion::LongEnough
        };
        self.say_about(occasion, Subject::Faction(rival))
    }
}

fn reproach(town: &TownState, holder: FactionId, Offence { day, by, against, kind }: Offence) -> Speech {
    let when = if day == town.day { When::Today } else { When::OnDay(day) };
    let occasion = match kind {
        Wrong::Hoarded => Occasion::Hoarded,
        Wrong::Shirked => Occasion::Shirked,
        Wrong::TookArea => Occasion::TookArea,
        Wrong::OpenedFire if against == Some(holder) => Occasion::ShotUs,
        Wrong::OpenedFire => Occasion::ShotOthers,
        Wrong::MovedExile => Occasion::MovedExile,
        Wrong::BrokeWord => Occasion::BrokeWord,
        Wrong::Selfish => Occasion::Selfish,
    };
    let line = VoiceLine::of_the_day(town.house(holder).temperament, occasion, town.day);
    Speech::Line(VoiceLine { about: Some(Subject::Faction(by)), when: Some(when), ..line })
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
            assert!(matches!(said(8), Speech::Line(VoiceLine { when: Some(When::Today), .. })));
            assert!(matches!(said(7), Speech::Line(VoiceLine { when: Some(When::OnDay(7)), .. })));
        }
    }
}
