//! What the people at one screen may know of a career.

use serde::{Deserialize, Serialize};

use crate::career::{CareerView, CorporationId};
use crate::content::Management;
use crate::save::Player;

/// Who runs a corporation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    /// `None` for a person.
    pub management: Option<Management>,
    /// Who leads the battles that are not fought by hand.
    pub captain: Player,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CareerSeat {
    /// As the `reader` may know it, or else the `planner`, or else the first person who is about to board.
    pub career: CareerView,
    /// The corporations that people run.
    pub people: Vec<CorporationId>,
    /// A person with a weekly report that has not been shown.
    pub reader: Option<CorporationId>,
    /// How many of the reader's reports have been.
    pub read: usize,
    /// The person who is planning.
    pub planner: Option<CorporationId>,
    pub is_ironman: bool,
}
