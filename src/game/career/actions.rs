//! What the career's buttons ask for.

use bevy::prelude::*;

use crate::career::{CareerDecision, CorporationId};
use crate::content::CrewId;
use crate::game::ui::TextField;

/// The name of whoever is selected in the quarters.
pub const NAME_FIELD: TextField = TextField::text("hand", 20);

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Chart,
    Quarters,
    Store,
    Memorial,
}

/// The decisions that are asked about first.
#[derive(Clone, Copy, PartialEq)]
pub enum Confirmation {
    Rest,
    Dismiss(CrewId),
}

#[derive(Message, Clone, PartialEq)]
pub enum CareerAction {
    Turn(Tab),
    Select(CrewId),
    Decide(CareerDecision),
    /// Asks, or stops asking, whether a decision is meant.
    Ask(Option<Confirmation>),
    TakeSeat(CorporationId),
    Fight,
    Delegate,
    /// The week's report that is shown has been read.
    Read,
    SaveCopy,
}
