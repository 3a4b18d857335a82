//! Which picture plays a kind or a weapon: its own, or a stand-in for something that a level has made up.

use super::exists;
use crate::content::Picture;
use crate::content::{Catalogue, KindId, KindTrait, Side, WeaponId, WeaponTrait};

/// A picture of assets/art by its name, or one that a level has brought.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cast {
    Shipped(String),
    Own(Picture),
}

impl Cast {
    fn of(picture: Option<&Picture>, folder: &str, id: &str, stand_in: &str) -> Self {
        let shipped = || {
            Some(format!("{folder}/{id}")).filter(|name| exists(name)).unwrap_or_else(|| format!("{folder}/{stand_in}"))
        };
        picture.cloned().map_or_else(|| Self::Shipped(shipped()), Self::Own)
    }
}

pub fn figure_art(catalogue: &Catalogue, kind: KindId, side: Side) -> Cast {
    let is = |wanted| catalogue.kind(kind).is(wanted);
    let stand_in = match (is(KindTrait::Creature), is(KindTrait::Machine), is(KindTrait::Large)) {
        (true, _, true) => "feeder",
        (true, _, false) => "cockroach",
        (_, true, true) => "sentinel",
        (_, true, false) => "replicant",
        _ if side.is_team() => "trooper",
        _ => "builder",
    };
    Cast::of(catalogue.kind(kind).picture.as_ref(), "figures", kind.as_str(), stand_in)
}

pub fn weapon_art(catalogue: &Catalogue, id: WeaponId) -> Cast {
    let stand_in = match catalogue.weapon(id) {
        weapon if weapon.is(WeaponTrait::Flame) => "flamer",
        weapon if weapon.is_area() => "launcher",
        _ => "carbine",
    };
    Cast::of(catalogue.weapon(id).picture.as_ref(), "weapons", id.as_str(), stand_in)
}
