//! Gas, which lasts to the end of the round after it lands.

use bevy_ecs::prelude::*;

use crate::battle::state::{Figures, Hazards, Progress, Referee};
use crate::battle::steps::{Blow, Step, Steps};
use crate::battle::{Cause, is_gasproof};
use crate::content::FigureId;

/// Everyone in a cloud breathes it: when it lands, and at the end of each round.
pub fn linger(figures: Figures, hazards: Res<Hazards>, mut steps: ResMut<Steps>) {
    let mut inside: Vec<_> = figures.aboard().filter(|parts| hazards.gas_at(parts.position.at).is_some()).collect();
    inside.sort_by_key(|parts| parts.position.at);
    steps.push_all(inside.iter().map(|parts| Step::BreatheGas(parts.profile.id)));
}

/// A wound roll that ignores armour, at most once a round.
pub fn breathe(In(target): In<FigureId>, mut figures: Figures, hazards: Res<Hazards>, mut referee: Referee) {
    let round = referee.progress.round;
    let Some(victim) = figures.in_play(target) else { return };
    let Some(cloud) = hazards.gas_at(victim.at) else { return };
    if victim.gassed < round && !is_gasproof(&referee.level, &victim) {
        figures.edit(target).health.gassed = round;
        let damage = referee.level.catalogue.weapon(cloud.weapon).damage;
        referee.steps.push(Step::Wound(Blow { target, by: None, damage, cause: Cause::Gas }));
    }
}

pub fn thin(mut hazards: ResMut<Hazards>, progress: Res<Progress>) {
    hazards.gas.retain(|cloud| cloud.until > progress.round);
}
