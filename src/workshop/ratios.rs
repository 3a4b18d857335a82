//! Do the forces and weapons keep to the limits that the rules are balanced for? Breaking them is only warned of.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::battle::{LIGHT_WEAPON_LIMIT, RATIO_TOLERANCE, squad_cap};
use crate::content::{Defence, Level, Problems, Scenario, Side, Spots, WeaponTrait};

pub const USUAL_POINTS: RangeInclusive<i32> = 200..=500;
/// How far the ratio may be turned before it is more likely a slip than a difficulty setting.
const USUAL_RATIOS: RangeInclusive<f64> = 0.0..=2.0;

pub(super) fn check(level: &Level, spots: &Spots, problems: &mut Problems) {
    if !USUAL_POINTS.contains(&level.team_points) {
        let cause = format!("a team of {} points is outside the usual 200 to 500", level.team_points);
        problems.warn(&spots.key("team_points"), cause, "it will play, but may not be balanced");
    }
    if !USUAL_RATIOS.contains(&level.defender_ratio) {
        let cause = format!("a defender ratio of {} is far outside the usual 1.2 to 1.3", level.defender_ratio);
        problems.warn(&spots.key("defender_ratio"), cause, "1.25 means 125% of the teams' points");
    }
    for (id, weapon) in level.catalogue.weapons.iter() {
        if !weapon.is(WeaponTrait::Heavy) && weapon.damage.max() > LIGHT_WEAPON_LIMIT {
            let cause = format!("the light weapon `{id}` can roll {}, above {LIGHT_WEAPON_LIMIT}", weapon.damage.max());
            problems.warn(&spots.weapon(*id), cause, "lower its `damage`, or add `heavy` to its `traits`");
        }
    }
    if level.is_fixed(Side::Defender) && !matches!(level.scenario, Scenario::Cold | Scenario::LastStand) {
        check_listed_defenders(level, spots, problems);
    }
}

fn check_listed_defenders(level: &Level, spots: &Spots, problems: &mut Problems) {
    let listed = level.figures.iter().zip(&spots.figures).filter(|(one, _)| one.side == Side::Defender && !one.extra);
    let mut total = 0;
    let mut squads = BTreeMap::new();
    for (figure, spot) in listed {
        let price = level.catalogue.price(&figure.recruit);
        total += price;
        if level.defence != Defence::Blips {
            continue;
        }
        let Some(squad) = figure.squad else { continue };
        let points: &mut i32 = squads.entry(squad).or_default();
        if (*points..*points + price).contains(&squad_cap(level)) {
            let cause = format!("squad `{squad}` is worth more than 75% of one team, {} points", squad_cap(level));
            problems.warn(spot, cause, "put some of it in another `squad`");
        }
        *points += price;
    }
    let ratio = f64::from(total) / f64::from(level.team_points) / level.teams as f64;
    let excess = ratio / level.defender_ratio - 1.0;
    // An open force is bought with its points, and need not spend them all.
    let is_off = if level.defence == Defence::Blips { excess.abs() > RATIO_TOLERANCE + 1e-9 } else { excess > 1e-9 };
    if is_off && level.defender_ratio > 0.0 {
        let found = 100.0 * ratio;
        let wanted = 100.0 * level.defender_ratio;
        let cause = format!("the listed defenders are worth {found:.0}% of the teams, and the ratio is {wanted:.0}%");
        let hint = format!("change the list or, if this is meant, set `defender_ratio = {:.2}`", ratio + 0.005);
        problems.warn(&spots.key("figure"), cause, hint);
    }
}
