//! What a team can buy, ready-made teams, and advice on one that is legal but unwise.

pub use crate::battle::wares::{guns, kinds, thrown_weapons};
use crate::battle::{buying_faults, can_destroy_nests, hire};
use crate::content::{Atmosphere, KindTrait, Level, Quality, Recruit, Scenario, WeaponId};
use crate::workshop::USUAL_POINTS;

pub fn cost(level: &Level, team: &[Recruit]) -> i32 {
    team.iter().map(|recruit| level.catalogue.price(recruit)).sum()
}

pub fn advice(level: &Level, team: &[Recruit]) -> Vec<String> {
    let catalogue = &level.catalogue;
    let can_burn = team.iter().flat_map(Recruit::weapons).any(|id| can_destroy_nests(level, catalogue.weapon(id)));
    let has_tech = team.iter().any(|recruit| catalogue.kind(recruit.kind).is(KindTrait::Tech));
    let can_breach = level.hull_toughness.is_some() && level.atmosphere != Atmosphere::Vacuum;
    let mut warnings = Vec::new();
    if level.nests > 0 && !can_burn {
        warnings.push(say!(outfit_advice_nests));
    }
    if can_breach && team.iter().all(|recruit| recruit.suit == 0) {
        warnings.push(say!(outfit_advice_suits));
    }
    if matches!(level.scenario, Scenario::Inhabited | Scenario::LastStand) && !has_tech {
        warnings.push(say!(outfit_advice_tech));
    }
    if !USUAL_POINTS.contains(&level.team_points) {
        warnings.push(say!(outfit_advice_points, least = *USUAL_POINTS.start(), most = *USUAL_POINTS.end()));
    }
    warnings
}

/// A ready-made team.
pub struct Preset {
    pub name: String,
    pub figures: Vec<Recruit>,
}

/// The standard team, and each variation on it that is legal.
pub fn presets(level: &Level) -> Vec<Preset> {
    let standard = hire(level);
    let variations = [
        (say!(outfit_preset_shotguns), varied(level, &standard, |recruit| swap_gun(level, recruit, "shotgun"))),
        (say!(outfit_preset_rifles), varied(level, &standard, |recruit| swap_gun(level, recruit, "rifle"))),
        (say!(outfit_preset_elite), varied(level, &standard, |recruit| recruit.quality = Quality::Elite)),
        (say!(outfit_preset_green), varied(level, &standard, |recruit| recruit.quality = Quality::Green)),
    ];
    let mut presets = vec![Preset { name: say!(outfit_preset_standard), figures: standard }];
    for (name, figures) in variations {
        if buying_faults(level, &figures).is_empty() {
            presets.push(Preset { name, figures });
        }
    }
    presets
}

/// One who carries a weapon that strikes an area keeps it.
fn swap_gun(level: &Level, recruit: &mut Recruit, gun: &str) {
    if let Some(held) = recruit.weapon
        && !level.catalogue.weapon(held).is_area()
    {
        recruit.weapon = Some(WeaponId::new(gun));
    }
}

/// With everyone changed, and then cut down or filled up to the level's points.
fn varied(level: &Level, standard: &[Recruit], change: impl Fn(&mut Recruit)) -> Vec<Recruit> {
    let mut team = standard.to_vec();
    for recruit in &mut team {
        change(recruit);
    }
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
}
