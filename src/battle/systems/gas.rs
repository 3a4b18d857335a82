//! Gas, which lasts to the end of the round after it lands.

use bevy_ecs::prelude::*;

use crate::battle::state::{Figures, Hazards, Progress, Referee};
use crate::battle::steps::{Blow, Step, Steps};
use crate::battle::{Cause, is_gasproof};
use crate::content::FigureId;

/// At the end of each round, everyone in a cloud breathes it.
pub fn linger(figures: Figures, hazards: Res<Hazards>, mut steps: ResMut<Steps>) {
    steps.push_all(figures.standing_on(|at| hazards.has_gas(at)).into_iter().map(Step::BreatheGas));
}

pub fn breathe(In(target): In<FigureId>, figures: Figures, mut referee: Referee) {
    let Some(victim) = figures.in_play(target) else { return };
    let Some(cloud) = referee.hazards.gas_at(&referee.level, victim.at) else { return };
    let damage = referee.level.catalogue.weapon(cloud.weapon).damage;
    let blow = Blow { target, by: cloud.by, damage, cause: Cause::Gas };
    referee.steps.push(Step::Gassed(blow));
}

/// A wound roll that ignores armour, at most once a round.
pub fn poison(In(blow): In<Blow>, mut figures: Figures, mut referee: Referee) {
    let Some(victim) = figures.in_play(blow.target) else { return };
    if victim.gassed < referee.progress.round && !is_gasproof(&referee.level, &victim) {
        figures.edit(victim.id).health.gassed = referee.progress.round;
        referee.steps.push(Step::Wound(blow));
    }
}

pub fn thin(mut hazards: ResMut<Hazards>, progress: Res<Progress>) {
    hazards.gas.retain(|cloud| cloud.until > progress.round);
}
