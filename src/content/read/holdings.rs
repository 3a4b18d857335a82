//! A campaign file's buildings, areas and maps, which name each other.

use std::sync::Arc;

use strum::VariantArray;

use super::goods::{AMOUNT, amounts};
use super::spots::{CampaignSpots, Spots};
use super::table::Table;
use super::value::{KeyValue, Value};
use super::{figures, map, normalise};
use crate::board::Deck;
use crate::content::campaign_rules::{AreaId, BuildingId};
use crate::content::{
    Area, Benefit, Building, Catalogue, Defence, Dice, Forces, Good, Name, Problems, Scenario, Setting, suggest,
};

const MOST_LISTED: usize = 40;
/// The drawings in assets/art/town that a building can have.
const PICTURES: &str = "armoury barracks bunker ditch floodlights gatehouse gun_nest hydroponics infirmary palisade \
                        smelter walls watchtower well workshop";
const GATE: &str = "gate";
/// The scenarios that have defenders, and room for several teams.
const WRECKS: [Scenario; 3] = [Scenario::Robot, Scenario::Inhabited, Scenario::Infested];

/// The `[maps]`, by name. One that could not be read has been reported, and is not reported again.
pub(super) struct Maps {
    names: Vec<String>,
    maps: Vec<Option<Map>>,
}

struct Map {
    deck: Arc<Deck>,
    spots: Arc<Spots>,
}

impl Map {
    fn read(entry: &KeyValue, problems: &mut Problems, source: &str) -> Option<Self> {
        let (deck, map) = map::read(&entry.value, problems, source)?;
        let spots = Spots { map, keys: [("map".into(), entry.spot.clone())].into(), ..Spots::default() };
        Some(Self { deck: Arc::new(deck), spots: Arc::new(spots) })
    }
}

impl Maps {
    pub fn read(table: &mut Table, source: &str) -> Self {
        let entries = table.value("maps").and_then(|maps| maps.entries(table.problems)).unwrap_or_default();
        Self {
            names: entries.iter().map(|entry| entry.key.clone()).collect(),
            maps: entries.iter().map(|entry| Map::read(entry, table.problems, source)).collect(),
        }
    }

    pub fn named(&self, table: &mut Table, spots: &mut CampaignSpots) -> Option<Arc<Deck>> {
        let index = table.get("map", |value, problems| position(value, problems, "map", &self.names))?;
        let map = self.maps[index].as_ref()?;
        spots.maps.push(Arc::clone(&map.spots));
        Some(Arc::clone(&map.deck))
    }
}

fn position(value: &Value, problems: &mut Problems, what: &str, names: &[String]) -> Option<usize> {
    let name = value.label(problems)?;
    let found = names.iter().position(|known| normalise(known) == normalise(&name));
    if found.is_none() {
        problems.unknown(&value.spot, what, &name, names);
    }
    found
}

/// The `name` of each table of a list, so that one may name another that comes later.
fn names(table: &mut Table, key: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for item in table.value(key).map_or(&[][..], Value::items).iter().take(MOST_LISTED) {
        let quiet = &mut Problems::default();
        let name = item.table(quiet, |item| item.get("name", Value::label)).unwrap_or_default();
        if !name.is_empty() && names.iter().any(|known| normalise(known) == normalise(&name)) {
            table.problems.error(
                &item.spot,
                format!("two are called `{name}`"),
                format!("give each {key} its own name"),
            );
        }
        names.push(name);
    }
    names
}

/// `None` unless all were read, as they name each other by their places in the list.
pub(super) fn buildings(table: &mut Table, spots: &mut CampaignSpots) -> Option<Vec<Building>> {
    let names = names(table, "building");
    let buildings = table.at_most("building", MOST_LISTED, |table| building(table, &names, spots));
    (buildings.len() == names.len()).then_some(buildings)
}

fn building(table: &mut Table, names: &[String], spots: &mut CampaignSpots) -> Option<Building> {
    table.require(&["name", "cost"]);
    spots.buildings.push(table.spot_of("name"));
    let name = table.get("name", Value::label);
    let picture = table.get("picture", picture).or(name.clone());
    let cost = table.section("cost", amounts);
    let income = table.section("income", amounts);
    let needs = table.get("needs", |value, problems| position(value, problems, "building", names));
    let most = table.whole("most", 1..=20).unwrap_or(1) as usize;
    let mut amount = |key| table.whole(key, AMOUNT).unwrap_or(0);
    let gives = Benefit {
        defence: amount("defence"),
        income,
        labour: amount("extra_labour"),
        mending: amount("mending"),
        sight: amount("sight"),
        gear: amount("gear_discount"),
        shelter: amount("shelter_discount"),
        borrow: amount("borrow_discount"),
    };
    let labour = amount("labour");
    let needs = needs.map(|building| BuildingId { building });
    Some(Building { name: Name::new(&name?), picture: normalise(&picture?), cost, labour, needs, most, gives })
}

fn picture(value: &Value, problems: &mut Problems) -> Option<String> {
    let picture = normalise(&value.label(problems)?);
    let known: Vec<_> = PICTURES.split(' ').map(String::from).collect();
    if !known.contains(&picture) {
        problems.warn(&value.spot, format!("there is no picture of `{picture}`"), suggest(&picture, &known));
    }
    Some(picture)
}

/// As `buildings`. A link need only be given at one of its ends.
pub(super) fn areas(
    table: &mut Table,
    catalogue: &Catalogue,
    maps: &Maps,
    spots: &mut CampaignSpots,
) -> Option<Vec<Area>> {
    let mut names = names(table, "area");
    let count = names.len();
    names.push(GATE.into());
    let mut areas = table.at_most("area", MOST_LISTED, |table| area(table, catalogue, maps, &names, spots));
    if count == 0
        && let Some(list) = table.value("area")
    {
        table.problems.error(&list.spot, "the wastes have no area", "add an [[area]]");
    }
    if areas.len() != count {
        return None;
    }
    for area in 0..count {
        for other in areas[area].links.clone() {
            areas[other.area].links.push(AreaId { area });
        }
    }
    for (index, area) in areas.iter_mut().enumerate() {
        area.links.retain(|link| link.area != index);
        area.links.sort();
        area.links.dedup();
    }
    Some(areas)
}

fn area(
    table: &mut Table,
    catalogue: &Catalogue,
    maps: &Maps,
    names: &[String],
    spots: &mut CampaignSpots,
) -> Option<Area> {
    table.require(&["name", "at", "map", "strength"]);
    spots.areas.push(table.spot_of("name"));
    let name = table.get("name", Value::label);
    let at = table.get("at", Value::square);
    if at.is_some_and(|at| at.x.max(at.y) > 100) {
        table.error_at("at", "that is off the map of the wastes", "give [across, down], each from 0 to 100");
    }
    let mut links = table.list("links", |value, problems| position(value, problems, "area", names));
    let gate = names.len() - 1;
    let by_gate = links.contains(&gate);
    links.retain(|&link| link != gate);
    let setting = table.one_of("setting", Setting::VARIANTS).unwrap_or_default();
    let scenario = table.one_of("scenario", &WRECKS).unwrap_or(Scenario::Robot);
    let usual_defence = if setting == Setting::Ship { Defence::Blips } else { Defence::Open };
    let defenders = table.tables("defenders", |line| figures::draw(line, catalogue));
    let yields = table.list("yields", |value, problems| value.one_of(problems, "resource", Good::VARIANTS));
    let (bonus, bonus_influence) =
        table.section("bonus", |bonus| (amounts(bonus), bonus.whole("influence", AMOUNT).unwrap_or(0)));
    let worth = table.get("worth", Value::dice).unwrap_or(Dice::new(1, 3));
    if worth.min() < 0 || worth.max() > 100 {
        table.error_at("worth", "a counter holds 0 to 100 resources", "use dice like \"1d3\"");
    }
    let strength = table.whole("strength", 0..=2000);
    let deck = maps.named(table, spots);
    let defence = table.one_of("defence", Defence::VARIANTS);
    let nest_dice = table.get("nest_dice", Value::dice);
    let rounds = table.whole("rounds", 1..=100);
    let counters = table.whole("counters", 1..=40);
    Some(Area {
        name: Name::new(&name?),
        at: at.map(|at| [at.x, at.y])?,
        by_gate,
        links: links.into_iter().map(|area| AreaId { area }).collect(),
        setting,
        scenario,
        defence: defence.unwrap_or(usual_defence),
        strength: strength?,
        defenders: if defenders.is_empty() { Forces::shipped().defenders[&scenario].clone() } else { defenders },
        nest_dice: nest_dice.unwrap_or(Dice::new(1, 2)),
        rounds: rounds.unwrap_or(14),
        counters: counters.unwrap_or(4) as usize,
        worth,
        yields: if yields.is_empty() { Good::VARIANTS.to_vec() } else { yields },
        bonus,
        bonus_influence,
        deck: deck?,
    })
}
