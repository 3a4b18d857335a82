//! The abilities of kinds and weapons. They may name entries that come later in the file.

use std::collections::BTreeSet;

use super::table::Table;
use super::value::{Value, normalise};
use crate::content::abilities::{EachRound, OnDeath, OnHit, Spawn};
use crate::content::{Catalogue, Dice, KindId, Problems, WeaponId};

/// No more could be put round one figure.
const MOST_SPAWNED: i32 = 24;

/// What an ability may name: the catalogue's weapons, and every kind that it will have.
pub(super) struct Known<'a> {
    pub catalogue: &'a Catalogue,
    pub kinds: BTreeSet<String>,
}

impl Known<'_> {
    fn kind(&self, value: &Value, problems: &mut Problems) -> Option<KindId> {
        let name = normalise(&value.label(problems)?);
        if self.kinds.contains(&name) {
            return Some(KindId::new(&name));
        }
        value.one_of(problems, "kind", &self.kinds.iter().collect::<Vec<_>>()).map(|name| KindId::new(name))
    }

    pub fn weapon(&self, value: &Value, problems: &mut Problems) -> Option<WeaponId> {
        let exact = WeaponId::new(&normalise(&value.label(problems)?));
        if self.catalogue.weapons.contains_key(&exact) {
            return Some(exact);
        }
        super::figures::weapon_id(value, problems, self.catalogue)
    }
}

fn spawn(table: &mut Table, known: &Known) -> Option<Spawn> {
    let kind = table.get("spawn", |value, problems| known.kind(value, problems));
    let dice = table.get("dice", Value::dice);
    if table.has("dice") {
        table.require(&["spawn"]);
    }
    if dice.is_some_and(|dice| dice.max() > MOST_SPAWNED) {
        table.error_at("dice", format!("a figure spawns at most {MOST_SPAWNED} at once"), "use fewer dice");
    }
    Some(Spawn { kind: kind?, dice: dice.unwrap_or(Dice::new(0, 1).plus(1)) })
}

pub(super) fn on_death(table: &mut Table, known: &Known) -> OnDeath {
    let blast = table.get("blast", |value, problems| {
        let id = known.weapon(value, problems)?;
        if known.catalogue.weapon(id).radius.is_none() {
            problems.error(&value.spot, format!("`{id}` makes no blast"), "name a weapon that has a `radius`");
        }
        Some(id)
    });
    OnDeath { blast, spawn: spawn(table, known) }
}

pub(super) fn each_round(table: &mut Table, known: &Known) -> EachRound {
    EachRound { heal: table.whole("heal", 0..=100).unwrap_or(0), spawn: spawn(table, known) }
}

pub(super) fn on_hit(table: &mut Table) -> OnHit {
    OnHit { ap: table.whole("ap", -50..=0).unwrap_or(0), push: table.whole("push", 0..=10).unwrap_or(0) }
}
