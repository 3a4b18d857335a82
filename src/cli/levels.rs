//! `derelict levels`

use super::Failure;
use super::terminal::{complain, say};
use crate::workshop;

/// A bad level is named on standard error, and does not hide the others.
pub fn run() -> Result<(), Failure> {
    let levels = workshop::all_levels();
    let width = levels.iter().map(|(id, _)| id.chars().count()).max().unwrap_or(0);
    for (id, level) in levels {
        match level {
            Ok(level) => say(format_args!("{id:width$}  {}: {}", level.name, level.summary()))?,
            Err(error) => complain(format_args!("{error}\n")),
        }
    }
    Ok(())
}
