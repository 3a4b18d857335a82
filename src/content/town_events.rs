//! What sets a campaign's factions, days and playings apart: powers, events and variants.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Goods, Name};

/// What one faction has that the others have not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Power {
    pub name: String,
    /// Added to its votes, and to the influence for each kill on the wall.
    pub votes: i32,
    pub kill: i32,
    /// Days off each of its members' recoveries.
    pub mending: i32,
    /// Into its hoard, each dawn.
    pub income: Goods,
}

/// One with `choices` is a dilemma, which each faction answers for itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TownEvent {
    pub name: Name,
    pub text: String,
    /// The first and last on which it may happen.
    pub days: [i32; 2],
    pub effect: Consequence,
    pub choices: Vec<(String, Consequence)>,
}

/// `store` and `attackers` are the town's, and the rest a faction's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Consequence {
    pub store: Goods,
    /// Tonight's.
    pub attackers: i32,
    pub hoard: Goods,
    /// From the hoard.
    pub price: i32,
    pub influence: i32,
    pub shelters: i32,
    /// The days for which one member is laid up.
    pub wounds: i32,
    /// The other factions hold it against whoever chooses it.
    pub is_selfish: bool,
}

/// Another way to play a campaign, chosen at its start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub name: Name,
    pub about: String,
    /// Added to the night's.
    pub dice: i32,
    pub growth: f64,
    /// Of every area's defenders, in per cent.
    pub strength: i32,
    /// The AI that the set-up first offers.
    pub rivals: Difficulty,
}
