//! Odds, modifiers and the faces of a die.

use crate::battle::second_die;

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

/// The face or faces that a shot needs.
pub fn needed(face: i32) -> String {
    match face {
        ..=5 => format!("{face}+"),
        6 => "6".into(),
        9.. => say!(needs_two_sixes),
        _ => say!(needs_second_die, face = second_die(face)),
    }
}
