//! A faction's view in, a decision out, with a line of why.

mod bargains;
mod council;
mod dilemmas;
mod marches;
mod night;
mod opinion;
mod random;
mod spending;
mod temper;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Skill;
use crate::battle::CHARACTERS;
use crate::campaign::{CampaignDecision, FactionId, Matter, Occasion, Speech, Subject, TownState, VoiceLine};
use crate::content::CitizenId;

use temper::Temper;

pub use opinion::{Feeling, feeling};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Policy {
    Skilled(Skill),
    /// Yardsticks. `Idle` never marches or mans the wall, and `Hoarder` hands in nothing. From day 6 `Bunker` only
    /// buys shelters, rests and passes. In all else they are normal.
    Idle,
    Hoarder,
    Bunker,
    Random,
}

/// A decision, and what the faction says of it.
pub type Reasoned = (CampaignDecision, Option<Speech>);

/// What one decision is made from.
struct FactionAi<'a> {
    town: &'a TownState,
    faction: FactionId,
    policy: Policy,
    temper: Temper,
    seed: u64,
}

impl Policy {
    /// `town` is the faction's own view. `seed` is the AI's own, and tells nothing of the campaign's dice.
    pub fn decide(self, town: &TownState, faction: FactionId, matter: &Matter, seed: u64) -> Reasoned {
        let skill = if let Self::Skilled(skill) = self { skill } else { Skill::Normal };
        let ai =
            FactionAi { town, faction, policy: self, temper: Temper::of(town.house(faction).temperament, skill), seed };
        let (decision, why) =
            if self == Self::Random { (random::decide(&ai, matter), None) } else { ai.decide(matter) };
        if town.broken_by(faction, matter, &decision).is_empty() {
            (decision, why)
        } else {
            (decision, Some(ai.say(Occasion::BreakWord)))
        }
    }
}

impl FactionAi<'_> {
    fn decide(&self, matter: &Matter) -> Reasoned {
        match matter {
            Matter::Mark => (self.mark(), None),
            Matter::Muster => match self.purchase() {
                Some(purchase) => (purchase, None),
                None => self.march(),
            },
            Matter::Reprieve(_) => (CampaignDecision::Answer(true), None),
            Matter::Crown { candidates, .. } => (self.crown(candidates), None),
            Matter::HandIn => self.hand_in(),
            Matter::Propose => self.propose(),
            Matter::Vote => self.vote(),
            Matter::Judge { motion } => self.judge(matter, &self.town.motions[*motion]),
            Matter::Dilemma(event) => (self.answer_dilemma(matter, event), None),
            Matter::Bargain(topic) => self.bargain(*topic),
            Matter::Consider(deal) => self.consider(deal),
            Matter::Post => self.post(),
        }
    }

    fn mark(&self) -> CampaignDecision {
        let mut characters = self.by_worth(self.town.members(self.faction));
        characters.truncate(CHARACTERS);
        CampaignDecision::Mark(characters)
    }

    /// The one nearest to affording a reprieve.
    fn crown(&self, candidates: &[CitizenId]) -> CampaignDecision {
        let need = |&id: &CitizenId| (self.town[id].fate() >= self.temper.fate_kept, -self.town[id].fate());
        let neediest = candidates.iter().copied().min_by_key(need);
        CampaignDecision::Crown(neediest.unwrap_or(CitizenId { citizen: 0 }))
    }

    fn is_dug_in(&self) -> bool {
        self.policy == Policy::Bunker && self.town.day >= temper::DIGS_IN
    }

    /// It neither fights nor deals.
    fn is_aloof(&self) -> bool {
        self.policy == Policy::Idle || self.is_dug_in()
    }

    fn line(&self, occasion: Occasion) -> VoiceLine {
        VoiceLine::of_the_day(self.town.house(self.faction).temperament, occasion, self.town.day)
    }

    fn say(&self, occasion: Occasion) -> Speech {
        Speech::Line(self.line(occasion))
    }

    fn say_about(&self, occasion: Occasion, subject: Subject) -> Speech {
        Speech::Line(VoiceLine { about: Some(subject), ..self.line(occasion) })
    }

    fn points(&self, id: CitizenId) -> i32 {
        self.town.rules.catalogue.price(&self.town.as_fielded(id))
    }

    /// The best fighter first.
    fn by_worth(&self, citizens: impl Iterator<Item = CitizenId>) -> Vec<CitizenId> {
        let mut citizens: Vec<_> = citizens.collect();
        citizens.sort_by_key(|&id| -self.points(id));
        citizens
    }

    fn allows(&self, matter: &Matter, decision: &CampaignDecision) -> bool {
        self.town.check(self.faction, matter, decision).is_ok()
    }

    fn chance(&self, salt: usize) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed ^ (salt as u64).rotate_left(20))
    }

    /// From 0 to 1, and the same for the same `salt`.
    fn noise(&self, salt: usize) -> f64 {
        self.chance(salt).random()
    }
}
