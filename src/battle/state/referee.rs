//! What nearly every system needs: the level, the dice, the queue and the log.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Figure, Outcome, Progress};
use crate::battle::steps::Steps;
use crate::battle::{Event, Roll, Told};
use crate::content::{Dice, FigureId, Level, Side};

#[derive(SystemParam)]
pub struct Referee<'w> {
    pub level: Res<'w, Rules>,
    pub progress: ResMut<'w, Progress>,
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

/// The battle's one source of chance.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roller {
    generator: Xoshiro256PlusPlus,
    /// Faces that a test wants to come up next.
    #[cfg(test)]
    #[serde(skip)]
    pub loaded: std::collections::VecDeque<i32>,
}

impl Roller {
    pub fn new(seed: u64) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            #[cfg(test)]
            loaded: std::collections::VecDeque::new(),
        }
    }

    /// Only an edited file can hold a generator of all zeros, which never leaves that state.
    pub fn is_stuck(&self) -> bool {
        let mut generator = self.generator.clone();
        generator.random::<u64>();
        generator == self.generator
    }

    pub fn die(&mut self, sides: i32) -> i32 {
        #[cfg(test)]
        if let Some(face) = self.loaded.pop_front() {
            assert!((1..=sides).contains(&face), "a D{sides} was rolled, and cannot show {face}");
            return face;
        }
        self.generator.random_range(1..=sides)
    }

    pub fn roll(&mut self, dice: Dice) -> Roll {
        let faces: Vec<_> = (0..dice.count).map(|_| self.die(dice.sides)).collect();
        Roll { total: faces.iter().sum::<i32>() + dice.bonus, dice: faces, sides: dice.sides }
    }

    /// An index below `count`, which is at least 1. Drawn as a `u32`, so it is the same on every machine.
    pub fn lot(&mut self, count: usize) -> usize {
        self.generator.random_range(0..count as u32) as usize
    }

    pub fn by_weight<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> i32) -> Option<&'a T> {
        let weight = |item: &T| weight(item).max(0) as usize;
        let total: usize = items.iter().map(weight).sum();
        let mut lot = (total > 0).then(|| self.lot(total))?;
        items.iter().find(|item| lot.checked_sub(weight(item)).map(|rest| lot = rest).is_none())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.lot(last + 1));
        }
    }
}

/// What has happened since the last order was given.
#[derive(Resource, Default)]
pub struct Log(pub Vec<Told>);

impl Log {
    pub fn tell(&mut self, event: Event) {
        self.0.push(Told { public: Some(event), private: None });
    }

    /// Tells `side` one thing, and everyone else another or nothing.
    pub fn confide(&mut self, side: Side, event: Event, public: Option<Event>) {
        self.0.push(Told { public, private: Some((side, event)) });
    }

    /// Tells what a figure did, under its blip's id to those who have not seen it.
    pub fn tell_of(&mut self, figure: &Figure, event: impl Fn(FigureId) -> Event) {
        match figure.alias {
            Some(alias) => self.confide(figure.side, event(figure.id), Some(event(alias))),
            None => self.tell(event(figure.id)),
        }
    }

    /// Tells something that a blip keeps to its own side.
    pub fn tell_unless_blip(&mut self, figure: &Figure, event: Event) {
        if figure.blip { self.confide(figure.side, event, None) } else { self.tell(event) }
    }

    pub fn tell_arrival(&mut self, figure: &Figure) {
        let arrived = Event::Arrived { figure: figure.id, profile: Box::new(figure.clone()) };
        match figure.alias {
            Some(blip) => self.confide(figure.side, arrived, Some(Event::BlipArrived { blip, at: figure.at })),
            None => self.tell(arrived),
        }
    }
}
