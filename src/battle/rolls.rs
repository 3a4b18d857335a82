//! Dice as they came up, for events to tell of.

use serde::{Deserialize, Serialize};

use super::{HIT_DIE, hit_chance};
use crate::content::Side;

/// The faces that came up, and their total with every modifier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub dice: Vec<i32>,
    pub sides: i32,
    pub total: i32,
}

impl Roll {
    /// What was added to the dice.
    pub fn bonus(&self) -> i32 {
        self.total - self.dice.iter().sum::<i32>()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InitiativeRoll {
    pub side: Side,
    /// Ties roll again, so there may be several.
    pub rolls: Vec<i32>,
    pub bonus: i32,
}

/// A roll to hit. Before revision 4 of the rules it was a D6, and a need above 6 took a 6 and a `second` die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToHit {
    #[serde(rename = "roll")]
    pub face: i32,
    #[serde(default = "six", skip_serializing_if = "is_six")]
    pub sides: i32,
    pub second: Option<i32>,
    pub needed: i32,
    pub hit: bool,
}

fn six() -> i32 {
    6
}

fn is_six(sides: &i32) -> bool {
    *sides == six()
}

impl ToHit {
    pub fn new(face: i32, needed: i32) -> Self {
        Self { face, sides: HIT_DIE, second: None, needed, hit: face >= needed }
    }

    /// The chance that it had.
    pub fn chance(self) -> f64 {
        match self.needed {
            _ if self.sides == HIT_DIE => hit_chance(self.needed),
            ..=6 => f64::from(7 - self.needed) / 6.0,
            _ => f64::from(10 - self.needed) / 36.0,
        }
    }
}
