//! A campaign file's powers, events and variants.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::campaign_rules::amounts;
use super::table::Table;
use super::value::Value;
use crate::content::{Consequence, Difficulty, Good, Goods, Name, Power, TownEvent, Variant};

const CHANGE: RangeInclusive<i32> = -100..=100;
const DAYS: RangeInclusive<i32> = 1..=1000;

pub(super) fn power(table: &mut Table) -> Power {
    let [votes, kill, mending] = ["votes", "kill", "mending"].map(|key| table.whole(key, 0..=20).unwrap_or(0));
    let name = table.get("name", Value::label).unwrap_or_default();
    Power { name, votes, kill, mending, income: table.section("income", amounts) }
}

fn consequence(table: &mut Table) -> Consequence {
    let [attackers, influence, shelters] =
        ["attackers", "influence", "shelters"].map(|key| table.whole(key, CHANGE).unwrap_or(0));
    let [price, wounds] = ["price", "wounds"].map(|key| table.whole(key, 0..=100).unwrap_or(0));
    let changes = |store: &mut Table| Goods::from_fn(|good: Good| store.whole(&good.to_string(), CHANGE).unwrap_or(0));
    let store = table.section("store", changes);
    let hoard = table.section("hoard", amounts);
    let is_selfish = table.get("is_selfish", Value::flag).unwrap_or(false);
    Consequence { store, attackers, hoard, price, influence, shelters, wounds, is_selfish }
}

pub(super) fn event(table: &mut Table) -> Option<TownEvent> {
    table.require(&["name", "text"]);
    let days = [table.whole("from_day", DAYS).unwrap_or(2), table.whole("to_day", DAYS).unwrap_or(*DAYS.end())];
    let choices = table.at_most("choices", 4, |choice| {
        choice.require(&["label"]);
        let effect = choice.section("effect", consequence);
        Some((choice.get("label", Value::label)?, effect))
    });
    if !choices.is_empty() && choices.iter().all(|(_, effect)| effect.price > 0) {
        let spot = table.spot_of("choices");
        table.problems.error(&spot, "a faction with an empty hoard could not answer", "add a choice with no `price`");
    }
    if days[0] > days[1] {
        let spot = table.spot_of("to_day");
        table.problems.warn(&spot, "this event can never happen", "make `to_day` no earlier than `from_day`");
    }
    let name = table.get("name", Value::label);
    let text = table.get("text", Value::text);
    let effect = table.section("effect", consequence);
    Some(TownEvent { name: Name::new(&name?), text: text?.trim().into(), days, effect, choices })
}

pub(super) fn variant(table: &mut Table) -> Option<Variant> {
    table.require(&["name"]);
    Some(Variant {
        about: table.get("about", Value::text).unwrap_or_default(),
        dice: table.whole("more_dice", 0..=20).unwrap_or(0),
        growth: table.get("more_growth", |value, problems| value.number(problems, 0.0..=20.0)).unwrap_or(0.0),
        strength: table.whole("strength", 50..=200).unwrap_or(100),
        rivals: table.one_of("rivals", Difficulty::VARIANTS).unwrap_or(Difficulty::Normal),
        name: Name::new(&table.get("name", Value::label)?),
    })
}
