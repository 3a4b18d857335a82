//! What an operation's buttons ask for.

use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    /// What the last mission cost.
    Aftermath,
    /// Of the next mission, or of the end.
    Story,
    Briefing,
    Crew,
    /// The crew is aboard, or the host has yet to tell how it fared.
    Away,
}

#[derive(Message, Clone, PartialEq)]
pub enum OperationAction {
    Turn(Page),
    SpendPoints,
    /// Back to the crew as it was when this screen opened.
    Reset,
    Board,
}
