//! A campaign file's powers, events and variants.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::goods::amounts;
use super::table::Table;
use super::value::Value;
use crate::content::{Consequence, Difficulty, Good, Goods, Name, Power, TownEvent, Variant};

const CHANGE: RangeInclusive<i32> = -100..=100;
const DAYS: RangeInclusive<i32> = 1..=1000;

pub(super) fn power(table: &mut Table) -> Power {
    Power {
        votes: table.whole("votes", 0..=20).unwrap_or(0),
        kill: table.whole("kill", 0..=20).unwrap_or(0),
        mending: table.whole("mending", 0..=20).unwrap_or(0),
        name: table.get("name", Value::label).unwrap_or_default(),
        income: table.section("income", amounts),
    }
}

fn consequence(table: &mut Table) -> Consequence {
    Consequence {
        attackers: table.whole("attackers", CHANGE).unwrap_or(0),
        influence: table.whole("influence", CHANGE).unwrap_or(0),
        shelters: table.whole("shelters", CHANGE).unwrap_or(0),
        price: table.whole("price", 0..=100).unwrap_or(0),
        wounds: table.whole("wounds", 0..=100).unwrap_or(0),
        store: table.section("store", changes),
        hoard: table.section("hoard", amounts),
        is_selfish: table.get("is_selfish", Value::flag).unwrap_or(false),
    }
}

fn changes(table: &mut Table) -> Goods {
    Goods::from_fn(|good: Good| table.whole(&good.to_string(), CHANGE).unwrap_or(0))
}

pub(super) fn event(table: &mut Table) -> Option<TownEvent> {
    table.require(&["name", "text"]);
    let from_day = table.whole("from_day", DAYS).unwrap_or(2);
    let to_day = table.whole("to_day", DAYS).unwrap_or(*DAYS.end());
    let choices = table.at_most("choices", 4, |choice| {
        choice.require(&["label"]);
        let effect = choice.section("effect", consequence);
        Some((choice.get("label", Value::label)?, effect))
    });
    if !choices.is_empty() && choices.iter().all(|(_, effect)| effect.price > 0) {
        table.error_at("choices", "a faction with an empty hoard could not answer", "add a choice with no `price`");
    }
    if from_day > to_day {
        let spot = table.spot_of("to_day");
        table.problems.warn(&spot, "this event can never happen", "make `to_day` no earlier than `from_day`");
    }
    let name = table.get("name", Value::label);
    let text = table.get("text", Value::text);
    let effect = table.section("effect", consequence);
    Some(TownEvent { name: Name::new(&name?), text: text?.trim().into(), days: [from_day, to_day], effect, choices })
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
