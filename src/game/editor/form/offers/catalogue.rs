//! Kinds and weapons to choose from.

use super::{Offer, Sources};
use crate::content::{Catalogue, Kind, Side, Weapon, normalise};
use crate::game::editor::form::change::Change;
use crate::game::editor::form::names::Named;
use crate::game::ui::Art;
use crate::game::words::{abilities, kind_title, on_hit, weapon_title};
use crate::workshop::{Ids, Outline, Place, fresh};

pub fn kinds(catalogue: &Catalogue, change: impl Fn(&str) -> Change) -> Vec<Offer> {
    let offers = catalogue.kinds.iter().map(|(&id, kind)| Offer {
        name: kind_title(catalogue, id),
        about: about_kind(catalogue, kind),
        art: Some(Art::figure(catalogue, id, Side::Defender).facing_up()),
        change: change(id.as_str()),
    });
    offers.collect()
}

fn about_kind(catalogue: &Catalogue, kind: &Kind) -> String {
    let mut phrases = vec![
        say!(count_points, count = kind.points),
        say!(form_about_toughness, toughness = kind.toughness),
        say!(form_about_wounds, count = kind.wounds),
        say!(form_about_melee, bonus = format!("{:+}", kind.melee), damage = kind.melee_damage.to_string()),
    ];
    phrases.extend(kind.traits.iter().map(Named::name));
    phrases.extend(abilities(catalogue, kind));
    phrases.join(", ")
}

pub fn weapons(catalogue: &Catalogue, wanted: impl Fn(&Weapon) -> bool, change: impl Fn(&str) -> Change) -> Vec<Offer> {
    let weapons = catalogue.weapons.iter().filter(|(_, weapon)| wanted(weapon));
    let offers = weapons.map(|(&id, weapon)| Offer {
        name: weapon_title(catalogue, id),
        about: about_weapon(weapon),
        art: Art::weapon(catalogue, id),
        change: change(id.as_str()),
    });
    offers.collect()
}

fn about_weapon(weapon: &Weapon) -> String {
    let mut phrases = vec![
        say!(count_points, count = weapon.points),
        weapon.damage.to_string(),
        say!(form_about_range, short = weapon.short, long = weapon.long),
    ];
    if weapon.shots > 1 {
        phrases.push(say!(form_about_bursts, shots = weapon.shots));
    }
    if let Some(radius) = weapon.radius {
        phrases.push(say!(form_about_radius, radius));
    }
    phrases.extend(weapon.traits.iter().map(Named::name));
    phrases.extend(on_hit(weapon));
    phrases.join(", ")
}

/// Each adds a copy of an entry, as its file gives it, to `list`.
pub fn copies(ids: Ids, replaces: bool, list: &Place, sources: &Sources) -> Vec<Offer> {
    let outline = sources.outline;
    let shipped = Outline::of(Catalogue::SHIPPED_TEXT);
    let is_taken = |id: &str| outline.has(&list.key(&normalise(id)));
    let copy = |id: &str| {
        let source = list.key(id);
        let entry =
            if replaces { source.clone() } else { list.key(&normalise(&fresh(&format!("new_{id}"), is_taken))) };
        match outline.get(&source).or(shipped.get(&source)) {
            Some(original) if !outline.has(&entry) => Change::of([entry.set(original.clone())]).showing(&entry),
            _ => Change::show(&entry),
        }
    };
    let catalogue = if replaces { Catalogue::shipped() } else { &sources.level.catalogue };
    if ids == Ids::Kinds { kinds(catalogue, copy) } else { weapons(catalogue, |_| true, copy) }
}
