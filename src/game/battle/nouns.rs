//! Kinds and weapons with their articles. Each message is given the id, so that a language can tell their genders apart.

use crate::content::{Catalogue, KindId, Name, WeaponId};
use crate::game::words::{kind_name, weapon_name, weapon_title};

/// A name of the designer's own may be of any gender, whatever its id.
fn variant(id: &str, own_name: Option<Name>) -> &str {
    if own_name.is_some() { "other" } else { id }
}

fn weapon_variant(catalogue: &Catalogue, id: WeaponId) -> &'static str {
    variant(id.as_str(), catalogue.weapon(id).name)
}

/// Such as "the cockroach".
pub fn the_kind(catalogue: &Catalogue, id: KindId) -> String {
    say!(hud_the_kind, id = variant(id.as_str(), catalogue.kind(id).name), name = kind_name(catalogue, id))
}

pub fn the_weapon(catalogue: &Catalogue, id: WeaponId) -> String {
    say!(hud_the_weapon, id = weapon_variant(catalogue, id), name = weapon_name(catalogue, id))
}

pub fn a_weapon(catalogue: &Catalogue, id: WeaponId) -> String {
    say!(hud_a_weapon, id = weapon_variant(catalogue, id), name = weapon_name(catalogue, id))
}

/// One word, for a button.
pub fn weapon_label(catalogue: &Catalogue, id: WeaponId) -> String {
    let title = weapon_title(catalogue, id);
    let first_word = title.split(' ').next().unwrap_or_default();
    say!(hud_weapon_label, id = weapon_variant(catalogue, id), first_word)
}
