//! Area weapons: the throw, the scatter and the blast.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::Referee;
use crate::battle::steps::{BlastArea, Blow, Impact, Landing, NestHit, Step, StrayShot, ThrowAttempt};
use crate::battle::{Cause, Event, HIT_DIE, Peril, ToHit, blast_damage, plan_throw};
use crate::board::{COMPASS, Square};
use crate::content::{FigureId, WeaponId, WeaponTrait};

pub fn throw(In(attempt): In<ThrowAttempt>, mut referee: Referee) {
    let ThrowAttempt { figure, weapon, at, reroll } = attempt;
    let thrower = referee.figures.get(figure);
    let Ok(throw) = plan_throw(&referee.occupancy, thrower, referee.level.catalogue.weapon(weapon), at) else {
        return;
    };

    let Some(needed) = throw.needed else {
        referee.tell(Event::Flame { figure, weapon, squares: throw.squares.clone() });
        referee.steps.push(Step::Engulf(BlastArea { by: Some(figure), weapon, squares: throw.squares, centre: None }));
        return;
    };
    let roll = ToHit::new(referee.dice.die(HIT_DIE), needed);
    let hit = roll.hit;
    referee.tell(Event::Throw { figure, weapon, at, roll, reroll });
    let land = Step::Land(Landing { figure, weapon, at, hit });
    if hit {
        referee.steps.push(land);
    } else {
        let again = Step::Throw(ThrowAttempt { reroll: true, ..attempt });
        fate::fail(&mut referee, figure, Peril::MissedThrow, again, Some(land));
    }
}

pub fn land(In(landing): In<Landing>, mut referee: Referee) {
    let Landing { figure, weapon, at, hit } = landing;
    let by = Some(figure);
    if hit {
        detonate(by, weapon, at, &mut referee);
        return;
    }
    let thrower = referee.figures.get(figure);
    let from = thrower.at;
    let direction = referee.dice.die(8);
    let distance = referee.dice.roll(thrower.quality.scatter()).total;
    let path = referee.occupancy.scatter(at, COMPASS[direction as usize - 1], distance);
    let lands = path.last().copied().unwrap_or(at);
    referee.tell(Event::Scatter { from: at, direction, distance, path });
    detonate(by, weapon, lands, &mut referee);
    referee.steps.push(Step::StrikeHull(StrayShot { weapon, from, at: lands, by }));
}

/// An area weapon goes off. One that a level's event sets off is nobody's doing.
pub fn detonate(by: Option<FigureId>, weapon: WeaponId, lands: Square, referee: &mut Referee) {
    let level = referee.level.shared();
    let profile = level.catalogue.weapon(weapon);
    let round = referee.progress.round;
    let squares = referee.occupancy.blast(lands, profile.radius.unwrap_or(0));
    if profile.is(WeaponTrait::NeedsAir) && referee.hazards.is_vacuum(&level, lands, round) {
        referee.tell(Event::Dud { weapon, at: lands });
    } else if profile.is(WeaponTrait::Gas) {
        let until = round + 1;
        referee.tell(Event::Gas { weapon, at: lands, squares: squares.clone(), until, by });
        let impact = Impact::of(profile, lands);
        for target in referee.figures.standing_on(|at| squares.contains(&at)) {
            referee.steps.push(Step::Gassed(Blow { target, by, damage: profile.damage, cause: Cause::Gas, impact }));
        }
    } else {
        referee.tell(Event::Blast { weapon, at: lands, squares: squares.clone() });
        referee.steps.push(Step::Engulf(BlastArea { by, weapon, squares, centre: Some(lands) }));
    }
}

/// A wound roll on everyone there, friend or foe, blip or figure, and on any nest.
pub fn engulf(In(area): In<BlastArea>, mut referee: Referee) {
    let BlastArea { by, weapon, squares, centre } = area;
    let profile = referee.level.catalogue.weapon(weapon);
    let source = centre.or(by.map(|by| referee.figures.get(by).at));
    let impact = source.and_then(|from| Impact::of(profile, from));
    for at in squares {
        if referee.occupancy.is_occupied(at) {
            let damage = blast_damage(&referee.occupancy, profile, at);
            for target in referee.figures.standing_on(|square| square == at) {
                referee.steps.push(Step::Wound(Blow { target, by, damage, cause: Cause::Blast, impact }));
            }
        }
        if referee.occupancy.has_nest(at) && profile.is(WeaponTrait::DestroysNests) {
            referee.steps.push(Step::ScorchNest(NestHit { by, weapon, at }));
        }
    }
}
