//! Playing plans out in an imagined battle, through the enemy's reply.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::ai::model::Model;
use crate::ai::network::{Chooser, Head};
use crate::ai::orders_so_far::OrdersSoFar;
use crate::ai::shortlist::Entry;
use crate::ai::skill::Skill;
use crate::ai::{position, script, worth};
use crate::battle::{Battle, Order, Prompt, View};
use crate::content::Side;

/// What an armed side's order costs, against a creature's.
const ARMED_ORDER: usize = 3;
/// An order costs one more for each of this many figures.
const FIGURES_A_UNIT: usize = 60;

/// Two worlds cannot be afforded if the first plan takes this many times its share of them.
const MOST_OVERRUN: usize = 3;
/// An order that sets off a chain of bursts costs one more for each so many of its events, beyond the first few.
const EVENTS_A_UNIT: usize = 4;
const FREE_EVENTS: usize = 200;

/// Keeps the seeds of one round's turns apart from the next round's.
const ROUND_STRIDE: u64 = 1 << 20;

pub struct Candidate {
    pub entry: Entry,
    /// What it came to, in each world so far.
    pub worths: Vec<f64>,
    /// A hash of all the orders that it has led to in its own activation.
    pub orders: u64,
}

impl Candidate {
    pub fn new(entry: Entry) -> Self {
        Self { entry, worths: Vec::new(), orders: 0 }
    }

    pub fn mean(&self) -> f64 {
        self.worths.iter().sum::<f64>() / self.worths.len().max(1) as f64
    }
}

/// What one plan came to in one world.
struct Trial {
    /// A hash of the orders of its own activation.
    orders: u64,
    worth: f64,
}

pub struct Trials<'a> {
    model: &'a Model,
    view: &'a View,
    pub work: usize,
}

thread_local! {
    /// A world and its systems are slow to make, so one is kept.
    static SCRATCH: Cell<Option<Battle>> = const { Cell::new(None) };
}

impl<'a> Trials<'a> {
    pub fn new(model: &'a Model, view: &'a View) -> Self {
        Self { model, view, work: 0 }
    }

    /// Adds one world's result to every plan. If that would take the work far past `budget`, it adds it to none.
    pub fn run(&mut self, plans: &mut [Candidate], seed: u64, budget: usize) {
        let world = self.view.imagine(seed);
        let mut battle = SCRATCH.take().unwrap_or_else(|| Battle::restore(&world));
        let mut results = Vec::<Trial>::new();
        let limit = budget + budget / 3;
        for plan in plans.iter() {
            // A verdict needs two worlds. In a battle too large for that, the search is given up as soon as that is clear.
            let share = MOST_OVERRUN * limit / (2 * plans.len());
            let is_first = plan.worths.is_empty() && results.is_empty();
            let plan_limit = if is_first { limit.min(self.work + share) } else { limit };
            battle.reset(&world);
            let orders = self.carry_out(&mut battle, &plan.entry, plan_limit);
            // The same orders on the same dice lead to the same end.
            let worth = match results.iter().find(|known| known.orders == orders) {
                Some(known) => known.worth,
                None => self.play_on(&mut battle, seed, plan_limit),
            };
            results.push(Trial { orders, worth });
            if self.work >= plan_limit {
                self.work = self.work.max(limit);
                break;
            }
        }
        if self.work < limit {
            for (plan, trial) in plans.iter_mut().zip(results) {
                plan.orders = plan.orders.rotate_left(17) ^ trial.orders;
                plan.worths.push(trial.worth);
            }
        }
        SCRATCH.set(Some(battle));
    }

    /// Plays the plan's own activation, and returns a hash of who woke and what they did.
    fn carry_out(&mut self, battle: &mut Battle, plan: &Entry, limit: usize) -> u64 {
        let mut hash = FxHasher::default();
        let mut so_far = OrdersSoFar::default().in_stance(plan.stance);
        // If the imagined battle refuses it, nobody wakes, and the learned player chooses instead.
        if battle.step(self.view.side, &plan.order).is_ok() {
            for figure in battle.view(self.view.side).acting() {
                figure.at.hash(&mut hash);
            }
        }
        while self.work < limit
            && let Some(side) = battle.to_act()
        {
            let order = self.next_order(battle, side, &mut so_far);
            if order == Order::End || !self.step(battle, side, &order) {
                break;
            }
            order.hash(&mut hash);
        }
        hash.finish()
    }

    /// Ends that activation, lets the learned player play every side until this one has been answered, and judges.
    fn play_on(&mut self, battle: &mut Battle, seed: u64, limit: usize) -> f64 {
        let own = self.view.side;
        let mut so_far = OrdersSoFar::default();
        let mut next = Some(Order::End);
        let mut is_answered = false;
        while self.work < limit
            && let Some(side) = battle.to_act()
        {
            let is_over = is_answered || battle.round() > self.view.progress.round + 1;
            if side == own && is_over && battle.view(own).prompt == Some(Prompt::Activate) {
                break;
            }
            let order = next.take().unwrap_or_else(|| self.next_order(battle, side, &mut so_far));
            // So that a round's hatching and initiative fall alike for every plan, however many dice it has rolled.
            if order == Order::End {
                battle.reseed(seed.wrapping_add(ROUND_STRIDE * battle.round() as u64));
            } else if matches!(order, Order::Activate { .. }) {
                let turn = 1 + side as u64 + 5 * battle.view(side).progress.defender_activations as u64;
                battle.reseed(seed.wrapping_add(ROUND_STRIDE * battle.round() as u64 + turn));
                is_answered |= side != own;
            }
            if !self.step(battle, side, &order) {
                break;
            }
        }
        self.judge(battle)
    }

    fn judge(&self, battle: &Battle) -> f64 {
        if battle.outcome().is_some() {
            return worth::at_the_end(battle, self.view.side).into();
        }
        let inputs = position::inputs_of(&battle.view(self.view.side), false);
        position::judge(self.model.networks_for(self.view), Head::Worth, &inputs).into()
    }

    /// False if the order is refused.
    fn step(&mut self, battle: &mut Battle, side: Side, order: &Order) -> bool {
        let mut events = 0_usize;
        let is_taken = battle.step_watched(side, order, |_| events += 1).is_ok();
        self.work += events.saturating_sub(FREE_EVENTS) / EVENTS_A_UNIT;
        is_taken
    }

    fn next_order(&mut self, battle: &Battle, side: Side, so_far: &mut OrdersSoFar) -> Order {
        let view = battle.view(side);
        let is_armed = side.is_team() || !view.level.has_hive();
        let unit = if is_armed { ARMED_ORDER } else { 1 };
        self.work += unit * (1 + (view.figures.len() + view.blips.len()) / FIGURES_A_UNIT);
        let chooser = Chooser::of_the_best(self.model.networks_for(&view));
        let decision = script::decide(&view, so_far, Skill::Hard.weights(&view), Some(chooser));
        so_far.follow(&decision);
        decision.order
    }
}
