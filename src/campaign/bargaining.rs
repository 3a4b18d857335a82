//! Striking deals, and what keeps or breaks each promise.

use super::{
    AgendaItem, Campaign, CampaignDecision, Deal, Errand, FactionId, Matter, Motion, News, Promise, Proposal,
    TRUCE_DAYS, TownState, Wrong,
};
use crate::content::{AreaId, CitizenId};

impl TownState {
    pub fn promises(&self, faction: FactionId) -> impl Iterator<Item = Deal> {
        self.deals.iter().copied().filter(move |deal| deal.binds(faction))
    }

    /// The fewest on the wall that keep a promise to man it.
    pub fn wall_share(&self, faction: FactionId) -> usize {
        self.fighters(faction).len().div_ceil(2)
    }

    /// Once the exiles are being judged, only the one in hand is left to bargain over.
    pub fn ballots_for_sale(&self, matter: &Matter) -> Vec<Promise> {
        let is_rivalled = self.motions.iter().filter_map(Proposal::building).count() > 1;
        let mut ballots = Vec::new();
        for (index, proposal) in self.motions.iter().enumerate() {
            if matches!(*matter, Matter::Judge { motion } if motion != index) {
                continue;
            }
            match proposal.motion {
                Motion::Build(id) if is_rivalled => ballots.push(Promise::Vote(id)),
                Motion::Build(_) => {}
                Motion::Exile(accused) => {
                    ballots.extend([true, false].map(|agrees| Promise::Verdict { accused, agrees }))
                }
            }
        }
        ballots
    }

    /// The deals that a decision would break.
    pub fn broken_by(&self, faction: FactionId, matter: &Matter, decision: &CampaignDecision) -> Vec<Deal> {
        self.promises(faction).filter(|deal| self.breaks(faction, matter, decision, deal)).collect()
    }

    fn breaks(&self, faction: FactionId, matter: &Matter, decision: &CampaignDecision, deal: &Deal) -> bool {
        let partner = deal.partner(faction);
        let is_partners = |id: CitizenId| self[id].faction == partner;
        let on_trial = match *matter {
            Matter::Judge { motion } => self.motions.get(motion).and_then(Proposal::accused),
            _ => None,
        };
        match (deal.promise, decision) {
            (Promise::Vote(id), &CampaignDecision::Vote(choice)) => choice != Some(id),
            (Promise::Verdict { accused, agrees }, &CampaignDecision::Answer(cast)) => {
                on_trial == Some(accused) && cast != agrees
            }
            (Promise::March(area), CampaignDecision::March(march)) => march.errand.area() != Some(area),
            (Promise::Truce, CampaignDecision::March(march)) => {
                matches!(march.errand, Errand::Expedition(area) if self.is_trespass(faction, partner, area))
            }
            (Promise::Truce, &CampaignDecision::Propose(Some(Motion::Exile(accused)))) => is_partners(accused),
            (Promise::Truce, CampaignDecision::Answer(true)) => on_trial.is_some_and(is_partners),
            (Promise::Wall, CampaignDecision::Post(posting)) => posting.wall.len() < self.wall_share(faction),
            _ => false,
        }
    }

    /// Whether the area is the partner's, and the two have agreed on no joint march there.
    fn is_trespass(&self, faction: FactionId, partner: Option<FactionId>, area: AreaId) -> bool {
        let is_invitation = |deal: Deal| deal.promise == Promise::March(area) && deal.partner(faction) == partner;
        self[area].holder == partner && !self.promises(faction).any(is_invitation)
    }

    /// The question at which a promise is kept or broken.
    fn matter_of(&self, promise: Promise) -> Matter {
        match promise {
            Promise::March(_) | Promise::Truce => Matter::Muster,
            Promise::Vote(_) => Matter::Vote,
            Promise::Verdict { accused, .. } => {
                let motion = self.motions.iter().position(|one| one.motion == Motion::Exile(accused));
                Matter::Judge { motion: motion.unwrap_or(0) }
            }
            Promise::Wall => Matter::Post,
        }
    }
}

fn is_ballot_on(news: &News, promise: Promise) -> bool {
    match (news, promise) {
        (News::Judged { accused, .. }, Promise::Verdict { accused: same, .. }) => *accused == same,
        (News::Voted { .. }, Promise::Vote(_)) => true,
        _ => false,
    }
}

impl Campaign {
    pub(super) fn offer(&mut self, deal: Deal) {
        self.town.offers.push(deal);
        self.tell(News::Offered(deal));
        self.next([AgendaItem::Ask(deal.to, Matter::Consider(deal))]);
    }

    /// One that accepts after it has given its secret orders gives them again.
    pub(super) fn answer_offer(&mut self, deal: Deal, accepts: bool) {
        if !accepts {
            self.tell(News::Refused(deal));
            return;
        }
        let paid = self.pay_from_hoard(deal.by, deal.price);
        self.town.deals.push(deal);
        self.tell(News::Struck { deal, paid });
        let matter = self.town.matter_of(deal.promise);
        let secrets = &mut self.town[deal.to].secrets;
        secrets.hoard += paid;
        // Where its sealed news of those orders begins.
        let given = match matter {
            Matter::Muster => secrets.march.take().map(|_| 0),
            Matter::Post => secrets.posting.take().map(|_| 0),
            _ => secrets.sealed.iter().position(|news| is_ballot_on(news, deal.promise)),
        };
        if let Some(kept) = given {
            secrets.why = None;
            secrets.sealed.truncate(kept);
            self.next([AgendaItem::Ask(deal.to, matter)]);
        }
    }

    /// A broken deal binds nobody any more.
    pub(super) fn break_deal(&mut self, by: FactionId, deal: Deal) {
        self.town.deals.retain(|other| *other != deal);
        self.record(by, deal.partner(by), Wrong::BrokeWord);
    }

    pub(super) fn let_deals_lapse(&mut self) {
        let today = self.town.day;
        self.town.offers.clear();
        self.town.deals.retain(|deal| deal.promise == Promise::Truce && today < deal.day + TRUCE_DAYS);
    }
}
