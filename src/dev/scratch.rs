//! A scratch battle for benches/speed.rs to time, as a search would use one. It is no part of the game.

use crate::battle::{Battle, Order, Setup, Snapshot};
use crate::content::{LevelFile, Side};
use crate::play::{Session, default_seats};
use crate::save::Player;
use crate::workshop;

/// Every position of one battle between AIs, each with the order that was given there.
pub struct Scratch {
    battle: Battle,
    moments: Vec<(Snapshot, Side, Order)>,
}

impl Scratch {
    pub fn of(level: &str) -> Option<Self> {
        let level = workshop::load(&LevelFile::find(level).ok()?, &[]).ok()?.level;
        let seats = default_seats(&level, Player::Normal);
        let mut moments = Vec::new();
        let mut session = Session::start(Setup::new(level, 1), seats);
        while let Some(request) = session.ai_request() {
            let side = request.side;
            let decision = request.decide();
            moments.push((session.battle().snapshot(), side, decision.order.clone()));
            session.answer(side, &decision);
        }
        Some(Self { battle: Battle::restore(&moments.first()?.0), moments })
    }

    pub fn positions(&self) -> usize {
        self.moments.len()
    }

    pub fn reset(&mut self, position: usize) {
        self.battle.reset(&self.moments[position].0);
    }

    /// Whether the order was taken.
    pub fn step(&mut self, position: usize) -> bool {
        let (_, side, order) = &self.moments[position];
        self.battle.step(*side, order).is_ok()
    }
}
