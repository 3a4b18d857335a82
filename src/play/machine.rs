//! Asking an AI for its order. It is given its side's view, its own orders of this activation and a seed of its own, and nothing else.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use crate::ai::{Mind, OrdersSoFar, ReasonedOrder};
use crate::battle::{Battle, Order, View};
use crate::content::Side;
use crate::save::Seats;

/// An AI that gives this many orders in one activation is made to end it.
const LONGEST_ACTIVATION: usize = 2000;

/// The seed for an AI's choice of this number. It is a cipher's output, so the seed of the dice cannot be had back from it.
pub(super) fn ai_seed(dice_seed: u64, choice: u64) -> u64 {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&dice_seed.to_le_bytes());
    key[8..16].copy_from_slice(&choice.to_le_bytes());
    ChaCha12Rng::from_seed(key).random()
}

/// An AI's next order, ready to be worked out on any thread.
pub struct AiRequest {
    pub side: Side,
    mind: Mind,
    view: Arc<View>,
    so_far: OrdersSoFar,
    seed: u64,
}

impl AiRequest {
    /// `None` unless it is an AI's turn.
    pub(super) fn of(battle: &Battle, seats: &Seats, seed: u64, so_far: OrdersSoFar) -> Option<Self> {
        let side = battle.to_act()?;
        Some(Self { side, mind: seats.get(&side)?.mind()?, view: battle.view(side), so_far, seed })
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.so_far.count() >= LONGEST_ACTIVATION
    }

    /// It lets go of the view, which the battle can then bring forward without a copy.
    pub fn decide(self) -> ReasonedOrder {
        if self.is_out_of_time() {
            ReasonedOrder::plain("out of time", Order::End)
        } else {
            self.mind.decide(&self.view, &self.so_far, self.seed)
        }
    }
}

/// What is given in place of an AI's order that was refused, so that play cannot stall.
pub(super) fn fallback(view: &View) -> Order {
    view.legal_orders().into_iter().rfind(|order| *order != Order::Concede).unwrap_or(Order::Concede)
}
