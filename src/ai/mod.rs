//! A view in, an order out. All that it keeps between orders is in the record, so a reloaded battle plays the same.

mod activation;
mod choosing;
mod defender;
mod deployment;
mod factions;
mod fate;
mod manager;
mod orders_so_far;
mod perception;
mod rush;
pub mod script;
pub mod search;
mod shortlist;
mod skill;
mod stance;
mod team;
mod thought;
mod weights;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::choosing::{best, legal};
use self::search::Effort;
use crate::battle::{Order, Prompt, View};

pub use factions::{Feeling, Policy, feeling};
pub use manager::manage;
pub use orders_so_far::OrdersSoFar;
pub use skill::Skill;
pub use stance::Stance;
pub use thought::{ReasonedOrder, Score, Thought};
#[cfg(feature = "training")]
pub use {defender::signs, weights::Weights};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mind {
    Skilled(Skill),
    /// Plays as `hard` does, but chooses whom to activate, and in what stance, by trying each.
    Expert,
    /// Any legal order but `concede`, uniformly.
    Random,
    /// Attacks if it can, and otherwise takes the shortest way to the nearest enemy or objective.
    Rush,
}

impl Mind {
    /// The next order of the side whose view this is. `seed` is the AI's own, and tells nothing of the battle's dice.
    pub fn decide(self, view: &View, so_far: &OrdersSoFar, seed: u64) -> ReasonedOrder {
        let scripted = |skill: Skill| script::decide(view, so_far, skill.weights(view));
        match (self, &view.prompt) {
            (Self::Skilled(Skill::Hard), Some(Prompt::Activate)) if is_besieging(view) => {
                search::plan(view, seed, Effort::BRIEF)
            }
            (Self::Skilled(skill), _) => scripted(skill),
            (Self::Expert, Some(Prompt::Activate)) => search::plan(view, seed, Effort::FULL),
            (Self::Expert, _) | (_, None) => scripted(Skill::Hard),
            (_, Some(Prompt::Act)) if script::is_raiding(view) => scripted(Skill::Easy),
            (Self::Random, _) => as_yardstick(view, || random_order(view, seed)),
            (Self::Rush, Some(Prompt::Question(_))) => as_yardstick(view, || Some(Order::Choose { option: 0 })),
            (Self::Rush, Some(Prompt::Activate)) => as_yardstick(view, || rush::activate(view)),
            (Self::Rush, Some(Prompt::Act)) => as_yardstick(view, || rush::act(view)),
        }
    }
}

fn as_yardstick(view: &View, choose: impl FnOnce() -> Option<Order>) -> ReasonedOrder {
    perception::map_cache::catch_up(view);
    script::or_end(choose().map(|order| ReasonedOrder::plain("as a yardstick", order)))
}

fn is_besieging(view: &View) -> bool {
    !view.side.is_team() && view.level.has_hive() && view.rules.holds_a_room
}

fn random_order(view: &View, seed: u64) -> Option<Order> {
    let mut orders = view.legal_orders();
    orders.retain(|order| *order != Order::Concede);
    let count = u32::try_from(orders.len()).ok().filter(|&count| count > 0)?;
    let index = Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..count);
    Some(orders.swap_remove(index as usize))
}

#[cfg(test)]
mod tests;
