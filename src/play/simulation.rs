//! A whole battle between AIs, and what is measured of it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::Duration;

use web_time::Instant;

use serde::{Deserialize, Serialize};

use super::machine::{AiRequest, ai_seed, fallback};
use super::pace::Pace;
use crate::ai::{Decision, OrdersSoFar};
use crate::battle::{Battle, Order, Outcome, Presence, Setup};
use crate::board::Square;
use crate::content::Side;
use crate::save::Seats;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Game {
    /// `None` only if a seat was not an AI's.
    pub outcome: Option<Outcome>,
    pub rounds: i32,
    pub orders: usize,
    /// How many of those the rules refused. Any is a fault in the AI.
    pub refused_orders: usize,
    /// Figures that fell, by side.
    pub losses: BTreeMap<Side, usize>,
    /// How many of the defender's fell in a melee that they began.
    pub defenders_fallen_attacking: usize,
    /// In order.
    pub rounds_with_attacks: Vec<i32>,
    /// For each of the level's events and objectives, in its order.
    pub events_happened: Vec<bool>,
    pub objectives_met: Vec<bool>,
    /// Where the fallen fell.
    pub graves: Vec<(Square, Side)>,
    /// How long each side thought over each of its activations.
    pub thinking: BTreeMap<Side, Vec<Duration>>,
}

/// It is the battle that a `Session` would play, with no record kept.
pub fn play_out(setup: &Setup, seats: &Seats) -> Game {
    play_by(setup, seats, AiRequest::decide)
}

pub(super) fn play_by(setup: &Setup, seats: &Seats, mut decide: impl FnMut(AiRequest) -> Decision) -> Game {
    thread_local! {
        /// The last game's, as a world and its systems are slow to make.
        static SPARE: Cell<Option<Battle>> = const { Cell::new(None) };
    }
    let restarted = |mut battle: Battle| {
        battle.restart(setup);
        battle
    };
    let (mut battle, mut game) = (SPARE.take().map_or_else(|| Battle::start(setup).0, restarted), Game::default());
    let (mut thought, mut so_far, mut pace) =
        (Duration::ZERO, OrdersSoFar::default(), Pace::from_round(battle.round()));
    while let Some(request) = AiRequest::of(&battle, seats, ai_seed(setup.seed, game.orders as u64), so_far.clone()) {
        let (side, started) = (request.side, Instant::now());
        let mut decision = decide(request);
        thought += started.elapsed();
        if battle.step_watched(side, &decision.order, |event| pace.note(event)).is_err() {
            game.refused_orders += 1;
            decision.order = fallback(&battle.view(side));
            let _ = battle.step_watched(side, &decision.order, |event| pace.note(event));
        }
        game.orders += 1;
        so_far.follow(&decision);
        if decision.order == Order::End || battle.outcome().is_some() {
            game.thinking.entry(side).or_default().push(std::mem::take(&mut thought));
        }
    }
    let end = battle.snapshot();
    (game.events_happened, game.objectives_met) = (end.events_happened(), end.objectives_met(&setup.level));
    for fallen in end.figures().iter().filter(|figure| figure.presence == Presence::Fallen) {
        *game.losses.entry(fallen.side).or_default() += 1;
        game.graves.push((fallen.at, fallen.side));
        game.defenders_fallen_attacking +=
            usize::from(!fallen.side.is_team() && pace.fell_attacking.contains(&fallen.id));
    }
    (game.outcome, game.rounds, game.rounds_with_attacks) =
        (battle.outcome(), battle.round(), pace.rounds_with_attacks);
    SPARE.set(Some(battle));
    game
}

/// The `defender_ratio`, in twentieths up to 5, at which the teams' share of wins is nearest to `wanted`. `share_at` plays
/// the games. It is asked about seven times, and should fall as the ratio rises.
pub fn ratio_for<E>(wanted: f64, mut share_at: impl FnMut(f64) -> Result<f64, E>) -> Result<f64, E> {
    let (mut low, mut high, mut best) = (0, 100, (f64::MAX, 0.0));
    while low <= high {
        let middle = (low + high) / 2;
        let ratio = f64::from(middle) / 20.0;
        let excess = share_at(ratio)? - wanted;
        best = if excess.abs() < best.0 { (excess.abs(), ratio) } else { best };
        (low, high) = if excess > 0.0 { (middle + 1, high) } else { (low, middle - 1) };
    }
    Ok(best.1)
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
