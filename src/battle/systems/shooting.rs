//! Shots and melee, up to the wound roll.

use std::cmp::Ordering;

use bevy_ecs::prelude::*;

use crate::battle::state::{Figures, Referee, Roller, spend_use};
use crate::battle::steps::{Blow, Shot, Step};
use crate::battle::{Cause, Event, aim, melee_dice};
use crate::content::{FigureId, WeaponId};

pub fn shoot(In(shot): In<Shot>, figures: Figures, mut referee: Referee) {
    let (figure, target) = (figures.get(shot.figure), figures.get(shot.target));
    let Ok(aim) = aim(&referee.level, &figures.field, &figure, &target, shot.mode, shot.opportunity) else { return };
    referee.steps.push_all((0..aim.shots).map(|_| Step::FireRound { shot, weapon: aim.weapon, needed: aim.needed }));
}

/// A burst stops once its target is out.
pub fn fire_round(In((shot, weapon, needed)): In<(Shot, WeaponId, i32)>, mut figures: Figures, mut referee: Referee) {
    let Shot { figure, target, opportunity, .. } = shot;
    let Some(victim) = figures.in_play(target) else { return };
    let kit = figures.edit(figure).kit.into_inner();
    spend_use(&mut kit.weapon, &mut kit.gear, weapon);
    let (roll, second, hit) = roll_to_hit(&mut referee.dice, needed);
    referee.log.tell(Event::Shot { figure, target, roll, second, needed, hit, opportunity });
    let damage = referee.level.catalogue.weapon(weapon).damage;
    referee.steps.push(if hit {
        Step::Wound(Blow { target, by: Some(figure), damage, cause: Cause::Shot })
    } else {
        Step::StrikeHull { weapon, from: figures.get(figure).at, at: victim.at }
    });
}

/// A 7, 8 or 9 takes a 6, and then a 4, 5 or 6 or better on a second die.
pub fn roll_to_hit(dice: &mut Roller, needed: i32) -> (i32, Option<i32>, bool) {
    let first = dice.die(6);
    let second = (needed > 6 && first == 6).then(|| dice.die(6));
    (first, second, second.map_or(first >= needed, |second| second >= needed - 3))
}

/// The higher roll, attacker or not, makes a wound roll. A tie does nothing.
pub fn fight(
    In((figure, target, opportunity)): In<(FigureId, FigureId, bool)>,
    figures: Figures,
    mut referee: Referee,
) {
    let (attacker, defender) = (figures.get(figure), figures.get(target));
    let attack = referee.dice.roll(melee_dice(&referee.level, &attacker));
    let defence = referee.dice.roll(melee_dice(&referee.level, &defender));
    let result = attack.total.cmp(&defence.total);
    referee.log.tell(Event::Fight { figure, target, attack, defence, opportunity });
    let (winner, loser) = match result {
        Ordering::Greater => (attacker, defender),
        Ordering::Less => (defender, attacker),
        Ordering::Equal => return,
    };
    let damage = referee.level.catalogue.kind(winner.kind).melee_damage;
    referee.steps.push(Step::Wound(Blow { target: loser.id, by: Some(winner.id), damage, cause: Cause::Melee }));
}
