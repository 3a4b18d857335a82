//! The career's rules. Each week the corporations decide, their battles are fought, and the bills are paid.

mod aftermath;
mod audit;
mod boarding;
mod contracts;
mod corporation;
mod decision;
mod supplies;
mod week;

use std::collections::VecDeque;
use std::sync::Arc;

pub use aftermath::{Blow, Happening, Verdict, WeekReport};
pub use boarding::livery;
pub use contracts::Contract;
pub use corporation::{Account, Corporation, Fortune, Gone, Member, Parting};
pub use decision::{CareerDecision, Personal};
use serde::{Deserialize, Serialize};
pub use supplies::Supply;

use crate::battle::{CHARACTERS, FATE_POINTS, Roller};
use crate::content::{CareerRules, Difficulty, Mission, Recruit, as_seed};

/// The points that a berth adds to a shuttle.
pub const BERTH: i32 = 30;

/// What is chosen at the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CareerOptions {
    /// Of the wrecks.
    #[serde(serialize_with = "as_seed")]
    pub seed: u64,
    pub difficulty: Difficulty,
    /// The first so many corporations are the career's own: it ends with them, and they alone face the last operation.
    pub players: usize,
}

/// A wreck, and who boards it, from `team1`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engagement {
    pub contract: usize,
    pub corporations: Vec<usize>,
}

pub enum CareerPrompt<'a> {
    /// By this corporation.
    Plan(usize),
    Fight(&'a Engagement),
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    rules: Arc<CareerRules>,
    terms: CareerOptions,
    /// Past the rules' last week, each is a mission of the last operation.
    week: i32,
    corporations: Vec<Corporation>,
    contracts: Vec<Contract>,
    /// This week's battles that are still to be fought.
    engagements: VecDeque<Engagement>,
    /// The corporation that is planning, as it was before each of its decisions.
    undoable: Vec<Corporation>,
    dice: Roller,
}

impl Career {
    /// `dice` seeds all but the wrecks.
    pub fn start(rules: Arc<CareerRules>, terms: CareerOptions, dice: u64) -> Self {
        let mut career = Self {
            rules: rules.clone(),
            terms,
            week: 0,
            corporations: Vec::new(),
            contracts: Vec::new(),
            engagements: VecDeque::new(),
            undoable: Vec::new(),
            dice: Roller::new(dice),
        };
        for (index, plan) in rules.corporations.iter().enumerate() {
            career.corporations.push(Corporation {
                name: plan.name,
                fortune: Fortune::Trading,
                money: career.scaled(index, rules.money.start),
                debt: rules.money.debt,
                accounts: Default::default(),
                crew: Vec::new(),
                gone: Vec::new(),
                applicants: Vec::new(),
                finds: 0,
                berths: 0,
                contract: None,
                is_ready: false,
                deck: 0,
                supplied: Vec::new(),
                returns: Vec::new(),
            });
            for (place, recruit) in rules.crew.iter().enumerate() {
                let recruit = Recruit {
                    fate_points: (place < CHARACTERS).then_some(FATE_POINTS),
                    ..career.named(index, recruit)
                };
                career.corporations[index].sign_on(recruit, &rules);
            }
        }
        career.begin_week();
        career
    }

    pub fn rules(&self) -> &Arc<CareerRules> {
        &self.rules
    }

    pub fn terms(&self) -> CareerOptions {
        self.terms
    }

    pub fn week(&self) -> i32 {
        self.week
    }

    pub fn is_finale(&self) -> bool {
        self.week > self.rules.weeks
    }

    pub fn corporations(&self) -> &[Corporation] {
        &self.corporations
    }

    pub fn contract(&self, index: usize) -> &Contract {
        &self.contracts[index]
    }

    /// What a corporation may choose from, by index. One that has a lead of its own has no other.
    pub fn chart(&self, corporation: usize) -> Vec<usize> {
        let offered =
            |to| (0..self.contracts.len()).filter(|&index| self.contracts[index].only_for == to).collect::<Vec<_>>();
        Some(offered(Some(corporation))).filter(|leads| !leads.is_empty()).unwrap_or_else(|| offered(None))
    }

    /// The mission of the last operation that a corporation faces.
    pub fn deck(&self, corporation: usize) -> Option<&Mission> {
        self.rules.finale.missions.get(self.corporations[corporation].deck).filter(|_| self.is_finale())
    }

    /// What a party may cost.
    pub fn shuttle(&self, corporation: usize) -> i32 {
        self.rules.shuttle.in_week(self.week.min(self.rules.weeks)) + BERTH * self.corporations[corporation].berths
    }

    /// Money, as the difficulty has it for a player's corporation.
    pub fn scaled(&self, corporation: usize, credits: i32) -> i32 {
        let share =
            self.rules.money.by_difficulty.get(&self.terms.difficulty).filter(|_| corporation < self.terms.players);
        credits * share.unwrap_or(&100) / 100
    }

    /// What falls due at the end of this week.
    pub fn bills(&self, corporation: usize) -> i32 {
        let own = &self.corporations[corporation];
        if self.is_finale() { 0 } else { own.wages(&self.rules) + own.instalment(&self.rules) }
    }

    fn is_in_play(&self, corporation: usize) -> bool {
        self.corporations[corporation].fortune == Fortune::Trading
            && (corporation < self.terms.players || !self.is_finale())
    }

    /// Rivals bid first, so that the players see their bids.
    pub fn prompt(&self) -> CareerPrompt<'_> {
        let mut order = (self.terms.players..self.corporations.len()).chain(0..self.terms.players);
        match (
            self.engagements.front(),
            order.find(|&index| self.is_in_play(index) && !self.corporations[index].is_ready),
        ) {
            _ if (0..self.terms.players).all(|player| !self.is_in_play(player)) => CareerPrompt::Over,
            (Some(engagement), _) => CareerPrompt::Fight(engagement),
            (None, planner) => planner.map_or(CareerPrompt::Over, CareerPrompt::Plan),
        }
    }

    /// The corporations, best first.
    pub fn ranking(&self) -> Vec<usize> {
        let rank = |own: &Corporation| {
            (own.fortune == Fortune::Triumphant, own.fortune != Fortune::Bankrupt, own.worth(&self.rules))
        };
        let mut order: Vec<_> = (0..self.corporations.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(rank(&self.corporations[index])));
        order
    }
}
