//! Handing in, proposals, the secret ballot, exile, and the day's building.

use super::Topic;
use super::{Campaign, End, FactionId, Matter, Motion, News, Proposal, TieBreak, TownState, Wrong};
use crate::content::{BuildingId, Good, Goods};

impl TownState {
    /// The faction that alone leads in influence, and the neutrals who vote with it.
    pub fn backing(&self) -> Option<(FactionId, i32)> {
        let leads =
            |&one: &FactionId| self.in_turn().all(|other| other == one || self[other].influence < self[one].influence);
        Some((self.in_turn().find(leads)?, self.neutrals().count() as i32 / self.rules.town.backers))
    }

    /// One for each living member, its power's, and the neutrals' backing.
    pub fn votes(&self, faction: FactionId) -> i32 {
        self.members(faction).count() as i32
            + self.house(faction).power.votes
            + self.backing().filter(|(leader, _)| *leader == faction).map_or(0, |(_, votes)| votes)
    }

    pub fn votes_for(&self, proposal: &Proposal) -> i32 {
        proposal.supporters.iter().map(|&faction| self.votes(faction)).sum()
    }

    /// Two thirds of all the votes.
    pub fn votes_to_exile(&self) -> i32 {
        (2 * self.in_turn().map(|faction| self.votes(faction)).sum::<i32>() + 2) / 3
    }

    /// Three quarters of the proposer's influence, whether or not the motion carries.
    pub fn exile_price(&self, faction: FactionId) -> i32 {
        self[faction].influence - self[faction].influence / 4
    }

    /// As the town would stand once a faction had paid to move an exile, which may cost it the neutrals.
    pub fn after_moving_exile(&self, faction: FactionId) -> Self {
        let mut town = self.clone();
        town[faction].influence -= self.exile_price(faction);
        town
    }

    /// The night by which a building would stand, at today's labour and after all that is under way.
    pub fn ready_on(&self, id: BuildingId) -> Option<i32> {
        let work = self.rules.building(id).labour + self.works.iter().map(|(_, left)| left).sum::<i32>();
        Some(self.day + (work - 1).max(0).checked_div(self.labour())?)
    }

    /// Whether paying for it would leave the town short at dawn, or shorter.
    pub fn would_starve(&self, id: BuildingId) -> bool {
        let spare = self.store[Good::Supplies] + self.income()[Good::Supplies] - self.appetite();
        self.rules.building(id).cost[Good::Supplies] > spare.max(0)
    }

    /// Whether handing in only this much of today's haul would be held against a faction.
    pub fn is_hoarding(&self, faction: FactionId, given: Goods) -> bool {
        3 * given.total() < self[faction].haul.total()
    }
}

impl Campaign {
    /// Each resource earns one influence.
    pub(super) fn hand_in(&mut self, faction: FactionId, goods: Goods) {
        self.town[faction].secrets.hoard -= goods;
        self.town[faction].influence += goods.total();
        self.town.store += goods;
        self.tell(News::HandedIn { faction, goods, haul: self.town[faction].haul });
        if self.town.is_hoarding(faction, goods) {
            self.record(faction, None, Wrong::Hoarded);
        }
    }

    pub(super) fn open_council(&mut self) {
        self.tell(News::Council);
        self.next(self.ask_all(&Matter::Propose));
    }

    pub(super) fn propose(&mut self, faction: FactionId, motion: Option<Motion>) {
        let Some(motion) = motion else { return };
        let mut influence = 0;
        if let Motion::Exile(accused) = motion {
            influence = self.town.exile_price(faction);
            self.town[faction].influence -= influence;
            self.record(faction, self.town[accused].faction, Wrong::MovedExile);
        }
        self.town.motions.push(Proposal { by: faction, motion, supporters: Vec::new() });
        self.tell(News::Proposed { faction, motion, influence });
    }

    pub(super) fn call_votes(&mut self) {
        let is_exile = |proposal: &Proposal| matches!(proposal.motion, Motion::Exile(_));
        let motions = &self.town.motions;
        let exiles =
            (0..motions.len()).filter(|&motion| is_exile(&motions[motion])).map(|motion| Matter::Judge { motion });
        let buildings: Vec<_> = motions.iter().filter(|one| !is_exile(one)).map(|one| (one.by, one.motion)).collect();
        let ballots: Vec<_> = (buildings.len() > 1).then_some(Matter::Vote).into_iter().chain(exiles).collect();
        let talks = (!ballots.is_empty()).then_some(Matter::Bargain(Topic::Vote));
        let items: Vec<_> = talks.into_iter().chain(ballots).flat_map(|matter| self.ask_all(&matter)).collect();
        if motions.is_empty() {
            self.tell(News::Adjourned { labour: self.town.labour() });
        }
        // Its mover's own votes carry a building that has no rival.
        if let [(by, motion)] = buildings[..] {
            self.support(by, motion);
        }
        if let Some((faction, votes)) = self.town.backing().filter(|&(_, votes)| votes > 0 && !items.is_empty()) {
            self.tell(News::Backed { faction, votes });
        }
        self.next(items);
    }

    pub(super) fn support(&mut self, faction: FactionId, motion: Motion) {
        let chosen = self.town.motions.iter_mut().filter(|proposal| proposal.motion == motion);
        chosen.for_each(|proposal| proposal.supporters.push(faction));
    }

    pub(super) fn vote(&mut self, faction: FactionId, choice: Option<BuildingId>) {
        let votes = self.town.votes(faction);
        self.town[faction].secrets.sealed.push(News::Voted { faction, votes, choice });
    }

    pub(super) fn judge(&mut self, faction: FactionId, motion: usize, agrees: bool) {
        let Some(&Proposal { motion: Motion::Exile(accused), .. }) = self.town.motions.get(motion) else { return };
        let votes = self.town.votes(faction);
        self.town[faction].secrets.sealed.push(News::Judged { faction, votes, accused, agrees });
    }

    /// Every vote is counted before anyone is exiled.
    pub(super) fn tally(&mut self) {
        self.town.in_turn().for_each(|faction| self.reveal(faction));
        self.town.deals.retain(|deal| deal.promise.topic() != Topic::Vote);
        let motions = std::mem::take(&mut self.town.motions);
        let counted: Vec<_> = motions.iter().map(|proposal| (proposal, self.town.votes_for(proposal))).collect();
        let needed = self.town.votes_to_exile();
        self.choose_building(&counted);
        self.build();
        for (proposal, votes) in counted {
            let Motion::Exile(accused) = proposal.motion else { continue };
            if self.town.in_turn().count() > 1 {
                self.tell(News::Verdict { accused, votes, needed });
                if votes >= needed {
                    self.lose(accused, End::Exiled);
                }
            }
        }
    }

    /// A tie goes to the proposer with more influence, and then to lot.
    fn choose_building(&mut self, counted: &[(&Proposal, i32)]) {
        let bid = |&(proposal, votes): &(&Proposal, i32)| match proposal.motion {
            Motion::Build(id) if votes > 0 => Some((votes, self.town[proposal.by].influence, id)),
            _ => None,
        };
        let mut bids: Vec<_> = counted.iter().filter_map(bid).collect();
        let Some(&(votes, influence, _)) = bids.iter().max() else { return };
        bids.retain(|bid| bid.0 == votes);
        let is_tied = bids.len() > 1;
        bids.retain(|bid| bid.1 == influence);
        let tie = if bids.len() > 1 { Some(TieBreak::Lot) } else { is_tied.then_some(TieBreak::Influence) };
        let choice = bids[self.dice.lot(bids.len())].2;
        let town = &mut self.town;
        town.store -= town.rules.building(choice).cost;
        town.works.push((choice, town.rules.building(choice).labour));
        self.tell(News::Carried { choice, votes, tie });
        let influence = self.rules().prices.carried;
        for (proposal, _) in counted.iter().filter(|(one, _)| one.motion == Motion::Build(choice) && influence > 0) {
            self.town[proposal.by].influence += influence;
            self.tell(News::Credited { faction: proposal.by, influence });
        }
    }

    /// The day's labour goes to the oldest work first. What is finished defends the town tonight.
    fn build(&mut self) {
        let mut labour = self.town.labour();
        while let Some((id, needed)) = self.town.works.first_mut() {
            let id = *id;
            let given = labour.min(*needed);
            labour -= given;
            *needed -= given;
            if *needed > 0 {
                return;
            }
            self.town.works.remove(0);
            self.town.built.push(id);
            self.tell(News::Built(id));
        }
    }
}
