//! The coach: `expert`'s hint in a battle, and the judge's review after it.

mod hint;
mod review;
mod what_if;

pub use hint::HintWanted;
pub use review::ReviewWanted;

use super::battle::{RULES, Save};
use crate::battle::Battle;

impl Save {
    /// The battle as it was after so many orders, with the same dice to come. `None` if it cannot be played again.
    pub(super) fn after_orders(&self, count: usize) -> Option<Self> {
        if self.rules != RULES {
            return None;
        }
        let orders = self.orders.get(..count)?.to_vec();
        let (mut battle, _) = Battle::open(&self.opening());
        for entry in &orders {
            battle.step(entry.side, &entry.order).ok()?;
        }
        Some(Self { current: battle.snapshot().state, orders, is_coached: true, ..self.clone() })
    }
}

#[cfg(test)]
mod tests;
