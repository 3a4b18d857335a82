//! A seat's end of the way to its host.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Refused, Request, Update};

/// Clones share it, so that a series and its battle speak in one order.
#[derive(Clone, Default)]
pub struct Line(Arc<Mutex<Traffic>>);

#[derive(Default)]
struct Traffic {
    unsent: Vec<Request>,
    unanswered: VecDeque<Request>,
    is_host_working: bool,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub request: Request,
    pub result: Result<(), Refused>,
}

impl Line {
    fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn send(&self, request: Request) {
        let mut traffic = self.traffic();
        traffic.unanswered.push_back(request.clone());
        traffic.unsent.push(request);
    }

    /// Whether a request has yet to be answered, so that the mirror may be behind the game.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting_for(|_| true)
    }

    pub fn is_waiting_for(&self, is_wanted: impl Fn(&Request) -> bool) -> bool {
        self.traffic().unanswered.iter().any(is_wanted)
    }

    /// Whether an update is still to come: an answer, or the AI's move.
    pub fn is_busy(&self) -> bool {
        self.is_waiting() || self.is_host_working()
    }

    pub fn is_host_working(&self) -> bool {
        self.traffic().is_host_working
    }

    /// For the carrier.
    pub fn take_unsent(&self) -> Vec<Request> {
        std::mem::take(&mut self.traffic().unsent)
    }

    /// Pairs an update's answers with what was asked.
    pub fn receive(&self, update: &Update) -> Vec<Answer> {
        let mut traffic = self.traffic();
        traffic.is_host_working = update.is_working;
        let mut answers = Vec::new();
        for result in &update.answers {
            if let Some(request) = traffic.unanswered.pop_front() {
                answers.push(Answer { request, result: result.clone() });
            }
        }
        answers
    }
}
