//! Area weapons: the throw, the scatter and the blast.

use bevy_ecs::prelude::*;

use super::fate;
use super::shooting::roll_to_hit;
use crate::battle::state::{Cloud, Figures, Referee, spend_use};
use crate::battle::steps::{Blow, Step};
use crate::battle::{Cause, Event, Peril, blast_damage, plan_throw};
use crate::board::{COMPASS, Square};
use crate::content::{FigureId, WeaponId, WeaponTrait};

pub fn throw(
    In((figure, weapon, at, reroll)): In<(FigureId, WeaponId, Square, bool)>,
    mut figures: Figures,
    mut referee: Referee,
) {
    let thrower = figures.get(figure);
    let Ok(throw) = plan_throw(&figures.occupancy, &thrower, referee.level.catalogue.weapon(weapon), at) else {
        return;
    };
    if !reroll {
        let kit = figures.edit(figure).kit.into_inner();
        spend_use(&mut kit.weapon, &mut kit.gear, weapon);
    }
    let Some(needed) = throw.needed else {
        referee.log.tell(Event::Flame { figure, weapon, squares: throw.squares.clone() });
        referee.steps.push(Step::Engulf { by: figure, weapon, squares: throw.squares });
        return;
    };
    let (roll, second, hit) = roll_to_hit(&mut referee.dice, needed);
    referee.log.tell(Event::Throw { figure, weapon, at, roll, second, needed, hit, reroll });
    let (land, again) = (Step::Land { figure, weapon, at, hit }, Step::Throw { figure, weapon, at, reroll: true });
    if hit {
        referee.steps.push(land)
    } else {
        fate::fail(&mut referee, &thrower, Peril::MissedThrow, again, Some(land))
    }
}

pub fn land(
    In((figure, weapon, at, hit)): In<(FigureId, WeaponId, Square, bool)>,
    figures: Figures,

    mut referee: Referee,
) {
    let (level, thrower) = (referee.level.0.clone(), figures.get(figure));
    let profile = level.catalogue.weapon(weapon);
    let mut lands = at;
    if !hit {
        let (direction, distance) = (referee.dice.die(8), referee.dice.roll(thrower.quality.scatter()).total);
        let path = figures.occupancy.scatter(at, COMPASS[direction as usize - 1], distance);
        lands = path.last().copied().unwrap_or(at);
        referee.log.tell(Event::Scatter { from: at, direction, distance, path });
    }

    let (round, squares) = (referee.progress.round, figures.occupancy.blast(lands, profile.radius.unwrap_or(0)));
    if profile.is(WeaponTrait::NeedsAir) && referee.hazards.is_vacuum(&level, lands, round) {
        referee.log.tell(Event::Dud { weapon, at: lands });
    } else if profile.is(WeaponTrait::Gas) {
        let (until, by) = (round + 1, Some(figure));
        referee.log.tell(Event::Gas { weapon, at: lands, squares: squares.clone(), until, by });
        let gassed = |target| Step::Gassed(Blow { target, by, damage: profile.damage, cause: Cause::Gas });
        referee.steps.push_all(figures.standing_on(|at| squares.contains(&at)).into_iter().map(gassed));
        referee.hazards.gas.push(Cloud { weapon, squares, until, by });
    } else {
        referee.log.tell(Event::Blast { weapon, at: lands, squares: squares.clone() });
        referee.steps.push(Step::Engulf { by: figure, weapon, squares });
    }
    if !hit {
        referee.steps.push(Step::StrikeHull { weapon, from: thrower.at, at: lands, by: Some(figure) });
    }
}

/// A wound roll on everyone there, friend or foe, blip or figure, and on any nest.
pub fn engulf(
    In((by, weapon, squares)): In<(FigureId, WeaponId, Vec<Square>)>,
    figures: Figures,
    mut referee: Referee,
) {
    let profile = referee.level.catalogue.weapon(weapon);
    for at in squares {
        let damage = blast_damage(&figures.occupancy, profile, at);
        let victims = figures.aboard().filter(|parts| parts.position.at == at).map(|parts| parts.profile.id);
        referee
            .steps
            .push_all(victims.map(|target| Step::Wound(Blow { target, by: Some(by), damage, cause: Cause::Blast })));
        if figures.occupancy.has_nest(at) && profile.is(WeaponTrait::DestroysNests) {
            referee.steps.push(Step::ScorchNest { by, weapon, at });
        }
    }
}
