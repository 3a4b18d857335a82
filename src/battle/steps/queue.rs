//! The order in which steps run, and the question that holds them up.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::step::Step;
use crate::battle::{Choice, FateOffer, Question};
use crate::content::FigureId;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Steps {
    /// The next step is the last.
    waiting: Vec<Step>,
    /// Pushed by the running step, in order. They run before anything that was already waiting.
    pushed: Vec<Step>,
    /// While there is one, the queue stands still.
    pub question: Option<Question>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork: Option<Fork>,
}

impl Steps {
    pub fn push(&mut self, step: Step) {
        self.pushed.push(step);
    }

    pub fn push_all(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.pushed.extend(steps);
    }

    /// Whether the running step has pushed any.
    pub fn has_pushed(&self) -> bool {
        !self.pushed.is_empty()
    }

    /// It runs once everything else has.
    pub fn push_last(&mut self, step: Step) {
        self.waiting.insert(0, step);
    }

    /// It runs once the action, or the start of the round, that is under way has had all its effects.
    pub fn push_before_the_judge(&mut self, step: Step) {
        let comes_after = |step: &Step| matches!(step, Step::Judge { .. } | Step::Initiative | Step::NextTurn);
        let place = self.waiting.iter().rposition(comes_after).map_or(0, |later| later + 1);
        self.waiting.insert(place, step);
    }

    pub fn pop(&mut self) -> Option<Step> {
        self.waiting.extend(self.pushed.drain(..).rev());
        if self.question.is_some() { None } else { self.waiting.pop() }
    }

    /// Halts the move under way, if it is `figure`'s or no figure is named.
    pub fn halt(&mut self, figure: Option<FigureId>) {
        for step in &mut self.waiting {
            if let Step::Walk(walk) = step {
                walk.halted |= figure.is_none_or(|figure| figure == walk.figure);
            }
        }
    }

    /// Every step that may yet run.
    pub fn all(&self) -> impl Iterator<Item = &Step> {
        let branches = self.fork.iter().flat_map(|fork| &fork.branches).flat_map(|(_, steps)| steps);
        self.waiting.iter().chain(&self.pushed).chain(branches)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

/// What each answer to an offer of Fate leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fork {
    #[serde(rename = "crux")]
    pub fate_offer: FateOffer,
    /// What the character had before the wound in question.
    pub wounds: i32,
    pub branches: Vec<Branch>,
}

/// An answer, and the steps that follow from it.
pub type Branch = (Choice, Vec<Step>);
