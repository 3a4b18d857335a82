//! Which picture plays a kind or a weapon: its own, or a stand-in for something that a level has made up.

use super::exists;
use crate::content::{Catalogue, KindId, KindTrait, Picture, Side, WeaponId, WeaponTrait};

/// A picture of assets/art by its name, or one that a level has brought.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cast {
    Shipped(String),
    Own(Picture),
}

impl Cast {
    fn of(picture: Option<&Picture>, folder: &str, id: &str, stand_in: &str) -> Self {
        if let Some(picture) = picture {
            return Self::Own(picture.clone());
        }
        let name = format!("{folder}/{id}");
        Self::Shipped(if exists(&name) { name } else { format!("{folder}/{stand_in}") })
    }
}

pub fn figure_art(catalogue: &Catalogue, kind: KindId, side: Side) -> Cast {
    let is = |wanted| catalogue.kind(kind).is(wanted);
    let stand_in = if is(KindTrait::Creature) {
        if is(KindTrait::Large) { "feeder" } else { "cockroach" }
    } else if is(KindTrait::Machine) {
        if is(KindTrait::Large) { "sentinel" } else { "replicant" }
    } else if side.is_team() {
        "trooper"
    } else {
        "builder"
    };
    Cast::of(catalogue.kind(kind).picture.as_ref(), "figures", kind.as_str(), stand_in)
}

pub fn weapon_art(catalogue: &Catalogue, id: WeaponId) -> Cast {
    let weapon = catalogue.weapon(id);
    let stand_in = if weapon.is(WeaponTrait::Flame) {
        "flamer"
    } else if weapon.is_area() {
        "launcher"
    } else {
        "carbine"
    };
    Cast::of(weapon.picture.as_ref(), "weapons", id.as_str(), stand_in)
}
