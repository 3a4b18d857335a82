//! The recovery table, which everyone who fell in a battle rolls on.

use serde::{Deserialize, Serialize};

use crate::battle::Roller;
use crate::content::Recruit;

/// The Fate Points that turn a death into days of rest.
pub const REPRIEVE_FATE: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recovery {
    Dead,
    Unavailable { days: i32 },
    Unhurt,
}

/// The face, and what it means. A character is dead on 1 or 2, and anyone else on 1. A 6 is unhurt.
pub fn roll_recovery(fallen: &Recruit, mending: i32, dice: &mut Roller) -> (i32, Recovery) {
    let roll = dice.die(6);
    let result = match roll {
        1 => Recovery::Dead,
        2 if fallen.fate_points.is_some() => Recovery::Dead,
        6 => Recovery::Unhurt,
        _ => Recovery::Unavailable { days: days_out(mending, dice) },
    };
    (roll, result)
}

/// D3, less the days that `mending` saves.
pub fn days_out(mending: i32, dice: &mut Roller) -> i32 {
    (dice.die(3) - mending).max(0)
}
