//! When a pack stays hidden, and when it attacks.

use crate::ai::perception::maps::Approach;
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::reach;
use crate::ai::weights;
use crate::battle::{Figure, Nest, Turn, View, cost};

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    /// Nobody shows itself.
    Lurk,
    /// Those that can reach a salvager do, and the rest follow under cover.
    Strike,
    /// Everyone comes, seen or not.
    Storm,
}

impl Mood {
    /// Judged from where the figures began this activation, so that the answer holds while they move.
    pub fn of(situation: &Situation, approach: &Approach) -> Self {
        let view = situation.view;
        let weights = situation.weights;
        let began_within = |figure: &Figure, range: i32| {
            let spent = if figure.turn == Turn::Acting { figure.spent } else { 0 };
            approach.small().is_within(figure.at, range - spent)
                && approach.of(view, figure).is_within(figure.at, range - spent)
        };
        let opposition = opposition(situation);
        let share = |points: i32| f64::from(points) / opposition;
        let strikers =
            situation.acting().filter(|figure| began_within(figure, reach(view, figure, figure.ap + figure.spent)));
        let is_near = |figure: &&Figure| approach.may_be_near(figure.at) && began_within(figure, weights::GATHER_RANGE);
        let mut gathered = situation.own().filter(is_near).scan(0, |points, figure| {
            *points += figure.points;
            Some(*points)
        });
        let is_enough = weights.storm_force == 0.0 || gathered.any(|points| share(points) >= weights.storm_force);
        // With nobody else to wait for, waiting only wastes the player's time.
        let is_everyone = view.nests.is_empty() && situation.own().all(|figure| is_near(&figure));
        let is_restless = is_restless(situation);
        let is_alarmed = |nest: &Nest| {
            nest.at.neighbours().iter().any(|&beside| approach.small().is_within(beside, weights::NEST_ALARM))
        };
        let is_seen =
            || situation.acting().any(|figure| !figure.blip && view.occupancy.sees_another_side(figure.at, view.side));
        if weights.holds_back {
            if is_seen() { Self::Strike } else { Self::Lurk }
        } else if is_enough || (is_restless && (is_everyone || is_stalled(view, weights.attack_interval))) {
            Self::Storm
        } else if is_restless
            || is_everyone
            || share(strikers.map(|figure| figure.points).sum()) >= weights.strike_force
            || view.nests.iter().any(is_alarmed)
            || is_seen()
        {
            Self::Strike
        } else {
            Self::Lurk
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Lurk => "gathering out of sight",
            Self::Strike => "following under cover",
            Self::Storm => "storming",
        }
    }
}

/// The points that a pack measures itself against.
fn opposition(situation: &Situation) -> f64 {
    let level = &situation.view.level;
    let weights = situation.weights;
    let mut points = 0;
    let mut shots = 0;
    let mut is_early = false;
    for enemy in situation.enemies() {
        points += enemy.points;
        is_early |= enemy.turn == Turn::Ready;
        if weights.watch_force > 0.0 && enemy.watching && enemy.weapon.is_some() {
            shots += enemy.ap / cost::watch(level, enemy);
        }
    }
    let watch = weights.watch_force * f64::from(shots.min(weights::MOST_WEIGHED as i32));
    let whole = f64::from(points.min(level.team_points).max(1)) + watch;
    if is_early { weights.early_force * whole } else { whole }
}

/// Every few rounds, the defender tires of waiting.
pub fn is_restless(situation: &Situation) -> bool {
    situation.view.progress.round % situation.weights.attack_interval.max(1) == 0
}

/// Whether the salvagers are mostly sitting on watch, and so will not be coming.
fn is_stalled(view: &View, attack_interval: i32) -> bool {
    view.progress.round > attack_interval
        && 2 * view.enemies().filter(|enemy| enemy.watching).count() >= view.enemies().count()
}
