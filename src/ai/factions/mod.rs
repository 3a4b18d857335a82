//! A faction's view in, a decision out, with a line of why.

mod council;
mod dabbler;
mod marches;
mod night;
mod opinion;
mod spending;
mod temper;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use opinion::grudge;
pub use opinion::{Feeling, feeling};
use temper::Temper;

use super::Skill;
use crate::battle::CHARACTERS;
use crate::campaign::{Decision, FactionId, Matter, Standing};
use crate::content::CitizenId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Policy {
    Skilled(Skill),
    /// Yardsticks. `Idle` never marches or mans the wall, and `Hoarder` hands in nothing; in all else they are normal.
    Idle,
    Hoarder,
    Random,
}

/// A decision, and what the faction says of it.
pub type Ruling = (Decision, Option<String>);

/// What one decision is made from.
struct Counsel<'a> {
    town: &'a Standing,
    faction: FactionId,
    policy: Policy,
    temper: Temper,
    seed: u64,
}

impl Policy {
    /// `town` is the faction's own view. `seed` is the AI's own, and tells nothing of the campaign's dice.
    pub fn decide(self, town: &Standing, faction: FactionId, matter: &Matter, seed: u64) -> Ruling {
        let skill = if let Self::Skilled(skill) = self { skill } else { Skill::Normal };
        let counsel =
            Counsel { town, faction, policy: self, temper: Temper::of(town.house(faction).temperament, skill), seed };
        match matter {
            _ if self == Self::Random => (dabbler::decide(&counsel, matter), None),
            Matter::Mark => {
                (Decision::Mark(counsel.by_worth(town.members(faction)).into_iter().take(CHARACTERS).collect()), None)
            }
            Matter::Muster => counsel.purchase().map_or_else(|| counsel.march(), |purchase| (purchase, None)),
            Matter::Reprieve(_) => (Decision::Answer(true), None),
            Matter::Crown { candidates, .. } => {
                // The one nearest to affording a reprieve.
                let need = |&id: &CitizenId| (town[id].fate() >= counsel.temper.fate_kept, -town[id].fate());
                (Decision::Crown(candidates.iter().copied().min_by_key(need).unwrap_or(CitizenId { citizen: 0 })), None)
            }
            Matter::HandIn => counsel.hand_in(),
            Matter::Propose => counsel.propose(),
            Matter::Vote => counsel.vote(),
            Matter::Judge { motion } => counsel.judge(&town.motions[*motion]),
            Matter::Post => counsel.post(),
        }
    }
}

impl Counsel<'_> {
    fn points(&self, id: CitizenId) -> i32 {
        self.town.charter.catalogue.price(&self.town.as_fielded(id))
    }

    /// The best fighter first.
    fn by_worth(&self, citizens: impl Iterator<Item = CitizenId>) -> Vec<CitizenId> {
        let mut citizens: Vec<_> = citizens.collect();
        citizens.sort_by_key(|&id| -self.points(id));
        citizens
    }

    fn allows(&self, matter: &Matter, decision: &Decision) -> bool {
        self.town.check(self.faction, matter, decision).is_ok()
    }

    fn chance(&self, salt: usize) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed ^ (salt as u64).rotate_left(20))
    }

    /// From 0 to 1, and the same for the same `salt`.
    fn whim(&self, salt: usize) -> f64 {
        self.chance(salt).random()
    }
}
