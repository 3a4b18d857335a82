//! The odds of each answer to an offer of Fate.

use super::View;
use crate::battle::{
    Cause, Choice, DOOR_TOUGHNESS, Event, FateOffer, Harm, NERVE, Peril, Roll, counter_margin, harm, hit_chance,
    melee_dice,
};
use crate::content::{Dice, FigureId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    /// The chance that a new roll does what the last failed to.
    Success(f64),
    /// What the wound roll that follows may do.
    Harm(Harm),
}

fn reroll_chance(roll: &Roll, wanted: i32) -> f64 {
    Dice::new(roll.dice.len() as i32, roll.sides).plus(roll.bonus()).chance_of_at_least(wanted)
}

impl View {
    /// `recent` is the latest of this side's events, oldest first. `None` where no die is left to roll.
    pub fn prospect(&self, offer: FateOffer, choice: Choice, recent: &[Event]) -> Option<Prospect> {
        let mut latest = recent.iter().rev();
        match choice {
            Choice::Reroll => latest.find_map(|event| self.second_chance(offer, event)).map(Prospect::Success),
            Choice::Accept => latest.find_map(|event| self.blow_on(offer.figure, offer, event)),
            Choice::PassHit { to } => latest.find_map(|event| self.blow_on(to, offer, event)),
            _ => None,
        }
    }

    fn second_chance(&self, offer: FateOffer, event: &Event) -> Option<f64> {
        Some(match (offer.peril, event) {
            (Peril::MissedShot, Event::Shot { roll, .. }) | (Peril::MissedThrow, Event::Throw { roll, .. }) => {
                hit_chance(roll.needed)
            }
            (Peril::LostFight, Event::Fight { figure, attack, defence, .. }) => {
                let loser = self.figure(offer.figure)?;
                let is_attacking = *figure == loser.id;
                let safe =
                    if is_attacking { defence.total + 1 - counter_margin(&self.level, loser) } else { attack.total };
                melee_dice(&self.level, loser).chance_of_at_least(safe)
            }
            (Peril::FailedToWound, Event::WoundRoll { roll, toughness, .. })
            | (Peril::FailedToBurnNest, Event::NestRoll { roll, toughness, .. }) => reroll_chance(roll, *toughness),
            (Peril::FailedNerve, Event::Nerve { roll, .. }) => reroll_chance(roll, NERVE),
            (Peril::FailedTechTest, Event::TechTest { roll, difficulty, .. }) => reroll_chance(roll, *difficulty),
            (Peril::FailedToBreakDoor, Event::DoorStruck { roll: Some(roll), .. }) => {
                reroll_chance(roll, DOOR_TOUGHNESS)
            }
            (Peril::FailedBreathingGear, Event::BreathingGear { .. })
            | (Peril::FailedToArrive, Event::ReserveRoll { .. }) => Dice::D6.chance_of_at_least(4),
            _ => return None,
        })
    }

    fn blow_on(&self, victim: FigureId, offer: FateOffer, event: &Event) -> Option<Prospect> {
        let (damage, cause) = match (offer.peril, event) {
            (Peril::Hit, &Event::Shot { figure, .. }) => {
                let gun = self.figure(figure)?.weapon?;
                (self.level.catalogue.weapon(gun.id).damage, Cause::Shot)
            }
            (Peril::LostFight, &Event::Fight { figure, target, .. }) => {
                let winner = if figure == offer.figure { target } else { figure };
                (self.kind(self.figure(winner)?).melee_damage, Cause::Melee)
            }
            _ => return None,
        };
        Some(Prospect::Harm(harm(&self.level, self.figure(victim)?, damage, cause, 1.0, 1)))
    }
}
