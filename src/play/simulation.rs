//! A whole battle between AIs, and what is measured of it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::Duration;

use web_time::Instant;

use serde::{Deserialize, Serialize};

use super::machine::{AiRequest, ai_seed, fallback};
use super::pace::Pace;
use super::session::Session;
use crate::ai::{OrdersSoFar, ReasonedOrder};
use crate::battle::{Battle, Order, Outcome, Presence, Setup, Snapshot};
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
    /// Shots that were ordered, and not taken from watch.
    pub chosen_shots: usize,
    pub chosen_hits: usize,
    pub rounds_after_plain: i32,
    /// For each of the level's events and objectives, in its order.
    pub events_happened: Vec<bool>,
    pub objectives_met: Vec<bool>,
    /// In a race, the first square of each team's entry.
    pub entries: BTreeMap<Side, Square>,
    /// Where the fallen fell.
    pub graves: Vec<(Square, Side)>,
    /// How long each side thought over each of its activations.
    pub thinking: BTreeMap<Side, Vec<Duration>>,
}

/// It is the battle that a `Session` would play, with no record kept.
pub fn play_out(setup: &Setup, seats: &Seats) -> Game {
    play_by(setup, seats, AiRequest::decide)
}

pub(super) fn play_by(setup: &Setup, seats: &Seats, mut decide: impl FnMut(AiRequest) -> ReasonedOrder) -> Game {
    thread_local! {
        /// The last game's, as a world and its systems are slow to make.
        static SPARE: Cell<Option<Battle>> = const { Cell::new(None) };
    }
    let restarted = |mut battle: Battle| {
        battle.restart(setup);
        battle
    };
    let mut battle = SPARE.take().map_or_else(|| Battle::start(setup).0, restarted);
    let mut game = Game::default();
    let mut thought = Duration::ZERO;
    let mut so_far = OrdersSoFar::default();
    let mut pace = Pace::from_round(battle.round());
    while let Some(request) = AiRequest::of(&battle, seats, ai_seed(setup.seed, game.orders as u64), so_far.clone()) {
        if pace.wants_standing() {
            pace.note_standing(&battle.snapshot());
        }
        let side = request.side;
        let started = Instant::now();
        let mut decision = decide(request);
        thought += started.elapsed();
        if battle.step_watched(side, &decision.order, |event| pace.note(event)).is_err() {
            game.refused_orders += 1;
            decision.order = fallback(&battle.view(side));
            if battle.step_watched(side, &decision.order, |event| pace.note(event)).is_err() {
                break;
            }
        }
        game.orders += 1;
        so_far.follow(&decision);
        if decision.order == Order::End || battle.outcome().is_some() {
            game.thinking.entry(side).or_default().push(std::mem::take(&mut thought));
        }
    }
    let end = battle.snapshot();
    if setup.level.is_race() {
        let view = battle.view(Side::Team1);
        game.entries = setup.level.team_sides().filter_map(|team| Some((team, *view.entry(team).first()?))).collect();
    }
    game.events_happened = end.events_happened();
    game.objectives_met = end.objectives_met(&setup.level);
    for fallen in end.figures().iter().filter(|figure| figure.presence == Presence::Fallen) {
        *game.losses.entry(fallen.side).or_default() += 1;
        game.graves.push((fallen.at, fallen.side));
        game.defenders_fallen_attacking +=
            usize::from(!fallen.side.is_team() && pace.fell_attacking.contains(&fallen.id));
    }
    game.outcome = battle.outcome();
    game.rounds = battle.round();
    game.chosen_shots = pace.chosen_shots;
    game.chosen_hits = pace.chosen_hits;
    game.rounds_after_plain = pace.rounds_after_plain(game.outcome.and_then(|outcome| outcome.winner));
    game.rounds_with_attacks = pace.rounds_with_attacks;
    SPARE.set(Some(battle));
    game
}

/// The pace of many games.
#[derive(Serialize)]
pub struct PaceReport {
    /// A game with no attack counts as one past its last round.
    pub first_attack_round_median: i32,
    pub quiet_rounds: i64,
    pub defenders_fallen_attacking: usize,
    pub chosen_shots: usize,
    pub chosen_hits: usize,
    pub rounds_after_plain_median: i32,
    #[serde(skip)]
    rounds: i64,
}

impl PaceReport {
    pub fn of(games: &[Game]) -> Self {
        let median = |of: fn(&Game) -> i32| percentile(games.iter().map(of).collect(), 0.5);
        let sum = |of: fn(&Game) -> usize| games.iter().map(of).sum::<usize>();
        let rounds = games.iter().map(|game| i64::from(game.rounds)).sum();
        Self {
            first_attack_round_median: median(|game| *game.rounds_with_attacks.first().unwrap_or(&(game.rounds + 1))),
            quiet_rounds: rounds - sum(|game| game.rounds_with_attacks.len()) as i64,
            defenders_fallen_attacking: sum(|game| game.defenders_fallen_attacking),
            chosen_shots: sum(|game| game.chosen_shots),
            chosen_hits: sum(|game| game.chosen_hits),
            rounds_after_plain_median: median(|game| game.rounds_after_plain),
            rounds,
        }
    }

    pub fn quiet_share(&self) -> f64 {
        self.quiet_rounds as f64 / self.rounds.max(1) as f64
    }

    /// `None` if nobody chose to shoot.
    pub fn hit_share(&self) -> Option<f64> {
        (self.chosen_shots > 0).then(|| self.chosen_hits as f64 / self.chosen_shots as f64)
    }
}

/// A position of a battle between AIs, and the order that was given there.
pub struct Moment {
    pub position: Snapshot,
    pub side: Side,
    pub order: Order,
}

/// Every one of a battle.
pub fn moments(setup: Setup, seats: Seats) -> Vec<Moment> {
    let mut session = Session::start(setup, seats);
    let mut moments = Vec::new();
    while let Some(request) = session.ai_request() {
        let side = request.side;
        let decision = request.decide();
        moments.push(Moment { position: session.battle().snapshot(), side, order: decision.order.clone() });
        session.answer(side, &decision);
    }
    moments
}

/// A share of wins that is further than this from the one wanted is no balance.
const NEAR: f64 = 0.1;

/// The nearest that a search for a `defender_ratio` came.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Balance {
    pub ratio: f64,
    /// Of the games, those that the teams won at that ratio, and should have.
    pub share: f64,
    pub wanted: f64,
}

impl Balance {
    /// Whether the share is near the one wanted, or as near as so few games can tell.
    pub fn is_found(self, games: usize) -> bool {
        (self.share - self.wanted).abs() <= NEAR.max(0.5 / games as f64) + 1e-9
    }

    /// For a search that has failed.
    pub fn failure(self) -> String {
        let wanted = 100.0 * self.wanted;
        let share = 100.0 * self.share;
        format!(
            "no ratio came near {wanted:.0}%: at best the teams won {share:.0}%, so something else decides this level"
        )
    }
}

/// Searches the ratios in twentieths up to 5. `share_at` plays the games. It is asked about seven times, and should
/// fall as the ratio rises.
pub fn ratio_for<E>(wanted: f64, mut share_at: impl FnMut(f64) -> Result<f64, E>) -> Result<Balance, E> {
    let mut low = 0;
    let mut high = 100;
    let mut best = Balance { ratio: 0.0, share: f64::MAX, wanted };
    while low <= high {
        let middle = (low + high) / 2;
        let ratio = f64::from(middle) / 20.0;
        let share = share_at(ratio)?;
        if (share - wanted).abs() < (best.share - wanted).abs() {
            best = Balance { ratio, share, wanted };
        }
        if share > wanted {
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    Ok(best)
}

/// How often each of a race's entries won, by its first square, and in how many games it was used.
pub fn wins_by_entry(games: &[Game]) -> Vec<EntryRecord> {
    let mut records = BTreeMap::new();
    for game in games {
        for (&team, &at) in &game.entries {
            let record = records.entry(at).or_insert(EntryRecord { at, games: 0, wins: 0 });
            record.games += 1;
            record.wins += usize::from(game.outcome.is_some_and(|outcome| outcome.winner == Some(team)));
        }
    }
    records.into_values().collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct EntryRecord {
    pub at: Square,
    pub games: usize,
    pub wins: usize,
}

/// The value that this share of `values` is at or below.
pub fn percentile<T: Ord + Copy + Default>(mut values: Vec<T>, share: f64) -> T {
    values.sort_unstable();
    values.get(((values.len() as f64 * share).ceil() as usize).saturating_sub(1)).copied().unwrap_or_default()
}

/// Wilson's 95% interval for a share of wins, in per cent.
pub fn interval(wins: usize, games: usize) -> (f64, f64) {
    const Z: f64 = 1.96;
    let share = wins as f64 / games as f64;
    let games = games as f64;
    let centre = share + Z * Z / (2.0 * games);
    let scale = 100.0 / (1.0 + Z * Z / games);
    let spread = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
    (((centre - spread) * scale).max(0.0), (centre + spread) * scale)
}
