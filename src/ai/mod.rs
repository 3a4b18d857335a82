//! A view in, an order out. The AI keeps nothing between orders, so a reloaded battle plays the same.

mod attacks;
mod blasts;
mod errands;
mod lookout;
mod maps;
mod mission;
mod odds;
mod pack;
mod rush;
mod situation;
mod soldier;
mod threats;
mod weights;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::battle::{Order, Prompt, View};
use situation::Situation;
pub use weights::Skill;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mind {
    Skilled(Skill),
    /// Any legal order but `concede`, uniformly.
    Random,
    /// Attacks if it can, and otherwise takes the shortest way to the nearest enemy or objective.
    Rush,
}

impl Mind {
    /// The next order of the side whose view this is. `seed` is the AI's own, and tells nothing of the battle's dice.
    pub fn decide(self, view: &View, seed: u64) -> Order {
        let order = match (self, &view.prompt) {
            (_, None) => None,
            (Self::Random, _) => random_order(view, seed),
            (_, Some(Prompt::Question(_))) => Some(Order::Choose { option: 0 }),
            (Self::Rush, Some(Prompt::Activate)) => rush::activate(view),
            (Self::Rush, Some(Prompt::Act)) => rush::act(view),
            (Self::Skilled(skill), Some(prompt)) => {
                let think = match (view.side.is_team(), prompt) {
                    (true, Prompt::Activate) => soldier::activate,
                    (true, _) => soldier::act,
                    (false, Prompt::Activate) => pack::activate,
                    (false, _) => pack::act,
                };
                think(&Situation::new(view, skill))
            }
        };
        order.unwrap_or(Order::End)
    }
}

fn random_order(view: &View, seed: u64) -> Option<Order> {
    let mut orders = view.legal_orders();
    orders.retain(|order| *order != Order::Concede);
    let count = u32::try_from(orders.len()).ok().filter(|&count| count > 0)?;
    Some(orders.swap_remove(Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..count) as usize))
}

/// The order, if the rules allow it.
fn legal(view: &View, order: Order) -> Option<Order> {
    view.check(&order).is_ok().then_some(order)
}

/// The option with the highest score; of equals, the first.
fn best<T>(options: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })
}

#[cfg(test)]
mod tests;
