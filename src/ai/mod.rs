//! A view in, an order out. All that it keeps between orders is in the record, so a reloaded battle plays the same.

mod activation;
mod choosing;
mod defender;
mod deployment;
mod factions;
mod fate;
mod inputs;
mod manager;
pub mod model;
pub mod network;
mod orders_so_far;
mod perception;
pub mod position;
mod role;
mod rush;
pub mod script;
mod search;
mod shortlist;
mod skill;
mod stance;
mod team;
mod thought;
mod weights;
pub mod worth;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::choosing::{best, legal};
use self::model::Model;
use self::network::Chooser;
use crate::battle::{Order, Prompt, View};

pub use factions::{Feeling, Policy, feeling};
pub use manager::manage;
pub use orders_so_far::OrdersSoFar;
pub use skill::Skill;
pub use stance::Stance;
pub use thought::{Reason, ReasonedOrder, Score, Thought};
#[cfg(feature = "training")]
pub use {role::Role, weights::Weights};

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
    /// Whether it has learned nothing.
    pub fn is_script(self) -> bool {
        !matches!(self, Self::Skilled(Skill::Hard) | Self::Expert)
    }

    /// The next order of the side whose view this is. `seed` is the AI's own, and tells nothing of the battle's dice.
    pub fn decide(self, view: &View, so_far: &OrdersSoFar, seed: u64) -> ReasonedOrder {
        self.decide_by(Model::shipped(), view, so_far, seed)
    }

    /// As `decide`, with what another model has learned.
    pub fn decide_by(self, model: &Model, view: &View, so_far: &OrdersSoFar, seed: u64) -> ReasonedOrder {
        let scripted = |skill: Skill| {
            let chooser = (skill == Skill::Hard).then(|| Chooser::of_the_best(model.networks_for(view)));
            script::decide(view, so_far, skill.weights(view), chooser)
        };
        match (self, &view.prompt) {
            (Self::Skilled(skill), _) => scripted(skill),
            (Self::Expert, Some(Prompt::Activate)) => {
                search::plan(model, view, seed).unwrap_or_else(|| scripted(Skill::Hard))
            }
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

fn random_order(view: &View, seed: u64) -> Option<Order> {
    let mut orders = view.legal_orders();
    orders.retain(|order| *order != Order::Concede);
    let count = u32::try_from(orders.len()).ok().filter(|&count| count > 0)?;
    let index = Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..count);
    Some(orders.swap_remove(index as usize))
}

#[cfg(test)]
mod tests;
