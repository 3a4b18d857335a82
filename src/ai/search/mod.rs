//! `expert`'s choice of an activation: it tries each squad and stance in battles that it imagines from its view.
//!
//! Every plan meets the same worlds and dice, and the worse half is dropped twice on the way.
//! It stops on a count of work, never a clock, so it plays the same on any machine.

pub mod features;
pub mod judge;
mod trial;

use self::trial::{Candidate, Trials};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::activation::Claim;
use super::orders_so_far::OrdersSoFar;
use super::perception::map_cache;
use super::perception::situation::Situation;
use super::skill::Skill;
use super::stance::Stance;
use super::thought::{ReasonedOrder, Score, Thought};
use super::{activation, script, shortlist};
use crate::battle::View;

/// How hard a search looks.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The work that one choice may take, in orders of a plain script.
    budget: usize,
    stances: &'static [Stance],
}

impl Effort {
    pub const FULL: Self = Self { budget: 4000, stances: Stance::VARIANTS };
    /// For a `hard` hive in a last stand, where no habit has been found that tells when to strike.
    pub const GLANCE: Self = Self { budget: 1400, stances: &[Stance::Usual, Stance::Ambush] };
}

const MOST_WORLDS: usize = 40;
/// Plans whose chances of winning all lie this close are not worth telling apart.
const NO_MATTER: f64 = 0.025;

/// A plan must beat the script's by this many standard errors.
const CONFIDENCE: f64 = 0.3;

pub fn plan(view: &View, seed: u64, effort: Effort) -> ReasonedOrder {
    let mut search = Search::new(view, seed, effort);
    while !search.is_done() {
        search.try_a_world();
    }
    search.verdict()
}

/// It can be run a world at a time.
pub struct Search<'a> {
    trials: Trials<'a>,
    budget: usize,
    seeds: Xoshiro256PlusPlus,
    usual: ReasonedOrder,
    /// The script's own is first, and is never dropped.
    plans: Vec<Candidate>,
    worlds: usize,
    halvings: usize,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View, seed: u64, effort: Effort) -> Self {
        map_cache::catch_up(view);
        let so_far = OrdersSoFar::default();
        let weights = script::tempered(view, Skill::Hard.weights(view));
        let situation = Situation::new(view, &so_far, &weights);
        let claims = activation::weigh(&situation);
        let usual = script::or_end(script::activate(&situation, &claims));
        let mut plans = candidates(view, &claims, &usual);
        plans.retain(|plan| effort.stances.contains(&plan.stance));
        Self {
            budget: effort.budget,
            trials: Trials::new(view),
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            usual,
            plans,
            worlds: 0,
            halvings: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        let means = || self.plans.iter().map(Candidate::mean);
        let spread = means().fold(0.0, f64::max) - means().fold(1.0, f64::min);
        let is_moot = self.worlds >= 2 && self.halvings == 0 && spread < NO_MATTER;
        self.plans.len() < 2 || is_moot || self.worlds >= MOST_WORLDS || self.trials.work >= self.budget
    }

    pub fn try_a_world(&mut self) {
        self.trials.run(&mut self.plans, self.seeds.random(), self.worlds, self.budget);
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
        if self.worlds >= 2 && 3 * self.trials.work >= (self.halvings + 1) * self.budget && self.halvings < 2 {
            self.halvings += 1;
            self.plans[1..].sort_by(|one, other| other.mean().total_cmp(&one.mean()));
            self.plans.truncate(1 + (self.plans.len() / 2).max(2));
        }
    }

    pub fn verdict(self) -> ReasonedOrder {
        let Some(usual) = self.plans.first().filter(|usual| usual.chances.len() >= 2) else { return self.usual };
        let gains = self.plans.iter().map(|plan| (sure_gain(plan, usual), plan));
        let (_, chosen) = super::best(gains).unwrap_or((0.0, usual));
        let options = self
            .plans
            .iter()
            .map(|plan| (plan.at, Score { attack: 100.0 * plan.mean(), ..Score::default() }))
            .collect();
        ReasonedOrder {
            order: chosen.order.clone(),
            stance: chosen.stance,
            thought: Thought { purpose: chosen.stance.purpose(), options },
        }
    }
}

/// How much better than the script's a plan did, world by world, less a margin for luck.
fn sure_gain(plan: &Candidate, usual: &Candidate) -> f64 {
    let gains: Vec<_> = plan.chances.iter().zip(&usual.chances).map(|(one, other)| one - other).collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let variance = gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f64>() / (count - 1.0).max(1.0);
    mean - CONFIDENCE * (variance / count).sqrt()
}

/// The script's choice, and then the rest of the shortlist. None, if nobody is near an enemy.
fn candidates(view: &View, claims: &[Claim], usual: &ReasonedOrder) -> Vec<Candidate> {
    let listed = if script::is_raiding(view) { Vec::new() } else { shortlist::of(view, claims) };
    let plan = |claim: &Claim, stance| Candidate::new(claim.order.clone(), claim.members[0], stance);
    let first = claims.iter().find(|claim| claim.order == usual.order && !listed.is_empty());
    let rest = listed.iter().flat_map(|(claim, stances)| stances.iter().map(|&stance| plan(claim, stance)));
    let rest = rest.filter(|plan| (&plan.order, plan.stance) != (&usual.order, usual.stance));
    first.map(|claim| plan(claim, usual.stance)).into_iter().chain(rest).collect()
}

/// Every plan on a hive's shortlist, with its signs and its mean chance of winning in a few worlds.
#[cfg(feature = "training")]
pub fn survey(view: &View, seed: u64, worlds: usize) -> Vec<(super::signs::Signs, Stance, f64)> {
    let Search { mut trials, mut seeds, mut plans, budget, .. } = Search::new(view, seed, Effort::FULL);
    let so_far = OrdersSoFar::default();
    let weights = script::tempered(view, Skill::Hard.weights(view));
    let situation = Situation::new(view, &so_far, &weights);
    let claims = activation::weigh(&situation);
    let claim_of = |plan: &Candidate| claims.iter().find(|claim| claim.order == plan.order);
    let signs: Vec<_> = plans.iter().filter_map(claim_of).map(|claim| super::signs::of(&situation, claim)).collect();
    for _ in 0..worlds {
        trials.run(&mut plans, seeds.random(), seeds.random::<u8>().into(), worlds * budget);
    }
    signs.into_iter().zip(plans).map(|(signs, plan)| (signs, plan.stance, plan.mean())).collect()
}
