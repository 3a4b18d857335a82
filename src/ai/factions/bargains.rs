//! What a faction offers and accepts, which promises it keeps, and how it answers a dilemma.

use super::opinion::Prospects;
use super::{FactionAi, Reasoned, grudge, temper};
use crate::ai::best;
use crate::campaign::{
    CampaignDecision, Deal, FactionId, Matter, Motion, Occasion, Payment, Promise, Subject, Topic, Wrong,
};
use crate::content::{CitizenId, Consequence, Temperament, TownEvent};

impl FactionAi<'_> {
    /// Only a schemer breaks its word with no grudge and the town still standing. Whether it does is drawn afresh at
    /// each decision, so that nobody can foresee it.
    pub(super) fn keeps(&self, deal: &Deal) -> bool {
        let is_crossed = deal.partner(self.faction).is_some_and(|partner| self.enmity(partner) >= temper::TEMPTS);
        if !is_crossed
            && self.outlook() != Prospects::Lost
            && self.town.house(self.faction).temperament != Temperament::Scheming
        {
            return true;
        }
        let faith = if deal.promise == Promise::Truce { self.temper.faith.sqrt() } else { self.temper.faith };
        self.whim(1000 + deal.by as usize + 4 * deal.to as usize) < faith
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
        let town = self.town;
        let hoard = self.town[self.faction].secrets.hoard.total();
        let own_motion = town.motions.iter().find(|one| one.by == self.faction).map(|one| one.motion);
        // How keen it is, what it wants, and what it will pay.
        let is_ours = |id: CitizenId| town[id].faction == Some(self.faction);
        let ours_accused = town.motions.iter().find_map(|one| {
            if let Motion::Exile(id) = one.motion { is_ours(id).then_some((one.by, id)) } else { None }
        });
        let wish = |rival: FactionId| match (topic, own_motion) {
            (Topic::Vote, _) if let Some((_, accused)) = ours_accused.filter(|&(by, _)| by != rival) => {
                Some((1.0, Promise::Verdict { accused, agrees: false }, hoard.min(4)))
            }
            (Topic::Vote, Some(Motion::Exile(accused))) if town[accused].faction != Some(rival) => {
                Some((0.8, Promise::Verdict { accused, agrees: true }, hoard.min(3)))
            }
            (Topic::Vote, Some(Motion::Build(id))) if town.motions.iter().all(|one| one.by != rival) => {
                Some((0.6, Promise::Vote(id), hoard.clamp(1, 2)))
            }
            (Topic::March, _) if grudge(town, rival, self.faction).0 >= temper::ACCUSES => {
                Some((0.35, Promise::Truce, hoard.min(2)))
            }
            (Topic::March, _) => {
                let area = self
                    .best_march()
                    .and_then(|(_, march)| march.errand.area())
                    .filter(|&area| town[area].holder.is_none())?;
                Some((if self.expendable().len() < 4 { 0.3 } else { 0.1 }, Promise::March(area), 0))
            }
            (Topic::Wall, _) if self.outlook() == Prospects::InDanger && self.can_man_the_wall() => {
                Some((0.2, Promise::Wall, 0))
            }
            _ => None,
        };
        let offer = |to: FactionId| {
            let (keenness, promise, price) = wish(to)?;
            let deal = Deal { day: town.day, by: self.faction, to, promise, price };
            let is_wanted = self.whim(2000) < keenness
                && self.allows(&Matter::Bargain(topic), &CampaignDecision::Offer(Some(deal)));
            is_wanted.then(|| (2.0 * self.whim(2001 + to as usize) - self.enmity(to), deal))
        };
        let partners = self.rivals().filter(|&rival| !self.distrusts(rival) && self.enmity(rival) < temper::SHOOTS);
        let deal = best(partners.filter(|_| !self.is_aloof()).filter_map(offer)).map(|(_, deal)| deal);
        let pitch = deal.map(|deal| match deal.promise {
            Promise::Verdict { accused, .. } => match town[accused].faction.filter(|&own| own != self.faction) {
                Some(rival) => self.complaint(rival),
                None => self.say_about(Occasion::OneOfOurs, Subject::Citizen(accused)),
            },
            Promise::Vote(id) => self.say_about(Occasion::OfferVote, Subject::Building(id)),
            Promise::March(area) => self.say_about(Occasion::OfferMarch, Subject::Area(area)),
            Promise::Truce => self.say(Occasion::OfferTruce),
            Promise::Wall => self.say(Occasion::OfferWall),
        });
        (CampaignDecision::Offer(deal), pitch)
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
                0.5 * (self.usefulness(favourite) - self.usefulness(id)).max(0.0)
                    + lost
                    + f64::from(u8::from(favourite != id)) * 0.5
            }
            Promise::March(area) => {
                let march = Some(self.expedition(area)).filter(|march| !march.party.is_empty())?;
                self.best_march().map_or(0.0, |(appeal, _)| appeal) - self.appeal(&march) - temper::COMPANY
            }
            Promise::Truce => self.enmity(deal.by) - temper::PEACE,
            Promise::Verdict { accused, agrees } => {
                let is_mover =
                    town.motions.iter().any(|one| one.by == self.faction && one.motion == Motion::Exile(accused));
                let rival = town[accused].faction.filter(|&rival| rival != self.faction && !is_mover)?;
                let spite = self.enmity(rival) - temper::CONDEMNS * temper::TRUCE;
                temper::BLOOD_MONEY * if agrees { -spite } else { spite }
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
        let answer = match grudge(self.town, self.faction, deal.by).0 {
            _ if self.distrusts(deal.by) => Occasion::RefuseTrust,
            weight if weight >= temper::SHOOTS + price => Occasion::RefuseGrudge,
            _ if is_worth => Occasion::Accept,
            _ => Occasion::RefusePrice,
        };
        (CampaignDecision::Answer(answer == Occasion::Accept), Some(self.say(answer)))
    }

    pub(super) fn resolve(&self, matter: &Matter, event: &TownEvent) -> Reasoned {
        let shelter = f64::from(self.town.shelter_price(self.faction, Payment::Hoard));
        let peril = if self.outlook() == Prospects::Safe { 0.1 } else { 0.8 };
        let worth = |effect: &Consequence| {
            let own =
                f64::from(effect.hoard.total() - effect.price - effect.wounds) + 0.7 * f64::from(effect.influence);
            let common = f64::from(effect.store.total()) - peril * f64::from(effect.attackers);
            let blame = if effect.is_selfish { 2.5 * self.temper.faith } else { 0.0 };
            own + shelter * f64::from(effect.shelters) + self.temper.generosity * common - blame
        };
        let choices = event
            .choices
            .iter()
            .enumerate()
            .filter(|(index, _)| self.allows(matter, &CampaignDecision::Choose(*index)));
        let chosen =
            best(choices.map(|(index, (_, effect))| (worth(effect) + self.temper.whimsy * self.whim(index), index)));
        (CampaignDecision::Choose(chosen.map_or(0, |(_, index)| index)), None)
    }
}
