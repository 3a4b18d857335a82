//! What a kind or a weapon does besides fighting: bursting, breeding, mending, slowing and pushing.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::names::{KindId, WeaponId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    pub kind: KindId,
    pub dice: Dice,
}

/// The blast comes first, so it spares what is spawned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OnDeath {
    pub blast: Option<WeaponId>,
    pub spawn: Option<Spawn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EachRound {
    /// Wounds regained.
    pub heal: i32,
    pub spawn: Option<Spawn>,
}

/// What happens to a figure that is hit and stays up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OnHit {
    /// Added to the AP of its next activation. It is never above 0.
    pub ap: i32,
    /// Squares that it is thrown back.
    pub push: i32,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
