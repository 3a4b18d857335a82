//! A scratch battle for benches/speed.rs to time, as a search would use one. It is no part of the game.

use crate::battle::{Battle, Setup};
use crate::content::LevelFile;
use crate::play::{Moment, default_seats, moments};
use crate::save::Player;
use crate::workshop;

/// Every position of one battle between AIs, each with the order that was given there.
pub struct Scratch {
    battle: Battle,
    moments: Vec<Moment>,
}

impl Scratch {
    pub fn of(level: &str) -> Option<Self> {
        let level = workshop::load(&LevelFile::find(level).ok()?, &[]).ok()?.level;
        let seats = default_seats(&level, Player::Normal);
        let moments = moments(Setup::new(level, 1), seats);
        Some(Self { battle: Battle::restore(&moments.first()?.position), moments })
    }

    pub fn positions(&self) -> usize {
        self.moments.len()
    }

    pub fn reset(&mut self, index: usize) {
        self.battle.reset(&self.moments[index].position);
    }

    /// Whether the order was taken.
    pub fn step(&mut self, index: usize) -> bool {
        let Moment { side, order, .. } = &self.moments[index];
        self.battle.step(*side, order).is_ok()
    }
}
