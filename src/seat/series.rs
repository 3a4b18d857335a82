//! What a seat is told of an operation, a career or a campaign, between its battles.

use serde::{Deserialize, Serialize};

use super::{CampaignSeat, CareerSeat};
use crate::operation::OperationView;
use crate::save::FateOffers;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeriesUpdate {
    pub view: SeriesView,
    pub status: SeriesStatus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SeriesView {
    Operation(Box<OperationView>),
    Career(Box<CareerSeat>),
    Campaign(Box<CampaignSeat>),
}

/// What every kind of series has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeriesStatus {
    pub turn: Turn,
    /// The round that its battle has come to, if that has begun.
    pub battle_round: Option<i32>,
    pub fate_offers: FateOffers,
    /// A designer's, which is not saved and wins nothing.
    pub is_trial: bool,
}

/// What a series is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// A `Decision`.
    Person,
    /// Only `Request::GoOn`: it is the AI's move, or its battle, or a battle that is over.
    Machine,
    /// A person's battle, to fight or to delegate.
    Battle,
    /// Nothing of this seat's: the others play elsewhere, and the AI with them.
    Others,
    Over,
}
