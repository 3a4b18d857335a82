//! Which picture plays a kind or a weapon: its own, or a stand-in for something that a level has made up.

use super::exists;
use crate::content::{Catalogue, KindId, KindTrait, Side, WeaponId, WeaponTrait};

fn own_or(folder: &str, id: &str, stand_in: &str) -> String {
    let own = format!("{folder}/{id}");
    if exists(&own) { own } else { format!("{folder}/{stand_in}") }
}

pub fn figure_art(catalogue: &Catalogue, kind: KindId, side: Side) -> String {
    let is = |wanted| catalogue.kind(kind).is(wanted);
    let stand_in = match (is(KindTrait::Creature), is(KindTrait::Machine), is(KindTrait::Large)) {
        (true, _, true) => "feeder",
        (true, _, false) => "cockroach",
        (_, true, true) => "sentinel",
        (_, true, false) => "replicant",
        _ if side.is_team() => "trooper",
        _ => "builder",
    };
    own_or("figures", kind.as_str(), stand_in)
}

pub fn weapon_art(catalogue: &Catalogue, id: WeaponId) -> String {
    let stand_in = match catalogue.weapon(id) {
        weapon if weapon.is(WeaponTrait::Flame) => "flamer",
        weapon if weapon.is_area() => "launcher",
        _ => "carbine",
    };
    own_or("weapons", id.as_str(), stand_in)
}
