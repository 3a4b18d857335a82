//! What a team can buy, ready-made teams, and advice on one that is legal but unwise.

use crate::battle::{buying_faults, can_destroy_nests, hire};
use crate::content::{
    Atmosphere, Catalogue, KindId, KindTrait, Level, Quality, Recruit, Scenario, WeaponId, WeaponTrait,
};
use crate::workshop::USUAL_POINTS;

/// Salvagers are troopers, techs and leaders.
pub fn kinds(catalogue: &Catalogue) -> Vec<KindId> {
    let is_for_hire = |id: &&KindId| {
        id.as_str() == "trooper"
            || [KindTrait::Tech, KindTrait::Leader].iter().any(|&wanted| catalogue.kind(**id).is(wanted))
    };
    catalogue.kinds.keys().filter(is_for_hire).filter(|&&id| !catalogue.kind(id).withheld).copied().collect()
}

/// Thrown weapons, or the others, cheapest first.
pub fn weapons(catalogue: &Catalogue, thrown: bool) -> Vec<WeaponId> {
    let mut ids: Vec<_> = catalogue
        .weapons
        .keys()
        .copied()
        .filter(|&id| catalogue.weapon(id).is(WeaponTrait::Thrown) == thrown)
        .collect();
    ids.retain(|&id| !catalogue.weapon(id).withheld);
    ids.sort_by_key(|&id| catalogue.weapon(id).points);
    ids
}

pub fn cost(level: &Level, team: &[Recruit]) -> i32 {
    team.iter().map(|recruit| level.catalogue.price(recruit)).sum()
}

pub fn advice(level: &Level, team: &[Recruit]) -> Vec<String> {
    let catalogue = &level.catalogue;
    let can_burn = team.iter().flat_map(Recruit::weapons).any(|id| can_destroy_nests(level, catalogue.weapon(id)));
    let has_tech = team.iter().any(|recruit| catalogue.kind(recruit.kind).is(KindTrait::Tech));
    let can_breach = level.hull_toughness.is_some() && level.atmosphere != Atmosphere::Vacuum;
    let warnings = [
        (
            level.nests > 0 && !can_burn,
            "Nobody can destroy a nest: that takes a flamer, a grenade or, in air, a Molotov.",
        ),
        (
            can_breach && team.iter().all(|recruit| recruit.suit == 0),
            "Nobody has a spacesuit, so nobody could breathe after a breach.",
        ),
        (
            matches!(level.scenario, Scenario::Inhabited | Scenario::LastStand) && !has_tech,
            "There is no tech to work on the doors.",
        ),
        (
            !USUAL_POINTS.contains(&level.team_points),
            "Teams are normally 200 to 500 points. This will play, but may not be balanced.",
        ),
    ];
    warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, warning)| warning.into()).collect()
}

/// Variations on the standard team, each fitted to the level's points. Only legal ones are offered.
pub fn presets(level: &Level) -> Vec<(&'static str, Vec<Recruit>)> {
    let standard = hire(level);
    let is_gun = |id: WeaponId| !level.catalogue.weapon(id).is_area();
    let rearm = |gun: &str, recruit: &mut Recruit| {
        recruit.weapon = recruit.weapon.map(|held| if is_gun(held) { WeaponId::new(gun) } else { held })
    };
    let varied = |change: &dyn Fn(&mut Recruit)| {
        let mut team = standard.clone();
        team.iter_mut().for_each(change);
        while team.len() > 1 && cost(level, &team) > level.team_points {
            team.pop();
        }
        while let Some(last) = team.last().cloned() {
            team.push(last);
            if !buying_faults(level, &team).is_empty() {
                team.pop();
                break;
            }
        }
        team
    };
    let presets = [
        ("Close quarters", varied(&|recruit| rearm("shotgun", recruit))),
        ("Riflemen", varied(&|recruit| rearm("rifle", recruit))),
        ("The few", varied(&|recruit| recruit.quality = Quality::Elite)),
        ("The many", varied(&|recruit| recruit.quality = Quality::Green)),
    ];
    [("Standard", standard.clone())]
        .into_iter()
        .chain(presets.into_iter().filter(|(_, team)| buying_faults(level, team).is_empty()))
        .collect()
}
