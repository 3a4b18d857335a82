//! One press does one thing. The rest of a double click, or of a run of Enters, reaches only a button that is made to be
//! pressed over and over, and only if the run began on it.

use std::time::Duration;

use bevy::prelude::*;

use super::Layer;

/// Presses that come closer than this are one run.
const GAP: Duration = Duration::from_millis(500);
/// How far the pointer may stray in a double click, in pixels.
const SLOP: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Means {
    Click(Vec2),
    /// Enter or Space.
    Key,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub means: Means,
    /// By a clock that counts little of a slow frame, which would otherwise split a run.
    pub when: Duration,
    pub front: Layer,
    /// The control that it landed on.
    pub target: Option<Entity>,
    pub is_repeatable: bool,
}

#[derive(Resource, Default)]
pub struct Runs {
    /// The latest stroke, with the target of the first of its run.
    last: Option<Stroke>,
    is_board_clicked: bool,
    is_repeat: bool,
}

impl Runs {
    /// Whether this frame has a click that is not left over from pressing a button.
    pub fn is_board_clicked(&self) -> bool {
        self.is_board_clicked
    }

    /// Whether the latest stroke went on with a run.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    pub(super) fn begin_frame(&mut self) {
        self.is_board_clicked = false;
    }

    /// Whether the stroke counts. One that does not still keeps its run going.
    pub(super) fn take(&mut self, stroke: Stroke) -> bool {
        let earlier = self.last.filter(|last| stroke.follows(last));
        let counts = earlier.is_none_or(|first| first.target == stroke.target && stroke.is_repeatable);
        self.last = Some(Stroke { target: earlier.map_or(stroke.target, |first| first.target), ..stroke });
        self.is_repeat = earlier.is_some();
        self.is_board_clicked |= counts && stroke.means != Means::Key && stroke.target.is_none();
        counts
    }
}

impl Stroke {
    fn follows(&self, last: &Self) -> bool {
        let is_alike = match (last.means, self.means) {
            (Means::Click(before), Means::Click(now)) => before.distance(now) <= SLOP,
            (Means::Key, Means::Key) => true,
            // A hand-over or a question that a click has just brought up has not been read yet.
            (Means::Click(_), Means::Key) => self.front > last.front,
            (Means::Key, Means::Click(_)) => false,
        };
        is_alike && self.when - last.when < GAP
    }
}
