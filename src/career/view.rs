//! A career without its dice, and what can be asked of it.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::contracts::Contract;
use super::corporation::{Corporation, Fortune};
use super::ids::{ContractId, CorporationId};
use crate::content::{CareerRules, Difficulty, Mission, as_seed};

/// The points that a berth adds to a shuttle.
pub const BERTH: i32 = 30;

/// What is chosen at the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CareerOptions {
    /// Of the wrecks. In a seat's view it is 0 until the career is over.
    #[serde(serialize_with = "as_seed")]
    pub seed: u64,
    pub difficulty: Difficulty,
    /// The first so many corporations are the career's own: it ends with them, and they alone face the last operation.
    pub players: usize,
}

/// A wreck, and who boards it, from `team1`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engagement {
    pub contract: ContractId,
    pub corporations: Vec<CorporationId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CareerPrompt<'a> {
    /// By this corporation.
    Plan(CorporationId),
    Fight(&'a Engagement),
    Over,
}

/// A `Career` holds the whole of one, and `Career::view` cuts a copy for a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CareerView {
    pub(super) rules: Arc<CareerRules>,
    #[serde(rename = "terms")]
    pub(super) options: CareerOptions,
    /// Past the rules' last week, each is a mission of the last operation.
    pub(super) week: i32,
    pub(super) corporations: Vec<Corporation>,
    pub(super) contracts: Vec<Contract>,
    /// This week's battles that are still to be fought.
    pub(super) engagements: VecDeque<Engagement>,
    /// The corporation that is planning, as it was before each of its decisions.
    pub(super) undoable: Vec<Corporation>,
}

impl CareerView {
    pub fn rules(&self) -> &Arc<CareerRules> {
        &self.rules
    }

    pub fn options(&self) -> CareerOptions {
        self.options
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

    pub fn corporation_ids(&self) -> impl Iterator<Item = CorporationId> + use<> {
        (0..self.corporations.len()).map(CorporationId)
    }

    pub fn contract(&self, id: ContractId) -> &Contract {
        &self.contracts[id]
    }

    /// What a corporation may choose from. One that has a lead of its own has no other.
    pub fn chart(&self, corporation: CorporationId) -> Vec<ContractId> {
        let leads = self.offered_to(Some(corporation));
        if leads.is_empty() { self.offered_to(None) } else { leads }
    }

    fn offered_to(&self, only_for: Option<CorporationId>) -> Vec<ContractId> {
        (0..self.contracts.len()).map(ContractId).filter(|&id| self.contracts[id].only_for == only_for).collect()
    }

    /// The mission of the last operation that a corporation faces.
    pub fn finale_mission(&self, corporation: CorporationId) -> Option<&Mission> {
        if !self.is_finale() {
            return None;
        }
        self.rules.finale.missions.get(self.corporations[corporation].finale_mission)
    }

    /// Whether a win brings home an alien find. After the last mission there is no store for one to unlock.
    pub fn has_find(&self, corporation: CorporationId, contract: &Contract) -> bool {
        contract.has_find() && self.finale_mission(corporation).is_none_or(|mission| mission.won.is_some())
    }

    /// What a party may cost.
    pub fn shuttle(&self, corporation: CorporationId) -> i32 {
        self.rules.shuttle.in_week(self.week.min(self.rules.weeks)) + BERTH * self.corporations[corporation].berths
    }

    /// Money, as the difficulty has it for a player's corporation.
    pub fn scaled(&self, corporation: CorporationId, credits: i32) -> i32 {
        match self.rules.money.by_difficulty.get(&self.options.difficulty) {
            Some(share) if self.is_player(corporation) => credits * share / 100,
            _ => credits,
        }
    }

    /// What falls due at the end of this week.
    pub fn bills(&self, corporation: CorporationId) -> i32 {
        let own = &self.corporations[corporation];
        if self.is_finale() { 0 } else { own.wages(&self.rules) + own.instalment(&self.rules) }
    }

    pub(super) fn is_player(&self, corporation: CorporationId) -> bool {
        corporation.0 < self.options.players
    }

    pub(super) fn is_in_play(&self, corporation: CorporationId) -> bool {
        self.corporations[corporation].fortune == Fortune::Trading && (self.is_player(corporation) || !self.is_finale())
    }

    pub(super) fn has_player_in_play(&self) -> bool {
        (0..self.options.players).map(CorporationId).any(|player| self.is_in_play(player))
    }

    pub(super) fn has_yet_to_plan(&self, corporation: CorporationId) -> bool {
        self.is_in_play(corporation) && !self.corporations[corporation].is_ready
    }

    /// Rivals bid first, so that the players see their bids.
    pub fn prompt(&self) -> CareerPrompt<'_> {
        if !self.has_player_in_play() {
            return CareerPrompt::Over;
        }
        if let Some(engagement) = self.engagements.front() {
            return CareerPrompt::Fight(engagement);
        }
        let players = self.options.players;
        let mut order = (players..self.corporations.len()).chain(0..players).map(CorporationId);
        order.find(|&id| self.has_yet_to_plan(id)).map_or(CareerPrompt::Over, CareerPrompt::Plan)
    }

    /// The corporations, best first.
    pub fn ranking(&self) -> Vec<CorporationId> {
        let mut order: Vec<_> = self.corporation_ids().collect();
        order.sort_by_key(|&id| {
            let own = &self.corporations[id];
            Reverse((own.fortune == Fortune::Triumphant, own.fortune != Fortune::Bankrupt, own.worth(&self.rules)))
        });
        order
    }
}
