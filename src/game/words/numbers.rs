//! Odds, modifiers and the faces of a die.

use crate::battle::{HIT_DIE, ToHit};

pub fn signed(amount: i32) -> String {
    format!("{amount:+}").replace('-', "−")
}

/// Never rounds a chance up to certain, or down to impossible.
pub fn percent(chance: f64) -> String {
    let share = match 100.0 * chance {
        share if share < 1e-7 => "0".into(),
        share if share < 0.1 => "<0.1".into(),
        share if share < 9.95 => format!("{share:.1}"),
        share if (99.5..100.0 - 1e-7).contains(&share) => ">99".into(),
        share => format!("{share:.0}"),
    };
    say!(percentage, share)
}

/// The least face that hits.
pub fn needed(face: i32) -> String {
    if face < HIT_DIE { format!("{face}+") } else { face.to_string() }
}

/// As `needed`, for a roll that was made, on whatever dice its rules had.
pub fn was_needed(roll: ToHit) -> String {
    match roll.needed {
        face if face < roll.sides => format!("{face}+"),
        face if face == roll.sides => face.to_string(),
        9.. => say!(needs_two_sixes),
        face => say!(needs_second_die, face = face - 3),
    }
}
