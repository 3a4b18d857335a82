//! The catalogue's tables, which a level may add to.

use strum::VariantArray;

use super::table::Table;
use super::value::Value;
use crate::content::names::MAX_NAME;
use crate::content::{Catalogue, Dice, Kind, KindId, KindTrait, Quality, Weapon, WeaponId, WeaponTrait};

const POINTS: std::ops::RangeInclusive<i32> = 0..=10_000;

pub fn catalogue(table: &mut Table) -> Catalogue {
    let mut catalogue = Catalogue::default();
    extend(&mut catalogue, table);
    catalogue
}

/// Adds the entries of `table`, replacing whole any of the same name.
pub(super) fn extend(catalogue: &mut Catalogue, table: &mut Table) {
    catalogue.kinds.extend(named(table, "kinds", kind).into_iter().map(|(name, kind)| (KindId::new(&name), kind)));
    let weapons = named(table, "weapons", weapon);
    catalogue.weapons.extend(weapons.into_iter().map(|(name, weapon)| (WeaponId::new(&name), weapon)));
    table.get("qualities", |qualities, problems| {
        qualities.table(problems, |qualities| {
            for &quality in Quality::VARIANTS {
                let points = qualities.get(&quality.to_string(), |entry, problems| {
                    entry.table(problems, |entry| entry.whole("points", -1000..=10_000))
                });
                catalogue.qualities.extend(points.map(|points| (quality, points)));
            }
            Some(())
        })
    });
    let prices = |armour: &mut Table| Some(armour.list("points", |price, problems| price.whole(problems, POINTS)));
    if let Some(prices) = table.get("armour", |armour, problems| armour.table(problems, prices)) {
        catalogue.armour = prices;
    }
}

fn named<T>(table: &mut Table, key: &str, read: fn(&mut Table) -> T) -> Vec<(String, T)> {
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

// A faulty entry is kept with stand-in numbers, so that figures which use it raise no second error.
fn kind(table: &mut Table) -> Kind {
    table.require(&["points", "toughness"]);
    Kind {
        points: table.whole("points", POINTS).unwrap_or(0),
        ap: table.whole("ap", 0..=50),
        toughness: table.whole("toughness", 0..=1000).unwrap_or(0),
        wounds: table.whole("wounds", 1..=100).unwrap_or(1),
        melee: table.whole("melee", -100..=100).unwrap_or(0),
        melee_damage: table.get("melee_damage", Value::dice).unwrap_or(Dice::TWO_D6),
        traits: table.list("traits", |name, problems| name.one_of(problems, "trait", KindTrait::VARIANTS)),
    }
}

fn weapon(table: &mut Table) -> Weapon {
    table.require(&["points", "damage", "short", "long"]);
    let (short, long) = (table.whole("short", 0..=400), table.whole("long", 1..=400));
    if let (Some(short), Some(long)) = (short, long)
        && short > long
    {
        let spot = table.spot_of("short");
        table.problems.error(&spot, format!("short range {short} is beyond long range {long}"), "swap them");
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
    }
}
