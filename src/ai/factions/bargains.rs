//! What a faction offers and accepts, and which promises it keeps.

use super::opinion::{Prospects, grudge};
use super::{FactionAi, Reasoned, temper};
use crate::ai::best;
use crate::campaign::{
    CampaignDecision, Deal, FactionId, Matter, Motion, Occasion, Promise, Speech, Subject, Topic, Wrong,
};
use crate::content::Temperament;

/// What it would ask of a rival.
struct Wish {
    /// How likely it is to ask.
    keenness: f64,
    promise: Promise,
    price: i32,
}

impl FactionAi<'_> {
    /// Only a schemer breaks its word with no grudge and the town still standing. Whether it does is drawn afresh at
    /// each decision, so that nobody can foresee it.
    pub(super) fn keeps(&self, deal: &Deal) -> bool {
        let is_crossed = deal.partner(self.faction).is_some_and(|partner| self.enmity(partner) >= temper::TEMPTS);
        let is_schemer = self.town.house(self.faction).temperament == Temperament::Scheming;
        if !is_crossed && self.outlook() != Prospects::Lost && !is_schemer {
            return true;
        }
        let faith = if deal.promise == Promise::Truce { self.temper.faith.sqrt() } else { self.temper.faith };
        self.noise(1000 + deal.by as usize + 4 * deal.to as usize) < faith
    }

    /// Those that it means to keep.
    pub(super) fn kept_promises(&self) -> impl Iterator<Item = Promise> {
        self.town.promises(self.faction).filter(|deal| self.keeps(deal)).map(|deal| deal.promise)
    }

    /// Whether it breaks only the promises that it means to.
    pub(super) fn is_willing(&self, matter: &Matter, decision: &CampaignDecision) -> bool {
        self.allows(matter, decision)
            && self.town.broken_by(self.faction, matter, decision).iter().all(|deal| !self.keeps(deal))
    }

    /// A broken promise is remembered for good by its victim, and two by everyone.
    fn distrusts(&self, rival: FactionId) -> bool {
        let breaches =
            self.town.offences.iter().filter(|offence| offence.by == rival && offence.kind == Wrong::BrokeWord);
        breaches.map(|offence| if offence.against == Some(self.faction) { 2 } else { 1 }).sum::<i32>() >= 2
    }

    pub(super) fn bargain(&self, topic: Topic) -> Reasoned {
        if self.is_aloof() {
            return (CampaignDecision::Offer(None), None);
        }
        let partners = self.rivals().filter(|&rival| !self.distrusts(rival) && self.enmity(rival) < temper::SHOOTS);
        let offers = partners.filter_map(|rival| self.offer_to(rival, topic));
        let appeal = |deal: &Deal| 2.0 * self.noise(2001 + deal.to as usize) - self.enmity(deal.to);
        let deal = best(offers.map(|deal| (appeal(&deal), deal))).map(|(_, deal)| deal);
        (CampaignDecision::Offer(deal), deal.map(|deal| self.pitch(deal.promise)))
    }

    fn offer_to(&self, to: FactionId, topic: Topic) -> Option<Deal> {
        let Wish { keenness, promise, price } = match topic {
            Topic::Vote => self.wish_in_council(to),
            Topic::March => self.wish_in_the_wastes(to),
            Topic::Wall => self.wish_on_the_wall(),
        }?;
        let deal = Deal { day: self.town.day, by: self.faction, to, promise, price };
        let is_keen = self.noise(2000) < keenness;
        (is_keen && self.allows(&Matter::Bargain(topic), &CampaignDecision::Offer(Some(deal)))).then_some(deal)
    }

    /// To save a member of its own comes before its own motion.
    fn wish_in_council(&self, rival: FactionId) -> Option<Wish> {
        let town = self.town;
        let hoard = town[self.faction].secrets.hoard.total();
        let against_us =
            town.motions.iter().find(|one| one.accused().is_some_and(|id| town[id].faction == Some(self.faction)));
        if let Some(proposal) = against_us
            && proposal.by != rival
        {
            let promise = Promise::Verdict { accused: proposal.accused()?, agrees: false };
            return Some(Wish { keenness: 1.0, promise, price: hoard.min(4) });
        }
        match town.motions.iter().find(|one| one.by == self.faction)?.motion {
            Motion::Exile(accused) if town[accused].faction != Some(rival) => {
                Some(Wish { keenness: 0.8, promise: Promise::Verdict { accused, agrees: true }, price: hoard.min(3) })
            }
            Motion::Build(id) if town.motions.iter().all(|one| one.by != rival) => {
                Some(Wish { keenness: 0.6, promise: Promise::Vote(id), price: hoard.clamp(1, 2) })
            }
            _ => None,
        }
    }

    fn wish_in_the_wastes(&self, rival: FactionId) -> Option<Wish> {
        let town = self.town;
        if grudge(town, rival, self.faction).weight >= temper::ACCUSES {
            let price = town[self.faction].secrets.hoard.total().min(2);
            return Some(Wish { keenness: 0.35, promise: Promise::Truce, price });
        }
        let (_, march) = self.best_march()?;
        let area = march.errand.area().filter(|&area| town[area].holder.is_none())?;
        let keenness = if self.expendable().len() < 4 { 0.3 } else { 0.1 };
        Some(Wish { keenness, promise: Promise::March(area), price: 0 })
    }

    fn wish_on_the_wall(&self) -> Option<Wish> {
        let is_wanted = self.outlook() == Prospects::InDanger && self.can_man_the_wall();
        is_wanted.then_some(Wish { keenness: 0.2, promise: Promise::Wall, price: 0 })
    }

    fn pitch(&self, promise: Promise) -> Speech {
        match promise {
            Promise::Verdict { accused, .. } => match self.town[accused].faction {
                Some(rival) if rival != self.faction => self.complaint(rival),
                _ => self.say_about(Occasion::OneOfOurs, Subject::Citizen(accused)),
            },
            Promise::Vote(id) => self.say_about(Occasion::OfferVote, Subject::Building(id)),
            Promise::March(area) => self.say_about(Occasion::OfferMarch, Subject::Area(area)),
            Promise::Truce => self.say(Occasion::OfferTruce),
            Promise::Wall => self.say(Occasion::OfferWall),
        }
    }

    fn can_man_the_wall(&self) -> bool {
        self.expendable().len() >= self.town.wall_share(self.faction)
    }

    /// What keeping a promise would cost it, in resources. `None` if it could not.
    fn sacrifice(&self, deal: &Deal) -> Option<f64> {
        let town = self.town;
        Some(match deal.promise {
            Promise::Vote(id) => {
                let own = self.own_building();
                let favourite = self.favourite()?;
                let lost = if own.is_some_and(|own| own != id) { f64::from(town.rules.prices.carried) } else { 0.0 };
                let reluctance = if favourite == id { 0.0 } else { 0.5 };
                0.5 * (self.usefulness(favourite) - self.usefulness(id)).max(0.0) + lost + reluctance
            }
            Promise::March(area) => {
                let march = self.expedition(area);
                if march.party.is_empty() {
                    return None;
                }
                self.best_march().map_or(0.0, |(appeal, _)| appeal) - self.appeal(&march) - temper::COMPANY
            }
            Promise::Truce => self.enmity(deal.by) - temper::PEACE,
            Promise::Verdict { accused, agrees } => {
                let is_mover =
                    town.motions.iter().any(|one| one.by == self.faction && one.motion == Motion::Exile(accused));
                let rival = town[accused].faction.filter(|&rival| rival != self.faction && !is_mover)?;
                let spite = self.enmity(rival) - temper::CONDEMNS * temper::RESTRAINT;
                temper::VERDICT_PRICE * if agrees { -spite } else { spite }
            }
            Promise::Wall if !self.can_man_the_wall() => return None,
            Promise::Wall => {
                4.0 * (0.6 - self.temper.courage) + if self.outlook() == Prospects::Lost { 3.0 } else { 0.0 }
            }
        })
    }

    /// One that may not keep its word gives it cheaply.
    pub(super) fn consider(&self, deal: &Deal) -> Reasoned {
        let price = f64::from(deal.price);
        let is_worth = self.sacrifice(deal).is_some_and(|cost| cost * self.temper.faith <= price) && !self.is_aloof();
        let answer = if self.distrusts(deal.by) {
            Occasion::RefuseTrust
        } else if grudge(self.town, self.faction, deal.by).weight >= temper::SHOOTS + price {
            Occasion::RefuseGrudge
        } else if is_worth {
            Occasion::Accept
        } else {
            Occasion::RefusePrice
        };
        (CampaignDecision::Answer(answer == Occasion::Accept), Some(self.say(answer)))
    }
}
