//! A view in, an order out. All that it keeps between orders is in the record, so a reloaded battle plays the same.

mod activation;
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
        let yardstick = |order: &dyn Fn() -> Option<Order>| {
            perception::map_cache::catch_up(view);
            script::or_end(order().map(|order| ReasonedOrder::plain("as a yardstick", order)))
        };
        match (self, &view.prompt) {
            (Self::Skilled(Skill::Hard), Some(Prompt::Activate)) if is_besieging(view) => {
                search::plan(view, seed, Effort::GLANCE)
            }
            (Self::Skilled(skill), _) => script::decide(view, so_far, skill.weights(view)),
            (Self::Expert, Some(Prompt::Activate)) => search::plan(view, seed, Effort::FULL),
            (Self::Expert, _) | (_, None) => script::decide(view, so_far, Skill::Hard.weights(view)),
            (_, Some(Prompt::Act)) if script::is_raiding(view) => {
                script::decide(view, so_far, Skill::Easy.weights(view))
            }
            (Self::Random, _) => yardstick(&|| random_order(view, seed)),
            (Self::Rush, Some(Prompt::Question(_))) => yardstick(&|| Some(Order::Choose { option: 0 })),
            (Self::Rush, Some(Prompt::Activate)) => yardstick(&|| rush::activate(view)),
            (Self::Rush, Some(Prompt::Act)) => yardstick(&|| rush::act(view)),
        }
    }
}

fn is_besieging(view: &View) -> bool {
    !view.side.is_team() && view.level.has_hive() && view.rules.holds_a_room
}

fn random_order(view: &View, seed: u64) -> Option<Order> {
    let mut orders = view.legal_orders();
    orders.retain(|order| *order != Order::Concede);
    let count = u32::try_from(orders.len()).ok().filter(|&count| count > 0)?;
    Some(orders.swap_remove(Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..count) as usize))
}

/// The order, if the rules allow it and it is aimed at no ally.
fn legal(view: &View, order: Order) -> Option<Order> {
    let spares_allies = || !view.truces_broken_by(&order).into_iter().any(|side| view.is_ally(side));
    (view.check(&order).is_ok() && spares_allies()).then_some(order)
}

/// The option with the highest score; of equals, the first.
fn best<T>(options: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })
}

#[cfg(test)]
mod tests;
