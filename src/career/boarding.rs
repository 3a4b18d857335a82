//! Who boards a wreck, and the battle that they meet there. The screens promise what these functions give the rules.

use std::sync::Arc;

use super::ids::{ContractId, CorporationId};
use super::view::{CareerView, Engagement};
use crate::battle::Setup;
use crate::content::{Kit, Level, Livery, Recruit, Side};

/// No wreck takes more.
const MOST_BOARDERS: usize = 2;

impl CareerView {
    /// The corporations that have chosen a contract.
    pub fn bidders(&self, contract: ContractId) -> impl Iterator<Item = CorporationId> {
        self.corporation_ids().filter(move |&id| self.corporations[id].contract == Some(contract))
    }

    /// Who would board, as the bids stand and with that of `joiner`. A rival gives way to the players.
    pub fn engagement(&self, contract: ContractId, joiner: Option<CorporationId>) -> Engagement {
        let is_bidder = |&id: &CorporationId| self.corporations[id].contract == Some(contract) || Some(id) == joiner;
        let corporations = self.corporation_ids().filter(is_bidder).take(MOST_BOARDERS).collect();
        Engagement { contract, corporations }
    }

    /// A player who has yet to choose, and would take the place of this engagement's rival.
    pub fn latecomer(&self, engagement: &Engagement) -> Option<CorporationId> {
        let &[player, rival] = engagement.corporations.as_slice() else { return None };
        let mut later = (player.0 + 1..self.options.players).map(CorporationId);
        later.find(|&other| other < rival && self.has_yet_to_plan(other))
    }

    /// A wreck for two that only one corporation boards has freebooters on it, who are known by their livery.
    pub fn level(&self, engagement: &Engagement) -> Level {
        let contract = &self.contracts[engagement.contract];
        let mut level = Level { is_contract: true, fate: true, ..contract.level.clone() };
        let points = engagement.corporations.iter().map(|&id| self.corporations[id].party_points(&self.rules));
        level.teams = level.teams.max(engagement.corporations.len());
        level.team_points = points.max().unwrap_or(0).max(1);
        for (side, &corporation) in Side::TEAMS.into_iter().zip(&engagement.corporations) {
            level.side_names.insert(side, self.corporations[corporation].name);
            level.liveries.insert(side, livery(corporation));
        }
        if level.teams > engagement.corporations.len() {
            level.team_points = contract.threat.max(1);
            level.side_names.remove(&Side::Team2);
            level.liveries.insert(Side::Team2, Livery::Freebooters);
        }
        level.defender_ratio = f64::from(contract.defenders) / f64::from(level.team_points * level.teams as i32);
        if !self.is_player(engagement.corporations[0]) {
            level.lessons.clear();
        }
        Arc::make_mut(&mut level.catalogue).lay_over(&self.rules.catalogue);
        level
    }

    pub fn setup(&self, engagement: &Engagement, seed: u64) -> Setup {
        let mut setup = Setup::new(self.level(engagement), seed);
        for (side, &corporation) in Side::TEAMS.into_iter().zip(&engagement.corporations) {
            let lent = i32::from(self.lends_suits(corporation, &setup.level));
            let party = self.corporations[corporation].party().map(|member| member.fielded(&self.rules));
            let suited = party.map(|recruit| Recruit { suit: recruit.suit.max(lent), ..recruit });
            setup.rosters.insert(side, suited.collect());
        }
        setup
    }

    /// The first that the store lists, of those that a corporation's finds have unlocked.
    pub fn first_in_store(&self, corporation: CorporationId, is_wanted: impl Fn(Kit) -> bool) -> Option<Kit> {
        let unlocked = self.rules.store.iter().filter(|stock| stock.finds <= self.corporations[corporation].finds);
        unlocked.map(|stock| stock.kit).find(|&kit| is_wanted(kit))
    }

    /// Where there is vacuum and the store has no spacesuit to sell, anyone who has none is lent one.
    pub fn lends_suits(&self, corporation: CorporationId, level: &Level) -> bool {
        level.has_vacuum() && self.first_in_store(corporation, Kit::is_suit).is_none()
    }

    /// Whether nobody may go without a working spacesuit of its own.
    pub fn needs_suits(&self, corporation: CorporationId, level: &Level) -> bool {
        level.boards_in_vacuum() && !self.lends_suits(corporation, level)
    }
}

/// What a corporation wears, on the chart and in every battle.
pub fn livery(corporation: CorporationId) -> Livery {
    Side::TEAMS[corporation.0].into()
}
