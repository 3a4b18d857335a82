//! What a faction buys, and what it hands in.

use strum::VariantArray;

use super::opinion::Prospects;
use super::{FactionAi, Policy, Reasoned, temper};
use crate::ai::best;
use crate::campaign::{CampaignDecision, Matter, Occasion, Payment};
use crate::content::{CitizenId, Good, Goods, Item, Recruit, WareId};

impl FactionAi<'_> {
    /// The next thing to buy, until there is none.
    pub(super) fn purchase(&self) -> Option<CampaignDecision> {
        let town = self.town;
        let own = &self.town[self.faction];
        let is_marching = !self.is_aloof();
        let recruit =
            self.by_worth(town.idle_neutrals()).first().copied().filter(|_| is_marching).map(CampaignDecision::Borrow);
        let gear = self.best_gear().filter(|_| is_marching && town.day <= self.temper.arms_until);
        let is_exposed = f64::from(own.shelters) < self.temper.shelters * town.members(self.faction).count() as f64;
        // Influence is kept for the council until the scavvies are at the wall.
        let kept = if self.outlook() == Prospects::Lost || self.is_dug_in() { 0 } else { town.rules.prices.exile };
        let is_pressed = self.outlook() != Prospects::Safe
            && own.influence >= town.shelter_price(self.faction, Payment::Influence) + kept;
        let shelters = [(Payment::Hoard, is_exposed), (Payment::Influence, is_exposed && is_pressed)];
        let shelters =
            shelters.into_iter().filter(|(_, wanted)| *wanted).map(|(payment, _)| CampaignDecision::Shelter(payment));
        recruit.into_iter().chain(gear).chain(shelters).find(|decision| self.allows(&Matter::Muster, decision))
    }

    /// The most fighting points for its price.
    fn best_gear(&self) -> Option<CampaignDecision> {
        let town = self.town;
        let catalogue = &self.town.rules.catalogue;
        let gain = |(citizen, ware): (CitizenId, WareId)| {
            let old = &town[citizen].recruit;
            let new = match town.rules.wares[ware.ware].item {
                Item::Weapon(id) if !catalogue.weapon(id).is_area() => Recruit { weapon: Some(id), ..old.clone() },
                Item::Armour(armour) => Recruit { armour, ..old.clone() },
                Item::Training(quality) => Recruit { quality, ..old.clone() },
                Item::Gear(id) if old.gear.is_empty() => Recruit { gear: vec![id], ..old.clone() },
                _ => return None,
            };
            let worth = f64::from(catalogue.price(&new) - catalogue.price(old)) / f64::from(town.ware_price(ware));
            Some((worth, CampaignDecision::Buy { citizen, ware }))
                .filter(|(worth, buy)| *worth > 1.0 && self.allows(&Matter::Muster, buy))
        };
        let offers =
            town.members(self.faction).flat_map(|citizen| town.rules.ware_ids().map(move |ware| (citizen, ware)));
        best(offers.filter_map(gain)).map(|(_, buy)| buy)
    }

    pub(super) fn hand_in(&self) -> Reasoned {
        let town = self.town;
        let own = &self.town[self.faction];
        let is_threatened = town.rules.night.table(town.day + 1).mean() > f64::from(town.defence());
        let (share, why) = match self.outlook() {
            _ if self.policy == Policy::Hoarder || self.is_dug_in() => (0.0, Some(Occasion::KeepAll)),
            Prospects::Lost => (0.0, Some(Occasion::TownLost)),
            _ if is_threatened => (self.temper.generosity + temper::SOLIDARITY, None),
            _ => (self.temper.generosity, None),
        };
        // Whatever the store has least of.
        let mut goods = Goods::default();
        for _ in 0..(share.min(1.0) * f64::from(own.haul.total())).ceil() as i32 {
            let spare = Good::VARIANTS.iter().filter(|&&good| goods[good] < own.secrets.hoard[good]);
            if let Some(&good) = spare.min_by_key(|&&good| town.store[good] + goods[good]) {
                goods[good] += 1;
            }
        }
        (CampaignDecision::HandIn(goods), why.filter(|_| own.haul.total() > 0).map(|line| self.say(line)))
    }
}
