//! A whole battle between AIs, and what is measured of it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::Session;
use crate::battle::{Order, Outcome, Presence, Setup};
use crate::board::Square;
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
    /// Where they fell.
    pub graves: Vec<(Square, Side)>,
    /// How long each side thought over each of its activations.
    pub thinking: BTreeMap<Side, Vec<Duration>>,
}

pub fn play_out(setup: Setup, seats: Seats) -> Game {
    let (mut session, mut game, mut thought) = (Session::start(setup, seats), Game::default(), Duration::ZERO);
    while let Some(ai_request) = session.ai_request() {
        let started = Instant::now();
        let order = ai_request.decide().order;
        thought += started.elapsed();
        let ends = order == Order::End;
        session.answer(ai_request.side, order);
        game.orders += 1;
        if ends || session.battle().outcome().is_some() {
            game.thinking.entry(ai_request.side).or_default().push(std::mem::take(&mut thought));
        }
    }
    for fallen in session.battle().snapshot().figures().iter().filter(|figure| figure.presence == Presence::Fallen) {
        *game.losses.entry(fallen.side).or_default() += 1;
        game.graves.push((fallen.at, fallen.side));
    }
    Game { outcome: session.battle().outcome(), rounds: session.battle().round(), ..game }
}

/// The value that this share of `values` is at or below.
pub fn percentile<T: Ord + Copy + Default>(mut values: Vec<T>, share: f64) -> T {
    values.sort_unstable();
    values.get(((values.len() as f64 * share).ceil() as usize).saturating_sub(1)).copied().unwrap_or_default()
}

/// Wilson's 95% interval for a share of wins, in per cent.
pub fn interval(wins: usize, games: usize) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (share, games) = (wins as f64 / games as f64, games as f64);
    let (centre, scale) = (share + Z * Z / (2.0 * games), 100.0 / (1.0 + Z * Z / games));
    let spread = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
    (((centre - spread) * scale).max(0.0), (centre + spread) * scale)
}
