//! One seat's mirror of an operation, a career or a campaign, between its battles.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{CampaignSeat, CareerSeat, Decision, Line, Request};
use crate::content::Name;
use crate::operation::OperationView;
use crate::save::{FateOffers, OfferFate};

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
    Over,
}

/// It reads as its view.
pub struct SeriesMirror<View> {
    pub view: View,
    pub status: SeriesStatus,
    pub line: Line,
}

impl<View> Deref for SeriesMirror<View> {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}

impl<View> SeriesMirror<View> {
    pub fn decide(&self, decision: Decision) {
        self.line.send(Request::Decide(decision));
    }

    /// Lets the AI move, if it is its turn and it is not doing so already.
    pub fn go_on(&self) {
        if self.status.turn == Turn::Machine && !self.line.is_busy() {
            self.line.send(Request::GoOn);
        }
    }

    pub fn fate_offer(&self, character: Name) -> OfferFate {
        self.status.fate_offers.get(&character).copied().unwrap_or_default()
    }
}
