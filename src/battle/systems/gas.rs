//! Gas, which lasts to the end of the round after it lands.

use bevy_ecs::prelude::*;

use crate::battle::state::Referee;
use crate::battle::steps::{Blow, Step};
use crate::battle::{Cause, is_gasproof};
use crate::content::FigureId;

/// At the end of each round, everyone in a cloud breathes it.
pub fn linger(mut referee: Referee) {
    let breathers = referee.figures.standing_on(|at| referee.hazards.has_gas(at));
    referee.steps.push_all(breathers.into_iter().map(Step::BreatheGas));
}

pub fn breathe(In(target): In<FigureId>, mut referee: Referee) {
    let Some(victim) = referee.figures.in_play(target) else { return };
    let Some(cloud) = referee.hazards.gas_at(&referee.level, victim.at) else { return };
    let damage = referee.level.catalogue.weapon(cloud.weapon).damage;
    referee.steps.push(Step::Gassed(Blow { target, by: cloud.by, damage, cause: Cause::Gas, impact: None }));
}

/// A wound roll that ignores armour, at most once a round.
pub fn poison(In(blow): In<Blow>, mut referee: Referee) {
    let Some(victim) = referee.figures.in_play(blow.target) else { return };
    if victim.gassed < referee.progress.round && !is_gasproof(&referee.level, victim) {
        referee.steps.push(Step::Wound(blow));
    }
}
