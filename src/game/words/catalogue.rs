//! Kinds and weapons. The shipped ones have messages, found by their ids. A designer's own go by the names in its file.

use std::collections::BTreeMap;

use super::language::{Argument, look_up};
use crate::content::{Catalogue, Kind, KindId, OnHit, Spawn, Weapon, WeaponId, with_capital};

/// `None` for a kind that a designer has made or named.
fn shipped_kind(catalogue: &Catalogue, id: KindId, form: &str, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
    if catalogue.kind(id).name.is_some() { None } else { look_up(&format!("{form}_{id}"), arguments) }
}

/// As it reads within a sentence.
pub fn kind_name(catalogue: &Catalogue, id: KindId) -> String {
    shipped_kind(catalogue, id, "kind", &[]).unwrap_or_else(|| catalogue.kind_name(id))
}

pub fn kind_title(catalogue: &Catalogue, id: KindId) -> String {
    with_capital(&kind_name(catalogue, id))
}

/// Such as "a cockroach".
pub fn a_kind(catalogue: &Catalogue, id: KindId) -> String {
    shipped_kind(catalogue, id, "a", &[]).unwrap_or_else(|| {
        let name = catalogue.kind_name(id);
        let initial = name.chars().take(1).flat_map(char::to_lowercase).collect::<String>();
        say!(own_kind_one, name, initial)
    })
}

/// Such as "2 cockroaches".
pub fn kind_count(catalogue: &Catalogue, id: KindId, count: usize) -> String {
    shipped_kind(catalogue, id, "count", &[("count", &count)]).unwrap_or_else(|| {
        let name = catalogue.kind_name(id);
        let from_end = |letters: usize| name.char_indices().rev().nth(letters - 1).map_or(0, |(start, _)| start);
        let (stem, last) = name.split_at(from_end(1));
        say!(own_kind_count, count, name, stem, last, ending = &name[from_end(2)..])
    })
}

/// As it reads within a sentence.
pub fn weapon_name(catalogue: &Catalogue, id: WeaponId) -> String {
    match catalogue.weapon(id).name {
        Some(name) => name.to_string(),
        None => look_up(&format!("weapon_{id}"), &[]).unwrap_or_else(|| catalogue.weapon_name(id)),
    }
}

pub fn weapon_title(catalogue: &Catalogue, id: WeaponId) -> String {
    with_capital(&weapon_name(catalogue, id))
}

/// Such as "2 cockroaches, 1 feeder".
pub fn muster(catalogue: &Catalogue, kinds: impl IntoIterator<Item = KindId>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for kind in kinds {
        *counts.entry(kind).or_default() += 1;
    }
    let phrases: Vec<_> = counts.into_iter().map(|(kind, count)| kind_count(catalogue, kind, count)).collect();
    phrases.join(", ")
}

/// What a hit does besides wound, a phrase each.
pub fn on_hit(weapon: &Weapon) -> Vec<String> {
    let OnHit { ap, push } = weapon.on_hit;
    let mut phrases = Vec::new();
    if ap < 0 {
        phrases.push(say!(hit_slows, ap = -ap));
    }
    if push > 0 {
        phrases.push(say!(hit_pushes, squares = push));
    }
    phrases
}

/// What a kind does besides fight, a phrase each.
pub fn abilities(catalogue: &Catalogue, kind: &Kind) -> Vec<String> {
    let mut phrases = Vec::new();
    if let Some(id) = kind.weapon {
        let weapon = catalogue.weapon(id);
        let name = weapon_name(catalogue, id);
        let mut phrase = say!(ability_weapon, name, damage = weapon.damage.to_string(), range = weapon.long);
        for effect in on_hit(weapon) {
            phrase = say!(ability_weapon_effect, weapon = phrase, effect);
        }
        phrases.push(phrase);
    }
    if let Some(id) = kind.on_death.blast {
        let blast = catalogue.weapon(id);
        phrases.push(say!(ability_bursts, damage = blast.damage.to_string(), radius = blast.radius.unwrap_or(0)));
    }
    if let Some(Spawn { dice, kind }) = kind.on_death.spawn {
        phrases.push(say!(ability_spills, dice = dice.to_string(), kind = kind_name(catalogue, kind)));
    }
    if kind.each_round.heal > 0 {
        phrases.push(say!(ability_mends, wounds = kind.each_round.heal));
    }
    if let Some(Spawn { dice, kind }) = kind.each_round.spawn {
        phrases.push(say!(ability_breeds, dice = dice.to_string(), kind = kind_name(catalogue, kind)));
    }
    phrases
}

#[test]
fn every_shipped_kind_and_weapon_has_its_messages() {
    let shipped: toml::Table = include_str!("../../../assets/catalogue.toml").parse().unwrap();
    for (table, forms) in [("kinds", &["kind", "a", "count"][..]), ("weapons", &["weapon"])] {
        for id in shipped[table].as_table().unwrap().keys() {
            for form in forms {
                assert!(look_up(&format!("{form}_{id}"), &[("count", &2)]).is_some(), "{form}_{id}");
            }
        }
    }
}
