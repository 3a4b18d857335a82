//! A view in, an order out. No plan is kept between orders, so a reloaded battle plays the same.

mod activation;
mod defender;
mod deployment;
mod factions;
mod fate;
mod orders_so_far;
mod perception;
mod rush;
mod team;
mod thought;
mod weights;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::battle::{Order, Prompt, View};
use defender::{pack, raiders};
use perception::situation::Situation;
use team::soldier;

pub use factions::{Feeling, Policy, feeling};
pub use orders_so_far::OrdersSoFar;
pub use thought::{Decision, Score};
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
    pub fn decide(self, view: &View, so_far: &OrdersSoFar, seed: u64) -> Decision {
        perception::map_cache::catch_up(view);
        let plain = |order: Option<Order>| Some(Decision::plain("as a yardstick", order?));
        let decision = match (self, &view.prompt) {
            (_, None) => None,
            (_, Some(Prompt::Act)) if view.rules.raiders.is_some() && !view.side.is_team() => raiders::act(view),
            (Self::Random, _) => plain(random_order(view, seed)),
            (Self::Rush, Some(Prompt::Question(_))) => plain(Some(Order::Choose { option: 0 })),
            (Self::Rush, Some(Prompt::Activate)) => plain(rush::activate(view)),
            (Self::Rush, Some(Prompt::Act)) => plain(rush::act(view)),
            (Self::Skilled(skill), Some(prompt)) => {
                let situation = Situation::new(view, so_far, skill);
                match (prompt, view.side.is_team()) {
                    (Prompt::Question(question), _) => match question.fate_offer {
                        Some(fate_offer) => fate::choose(&situation, question, fate_offer),
                        None => deployment::choose(&situation, question),
                    },
                    (Prompt::Activate, true) => activation::team(&situation),
                    (Prompt::Activate, false) => activation::defender(&situation),
                    (Prompt::Act, true) => soldier::act(&situation),
                    (Prompt::Act, false) => pack::act(&situation),
                }
            }
        };
        decision.unwrap_or(Decision::plain("with nothing left to do", Order::End))
    }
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
