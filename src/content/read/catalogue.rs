//! The catalogue's tables, which a level may add to.

use strum::VariantArray;

use super::abilities;
use super::abilities::Known;
use super::table::Table;
use super::value::Value;
use crate::content::names::MAX_NAME;
use crate::content::problem::Problems;
use crate::content::{
    Catalogue, Dice, Kind, KindId, KindTrait, LevelFile, Name, Picture, Quality, Subject, Weapon, WeaponId, WeaponTrait,
};

const LONGEST_DESCRIPTION: usize = 300;
const MOST_PICTURES: usize = 100;
const POINTS: std::ops::RangeInclusive<i32> = 0..=10_000;

pub fn catalogue(table: &mut Table) -> Catalogue {
    let mut catalogue = Catalogue::default();
    extend(&mut catalogue, table, None);
    catalogue
}

/// Adds the entries of `table`, replacing whole any of the same name. Their pictures are below the folder of `file`.
pub(super) fn extend(catalogue: &mut Catalogue, table: &mut Table, file: Option<&LevelFile>) {
    let mut pictures = Pictures { file, count: 0 };
    let read_weapon = |entry: &mut Table| Weapon { picture: pictures.read(entry, Subject::Weapon), ..weapon(entry) };
    for (name, weapon) in named(table, "weapons", read_weapon) {
        catalogue.weapons.insert(WeaponId::new(&name), weapon);
    }

    let added = table.value("kinds").and_then(|kinds| kinds.entries(&mut Problems::default())).unwrap_or_default();
    let names = catalogue.kinds.keys().map(KindId::to_string).chain(added.iter().map(|entry| entry.key.clone()));
    let known = Known { kinds: names.collect(), catalogue };
    let read_kind = |entry: &mut Table| Kind { picture: pictures.read(entry, Subject::Figure), ..kind(entry, &known) };
    for (name, kind) in named(table, "kinds", read_kind) {
        catalogue.kinds.insert(KindId::new(&name), kind);
    }

    catalogue.qualities.extend(table.section("qualities", quality_prices));
    if let Some(prices) = table.table("armour", |armour| Some(armour_prices(armour))) {
        catalogue.armour = prices;
    }
}

/// Reads the pictures of one file, up to the limit.
struct Pictures<'a> {
    file: Option<&'a LevelFile>,
    count: usize,
}

impl Pictures<'_> {
    fn read(&mut self, entry: &mut Table, subject: Subject) -> Option<Picture> {
        let value = entry.value("picture")?;
        self.count += 1;
        if self.count <= MOST_PICTURES {
            return super::picture::picture(value, entry.problems, self.file?, subject);
        }
        if self.count == MOST_PICTURES + 1 {
            entry.error_at("picture", format!("the file is over the limit of {MOST_PICTURES} pictures"), "remove some");
        }
        None
    }
}

fn quality_prices(table: &mut Table) -> Vec<(Quality, i32)> {
    let mut prices = Vec::new();
    for &quality in Quality::VARIANTS {
        if let Some(points) = table.table(&quality.to_string(), |entry| entry.whole("points", -1000..=10_000)) {
            prices.push((quality, points));
        }
    }
    prices
}

fn armour_prices(table: &mut Table) -> Vec<i32> {
    table.list("points", |price, problems| price.whole(problems, POINTS))
}

fn named<T>(table: &mut Table, key: &str, mut read: impl FnMut(&mut Table) -> T) -> Vec<(String, T)> {
    let entries = table.value(key).and_then(|value| value.entries(table.problems)).unwrap_or_default();
    let mut found = Vec::new();
    for entry in entries {
        if !(1..=MAX_NAME).contains(&entry.key.chars().count()) {
            table.problems.error(
                &entry.spot,
                "this name is empty or too long",
                format!("use 1 to {MAX_NAME} characters"),
            );
        } else if let Some(item) = entry.value.table(table.problems, |item| Some(read(item))) {
            found.push((entry.key.clone(), item));
        }
    }
    found
}

fn description(table: &mut Table) -> String {
    let text = table.get("description", Value::text).unwrap_or_default();
    if text.chars().count() > LONGEST_DESCRIPTION {
        table.error_at(
            "description",
            format!("a description has at most {LONGEST_DESCRIPTION} characters"),
            "shorten it",
        );
    }
    text.trim().into()
}

// A faulty entry is kept with stand-in numbers, so that figures which use it raise no second error.
fn kind(table: &mut Table, known: &Known) -> Kind {
    table.require(&["points", "toughness"]);
    Kind {
        points: table.whole("points", POINTS).unwrap_or(0),
        ap: table.whole("ap", 0..=50),
        toughness: table.whole("toughness", 0..=1000).unwrap_or(0),
        wounds: table.whole("wounds", 1..=100).unwrap_or(1),
        melee: table.whole("melee", -100..=100).unwrap_or(0),
        melee_damage: table.get("melee_damage", Value::dice).unwrap_or(Dice::TWO_D6),
        traits: table.list("traits", |name, problems| name.one_of(problems, "trait", KindTrait::VARIANTS)),
        weapon: table.get("weapon", |value, problems| known.weapon(value, problems)),
        on_death: table.section("on_death", |table| abilities::on_death(table, known)),
        each_round: table.section("each_round", |table| abilities::each_round(table, known)),
        name: table.get("name", Value::label).map(|name| Name::new(&name)),
        picture: None,
        description: description(table),
        withheld: table.get("for_sale", Value::flag) == Some(false),
    }
}

fn weapon(table: &mut Table) -> Weapon {
    table.require(&["points", "damage", "short", "long"]);
    let short = table.whole("short", 0..=400);
    let long = table.whole("long", 1..=400);
    if let (Some(short), Some(long)) = (short, long)
        && short > long
    {
        table.error_at("short", format!("short range {short} is beyond long range {long}"), "swap them");
    }
    let traits = table.list("traits", |name, problems| name.one_of(problems, "trait", WeaponTrait::VARIANTS));
    Weapon {
        points: table.whole("points", POINTS).unwrap_or(0),
        shots: table.whole("shots", 1..=20).unwrap_or(1),
        damage: table.get("damage", Value::dice).unwrap_or(Dice::TWO_D6),
        short: short.unwrap_or(0),
        long: long.unwrap_or(1),
        radius: table.whole("radius", 0..=10),
        uses: table.whole("uses", 1..=1000).or(traits.contains(&WeaponTrait::Thrown).then_some(1)),
        traits,
        on_hit: table.section("on_hit", abilities::on_hit),
        name: table.get("name", Value::label).map(|name| Name::new(&name)),
        picture: None,
        description: description(table),
        withheld: table.get("for_sale", Value::flag) == Some(false),
    }
}
