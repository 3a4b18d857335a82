//! A campaign file's town, people and prices.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use strum::VariantArray;

use super::goods::{AMOUNT, amounts};
use super::holdings::{Maps, areas, buildings};
use super::spots::CampaignSpots;
use super::table::Table;
use super::value::Value;
use super::{catalogue, figures, town_events};
use crate::content::{
    CampaignRules, Catalogue, Feats, House, Item, KindId, LevelFile, Library, Name, Night, Prices, Problems, Quality,
    Recruit, Temperament, TownRules, Ware, WeaponId, WeaponTrait,
};

const PRICE: RangeInclusive<i32> = 1..=1000;
const MEMBERS: RangeInclusive<usize> = 1..=6;

/// Reads as much as it can. The campaign is sound only if `problems` then holds no error.
pub fn read_campaign(file: &LevelFile, problems: &mut Problems) -> Option<(CampaignRules, CampaignSpots)> {
    let mut spots = CampaignSpots::default();
    let rules = Value::parse(&file.text, problems)?.table(problems, |table| {
        let rules = rules(table, file, &mut spots);
        spots.night = table.spot_of("night");
        rules
    })?;
    Some((rules, spots))
}

fn rules(table: &mut Table, file: &LevelFile, spots: &mut CampaignSpots) -> Option<CampaignRules> {
    table.expect(Library::Campaigns)?;
    table.require(&["night", "faction", "area", "maps"]);
    table.format("campaign");
    let mut catalogue = Catalogue::shipped().clone();
    catalogue::extend(&mut catalogue, table, Some(file));
    let maps = Maps::read(table, &file.text);
    let mut names = BTreeSet::new();
    let name = table.get("name", Value::label).unwrap_or_else(|| file.id.clone());
    let briefing = table.get("briefing", Value::text).unwrap_or_default().trim().into();
    let town = table.section("town", town);
    let prices = table.section("prices", prices);
    let feats = table.section("fate", |fate| Feats {
        melee_wounds: fate.whole("melee_wounds", PRICE).unwrap_or(25),
        armour_saves: fate.whole("armour_saves", PRICE).unwrap_or(10),
    });
    let houses = table.at_most("faction", 4, |faction| house(faction, &catalogue, &mut names));
    let neutrals = table.at_most("neutrals", 200, |neutral| citizen(neutral, &catalogue, &mut names));
    let wares = table.at_most("wares", 40, |line| ware(line, &catalogue));
    let troops = table.at_most("troops", 8, |line| figures::recruit(line, &catalogue));
    let sentry = table.table("sentry", |line| figures::recruit(line, &catalogue));
    let most_sentries = table.whole("most_sentries", 0..=6).unwrap_or(3) as usize;
    let events = table.at_most("event", 100, town_events::event);
    let variants = table.at_most("variant", 8, town_events::variant);
    let buildings = buildings(table, spots);
    let areas = areas(table, &catalogue, &maps, spots);
    let night = table.table("night", |table| night(table, &catalogue, &maps, spots));
    if let Some(list) = table.value("faction").filter(|list| list.len() < 4) {
        table.problems.error(&list.spot, format!("a town has 4 factions, not {}", list.len()), "add a [[faction]]");
    }
    let usual_sentry = || Recruit { weapon: Some(WeaponId::new("carbine")), ..Recruit::plain(KindId::new("sentry")) };
    Some(CampaignRules {
        id: file.id.clone(),
        name,
        briefing,
        town,
        prices,
        night: night?,
        feats,
        factions: houses.try_into().ok()?,
        neutrals,
        buildings: buildings?,
        areas: areas?,
        wares,
        troops,
        sentry: sentry.unwrap_or_else(usual_sentry),
        most_sentries,
        events,
        variants,
        catalogue: Arc::new(catalogue),
    })
}

fn town(table: &mut Table) -> TownRules {
    TownRules {
        defence: table.whole("defence", AMOUNT).unwrap_or(15),
        store: table.section("store", amounts),
        hoard: table.section("hoard", amounts),
        influence: table.whole("influence", AMOUNT).unwrap_or(0),
        mouths: table.whole("mouths", PRICE).unwrap_or(10),
        lookout: table.whole("lookout", AMOUNT).unwrap_or(12),
        backers: table.whole("backers", PRICE).unwrap_or(4),
    }
}

fn prices(table: &mut Table) -> Prices {
    Prices {
        borrow: table.whole("borrow", PRICE).unwrap_or(2),
        shelter: table.whole("shelter", PRICE).unwrap_or(4),
        shelter_influence: table.whole("shelter_influence", PRICE).unwrap_or(6),
        opening_fire: table.whole("opening_fire", AMOUNT).unwrap_or(5),
        exile: table.whole("exile", AMOUNT).unwrap_or(4),
        kill: table.whole("kill", AMOUNT).unwrap_or(1),
        carried: table.whole("carried", AMOUNT).unwrap_or(0),
        shelter_step: table.whole("shelter_step", AMOUNT).unwrap_or(0),
    }
}

fn night(table: &mut Table, catalogue: &Catalogue, maps: &Maps, spots: &mut CampaignSpots) -> Option<Night> {
    table.require(&["map", "raiders"]);
    let dice = table.whole("dice", 0..=100).unwrap_or(2);
    let growth = table.get("growth", |value, problems| value.number(problems, 0.0..=20.0)).unwrap_or(0.5);
    let wave = table.whole("wave", 1..=40).unwrap_or(20);
    let rounds = table.whole("rounds", 1..=30).unwrap_or(8);
    let raiders = table.tables("raiders", |line| figures::draw(line, catalogue));
    if let Some(list) = table.value("raiders").filter(|list| list.len() == 0) {
        table.problems.error(&list.spot, "nobody attacks the town", "list at least one, as { kind = \"scavvy\" }");
    }
    Some(Night { dice, growth, wave: wave as usize, rounds, raiders, deck: maps.named(table, spots)? })
}

fn house(table: &mut Table, catalogue: &Catalogue, names: &mut BTreeSet<Name>) -> Option<House> {
    table.require(&["name", "members"]);
    let name = table.get("name", Value::label);
    let motto = table.get("motto", Value::text).unwrap_or_default();
    let temperament = table.one_of("temperament", Temperament::VARIANTS).unwrap_or_default();
    let members = table.tables("members", |member| citizen(member, catalogue, names));
    if let Some(list) = table.value("members").filter(|list| !MEMBERS.contains(&list.len())) {
        let cause = format!("a faction has {} to {} members, not {}", MEMBERS.start(), MEMBERS.end(), list.len());
        table.problems.error(&list.spot, cause, "five is usual");
    }
    let power = table.section("power", town_events::power);
    Some(House { name: Name::new(&name?), motto, temperament, power, members })
}

/// Everyone has a name, by which the reports know them.
fn citizen(table: &mut Table, catalogue: &Catalogue, names: &mut BTreeSet<Name>) -> Option<Recruit> {
    table.require(&["name"]);
    let recruit = figures::recruit(table, catalogue)?;
    if recruit.fate_points.is_some() {
        table.error_at("fate_points", "a faction marks its own characters", "remove `fate_points`");
    }
    let name = recruit.name?;
    if !names.insert(name) {
        table.error_at("name", format!("two citizens are called {name}"), "give each a name of its own");
    }
    Some(recruit)
}

fn ware(table: &mut Table, catalogue: &Catalogue) -> Option<Ware> {
    table.require(&["price"]);
    let carried = |id| if catalogue.weapon(id).is(WeaponTrait::Thrown) { Item::Gear(id) } else { Item::Weapon(id) };
    let items = [
        table.get("weapon", |value, problems| figures::weapon_id(value, problems, catalogue)).map(carried),
        table.whole("armour", 1..=(catalogue.armour.len() as i32 - 1).max(1)).map(Item::Armour),
        table.one_of("quality", Quality::VARIANTS).map(Item::Training),
    ];
    if ["weapon", "armour", "quality"].iter().filter(|key| table.value(key).is_some()).count() != 1 {
        table.problems.error(table.spot, "a ware is one thing", "give one of `weapon`, `armour` and `quality`");
    }
    let price = table.whole("price", PRICE);
    Some(Ware { item: items.into_iter().flatten().next()?, price: price? })
}
