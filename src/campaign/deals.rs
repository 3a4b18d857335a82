//! Deals between factions. They are made in the open, any can be broken, and the town remembers who did.

use serde::{Deserialize, Serialize};

use super::check::{Verdict, ensure};
use super::{
    AgendaItem, Campaign, CampaignDecision, CampaignRefusal, Errand, FactionId, Matter, Motion, News, Payment,
    Proposal, TownState, Wrong,
};
use crate::content::{AreaId, BuildingId, CitizenId};

/// Counting the day on which it is made.
pub const TRUCE_DAYS: i32 = 3;

/// A vote binds the faction that is paid. The others bind both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Promise {
    Vote(BuildingId),
    /// To vote for this citizen's exile, or against it.
    Verdict {
        accused: CitizenId,
        agrees: bool,
    },
    /// To go there today, and hold fire.
    March(AreaId),
    /// No shots, no march on the other's land, and no hand in an exile of theirs.
    Truce,
    /// To put at least half of its fighters on the wall tonight.
    Wall,
}

/// The part of the day in which a deal is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    March,
    Vote,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub day: i32,
    pub by: FactionId,
    pub to: FactionId,
    pub promise: Promise,
    /// Paid from the hoard of `by` as it is accepted.
    pub price: i32,
}

impl Promise {
    pub fn topic(self) -> Topic {
        match self {
            Self::Vote(_) | Self::Verdict { .. } => Topic::Vote,
            Self::March(_) | Self::Truce => Topic::March,
            Self::Wall => Topic::Wall,
        }
    }
}

impl Deal {
    /// The other party, if this faction is one.
    pub fn partner(&self, faction: FactionId) -> Option<FactionId> {
        [(self.by, self.to), (self.to, self.by)].into_iter().find(|pair| pair.0 == faction).map(|pair| pair.1)
    }

    pub fn binds(&self, faction: FactionId) -> bool {
        self.to == faction || (self.by == faction && self.promise.topic() != Topic::Vote)
    }

    pub fn forbids_fire(&self) -> bool {
        self.promise.topic() == Topic::March
    }
}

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
        let ballots = |(index, proposal): (usize, &Proposal)| match (proposal.motion, matter) {
            (_, &Matter::Judge { motion }) if motion != index => Vec::new(),
            (Motion::Build(id), _) => Vec::from_iter(is_rivalled.then_some(Promise::Vote(id))),
            (Motion::Exile(accused), _) => [true, false].map(|agrees| Promise::Verdict { accused, agrees }).into(),
        };
        self.motions.iter().enumerate().flat_map(ballots).collect()
    }

    pub(super) fn check_offer(&self, faction: FactionId, matter: &Matter, deal: Deal) -> Verdict {
        let is_now = matter.topic() == Some(deal.promise.topic()) && deal.day == self.day;
        ensure(is_now && deal.by == faction && deal.price >= 0, CampaignRefusal::NotAsked)?;
        ensure(deal.to != faction && !self.is_out(deal.to), CampaignRefusal::NotARival)?;
        let is_like =
            |other: &&Deal| (other.by, other.to, other.promise.topic()) == (faction, deal.to, deal.promise.topic());
        ensure(self.offers.iter().filter(is_like).count() < OFFERS, CampaignRefusal::AlreadyAsked)?;
        let both = [faction, deal.to];
        match deal.promise {
            Promise::Vote(_) | Promise::Verdict { .. } => {
                ensure(self.ballots_for_sale(matter).contains(&deal.promise), CampaignRefusal::NotProposed)
            }
            Promise::March(area) => {
                ensure(both.iter().all(|&one| self.reach(one).contains(&area)), CampaignRefusal::NotForBoth)
            }
            Promise::Truce | Promise::Wall => Ok(()),
        }?;
        let takes_fighters = matches!(deal.promise, Promise::March(_) | Promise::Wall);
        ensure(!takes_fighters || both.iter().all(|&one| self.wall_share(one) > 0), CampaignRefusal::NoParty)?;
        // One may promise one's own vote or march twice, and break a promise. The other side will not.
        let clashes = |other: Deal| match (other.promise, deal.promise) {
            (Promise::Vote(_), Promise::Vote(_)) | (Promise::March(_), Promise::March(_)) => true,
            (Promise::Verdict { accused, .. }, Promise::Verdict { accused: same, .. }) => accused == same,
            (old, new) => old == new && other.partner(deal.to) == Some(faction),
        };
        ensure(!self.promises(deal.to).any(clashes), CampaignRefusal::AlreadyPromised)?;
        self.afford(faction, Payment::Hoard, deal.price)
    }

    /// The deals that a decision would break.
    pub fn broken_by(&self, faction: FactionId, matter: &Matter, decision: &CampaignDecision) -> Vec<Deal> {
        let judged =
            if let Matter::Judge { motion } = *matter { self.motions.get(motion).map(|one| one.motion) } else { None };
        let accused = match *decision {
            CampaignDecision::Propose(motion) => motion,
            CampaignDecision::Answer(true) => judged,
            _ => None,
        };
        let is_broken = |deal: &Deal| {
            let is_theirs = |id: CitizenId| self[id].faction == deal.partner(faction);
            match (deal.promise, decision) {
                (Promise::Vote(id), &CampaignDecision::Vote(choice)) => choice != Some(id),
                (Promise::March(area), CampaignDecision::March(march)) => march.errand.area() != Some(area),
                (Promise::Truce, CampaignDecision::March(march)) => {
                    let is_invited = |area| {
                        self.promises(faction).any(|other| {
                            other.promise == Promise::March(area) && other.partner(faction) == deal.partner(faction)
                        })
                    };
                    matches!(march.errand, Errand::Expedition(area) if self[area].holder == deal.partner(faction) && !is_invited(area))
                }
                (Promise::Verdict { accused, agrees }, &CampaignDecision::Answer(cast)) => {
                    judged == Some(Motion::Exile(accused)) && cast != agrees
                }
                (Promise::Truce, _) => matches!(accused, Some(Motion::Exile(id)) if is_theirs(id)),
                (Promise::Wall, CampaignDecision::Post(posting)) => posting.wall.len() < self.wall_share(faction),
                _ => false,
            }
        };
        self.promises(faction).filter(is_broken).collect()
    }
}

/// To one rival, in one part of a day: a first, and a better one.
const OFFERS: usize = 2;

impl Campaign {
    pub(super) fn offer(&mut self, deal: Deal) {
        self.town.offers.push(deal);
        self.tell(News::Offered(deal));
        self.next([AgendaItem::Ask(deal.to, Matter::Consider(deal))]);
    }

    /// One that accepts after it has given its secret orders gives them again.
    pub(super) fn answer_offer(&mut self, deal: Deal, accepts: bool) {
        if !accepts {
            return self.tell(News::Refused(deal));
        }
        let paid = self.pay_from_hoard(deal.by, deal.price);
        self.town.deals.push(deal);
        self.tell(News::Struck { deal, paid });
        let motion_on = |accused| self.town.motions.iter().position(|one| one.motion == Motion::Exile(accused));
        let matter = match deal.promise {
            Promise::March(_) | Promise::Truce => Matter::Muster,
            Promise::Vote(_) => Matter::Vote,
            Promise::Verdict { accused, .. } => Matter::Judge { motion: motion_on(accused).unwrap_or(0) },
            Promise::Wall => Matter::Post,
        };
        let is_ballot = |news: &News| match (news, deal.promise) {
            (News::Judged { accused, .. }, Promise::Verdict { accused: same, .. }) => *accused == same,
            (news, promise) => matches!((news, promise), (News::Voted { .. }, Promise::Vote(_))),
        };
        let secrets = &mut self.town[deal.to].secrets;
        secrets.hoard += paid;
        // Where its sealed news of those orders begins.
        let given = match matter {
            Matter::Muster => secrets.march.take().map(|_| 0),
            Matter::Post => secrets.posting.take().map(|_| 0),
            _ => secrets.sealed.iter().position(is_ballot),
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
