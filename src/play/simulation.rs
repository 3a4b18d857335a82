//! A whole battle between AIs, and what is measured of it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::Session;
use crate::battle::{Order, Outcome, Presence, Setup};
use crate::content::Side;
use crate::save::Seats;

#[derive(Debug, Default)]
pub struct Game {
    /// `None` only if a seat was not an AI's.
    pub outcome: Option<Outcome>,
    pub rounds: i32,
    pub orders: usize,
    /// Figures that fell, by side.
    pub losses: BTreeMap<Side, usize>,
    /// How long each side thought over each of its activations.
    pub thinking: BTreeMap<Side, Vec<Duration>>,
}

pub fn play_out(setup: Setup, seats: Seats) -> Game {
    let (mut session, mut game, mut thought) = (Session::start(setup, seats), Game::default(), Duration::ZERO);
    while let Some(puzzle) = session.puzzle() {
        let started = Instant::now();
        let order = puzzle.solve().order;
        thought += started.elapsed();
        let ends = order == Order::End;
        session.answer(puzzle.side, order);
        game.orders += 1;
        if ends || session.battle().outcome().is_some() {
            game.thinking.entry(puzzle.side).or_default().push(std::mem::take(&mut thought));
        }
    }
    for fallen in session.battle().snapshot().figures().iter().filter(|figure| figure.presence == Presence::Fallen) {
        *game.losses.entry(fallen.side).or_default() += 1;
    }
    Game { outcome: session.battle().outcome(), rounds: session.battle().round(), ..game }
}
