//! Whether a decision is allowed. Only what the faction may know is consulted.

use std::collections::BTreeSet;

use super::refusal::{Verdict, ensure};
use super::{
    CampaignDecision, CampaignRefusal, Deal, Errand, FactionId, LEVY_FATE, LEVY_KINDS, LEVY_POINTS, Levy, MOST_GEAR,
    March, Matter, Motion, Payment, Posting, Promise, STRIDE_FATE, Stride, TownState,
};
use crate::battle::CHARACTERS;
use crate::content::{AreaId, BuildingId, CitizenId, Goods, Item, TroopId, WareId};

/// To one rival, in one part of a day: a first, and a better one.
const MOST_OFFERS: usize = 2;

fn are_among(chosen: &[CitizenId], allowed: &[CitizenId]) -> Verdict {
    let is_once = |id: &CitizenId| chosen.iter().filter(|other| *other == id).count() == 1;
    ensure(chosen.iter().all(|id| allowed.contains(id) && is_once(id)), CampaignRefusal::NotYours)
}

impl TownState {
    pub fn check(&self, faction: FactionId, matter: &Matter, decision: &CampaignDecision) -> Verdict {
        let hoard = self[faction].secrets.hoard;
        match (matter, decision) {
            (Matter::Mark, CampaignDecision::Mark(characters)) => {
                ensure(characters.len() <= CHARACTERS, CampaignRefusal::TooManyCharacters)?;
                are_among(characters, &self.members(faction).collect::<Vec<_>>())
            }
            (Matter::Muster, &CampaignDecision::Borrow(neutral)) => {
                let is_short = self.fighters(faction).len() < self.house(faction).members.len();
                ensure(is_short, CampaignRefusal::FullStrength)?;
                ensure(self.idle_neutrals().any(|id| id == neutral), CampaignRefusal::Unavailable)?;
                self.afford(faction, Payment::Influence, self.borrow_price())
            }
            (Matter::Muster, &CampaignDecision::Buy { citizen, ware }) => self.check_purchase(faction, citizen, ware),
            (Matter::Muster, &CampaignDecision::Shelter(payment)) => {
                self.afford(faction, payment, self.shelter_price(faction, payment))
            }
            (Matter::Muster, CampaignDecision::TakeBack) => {
                ensure(!self[faction].secrets.receipts.is_empty(), CampaignRefusal::NothingBought)
            }
            (_, &CampaignDecision::Offer(Some(deal))) => self.check_offer(faction, matter, deal),
            (Matter::Bargain(_), CampaignDecision::Offer(None))
            | (Matter::Consider(_), CampaignDecision::Answer(_)) => Ok(()),
            (Matter::Dilemma(event), &CampaignDecision::Choose(choice)) => {
                let (_, effect) = event.choices.get(choice).ok_or(CampaignRefusal::NotAsked)?;
                self.afford(faction, Payment::Hoard, effect.price)
            }
            (Matter::Muster, CampaignDecision::March(march)) => self.check_march(faction, march),
            (Matter::Reprieve(_) | Matter::Judge { .. }, CampaignDecision::Answer(_)) => Ok(()),
            (Matter::Crown { candidates, .. }, &CampaignDecision::Crown(character)) => {
                are_among(&[character], candidates)
            }
            (Matter::HandIn, &CampaignDecision::HandIn(goods)) => {
                ensure(hoard.covers(goods) && goods.covers(Goods::default()), CampaignRefusal::Hoard(goods.total()))
            }
            (Matter::Propose, CampaignDecision::Propose(None)) => Ok(()),
            (Matter::Propose, &CampaignDecision::Propose(Some(motion))) => self.check_motion(faction, motion),
            (Matter::Vote, &CampaignDecision::Vote(choice)) => {
                ensure(choice.is_none_or(|id| self.is_proposed(Motion::Build(id))), CampaignRefusal::NotProposed)
            }
            (Matter::Post, CampaignDecision::Post(Posting { wall, reserve, levy })) => {
                let posted = [wall.as_slice(), reserve].concat();
                are_among(&posted, &self.fighters(faction))?;
                let Some(levy) = levy else { return Ok(()) };
                self.check_levy(levy, &posted, 0)
            }
            _ => Err(CampaignRefusal::NotAsked),
        }
    }

    pub fn idle_neutrals(&self) -> impl Iterator<Item = CitizenId> {
        self.neutrals().filter(|&id| self.is_fit(id) && self[id].borrowed_by.is_none())
    }

    fn afford(&self, faction: FactionId, payment: Payment, price: i32) -> Verdict {
        match payment {
            Payment::Hoard => ensure(self[faction].secrets.hoard.total() >= price, CampaignRefusal::Hoard(price)),
            Payment::Influence => ensure(self[faction].influence >= price, CampaignRefusal::Influence(price)),
        }
    }

    fn check_purchase(&self, faction: FactionId, citizen: CitizenId, ware: WareId) -> Verdict {
        ensure(self.members(faction).any(|id| id == citizen), CampaignRefusal::NotYours)?;
        let recruit = &self[citizen].recruit;
        let item = self.rules.wares.get(ware.ware).ok_or(CampaignRefusal::NotAsked)?.item;
        match item {
            Item::Weapon(id) => ensure(recruit.weapon != Some(id), CampaignRefusal::AlreadyHas),
            Item::Gear(_) => ensure(recruit.gear.len() < MOST_GEAR, CampaignRefusal::HandsFull),
            Item::Armour(value) => ensure(recruit.armour < value, CampaignRefusal::AlreadyHas),
            Item::Training(quality) => ensure(recruit.quality < quality, CampaignRefusal::AlreadyHas),
        }?;
        self.afford(faction, Payment::Hoard, self.ware_price(ware))
    }

    fn check_march(&self, faction: FactionId, march: &March) -> Verdict {
        let March { errand, party, stride, levy, .. } = march;
        are_among(party, &self.fighters(faction))?;
        match (*errand, stride) {
            (Errand::Rest, _) => {
                return ensure(party.is_empty() && stride.is_none() && levy.is_none(), CampaignRefusal::Resting);
            }
            (Errand::Fortify(area), _) => {
                ensure(self.land(faction).any(|held| held == area) && stride.is_none(), CampaignRefusal::NotHeld)?;
                ensure(self[area].sentries < self.rules.most_sentries, CampaignRefusal::FullyFortified)?;
            }
            (Errand::Expedition(area), None) => {
                ensure(self.reach(faction).contains(&area), CampaignRefusal::OutOfReach)?
            }
            (Errand::Expedition(area), Some(stride)) => self.check_stride(faction, area, *stride, party)?,
        }
        ensure(!party.is_empty(), CampaignRefusal::NoParty)?;
        let Some(levy) = levy else { return Ok(()) };
        let pays_for_both = stride.is_some_and(|stride| stride.payer == levy.payer);
        self.check_levy(levy, party, if pays_for_both { STRIDE_FATE } else { 0 })
    }

    fn check_stride(&self, faction: FactionId, area: AreaId, stride: Stride, party: &[CitizenId]) -> Verdict {
        let is_linked = self.reach(faction).contains(&stride.via) && self.rules.area(stride.via).links.contains(&area);
        ensure(is_linked, CampaignRefusal::OutOfReach)?;
        ensure(self[stride.via].holder.is_none_or(|holder| holder == faction), CampaignRefusal::WayHeld)?;
        let can_pay = party.contains(&stride.payer) && self[stride.payer].fate() >= STRIDE_FATE;
        ensure(can_pay, CampaignRefusal::Fate(STRIDE_FATE))
    }

    fn check_offer(&self, faction: FactionId, matter: &Matter, deal: Deal) -> Verdict {
        let topic = deal.promise.topic();
        let is_now = matter.topic() == Some(topic) && deal.day == self.day;
        ensure(is_now && deal.by == faction && deal.price >= 0, CampaignRefusal::NotAsked)?;
        ensure(deal.to != faction && !self.is_out(deal.to), CampaignRefusal::NotARival)?;
        let is_like = |other: &&Deal| other.by == faction && other.to == deal.to && other.promise.topic() == topic;
        ensure(self.offers.iter().filter(is_like).count() < MOST_OFFERS, CampaignRefusal::AlreadyAsked)?;
        let both = [faction, deal.to];
        match deal.promise {
            Promise::Vote(_) | Promise::Verdict { .. } => {
                ensure(self.ballots_for_sale(matter).contains(&deal.promise), CampaignRefusal::NotProposed)?;
            }
            Promise::March(area) => {
                ensure(both.iter().all(|&one| self.reach(one).contains(&area)), CampaignRefusal::NotForBoth)?;
            }
            Promise::Truce | Promise::Wall => {}
        }
        if matches!(deal.promise, Promise::March(_) | Promise::Wall) {
            ensure(both.iter().all(|&one| self.wall_share(one) > 0), CampaignRefusal::NoParty)?;
        }
        // One may promise one's own vote or march twice, and break a promise. The other side will not.
        let clashes = |other: Deal| match (other.promise, deal.promise) {
            (Promise::Vote(_), Promise::Vote(_)) | (Promise::March(_), Promise::March(_)) => true,
            (Promise::Verdict { accused, .. }, Promise::Verdict { accused: same, .. }) => accused == same,
            (old, new) => old == new && other.partner(deal.to) == Some(faction),
        };
        ensure(!self.promises(deal.to).any(clashes), CampaignRefusal::AlreadyPromised)?;
        self.afford(faction, Payment::Hoard, deal.price)
    }

    pub fn troop_points(&self, troops: &[TroopId]) -> i32 {
        troops.iter().map(|id| self.rules.catalogue.price(&self.rules.troops[id.troop])).sum()
    }

    pub fn check_troops(&self, troops: &[TroopId]) -> Verdict {
        let lines = troops.iter().map(|id| self.rules.troops.get(id.troop).map(|line| line.kind));
        let kinds: Option<BTreeSet<_>> = lines.collect();
        let are_few_kinds = kinds.is_some_and(|kinds| kinds.len() <= LEVY_KINDS);
        ensure(are_few_kinds && self.troop_points(troops) <= LEVY_POINTS, CampaignRefusal::TooManyTroops)
    }

    fn check_levy(&self, levy: &Levy, party: &[CitizenId], pledged: i32) -> Verdict {
        let can_pay = party.contains(&levy.payer) && self[levy.payer].fate() - pledged >= LEVY_FATE;
        ensure(can_pay, CampaignRefusal::Fate(LEVY_FATE))?;
        ensure(!levy.troops.is_empty(), CampaignRefusal::NoTroops)?;
        self.check_troops(&levy.troops)
    }

    fn is_proposed(&self, motion: Motion) -> bool {
        self.motions.iter().any(|proposal| proposal.motion == motion)
    }

    /// How many of a building stand or are under way.
    pub fn count_of(&self, id: BuildingId) -> usize {
        self.built.iter().chain(self.works.iter().map(|(begun, _)| begun)).filter(|&&other| other == id).count()
    }

    /// What can be built depends on what is in the store.
    pub fn check_building(&self, id: BuildingId) -> Verdict {
        let building = self.rules.buildings.get(id.building).ok_or(CampaignRefusal::NotAsked)?;
        ensure(self.count_of(id) < building.most, CampaignRefusal::AllBuilt)?;
        if let Some(needed) = building.needs.filter(|needed| !self.built.contains(needed)) {
            return Err(CampaignRefusal::Needs(self.rules.building(needed).name));
        }
        let lacking = Goods::from_fn(|good| (building.cost[good] - self.store[good]).max(0));
        ensure(lacking.total() == 0, CampaignRefusal::Store(lacking))
    }

    fn check_motion(&self, faction: FactionId, motion: Motion) -> Verdict {
        ensure(!self.is_proposed(motion), CampaignRefusal::AlreadyProposed)?;
        match motion {
            Motion::Build(id) => self.check_building(id),
            Motion::Exile(accused) => {
                let is_rival = |id: CitizenId| id == accused && self[id].faction.is_some_and(|other| other != faction);
                ensure(self.living().any(is_rival), CampaignRefusal::NotARival)?;
                self.afford(faction, Payment::Influence, self.rules.prices.exile)
            }
        }
    }
}
