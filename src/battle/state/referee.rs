//! What nearly every system needs: the level, the state of play, the dice, the queue and the log.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Hazards, Log, Outcome, Progress, Roller, Serials};
use crate::battle::Event;
use crate::battle::steps::Steps;
use crate::content::{Level, Side};

#[derive(SystemParam)]
pub struct Referee<'w> {
    pub level: Res<'w, Rules>,
    pub progress: ResMut<'w, Progress>,
    pub hazards: ResMut<'w, Hazards>,
    pub serials: ResMut<'w, Serials>,
    pub dice: ResMut<'w, Roller>,
    pub steps: ResMut<'w, Steps>,
    pub log: ResMut<'w, Log>,
}

impl Referee<'_> {
    pub fn score(&mut self, side: Side, points: i32) {
        let score = self.progress.score.entry(side).or_default();
        *score += points;
        self.log.tell(Event::Scored { side, score: *score });
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.progress.outcome = Some(outcome);
        self.steps.clear();
        self.log.tell(Event::Over(outcome));
    }
}

/// The level, less its secrets.
#[derive(Resource)]
pub struct Rules(pub Arc<Level>);

impl std::ops::Deref for Rules {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.0
    }
}
