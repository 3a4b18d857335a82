//! Playing plans out in an imagined battle, to the start of a later round.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::judge;
use crate::ai::orders_so_far::OrdersSoFar;
use crate::ai::script;
use crate::ai::skill::Skill;
use crate::ai::stance::Stance;
use crate::ai::weights::Weights;
use crate::battle::{Battle, Order, Turn, View, defender_limit};
use crate::board::Square;
use crate::content::Side;

/// The other sides are played by `hard` in one world of this many, and by `normal` in the rest.
const HARD_EVERY: usize = 4;
/// What an order costs, against one that is not looked ahead for.
const FORESEEN_ORDER: usize = 3;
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
    pub order: Order,
    /// The square that stands for it on the overlay.
    pub at: Square,
    pub stance: Stance,
    /// The chance of winning that it came to, in each world so far.
    pub chances: Vec<f64>,
    /// A hash of all the orders that it has led to in its own activation.
    pub orders: u64,
}

impl Candidate {
    pub fn new(order: Order, at: Square, stance: Stance) -> Self {
        Self { order, at, stance, chances: Vec::new(), orders: 0 }
    }

    pub fn mean(&self) -> f64 {
        self.chances.iter().sum::<f64>() / self.chances.len().max(1) as f64
    }
}

/// What one plan came to in one world.
struct Trial {
    /// A hash of the orders of its own activation.
    orders: u64,
    chance: f64,
}

pub struct Trials<'a> {
    view: &'a View,
    /// The round at whose start a trial is judged.
    judged_at: i32,
    pub work: usize,
}

thread_local! {
    /// A world and its systems are slow to make, so one is kept.
    static SCRATCH: Cell<Option<Battle>> = const { Cell::new(None) };
}

impl<'a> Trials<'a> {
    /// A trial always takes in the enemy's reply: in this round if it has one left, and else in the next.
    pub fn new(view: &'a View) -> Self {
        let limit =
            defender_limit(view.rules, &view.progress, view.figures.iter().map(|figure| (figure.side, figure.squad)));
        let has_defender_a_turn = limit.is_none_or(|limit| view.progress.defender_activations < limit);
        let may_act = |side: Side| side.is_team() || has_defender_a_turn;
        let has_reply = view.enemies().any(|enemy| enemy.turn == Turn::Ready && may_act(enemy.side))
            || (!view.blips.is_empty() && has_defender_a_turn);
        Self { view, judged_at: view.progress.round + if has_reply { 1 } else { 2 }, work: 0 }
    }

    /// Adds one world's result to every plan. If that would take the work far past `budget`, it adds it to none.
    pub fn run(&mut self, plans: &mut [Candidate], seed: u64, index: usize, budget: usize) {
        let world = self.view.imagine(seed);
        let mut battle = SCRATCH.take().unwrap_or_else(|| Battle::restore(&world));
        let opponent = if index % HARD_EVERY == 1 { Skill::Hard } else { Skill::Normal };
        let mut results = Vec::<Trial>::new();
        let limit = budget + budget / 3;
        for plan in plans.iter() {
            // A verdict needs two worlds. In a battle too large for that, the search is given up as soon as that is clear.
            let share = MOST_OVERRUN * limit / (2 * plans.len());
            let is_first = index == 0 && results.is_empty();
            let plan_limit = if is_first { limit.min(self.work + share) } else { limit };
            battle.reset(&world);
            let orders = self.carry_out(&mut battle, plan, plan_limit);
            // The same orders on the same dice lead to the same end.
            let chance = match results.iter().find(|known| known.orders == orders) {
                Some(known) => known.chance,
                None => self.play_on(&mut battle, seed, opponent, plan_limit),
            };
            results.push(Trial { orders, chance });
            if self.work >= plan_limit {
                self.work = self.work.max(limit);
                break;
            }
        }
        if self.work < limit {
            for (plan, trial) in plans.iter_mut().zip(results) {
                plan.orders = plan.orders.rotate_left(17) ^ trial.orders;
                plan.chances.push(trial.chance);
            }
        }
        SCRATCH.set(Some(battle));
    }

    /// Plays the plan's own activation, and returns a hash of who woke and what they did.
    fn carry_out(&mut self, battle: &mut Battle, plan: &Candidate, limit: usize) -> u64 {
        let mut hash = FxHasher::default();
        let mut so_far = OrdersSoFar::default().in_stance(plan.stance);
        // If the imagined battle refuses it, nobody wakes, and the script chooses instead.
        if battle.step(self.view.side, &plan.order).is_ok() {
            for figure in battle.view(self.view.side).acting() {
                figure.at.hash(&mut hash);
            }
        }
        while self.work < limit
            && let Some(side) = battle.to_act()
        {
            let order = self.next_order(battle, side, Skill::Hard, &mut so_far);
            if order == Order::End || !self.step(battle, side, &order) {
                break;
            }
            order.hash(&mut hash);
        }
        hash.finish()
    }

    /// Ends that activation, lets the scripts play on, and judges.
    fn play_on(&mut self, battle: &mut Battle, seed: u64, opponent: Skill, limit: usize) -> f64 {
        let own = self.view.side;
        let mut so_far = OrdersSoFar::default();
        let mut next = Some(Order::End);
        while battle.round() < self.judged_at
            && self.work < limit
            && let Some(side) = battle.to_act()
        {
            let is_cheap = !side.is_team() && self.view.level.has_hive();
            let skill = if side != own {
                opponent
            } else if is_cheap {
                Skill::Hard
            } else {
                Skill::Normal
            };
            let order = next.take().unwrap_or_else(|| self.next_order(battle, side, skill, &mut so_far));
            // So that a round's hatching and initiative fall alike for every plan, however many dice it has rolled.
            if order == Order::End {
                battle.reseed(seed.wrapping_add(ROUND_STRIDE * battle.round() as u64));
            } else if matches!(order, Order::Activate { .. }) {
                let turn = 1 + side as u64 + 5 * battle.view(side).progress.defender_activations as u64;
                battle.reseed(seed.wrapping_add(ROUND_STRIDE * battle.round() as u64 + turn));
            }
            if !self.step(battle, side, &order) {
                break;
            }
        }
        judge::chance_of_winning(battle, own)
    }

    /// False if the order is refused.
    fn step(&mut self, battle: &mut Battle, side: Side, order: &Order) -> bool {
        let mut events = 0_usize;
        let is_taken = battle.step_watched(side, order, |_| events += 1).is_ok();
        self.work += events.saturating_sub(FREE_EVENTS) / EVENTS_A_UNIT;
        is_taken
    }

    fn next_order(&mut self, battle: &Battle, side: Side, skill: Skill, so_far: &mut OrdersSoFar) -> Order {
        let view = battle.view(side);
        let is_armed = side.is_team() || !view.level.has_hive();
        let unit = if skill == Skill::Hard && is_armed { FORESEEN_ORDER } else { 1 };
        self.work += unit * (1 + (view.figures.len() + view.blips.len()) / FIGURES_A_UNIT);
        // Habits cost many orders' work, and gain a trial little.
        let decision = script::decide(&view, so_far, Weights { has_habits: false, ..skill.weights(&view) });
        so_far.follow(&decision);
        decision.order
    }
}
