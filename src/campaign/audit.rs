//! Checks on a campaign that comes from a file, so that the rules can trust every index in it.

use serde::Serialize;

use super::{AgendaItem, Campaign, CampaignDecision, CampaignPrompt, FactionId, Matter, Proposal};
use crate::battle::{Setup, audit_recruit, ensure};
use crate::content::{
    Building, CampaignRules, Goods, House, Item, KindId, Level, Recruit, Reference, TownEvent, inspect,
};

/// The longest campaign that any file could give, as the night outgrows any defence.
const LAST_DAY: i32 = 10_000;

impl Campaign {
    pub fn audit(&self) -> Result<(), String> {
        let town = &self.town;
        self.audit_references(self)?;
        ensure(town.holdings.len() == town.rules.areas.len(), "its land is not the map's")?;
        self.audit_rules()?;
        let is_in_range = (0..LAST_DAY).contains(&town.day) && town.built.len() <= 800;
        ensure(self.is_solvent() && is_in_range, "it holds an impossible number")?;
        ensure(!self.dice.is_stuck(), "its dice would always show the same face")?;
        ensure(self.is_over_or_waiting(), "it is nobody's turn")?;
        for faction in town.in_turn() {
            self.audit_orders(faction)?;
        }
        for item in &self.agenda {
            self.audit_agenda_item(item)?;
        }
        Ok(())
    }

    /// Whether every number in a value is in range, and the campaign has all that it names.
    pub fn audit_references(&self, value: &impl Serialize) -> Result<(), String> {
        let rules = self.rules();
        inspect(value, &|reference| match reference {
            Reference::Citizen(citizen) => citizen < self.town.citizens.len(),
            Reference::Area(area) => area < rules.areas.len(),
            Reference::Building(building) => building < rules.buildings.len(),
            Reference::Ware(ware) => ware < rules.wares.len(),
            Reference::Troop(troop) => troop < rules.troops.len(),
            Reference::Kind(id) => rules.catalogue.kinds.contains_key(&id),
            Reference::Weapon(id) => rules.catalogue.weapons.contains_key(&id),
            Reference::Figure(_) | Reference::Door(_) | Reference::Section(_) => false,
        })
    }

    fn is_solvent(&self) -> bool {
        let town = &self.town;
        let mut purses = town.factions.iter().map(|faction| faction.secrets.hoard).chain([town.store]);
        purses.all(|goods| goods.covers(Goods::default()))
            && town.factions.iter().all(|faction| faction.influence >= 0 && faction.shelters >= 0)
            && town.citizens.iter().all(|citizen| citizen.fate() >= 0)
    }

    fn is_over_or_waiting(&self) -> bool {
        match self.town.in_turn().count() {
            0 => false,
            1 => self.agenda.is_empty(),
            _ => !matches!(self.prompt(), CampaignPrompt::Over(_)) && self.agenda.back() == Some(&AgendaItem::Dawn),
        }
    }

    fn audit_orders(&self, faction: FactionId) -> Result<(), String> {
        let secrets = &self.town[faction].secrets;
        let check = |matter, decision| {
            let verdict = self.town.check(faction, &matter, &decision);
            verdict.map_err(|refusal| format!("a faction's orders are impossible: {refusal:?}"))
        };
        if let Some(march) = &secrets.march {
            check(Matter::Muster, CampaignDecision::March(march.clone()))?;
        }
        if let Some(posting) = &secrets.posting {
            check(Matter::Post, CampaignDecision::Post(posting.clone()))?;
        }
        Ok(())
    }

    fn audit_agenda_item(&self, item: &AgendaItem) -> Result<(), String> {
        match item {
            AgendaItem::Fight(engagement) => {
                ensure(!engagement.forces.is_empty(), "a battle has nobody in it")?;
                engagement.setup(&self.town).audit()
            }
            AgendaItem::Ask(_, Matter::Dilemma(event)) => ensure(is_answerable(event), "a dilemma has no answer"),
            AgendaItem::Ask(_, Matter::Crown { candidates, .. }) => {
                ensure(!candidates.is_empty(), "a reward has no candidate")
            }
            AgendaItem::Ask(_, Matter::Judge { motion }) => {
                let accused = self.town.motions.get(*motion).and_then(Proposal::accused);
                ensure(accused.is_some(), "a vote is on no exile")
            }
            _ => Ok(()),
        }
    }

    fn audit_rules(&self) -> Result<(), String> {
        let rules = self.rules();
        let has_answers = rules.events.iter().all(|event| event.choices.is_empty() || is_answerable(event));
        ensure(has_answers, "a dilemma has no answer")?;
        ensure(are_rules_in_range(rules), "its rules hold an impossible number")?;
        let wall = rules.wall_level(4);
        for level in rules.areas.iter().map(|area| rules.area_level(area, 4)).chain([wall.clone()]) {
            ensure(level.deck.entries().len() >= 4, "a map has too few entries")?;
            Setup::new(level, 0).audit()?;
        }
        self.audit_recruits(&wall)
    }

    /// Everyone who could be fielded, and all that they could be given.
    fn audit_recruits(&self, level: &Level) -> Result<(), String> {
        let rules = self.rules();
        let citizens = self.town.citizens.iter().map(|citizen| &citizen.recruit);
        let receipts = self.town.factions.iter().flat_map(|faction| &faction.secrets.receipts);
        let before_purchases = receipts.flat_map(|(_, before)| before);
        for recruit in citizens.chain(before_purchases).chain(&rules.troops).chain([&rules.sentry]) {
            audit_recruit(level, recruit)?;
        }
        for ware in &rules.wares {
            let mut equipped = rules.sentry.clone();
            match ware.item {
                Item::Weapon(id) | Item::Gear(id) => equipped.weapon = Some(id),
                Item::Armour(armour) => equipped.armour = armour,
                Item::Training(_) => {}
            }
            audit_recruit(level, &equipped)?;
        }
        audit_recruit(level, &Recruit::plain(KindId::new("leader")))
    }
}

fn is_answerable(event: &TownEvent) -> bool {
    event.choices.iter().any(|(_, effect)| effect.price <= 0)
}

fn are_rules_in_range(rules: &CampaignRules) -> bool {
    let CampaignRules { town, night, prices, .. } = rules;
    town.mouths > 0
        && town.backers > 0
        && (0..=100).contains(&night.dice)
        && night.growth >= 0.0
        && (0..=1000).contains(&prices.kill)
        && prices.carried >= 0
        && prices.shelter_step >= 0
        && rules.areas.iter().all(|area| area.counters <= 40 && area.strength <= 2000)
        && rules.factions.iter().all(is_power_in_range)
        && rules.buildings.iter().all(is_building_in_range)
}

fn is_power_in_range(house: &House) -> bool {
    let power = &house.power;
    let amounts = [power.votes, power.kill, power.mending];
    are_goods_in_range(power.income) && amounts.iter().all(|amount| (0..=20).contains(amount))
}

fn is_building_in_range(building: &Building) -> bool {
    let gives = &building.gives;
    let amounts = [gives.defence, gives.labour, gives.mending, gives.sight, gives.gear, gives.shelter, gives.borrow];
    are_goods_in_range(building.cost)
        && are_goods_in_range(gives.income)
        && amounts.iter().all(|amount| (0..=1000).contains(amount))
}

fn are_goods_in_range(goods: Goods) -> bool {
    goods.covers(Goods::default()) && goods.total() <= 3000
}
