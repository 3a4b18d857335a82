//! Asking the coach for a hint, and playing back what it would have done.

use super::screen::{Controls, Dialog};
use crate::seat::Request;

/// Seconds to take in the position, before the first order is shown.
const PAUSE: f32 = 1.0;

impl Controls<'_> {
    pub(super) fn ask_for_hint(&mut self) {
        let seat = &self.screen.seat;
        let status = &seat.status;
        if status.stands_alone && !status.is_trial && !status.is_coached && seat.opposition().is_some() {
            self.screen.dialog = Some(Dialog::Hint);
        } else {
            self.take_hint();
        }
    }

    pub(super) fn take_hint(&mut self) {
        self.screen.dialog = None;
        if !self.screen.line.is_busy() {
            self.screen.line.send(Request::Hint);
        }
    }

    pub(super) fn show_expert(&mut self, index: usize) {
        let Some(review) = self.screen.seat.status.review.clone() else { return };
        let Some(point) = review.turning_points.get(index) else { return };
        self.playback.rewind(&self.screen.seat.as_expert_at(point), point.events_before);
        self.playback.wait_for(PAUSE);
        self.begin_replay(Some(index));
    }
}
