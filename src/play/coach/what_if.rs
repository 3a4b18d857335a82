//! Playing one activation again on other dice, as it was played and as `expert` would have played it.

use std::collections::VecDeque;

use crate::ai::model::Model;
use crate::ai::{Mind, OrdersSoFar, ReasonedOrder, Skill, Stance, position};
use crate::battle::{Battle, Event, Order, Prompt, Snapshot};
use crate::content::Side;
use crate::play::battle::{RecordedOrder, Save};
use crate::play::machine::ai_seed;
use crate::seat::Chance;

/// Each is tried on so many sets of dice, or on fewer once that has taken so many orders.
const TRIALS: u64 = 32;
const MOST_ORDERS: usize = 4000;

const HARD: Mind = Mind::Skilled(Skill::Hard);

pub struct Comparison {
    pub as_played: f64,
    pub as_expert: f64,
    pub experts_stance: Stance,
    pub experts_events: Vec<Event>,
}

pub struct WhatIf<'a> {
    record: &'a Save,
    side: Side,
    orders_given: usize,
}

impl<'a> WhatIf<'a> {
    pub fn new(record: &'a Save, side: Side) -> Self {
        Self { record, side, orders_given: 0 }
    }

    /// By what the side could see.
    pub fn chance(&self, battle: &Battle) -> Chance {
        let of_winning = match battle.outcome() {
            Some(outcome) => f64::from(outcome.winner == Some(self.side)),
            None => {
                let view = battle.view(self.side);
                let faces_scripts = self.record.seats.keys().any(|&side| self.mind(side).is_script());
                let inputs = position::inputs_of(&view, faces_scripts);
                position::chance_of_winning(Model::shipped().networks_for(&view), &inputs).into()
            }
        };
        Chance { round: battle.round(), of_winning }
    }

    /// `hard` stands in for people, for `expert`, and for the side itself.
    fn mind(&self, side: Side) -> Mind {
        let seated = self.record.seats.get(&side).and_then(|player| player.mind());
        seated.filter(|mind| mind.is_script() && side != self.side).unwrap_or(HARD)
    }

    /// `played` begins with the side's `activate`.
    pub fn compare(mut self, start: &Snapshot, played: &[RecordedOrder]) -> Comparison {
        let side = self.side;
        let mut battle = Battle::restore(start);
        let plan = Mind::Expert.decide(&battle.view(side), &OrdersSoFar::default(), self.seed(0));
        let experts_events = self.activate_as(&mut battle, &plan);

        let mut as_played = 0.0;
        let mut as_expert = 0.0;
        let mut trials = 0;
        while trials < TRIALS && (trials == 0 || self.orders_given < MOST_ORDERS) {
            trials += 1;
            battle.reset(start);
            battle.reseed(self.seed(trials));
            self.repeat(&mut battle, played);
            as_played += self.after_the_reply(&mut battle);

            battle.reset(start);
            battle.reseed(self.seed(trials));
            self.activate_as(&mut battle, &plan);
            as_expert += self.after_the_reply(&mut battle);
        }
        Comparison {
            as_played: as_played / trials as f64,
            as_expert: as_expert / trials as f64,
            experts_stance: plan.stance,
            experts_events,
        }
    }

    fn seed(&self, trial: u64) -> u64 {
        ai_seed(self.record.setup.seed, u64::MAX - trial)
    }

    /// Plays a whole activation, and returns what the side saw of it.
    fn activate_as(&mut self, battle: &mut Battle, plan: &ReasonedOrder) -> Vec<Event> {
        let mut so_far = OrdersSoFar::default();
        let mut seen = Vec::new();
        let mut next = Some((self.side, plan.clone()));
        while let Some((side, decision)) = next.take().filter(|(_, decision)| decision.order != Order::End) {
            let Ok(events) = battle.apply(side, &decision.order) else { break };
            seen.extend(events.iter().filter_map(|logged| logged.seen_by(self.side)).cloned());
            so_far.follow(&decision);
            next = self.decide(battle, &so_far).filter(|(_, next)| !matches!(next.order, Order::Activate { .. }));
        }
        seen
    }

    /// Gives the side's orders of one activation again. If these dice leave some of them no use, `hard` spends what they would have.
    fn repeat(&mut self, battle: &mut Battle, played: &[RecordedOrder]) {
        let activation = played.iter().take_while(|entry| entry.order != Order::End).map(|entry| &entry.order);
        let mut orders: VecDeque<_> = activation.filter(|order| !matches!(order, Order::Choose { .. })).collect();
        // One that ended the battle was cut short.
        let mut has_ap_to_spare = !played.iter().any(|entry| entry.order == Order::End);
        let mut so_far = OrdersSoFar::default().in_stance(played.first().map_or(Stance::Usual, |first| first.stance));
        while let Some(side) = battle.to_act() {
            let is_asked = matches!(battle.view(side).prompt, Some(Prompt::Question(_)));
            if !is_asked && let Some(order) = orders.pop_front() {
                has_ap_to_spare |= battle.step(self.side, order).is_err();
                continue;
            }
            if !is_asked && !has_ap_to_spare {
                break;
            }
            let Some((side, decision)) = self.decide(battle, &so_far) else { break };
            if matches!(decision.order, Order::End | Order::Activate { .. })
                || battle.step(side, &decision.order).is_err()
            {
                break;
            }
            so_far.follow(&decision);
        }
    }

    /// Ends the activation, and judges the battle once it is this side's turn again.
    fn after_the_reply(&mut self, battle: &mut Battle) -> f64 {
        let mut so_far = OrdersSoFar::default();
        let is_acting = battle.view(self.side).prompt == Some(Prompt::Act);
        let mut next = if is_acting {
            Some((self.side, ReasonedOrder::plain("", Order::End)))
        } else {
            self.reply(battle, &so_far)
        };
        while let Some((side, decision)) = next
            && battle.step(side, &decision.order).is_ok()
        {
            so_far.follow(&decision);
            next = self.reply(battle, &so_far);
        }
        self.chance(battle).of_winning
    }

    fn reply(&mut self, battle: &Battle, so_far: &OrdersSoFar) -> Option<(Side, ReasonedOrder)> {
        let is_own_turn = battle.view(self.side).prompt == Some(Prompt::Activate);
        if is_own_turn || self.orders_given > 2 * MOST_ORDERS { None } else { self.decide(battle, so_far) }
    }

    fn decide(&mut self, battle: &Battle, so_far: &OrdersSoFar) -> Option<(Side, ReasonedOrder)> {
        let side = battle.to_act()?;
        self.orders_given += 1;
        Some((side, self.mind(side).decide(&battle.view(side), so_far, self.orders_given as u64)))
    }
}
