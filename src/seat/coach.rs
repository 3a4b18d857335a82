//! What the coach tells a seat: a hint in a battle, and a review after it.

use serde::{Deserialize, Serialize};

use crate::ai::{Reason, Stance};
use crate::battle::{Event, Order};
use crate::content::Side;

/// The order that `expert` would give, from the seat's own view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub order: Order,
    /// How it would play this activation.
    pub stance: Stance,
    /// For a move.
    pub reason: Reason,
}

/// It is empty for a battle that was begun under other rules, and so cannot be played again.
#[derive(Debug, Serialize, Deserialize)]
pub struct Review {
    pub side: Side,
    /// As each of that side's activations began, and then at the end.
    pub chances: Vec<Chance>,
    /// In the order that they came.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    pub round: i32,
    pub of_winning: f64,
}

/// One activation, and all that followed before the side's next.
#[derive(Debug, Serialize, Deserialize)]
pub struct TurningPoint {
    /// The place in `chances` of its start.
    pub index: usize,
    /// How many orders came before it, and how many events that the side saw.
    pub orders_before: usize,
    pub events_before: usize,
    pub before: Chance,
    pub after: f64,
    /// The mean chance after it on other dice: with the orders that were given, and with `expert`'s.
    pub as_played: f64,
    pub as_expert: f64,
    /// The figures that fell in it.
    pub own_fallen: usize,
    pub other_fallen: usize,
    pub experts_stance: Stance,
    /// What the side would have seen of `expert`'s activation, on the battle's own dice.
    pub experts_events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turned {
    ByDice,
    ByDecision,
}

impl TurningPoint {
    pub fn is_for_the_better(&self) -> bool {
        self.after > self.before.of_winning
    }

    /// The dice answer for how far it fell out from the mean, and the decision for the rest.
    pub fn turned(&self) -> Turned {
        let way = if self.is_for_the_better() { 1.0 } else { -1.0 };
        let by_dice = way * (self.after - self.as_played);
        let by_decision = way * (self.as_played - self.before.of_winning);
        if by_dice >= by_decision { Turned::ByDice } else { Turned::ByDecision }
    }
}
