//! Area weapons: the throw, the scatter and the blast.

use bevy_ecs::prelude::*;

use super::fate;
use super::shooting::roll_to_hit;
use crate::battle::state::Referee;
use crate::battle::steps::{Blow, Impact, Step};
use crate::battle::{Cause, Event, Peril, blast_damage, plan_throw};
use crate::board::{COMPASS, Square};
use crate::content::{FigureId, WeaponId, WeaponTrait};

pub fn throw(In((figure, weapon, at, reroll)): In<(FigureId, WeaponId, Square, bool)>, mut referee: Referee) {
    let thrower = referee.figures.get(figure);
    let Ok(throw) = plan_throw(&referee.occupancy, thrower, referee.level.catalogue.weapon(weapon), at) else {
        return;
    };

    let Some(needed) = throw.needed else {
        referee.tell(Event::Flame { figure, weapon, squares: throw.squares.clone() });
        referee.steps.push(Step::Engulf { by: Some(figure), weapon, squares: throw.squares, centre: None });
        return;
    };
    let (roll, second, hit) = roll_to_hit(&mut referee.dice, needed);
    referee.tell(Event::Throw { figure, weapon, at, roll, second, needed, hit, reroll });
    let land = Step::Land { figure, weapon, at, hit };
    let again = Step::Throw { figure, weapon, at, reroll: true };
    if hit { referee.steps.push(land) } else { fate::fail(&mut referee, figure, Peril::MissedThrow, again, Some(land)) }
}

pub fn land(In((figure, weapon, at, hit)): In<(FigureId, WeaponId, Square, bool)>, mut referee: Referee) {
    let thrower = referee.figures.get(figure).clone();
    let mut lands = at;
    if !hit {
        let direction = referee.dice.die(8);
        let distance = referee.dice.roll(thrower.quality.scatter()).total;
        let path = referee.occupancy.scatter(at, COMPASS[direction as usize - 1], distance);
        lands = path.last().copied().unwrap_or(at);
        referee.tell(Event::Scatter { from: at, direction, distance, path });
    }

    detonate(Some(figure), weapon, lands, &mut referee);
    if !hit {
        referee.steps.push(Step::StrikeHull { weapon, from: thrower.at, at: lands, by: Some(figure) });
    }
}

/// An area weapon goes off. One that a level's event sets off is nobody's doing.
pub fn detonate(by: Option<FigureId>, weapon: WeaponId, lands: Square, referee: &mut Referee) {
    let level = referee.level.0.clone();
    let profile = level.catalogue.weapon(weapon);
    let round = referee.progress.round;
    let squares = referee.occupancy.blast(lands, profile.radius.unwrap_or(0));
    if profile.is(WeaponTrait::NeedsAir) && referee.hazards.is_vacuum(&level, lands, round) {
        referee.tell(Event::Dud { weapon, at: lands });
    } else if profile.is(WeaponTrait::Gas) {
        let until = round + 1;
        referee.tell(Event::Gas { weapon, at: lands, squares: squares.clone(), until, by });
        let gassed = |target| {
            Step::Gassed(Blow {
                target,
                by,
                damage: profile.damage,
                cause: Cause::Gas,
                impact: Impact::of(profile, lands),
            })
        };
        referee.steps.push_all(referee.figures.standing_on(|at| squares.contains(&at)).into_iter().map(gassed));
    } else {
        referee.tell(Event::Blast { weapon, at: lands, squares: squares.clone() });
        referee.steps.push(Step::Engulf { by, weapon, squares, centre: Some(lands) });
    }
}

type Engulfing = (Option<FigureId>, WeaponId, Vec<Square>, Option<Square>);

/// A wound roll on everyone there, friend or foe, blip or figure, and on any nest.
pub fn engulf(In((by, weapon, squares, centre)): In<Engulfing>, mut referee: Referee) {
    let profile = referee.level.catalogue.weapon(weapon);
    let impact = centre.or(by.map(|by| referee.figures.get(by).at)).and_then(|from| Impact::of(profile, from));
    for at in squares {
        let damage = blast_damage(&referee.occupancy, profile, at);
        let victims = if referee.occupancy.is_occupied(at) {
            referee.figures.standing_on(|square| square == at)
        } else {
            Vec::new()
        };
        referee.steps.push_all(
            victims.into_iter().map(|target| Step::Wound(Blow { target, by, damage, cause: Cause::Blast, impact })),
        );
        if referee.occupancy.has_nest(at) && profile.is(WeaponTrait::DestroysNests) {
            referee.steps.push(Step::ScorchNest { by, weapon, at });
        }
    }
}
