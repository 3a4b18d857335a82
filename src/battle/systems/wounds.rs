//! Wounds, falling and nerve.

use bevy_ecs::prelude::*;

use super::blips::reveal;
use super::objectives;
use crate::battle::arithmetic::{Graze, graze};
use crate::battle::state::{Figures, Presence, Referee};
use crate::battle::steps::{Blow, Step};
use crate::battle::{Cause, Event, PANIC_AP, SuitState, Turn, WoundResult, toughness};
use crate::content::{Dice, FigureId, KindTrait};

const NERVE: i32 = 4;
const LEADER_RANGE: i32 = 4;

pub fn roll_to_wound(In(Blow { target, by, damage, cause }): In<Blow>, mut figures: Figures, mut referee: Referee) {
    let Some(victim) = figures.in_play(target) else { return };
    reveal(target, &mut figures, &mut referee);
    referee.steps.halt(Some(target));
    let roll = referee.dice.roll(damage);
    let result = WoundResult::of(&referee.level, &victim, cause, roll.total);
    let grazed = graze(&referee.level, &victim, cause, roll.total);
    let wounds_left = match result {
        WoundResult::InstantDeath => 0,
        WoundResult::Wound => victim.wounds - 1,
        WoundResult::Unharmed | WoundResult::ArmourSave => victim.wounds,
    };
    figures.edit(target).health.wounds = wounds_left;
    let toughness = toughness(&referee.level, &victim, cause);
    referee.log.tell(Event::WoundRoll { target, by, roll, toughness, result, wounds_left });
    let mut death = (wounds_left <= 0).then_some(cause);
    match grazed {
        Some(Graze::Suit) => {
            let mut suit = figures.edit(target).suit;
            (suit.state, suit.failed) = (SuitState::Damaged, Some(referee.progress.round));
            referee.log.tell(Event::Suit { figure: target, state: SuitState::Damaged });
        }
        Some(Graze::BreathingGear) => {
            let roll = referee.dice.die(6);
            death = (roll <= 3).then_some(Cause::AlienAir);
            referee.log.tell(Event::BreathingGear { figure: target, roll, holds: death.is_none() });
        }
        None => {}
    }
    referee.steps.push(death.map_or(Step::Nerve(target), |cause| Step::Fall { figure: target, by, cause }));
}

/// When a leader falls, its squad tests its nerve.
pub fn fall(
    In((figure, by, cause)): In<(FigureId, Option<FigureId>, Cause)>,
    mut figures: Figures,
    mut referee: Referee,
) {
    let Some(fallen) = figures.in_play(figure) else { return };
    reveal(figure, &mut figures, &mut referee);
    figures.remove(figure, Presence::Fallen);
    referee.log.tell(Event::Fell { figure, by, cause });
    objectives::fall(&fallen, by.map(|killer| figures.get(killer).side), &mut referee);
    referee.steps.push(Step::DropAll(figure));
    if referee.level.catalogue.kind(fallen.kind).is(KindTrait::Leader) {
        let squad =
            figures.aboard().filter(|parts| parts.profile.side == fallen.side && parts.ap.squad == fallen.squad);
        referee.steps.push_all(squad.map(|parts| Step::Nerve(parts.profile.id)));
    }
}

/// D6 + quality, +1 near its leader, 4 or more. Failing, it loses its watch and has 3 AP in this activation or its next.
pub fn test_nerve(In(figure): In<FigureId>, mut figures: Figures, mut referee: Referee) {
    let catalogue = &referee.level.catalogue;
    let Some(shaken) = figures.in_play(figure).filter(|shaken| !shaken.blip) else { return };
    if [KindTrait::Machine, KindTrait::Creature].iter().any(|&fearless| catalogue.kind(shaken.kind).is(fearless)) {
        return;
    }
    let is_steadied = figures.aboard().any(|parts| {
        parts.profile.side == shaken.side
            && parts.profile.id != figure
            && parts.blip.0.is_none()
            && parts.position.at.distance(shaken.at) <= LEADER_RANGE
            && catalogue.kind(parts.profile.kind).is(KindTrait::Leader)
    });
    let roll = referee.dice.roll(Dice::D6.plus(shaken.quality.bonus() + i32::from(is_steadied)));
    let passed = roll.total >= NERVE;
    referee.log.tell(Event::Nerve { figure, roll, passed });
    if !passed {
        let mut parts = figures.edit(figure);
        parts.watch.0 = None;
        parts.ap.panicked = shaken.turn != Turn::Acting;
        parts.ap.left = if parts.ap.panicked { 0 } else { shaken.ap.min(PANIC_AP - shaken.spent).max(0) };
    }
}
