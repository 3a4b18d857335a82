//! `expert`'s choice of an activation: it tries the learned player's best plans in battles that it imagines from its view.
//!
//! Every plan meets the same worlds and dice, and the worse half is dropped twice on the way.
//! It stops on a count of work, never a clock, so it plays the same on any machine.

mod trial;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::trial::{Candidate, Trials};
use super::model::Model;
use super::network::Chooser;
use super::orders_so_far::OrdersSoFar;
use super::perception::map_cache;
use super::perception::situation::Situation;
use super::shortlist::Shortlist;
use super::skill::Skill;
use super::thought::{ReasonedOrder, Score, Thought};
use super::{best, script};
use crate::battle::View;

/// The work that one choice may take, in orders of a creature.
const BUDGET: usize = 7000;
const MOST_PLANS: usize = 12;
const MOST_WORLDS: usize = 60;
/// Plans whose worths all lie this close are not worth telling apart.
const NEGLIGIBLE: f64 = 0.01;
/// A plan must beat the learned player's own by this many standard errors.
const CONFIDENCE: f64 = 0.5;

/// `None` if there is nothing to search for.
pub fn plan(model: &Model, view: &View, seed: u64) -> Option<ReasonedOrder> {
    let mut search = Search::new(model, view, seed)?;
    while !search.is_done() {
        search.try_a_world();
    }
    search.choose()
}

struct Search<'a> {
    trials: Trials<'a>,
    seeds: Xoshiro256PlusPlus,
    /// The learned player's own is first, and is never dropped.
    plans: Vec<Candidate>,
    worlds: usize,
    halvings: usize,
}

impl<'a> Search<'a> {
    fn new(model: &'a Model, view: &'a View, seed: u64) -> Option<Self> {
        if !script::is_like_training(view) {
            return None;
        }
        map_cache::catch_up(view);
        let so_far = OrdersSoFar::default();
        let weights = script::with_temperament(view, Skill::Hard.weights(view));
        let situation = Situation::new(view, &so_far, &weights);
        let mut shortlist = Shortlist::new(&situation, Chooser::of_the_best(model.networks_for(view)))?;
        shortlist.entries.sort_by(|one, other| other.rating.total_cmp(&one.rating));
        let plans = shortlist.entries.into_iter().take(MOST_PLANS).map(Candidate::new).collect();
        let seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        shortlist.is_in_contact.then(|| Self { trials: Trials::new(model, view), seeds, plans, worlds: 0, halvings: 0 })
    }

    fn is_done(&self) -> bool {
        let means = || self.plans.iter().map(Candidate::mean);
        let spread = means().fold(f64::MIN, f64::max) - means().fold(f64::MAX, f64::min);
        let are_alike = self.worlds >= 2 && self.halvings == 0 && spread < NEGLIGIBLE;
        self.plans.len() < 2 || are_alike || self.worlds >= MOST_WORLDS || self.trials.work >= BUDGET
    }

    fn try_a_world(&mut self) {
        self.trials.run(&mut self.plans, self.seeds.random(), BUDGET);
        self.worlds += 1;
        if self.worlds == 2 {
            self.drop_duplicates();
        }
        if self.worlds >= 2 && 3 * self.trials.work >= (self.halvings + 1) * BUDGET && self.halvings < 2 {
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

    fn choose(self) -> Option<ReasonedOrder> {
        let usual = self.plans.first().filter(|usual| usual.worths.len() >= 2)?;
        let (_, chosen) = best(self.plans.iter().map(|plan| (gain_beyond_luck(plan, usual), &plan.entry)))?;
        let scored = |plan: &Candidate| (plan.entry.at, Score { learned: 100.0 * plan.mean(), ..Score::default() });
        let thought = Thought { purpose: chosen.stance.purpose(), options: self.plans.iter().map(scored).collect() };
        Some(ReasonedOrder { order: chosen.order.clone(), stance: chosen.stance, thought })
    }
}

/// How much better than the usual plan another did, world by world, less a margin for luck.
fn gain_beyond_luck(plan: &Candidate, usual: &Candidate) -> f64 {
    let gains: Vec<_> = plan.worths.iter().zip(&usual.worths).map(|(one, other)| one - other).collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let variance = gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f64>() / (count - 1.0).max(1.0);
    mean - CONFIDENCE * (variance / count).sqrt()
}
