//! What bursting, breeding, mending, slowing and pushing are worth.

use crate::ai::weights;
use crate::battle::{Cause, Figure, View, full_wounds, wound_share};
use crate::board::Square;
use crate::content::{Level, Spawn, Weapon};

/// The share of `victim` that `bearer`'s death would take, were it caught.
pub fn burst_share(level: &Level, bearer: &Figure, victim: &Figure) -> f64 {
    let blast = level.catalogue.kind(bearer.kind).on_death.blast;
    blast.map_or(0.0, |weapon| wound_share(level, level.catalogue.weapon(weapon).damage, victim, Cause::Blast))
}

/// Whether `bearer`'s death would catch whoever stood on a square.
pub fn burst_reaches(view: &View, bearer: &Figure, at: Square) -> bool {
    let radius = view.kind(bearer).on_death.blast.and_then(|weapon| view.level.catalogue.weapon(weapon).radius);
    radius.is_some_and(|radius| bearer.at.radius_to(at) <= radius && view.occupancy.sees(bearer.at, at))
}

/// What `killer` would lose, where it is placed, by killing `foe`.
pub fn backlash(view: &View, killer: &Figure, foe: &Figure) -> f64 {
    if burst_reaches(view, foe, killer.at) {
        f64::from(killer.points) * burst_share(&view.level, foe, killer)
    } else {
        0.0
    }
}

/// What `foe`'s abilities add to the worth of killing it. The killer is left out, as it may yet move.
pub fn worth_of_abilities(view: &View, killer: &Figure, foe: &Figure) -> f64 {
    let level = &view.level;
    let kind = view.kind(foe);
    let points = f64::from(foe.points);
    let brood = |spawn: Option<Spawn>| {
        spawn.map_or(0.0, |spawn| spawn.dice.mean() * f64::from(level.catalogue.kind(spawn.kind).points))
    };
    let caught = if kind.on_death.blast.is_some() { worth_of_burst(view, killer, foe) } else { 0.0 };
    // Wounds that it would mend are wasted unless it is finished now.
    let mending =
        if kind.each_round.heal > 0 && foe.wounds < full_wounds(kind, foe.fate_points) { points / 2.0 } else { 0.0 };
    caught + mending + brood(kind.each_round.spawn) - brood(kind.on_death.spawn).min(points) / 2.0
}

/// The points that `foe` would take with it from the killer's enemies, less those from its friends.
fn worth_of_burst(view: &View, killer: &Figure, foe: &Figure) -> f64 {
    let others = view.figures.iter().filter(|one| one.id != foe.id && one.id != killer.id);
    let caught = others.filter(|one| burst_reaches(view, foe, one.at)).map(|one| {
        let is_enemy = view.occupancy.truce.are_enemies(killer.side, one.side);
        f64::from(if is_enemy { one.points } else { -one.points }) * burst_share(&view.level, foe, one)
    });
    caught.sum()
}

/// The share of `target` that a hit is worth for slowing and pushing it, if it stays up.
pub fn stagger_share(weapon: &Weapon, target: &Figure) -> f64 {
    let slowing = (-weapon.on_hit.ap - target.slowed).max(0);
    (weights::SLOWING * f64::from(slowing) + weights::PUSHING * f64::from(weapon.on_hit.push)).min(0.5)
}
