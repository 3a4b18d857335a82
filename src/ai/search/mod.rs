//! `expert`'s choice of an activation: it tries each squad and stance in battles that it imagines from its view.
//!
//! Every plan meets the same worlds and dice, and the worse half is dropped twice on the way.
//! It stops on a count of work, never a clock, so it plays the same on any machine.

pub mod features;
pub mod judge;
mod trial;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use self::trial::{Candidate, Trials};
use super::activation::Claim;
use super::orders_so_far::OrdersSoFar;
use super::perception::map_cache;
use super::perception::situation::Situation;
use super::skill::Skill;
use super::stance::Stance;
use super::thought::{ReasonedOrder, Score, Thought};
use super::{activation, best, script, shortlist};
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
    pub const BRIEF: Self = Self { budget: 1400, stances: &[Stance::Usual, Stance::Ambush] };
}

const MOST_WORLDS: usize = 40;
/// Plans whose chances of winning all lie this close are not worth telling apart.
const NEGLIGIBLE: f64 = 0.025;

/// A plan must beat the script's by this many standard errors.
const CONFIDENCE: f64 = 0.3;

pub fn plan(view: &View, seed: u64, effort: Effort) -> ReasonedOrder {
    let mut search = Search::new(view, seed, effort);
    while !search.is_done() {
        search.try_a_world();
    }
    search.choose()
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
        let weights = script::with_temperament(view, Skill::Hard.weights(view));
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
        let are_alike = self.worlds >= 2 && self.halvings == 0 && spread < NEGLIGIBLE;
        self.plans.len() < 2 || are_alike || self.worlds >= MOST_WORLDS || self.trials.work >= self.budget
    }

    pub fn try_a_world(&mut self) {
        self.trials.run(&mut self.plans, self.seeds.random(), self.worlds, self.budget);
        self.worlds += 1;
        if self.worlds == 2 {
            self.drop_duplicates();
        }
        if self.worlds >= 2 && 3 * self.trials.work >= (self.halvings + 1) * self.budget && self.halvings < 2 {
            self.halvings += 1;
            self.plans[1..].sort_by(|one, other| other.mean().total_cmp(&one.mean()));
            self.plans.truncate(1 + (self.plans.len() / 2).max(2));
        }
    }

    /// Plans that have given the same orders in every world are one plan.
    fn drop_duplicates(&mut self) {
        let mut met = Vec::new();
        self.plans.retain(|plan| {
            let is_new = !met.contains(&plan.orders);
            met.push(plan.orders);
            is_new
        });
    }

    pub fn choose(self) -> ReasonedOrder {
        let Some(usual) = self.plans.first().filter(|usual| usual.chances.len() >= 2) else { return self.usual };
        let gains = self.plans.iter().map(|plan| (gain_beyond_luck(plan, usual), plan));
        let (_, chosen) = best(gains).unwrap_or((0.0, usual));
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
fn gain_beyond_luck(plan: &Candidate, usual: &Candidate) -> f64 {
    let gains: Vec<_> = plan.chances.iter().zip(&usual.chances).map(|(one, other)| one - other).collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let variance = gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f64>() / (count - 1.0).max(1.0);
    mean - CONFIDENCE * (variance / count).sqrt()
}

/// The script's choice, and then the rest of the shortlist. None, if nobody is near an enemy.
fn candidates(view: &View, claims: &[Claim], usual: &ReasonedOrder) -> Vec<Candidate> {
    if script::is_raiding(view) {
        return Vec::new();
    }
    let listed = shortlist::of(view, claims);
    if listed.is_empty() {
        return Vec::new();
    }
    let plan = |claim: &Claim, stance| Candidate::new(claim.order.clone(), claim.members[0], stance);
    let mut plans = Vec::new();
    if let Some(claim) = claims.iter().find(|claim| claim.order == usual.order) {
        plans.push(plan(claim, usual.stance));
    }
    for shortlist::Entry { claim, stances } in listed {
        for stance in stances {
            if claim.order != usual.order || stance != usual.stance {
                plans.push(plan(claim, stance));
            }
        }
    }
    plans
}

#[cfg(feature = "training")]
pub struct SurveyedPlan {
    pub signs: super::signs::Signs,
    pub stance: Stance,
    /// Its mean chance of winning.
    pub chance: f64,
}

/// Every plan on a hive's shortlist, tried in a few worlds.
#[cfg(feature = "training")]
pub fn survey(view: &View, seed: u64, worlds: usize) -> Vec<SurveyedPlan> {
    let Search { mut trials, mut seeds, mut plans, budget, .. } = Search::new(view, seed, Effort::FULL);
    let so_far = OrdersSoFar::default();
    let weights = script::with_temperament(view, Skill::Hard.weights(view));
    let situation = Situation::new(view, &so_far, &weights);
    let claims = activation::weigh(&situation);
    let claim_of = |plan: &Candidate| claims.iter().find(|claim| claim.order == plan.order);
    let signs: Vec<_> = plans.iter().filter_map(claim_of).map(|claim| super::signs::of(&situation, claim)).collect();
    for _ in 0..worlds {
        trials.run(&mut plans, seeds.random(), seeds.random::<u8>().into(), worlds * budget);
    }
    signs
        .into_iter()
        .zip(plans)
        .map(|(signs, plan)| SurveyedPlan { signs, stance: plan.stance, chance: plan.mean() })
        .collect()
}
