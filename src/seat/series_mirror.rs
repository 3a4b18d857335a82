//! One seat's mirror of an operation, a career or a campaign, between its battles.

use std::ops::Deref;

use super::{Decision, Line, Request, SeriesStatus, Turn};
use crate::content::Name;
use crate::save::OfferFate;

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
