//! What a square is worth for an armed figure to end on, the enemy apart.

use super::destination::Manner;
use super::errands::{is_retreating, would_suffocate};
use super::objectives::is_leaving;
use super::route::Route;
use crate::ai::perception::situation::Situation;
use crate::ai::thought::Score;
use crate::ai::weights;
use crate::battle::{Figure, Occupancy, SuitState, View};
use crate::board::{FAR, Square, Tile};

/// A goal that is to be shot at is reached at this many steps.
const WITHIN_SHOT: i32 = 2;

pub struct Ground<'a> {
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    route: &'a Route,
    step_worth: f64,
    /// From where the figure stands to its goal.
    to_go: i32,
    /// Where it would stand in the way of a friend's errand.
    errand_squares: Vec<Square>,
}

impl<'a> Ground<'a> {
    pub fn new(situation: &'a Situation<'a>, figure: &'a Figure, route: &'a Route) -> Self {
        Self {
            situation,
            figure,
            route,
            step_worth: situation.step_worth(),
            to_go: route.way.at(figure.at),
            errand_squares: errand_squares(situation.view, figure),
        }
    }

    /// `others` is without the figure itself.
    pub fn score(&self, others: &Occupancy, at: Square) -> Score {
        let weights = self.situation.weights;
        let is_bunching = weights.bunching_cost > 0.0 && self.situation.is_hostile_within(at, weights::GATHER_RANGE);
        let friends = if is_bunching { others.count_near(at, 1, self.figure.side) } else { 0 };
        Score {
            progress: self.step_worth * f64::from(self.steps_gained(at)),
            company: -weights.straying_cost * f64::from(self.steps_astray(at))
                - weights.bunching_cost * f64::from(friends),
            footing: -self.penalty(at),
            ..Score::default()
        }
    }

    fn steps_gained(&self, at: Square) -> i32 {
        if self.to_go >= FAR {
            return 0;
        }
        let near_enough = if self.route.destination.manner == Manner::Assault { WITHIN_SHOT } else { 0 };
        self.to_go.max(near_enough) - self.route.way.at(at).max(near_enough)
    }

    fn steps_astray(&self, at: Square) -> i32 {
        let weights = self.situation.weights;
        let Some(from_team) = &self.route.from_team else { return 0 };
        if weights.straying_cost <= 0.0 {
            return 0;
        }
        let steps = from_team.at(at);
        if steps < FAR { (steps - weights.straying_range).max(0) } else { 0 }
    }

    fn penalty(&self, at: Square) -> f64 {
        let view = self.situation.view;
        let can_dress = self.figure.suit == SuitState::Carried;
        weights::sum_of([
            (view.deck().tile(at) != Tile::Floor, weights::IN_THE_WAY),
            (self.errand_squares.contains(&at), weights::ON_ERRAND_SQUARE),
            (view.hazards.has_gas(at), weights::IN_GAS),
            (would_suffocate(view, self.figure, at), if can_dress { weights::IN_GAS } else { weights::IN_VACUUM }),
        ])
    }
}

/// The way out for one with nothing to bank there, and counters for one whose hands are full.
fn errand_squares(view: &View, figure: &Figure) -> Vec<Square> {
    if view.has_thing(figure) || is_leaving(view) || view.rules.raiders.is_some() || is_retreating(view, figure) {
        Vec::new()
    } else if figure.counters.is_empty() && (figure.rescuer || view.progress.rescue.is_none()) {
        view.way_out(figure.side).to_vec()
    } else if figure.has_a_free_hand() {
        Vec::new()
    } else {
        view.counters.iter().map(|counter| counter.at).collect()
    }
}
