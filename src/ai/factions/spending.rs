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
        let mut wanted = Vec::new();
        if !self.is_aloof() {
            if let Some(&neutral) = self.by_worth(town.idle_neutrals()).first() {
                wanted.push(CampaignDecision::Borrow(neutral));
            }
            if town.day <= self.temper.arms_until {
                wanted.extend(self.best_gear());
            }
        }
        let is_exposed = f64::from(own.shelters) < self.temper.shelters * town.members(self.faction).count() as f64;
        // Influence is kept for the council until the scavvies are at the wall.
        let kept = if self.outlook() == Prospects::Lost || self.is_dug_in() { 0 } else { town.rules.prices.exile };
        let is_pressed = self.outlook() != Prospects::Safe
            && own.influence >= town.shelter_price(self.faction, Payment::Influence) + kept;
        if is_exposed {
            wanted.push(CampaignDecision::Shelter(Payment::Hoard));
        }
        if is_exposed && is_pressed {
            wanted.push(CampaignDecision::Shelter(Payment::Influence));
        }
        wanted.into_iter().find(|decision| self.allows(&Matter::Muster, decision))
    }

    /// The most fighting points for its price.
    fn best_gear(&self) -> Option<CampaignDecision> {
        let town = self.town;
        let offers =
            town.members(self.faction).flat_map(|citizen| town.rules.ware_ids().map(move |ware| (citizen, ware)));
        best(offers.filter_map(|(citizen, ware)| self.weigh_purchase(citizen, ware))).map(|(_, buy)| buy)
    }

    /// A purchase with the points that it adds for each resource, if it is allowed and worth making.
    fn weigh_purchase(&self, citizen: CitizenId, ware: WareId) -> Option<(f64, CampaignDecision)> {
        let town = self.town;
        let catalogue = &town.rules.catalogue;
        let old = &town[citizen].recruit;
        let new = match town.rules.wares[ware.ware].item {
            Item::Weapon(id) if !catalogue.weapon(id).is_area() => Recruit { weapon: Some(id), ..old.clone() },
            Item::Armour(armour) => Recruit { armour, ..old.clone() },
            Item::Training(quality) => Recruit { quality, ..old.clone() },
            Item::Gear(id) if old.gear.is_empty() => Recruit { gear: vec![id], ..old.clone() },
            _ => return None,
        };
        let worth = f64::from(catalogue.price(&new) - catalogue.price(old)) / f64::from(town.ware_price(ware));
        let buy = CampaignDecision::Buy { citizen, ware };
        (worth > 1.0 && self.allows(&Matter::Muster, &buy)).then_some((worth, buy))
    }

    pub(super) fn hand_in(&self) -> Reasoned {
        let town = self.town;
        let own = &self.town[self.faction];
        let is_threatened = town.rules.night.table(town.day + 1).mean() > f64::from(town.defence());
        let excuse = if self.policy == Policy::Hoarder || self.is_dug_in() {
            Some(Occasion::KeepAll)
        } else if self.outlook() == Prospects::Lost {
            Some(Occasion::TownLost)
        } else {
            None
        };
        if let Some(excuse) = excuse {
            let why = (own.haul.total() > 0).then(|| self.say(excuse));
            return (CampaignDecision::HandIn(Goods::default()), why);
        }
        let share = self.temper.generosity + if is_threatened { temper::SOLIDARITY } else { 0.0 };
        // Whatever the store has least of.
        let mut goods = Goods::default();
        for _ in 0..(share.min(1.0) * f64::from(own.haul.total())).ceil() as i32 {
            let spare = Good::VARIANTS.iter().filter(|&&good| goods[good] < own.secrets.hoard[good]);
            if let Some(&good) = spare.min_by_key(|&&good| town.store[good] + goods[good]) {
                goods[good] += 1;
            }
        }
        (CampaignDecision::HandIn(goods), None)
    }
}
