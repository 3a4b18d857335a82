//! Handing in, proposals, the secret ballot, exile, and the day's building.

use super::{Campaign, End, FactionId, Matter, Motion, News, Proposal, TieBreak, Topic, TownState, Wrong};
use crate::content::{BuildingId, Good, Goods};

/// A building that has votes. The fields are in the order that ranks it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Contender {
    votes: i32,
    /// Its mover's.
    influence: i32,
    building: BuildingId,
}

impl TownState {
    /// The faction that alone leads in influence, and the neutrals who vote with it.
    pub fn backing(&self) -> Option<(FactionId, i32)> {
        let leads =
            |&one: &FactionId| self.in_turn().all(|other| other == one || self[other].influence < self[one].influence);
        Some((self.in_turn().find(leads)?, self.neutrals().count() as i32 / self.rules.town.backers))
    }

    /// One for each living member, its power's, and the neutrals' backing.
    pub fn votes(&self, faction: FactionId) -> i32 {
        let neutrals = match self.backing() {
            Some((leader, votes)) if leader == faction => votes,
            _ => 0,
        };
        self.members(faction).count() as i32 + self.house(faction).power.votes + neutrals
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
        let mut buildings = Vec::new();
        let mut ballots = Vec::new();
        for (index, proposal) in self.town.motions.iter().enumerate() {
            match proposal.motion {
                Motion::Build(_) => buildings.push((proposal.by, proposal.motion)),
                Motion::Exile(_) => ballots.push(Matter::Judge { motion: index }),
            }
        }
        if buildings.len() > 1 {
            ballots.insert(0, Matter::Vote);
        }
        let mut items = Vec::new();
        if !ballots.is_empty() {
            items.extend(self.ask_all(&Matter::Bargain(Topic::Vote)));
        }
        for ballot in &ballots {
            items.extend(self.ask_all(ballot));
        }
        if self.town.motions.is_empty() {
            self.tell(News::Adjourned { labour: self.town.labour() });
        }
        // Its mover's own votes carry a building that has no rival.
        if let [(by, motion)] = buildings[..] {
            self.support(by, motion);
        }
        if let Some((faction, votes)) = self.town.backing()
            && votes > 0
            && !items.is_empty()
        {
            self.tell(News::Backed { faction, votes });
        }
        self.next(items);
    }

    pub(super) fn support(&mut self, faction: FactionId, motion: Motion) {
        for proposal in &mut self.town.motions {
            if proposal.motion == motion {
                proposal.supporters.push(faction);
            }
        }
    }

    pub(super) fn vote(&mut self, faction: FactionId, choice: Option<BuildingId>) {
        let votes = self.town.votes(faction);
        self.town[faction].secrets.sealed.push(News::Voted { faction, votes, choice });
    }

    pub(super) fn judge(&mut self, faction: FactionId, motion: usize, agrees: bool) {
        let Some(accused) = self.town.motions.get(motion).and_then(Proposal::accused) else { return };
        let votes = self.town.votes(faction);
        self.town[faction].secrets.sealed.push(News::Judged { faction, votes, accused, agrees });
    }

    /// Every vote is counted before anyone is exiled.
    pub(super) fn tally(&mut self) {
        for faction in self.town.in_turn() {
            self.reveal(faction);
        }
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
        let mut contenders = Vec::new();
        for &(proposal, votes) in counted {
            if let Some(building) = proposal.building()
                && votes > 0
            {
                contenders.push(Contender { votes, influence: self.town[proposal.by].influence, building });
            }
        }
        let Some(&Contender { votes, influence, .. }) = contenders.iter().max() else { return };
        contenders.retain(|one| one.votes == votes);
        let is_tied = contenders.len() > 1;
        contenders.retain(|one| one.influence == influence);
        let tie = if contenders.len() > 1 { Some(TieBreak::Lot) } else { is_tied.then_some(TieBreak::Influence) };
        let choice = contenders[self.dice.lot(contenders.len())].building;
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
