//! What the player can do to a team that is being fitted out.

use bevy::prelude::*;

use crate::content::Recruit;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outfit {
    Select(usize),
    /// Replaces the selected figure.
    Change(Recruit),
    Add(Recruit),
    Remove,
    /// Opens or shuts the table of weapons.
    Compare(bool),
    /// Swaps the selected figure with the next, which is in the next squad.
    Shift,
}
