//! Checks on a campaign that comes from a file, so that the rules can trust every index in it.

use serde::Serialize;

use super::{AgendaItem, Campaign, CampaignDecision, CampaignPrompt, Matter, Motion};
use crate::battle::{Setup, audit_recruit, ensure};
use crate::content::{Building, CampaignRules, Goods, House, Item, KindId, Recruit, Reference, TownEvent, inspect};

/// The longest campaign that any file could give, as the night outgrows any defence.
const LAST_DAY: i32 = 10_000;

fn is_answerable(event: &TownEvent) -> bool {
    event.choices.iter().any(|(_, effect)| effect.price <= 0)
}

impl Campaign {
    pub fn audit(&self) -> Result<(), String> {
        let town = &self.town;
        let rules = self.rules();
        self.audit_references(self)?;
        ensure(town.holdings.len() == rules.areas.len(), "its land is not the map's")?;
        self.audit_rules(rules)?;
        let mut purses = town.factions.iter().map(|faction| faction.secrets.hoard).chain([town.store]);
        let is_solvent = purses.all(|goods| goods.covers(Goods::default()))
            && town.factions.iter().all(|faction| faction.influence >= 0 && faction.shelters >= 0)
            && town.citizens.iter().all(|citizen| citizen.fate() >= 0);
        ensure(
            is_solvent && (0..LAST_DAY).contains(&town.day) && town.built.len() <= 800,
            "it holds an impossible number",
        )?;
        ensure(!self.dice.is_stuck(), "its dice would always show the same face")?;
        let is_over = town.in_turn().count() == 1;
        let is_waiting =
            !matches!(self.prompt(), CampaignPrompt::Over(_)) && self.agenda.back() == Some(&AgendaItem::Dawn);
        ensure(
            if is_over { self.agenda.is_empty() } else { is_waiting && town.in_turn().count() > 1 },
            "it is nobody's turn",
        )?;
        for faction in town.in_turn() {
            let secrets = &town[faction].secrets;
            let march = secrets.march.clone().map(|march| (Matter::Muster, CampaignDecision::March(march)));
            let posting = secrets.posting.clone().map(|posting| (Matter::Post, CampaignDecision::Post(posting)));
            for (matter, decision) in march.into_iter().chain(posting) {
                town.check(faction, &matter, &decision)
                    .map_err(|refusal| format!("a faction's orders are impossible: {refusal}"))?;
            }
        }
        self.agenda.iter().try_for_each(|item| match item {
            AgendaItem::Fight(engagement) if engagement.forces.is_empty() => Err("a battle has nobody in it".into()),
            AgendaItem::Fight(engagement) => engagement.setup(town).audit(),
            AgendaItem::Ask(_, Matter::Dilemma(event)) => ensure(is_answerable(event), "a dilemma has no answer"),
            AgendaItem::Ask(_, Matter::Crown { candidates, .. }) => {
                ensure(!candidates.is_empty(), "a reward has no candidate")
            }
            AgendaItem::Ask(_, Matter::Judge { motion }) => ensure(
                town.motions.get(*motion).is_some_and(|one| matches!(one.motion, Motion::Exile(_))),
                "a vote is on no exile",
            ),
            _ => Ok(()),
        })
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

    fn audit_rules(&self, rules: &CampaignRules) -> Result<(), String> {
        let town = &rules.town;
        let night = &rules.night;
        let wall = rules.wall_level(4);
        let is_sane = town.mouths > 0 && town.backers > 0 && (0..=100).contains(&night.dice) && night.growth >= 0.0;
        let is_small = |goods: Goods| goods.covers(Goods::default()) && goods.total() <= 3000;
        let is_modest = |building: &Building| {
            let gives = &building.gives;
            let amounts =
                [gives.defence, gives.labour, gives.mending, gives.sight, gives.gear, gives.shelter, gives.borrow];
            is_small(building.cost)
                && is_small(gives.income)
                && amounts.iter().all(|amount| (0..=1000).contains(amount))
        };
        let is_priced = (0..=1000).contains(&rules.prices.kill)
            && rules.areas.iter().all(|area| area.counters <= 40 && area.strength <= 2000);
        let is_fair = |house: &House| {
            is_small(house.power.income)
                && [house.power.votes, house.power.kill, house.power.mending].iter().all(|by| (0..=20).contains(by))
        };
        let is_priced = is_priced
            && rules.prices.carried >= 0
            && rules.prices.shelter_step >= 0
            && rules.factions.iter().all(is_fair);
        ensure(
            rules.events.iter().all(|event| event.choices.is_empty() || is_answerable(event)),
            "a dilemma has no answer",
        )?;
        ensure(is_sane && is_priced && rules.buildings.iter().all(is_modest), "its rules hold an impossible number")?;
        let levels = rules.areas.iter().map(|area| rules.area_level(area, 4)).chain([wall.clone()]);
        for level in levels {
            ensure(level.deck.entries().len() >= 4, "a map has too few entries")?;
            Setup::new(level, 0).audit()?;
        }
        let equipped = |item: Item| match item {
            Item::Weapon(id) | Item::Gear(id) => Recruit { weapon: Some(id), ..rules.sentry.clone() },
            Item::Armour(armour) => Recruit { armour, ..rules.sentry.clone() },
            Item::Training(_) => rules.sentry.clone(),
        };
        let others: Vec<_> =
            rules.wares.iter().map(|ware| equipped(ware.item)).chain([Recruit::plain(KindId::new("leader"))]).collect();
        let earlier =
            self.town.factions.iter().flat_map(|faction| &faction.secrets.receipts).flat_map(|(_, before)| before);
        let citizens = self.town.citizens.iter().map(|citizen| &citizen.recruit).chain(earlier);
        citizens
            .chain(&rules.troops)
            .chain([&rules.sentry])
            .chain(&others)
            .try_for_each(|recruit| audit_recruit(&wall, recruit))
    }
}
