//! Playing a save's orders again, and comparing.

use std::path::Path;

use super::battle::{RULES, Save};
use crate::battle::Battle;
use crate::save::SaveError;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Mismatch {
    #[error(
        "it was played under revision {0} of the rules, and these are revision {RULES}; it can still be watched and continued"
    )]
    OtherRules(u32),
    #[error("the events before the first order are not those recorded")]
    Opening,
    #[error("order {0} is refused: {1}")]
    Refused(usize, String),
    #[error("the events of order {0} are not those recorded")]
    Events(usize),
    #[error("the orders do not lead to the saved position")]
    Position,
}

/// With a file that can be read: how many orders it has, if they give the battle that it records.
pub fn verify_file(path: &Path) -> Result<Result<usize, Mismatch>, SaveError> {
    let save = Save::read(path)?;
    Ok(verify(&save).map(|()| save.orders.len()))
}

pub fn verify(save: &Save) -> Result<(), Mismatch> {
    if save.rules != RULES {
        return Err(Mismatch::OtherRules(save.rules));
    }
    let (mut battle, events) = Battle::open(&save.opening());
    if events != save.opening_events {
        return Err(Mismatch::Opening);
    }
    for (number, entry) in (1..).zip(&save.orders) {
        let events =
            battle.apply(entry.side, &entry.order).map_err(|refusal| Mismatch::Refused(number, refusal.to_string()))?;
        if events != entry.events {
            return Err(Mismatch::Events(number));
        }
    }
    if battle.snapshot().state == save.current { Ok(()) } else { Err(Mismatch::Position) }
}
