//! `expert`'s choice of an activation: it tries each squad and stance in battles that it imagines from its view.
//!
//! Every plan meets the same worlds and dice, and the worse half is dropped twice on the way.
//! It stops on a count of work, never a clock, so it plays the same on any machine.

pub mod features;
pub mod judge;
mod trial;

use self::trial::{Plan, Trials};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::activation::Claim;
use super::orders_so_far::OrdersSoFar;
use super::perception::map_cache;
use super::perception::maps::{distances, enemy_squares};
use super::perception::situation::Situation;
use super::skill::Skill;
use super::stance::Stance;
use super::thought::{Decision, Score, Thought};
use super::{activation, script};
use crate::battle::View;

/// The work that one choice may take, in orders of a plain script.
const BUDGET: usize = 4000;
const MOST_WORLDS: usize = 40;
/// How many squads or rooms are tried. Only the first few of them get every stance.
const CLAIMS: usize = 4;
const FULLY_TRIED: usize = 2;
/// With no enemy this few steps from a squad that could act, the script's choice stands.
const CONTACT: i32 = 16;
/// A plan must beat the script's by this many standard errors.
const CONFIDENCE: f64 = 0.3;

pub fn plan(view: &View, seed: u64) -> Decision {
    let mut search = Search::new(view, seed);
    while !search.is_done() {
        search.try_a_world();
    }
    search.verdict()
}

/// It can be run a world at a time.
pub struct Search<'a> {
    trials: Trials<'a>,
    seeds: Xoshiro256PlusPlus,
    usual: Decision,
    /// The script's own is first, and is never dropped.
    plans: Vec<Plan>,
    worlds: usize,
    halvings: usize,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View, seed: u64) -> Self {
        map_cache::catch_up(view);
        let (so_far, weights) = (OrdersSoFar::default(), script::tempered(view, Skill::Hard.weights(view)));
        let claims = activation::weigh(&Situation::new(view, &so_far, &weights));
        let usual = script::or_end(activation::choose(view, &claims));
        let plans = candidates(view, claims, &usual);
        Self {
            trials: Trials::new(view),
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            usual,
            plans,
            worlds: 0,
            halvings: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.plans.len() < 2 || self.worlds >= MOST_WORLDS || self.trials.work >= BUDGET
    }

    pub fn try_a_world(&mut self) {
        self.trials.run(&mut self.plans, self.seeds.random(), self.worlds, BUDGET);
        self.worlds += 1;
        if self.worlds == 2 {
            // Plans that gave the same orders in both worlds are one plan.
            let mut met = Vec::new();
            self.plans.retain(|plan| {
                !met.contains(&plan.orders) && {
                    met.push(plan.orders);
                    true
                }
            });
        }
        if self.worlds >= 2 && 3 * self.trials.work >= (self.halvings + 1) * BUDGET && self.halvings < 2 {
            self.halvings += 1;
            self.plans[1..].sort_by(|one, other| other.mean().total_cmp(&one.mean()));
            self.plans.truncate(1 + (self.plans.len() / 2).max(2));
        }
    }

    pub fn verdict(self) -> Decision {
        let Some(usual) = self.plans.first().filter(|usual| usual.chances.len() >= 2) else { return self.usual };
        let gains = self.plans.iter().map(|plan| (sure_gain(plan, usual), plan));
        let (_, chosen) = super::best(gains).unwrap_or((0.0, usual));
        let options = self
            .plans
            .iter()
            .map(|plan| (plan.at, Score { attack: 100.0 * plan.mean(), ..Score::default() }))
            .collect();
        Decision {
            order: chosen.order.clone(),
            stance: chosen.stance,
            thought: Thought { purpose: chosen.stance.purpose(), options },
        }
    }
}

/// How much better than the script's a plan did, world by world, less a margin for luck.
fn sure_gain(plan: &Plan, usual: &Plan) -> f64 {
    let gains: Vec<_> = plan.chances.iter().zip(&usual.chances).map(|(one, other)| one - other).collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let variance = gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f64>() / (count - 1.0).max(1.0);
    mean - CONFIDENCE * (variance / count).sqrt()
}

/// The script's choice, and then the best claims in each stance. None, if nobody is near an enemy.
fn candidates(view: &View, mut claims: Vec<Claim>, usual: &Decision) -> Vec<Plan> {
    claims.sort_by(|one, other| {
        (other.order == usual.order)
            .cmp(&(one.order == usual.order))
            .then(other.score.total().total_cmp(&one.score.total()))
    });
    let mut met = Vec::new();
    claims.retain_mut(|claim| {
        claim.members.sort();
        !met.contains(&claim.members) && {
            met.push(claim.members.clone());
            true
        }
    });
    claims.truncate(CLAIMS);

    let from_enemies = distances(view, &enemy_squares(view), false);
    let is_in_contact = |claim: &Claim| claim.members.iter().any(|&at| from_enemies.is_within(at, CONTACT));
    if script::is_raiding(view) || !claims.iter().any(is_in_contact) {
        return Vec::new();
    }
    let mut plans = Vec::new();
    for (rank, claim) in claims.iter().enumerate() {
        let has_arms = claim
            .members
            .iter()
            .filter_map(|&at| view.figure_at(at))
            .any(|figure| !view.area_weapons(figure).is_empty());
        let is_fully_tried = rank < FULLY_TRIED && is_in_contact(claim);
        let stances = if is_fully_tried { Stance::VARIANTS } else { &[Stance::Usual, Stance::Storm] };
        plans.extend(
            stances
                .iter()
                .filter(|stance| stance.suits(has_arms))
                .map(|&stance| Plan::new(claim.order.clone(), claim.members[0], stance)),
        );
    }
    plans
}
