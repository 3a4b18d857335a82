//! What a team can buy.

use super::hire;
use crate::content::{
    Catalogue, KindId, KindTrait, Level, Recruit, Weapon, WeaponId, WeaponTrait, is_command, is_default,
};

pub const MOST_GEAR: usize = 6;

/// Salvagers are troopers, techs and leaders.
pub fn kinds(catalogue: &Catalogue) -> Vec<KindId> {
    let is_for_hire = |id: &KindId| {
        let kind = catalogue.kind(*id);
        !kind.withheld && (id.as_str() == "trooper" || kind.is(KindTrait::Tech) || kind.is(KindTrait::Leader))
    };
    catalogue.kinds.keys().copied().filter(is_for_hire).collect()
}

/// Every weapon that is not thrown, cheapest first.
pub fn guns(catalogue: &Catalogue) -> Vec<WeaponId> {
    weapons_for_sale(catalogue, |weapon| !weapon.is(WeaponTrait::Thrown))
}

/// Cheapest first.
pub fn thrown_weapons(catalogue: &Catalogue) -> Vec<WeaponId> {
    weapons_for_sale(catalogue, |weapon| weapon.is(WeaponTrait::Thrown))
}

fn weapons_for_sale(catalogue: &Catalogue, is_wanted: fn(&Weapon) -> bool) -> Vec<WeaponId> {
    let for_sale = catalogue.weapons.iter().filter(|(_, weapon)| !weapon.withheld && is_wanted(weapon));
    let mut ids: Vec<_> = for_sale.map(|(&id, _)| id).collect();
    ids.sort_by_key(|&id| catalogue.weapon(id).points);
    ids
}

/// Whether a team could have been bought, or is made of what the standard team has. Its price is another matter.
pub fn are_for_sale(level: &Level, team: &[Recruit]) -> bool {
    let standard = hire(level);
    let kinds = kinds(&level.catalogue);
    let guns = guns(&level.catalogue);
    let gear = thrown_weapons(&level.catalogue);
    let is_standard = |id| standard.iter().flat_map(Recruit::weapons).any(|held| held == id);
    team.iter().all(|recruit| {
        let is_new = recruit.fate_points.is_none() && recruit.crew.is_none() && is_default(&recruit.edge);
        let is_armed = recruit.weapon.is_none_or(|id| guns.contains(&id) || is_standard(id))
            && recruit.gear.iter().all(|&id| gear.contains(&id) || is_standard(id));
        is_new
            && is_armed
            && recruit.gear.len() <= MOST_GEAR
            && (kinds.contains(&recruit.kind) || standard.iter().any(|one| one.kind == recruit.kind))
            && recruit.names().all(|name| !name.as_str().chars().any(is_command))
    })
}
