//! Shots and melee, up to the wound roll.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::Referee;
use crate::battle::steps::{Blow, FireRound, Impact, MeleeRound, Shot, Step, StrayShot};
use crate::battle::{
    Cause, Choice, Event, FateOffer, Figure, HIT_DIE, Peril, ToHit, aim, counter_margin, melee_dice, struck_squares,
};
use crate::content::FigureId;

pub fn shoot(In(shot): In<Shot>, mut referee: Referee) {
    let figure = referee.figures.get(shot.figure);
    let target = referee.figures.get(shot.target);
    let Ok(aim) = aim(&referee.level, &referee.occupancy, figure, target, shot.mode, shot.opportunity) else {
        return;
    };
    referee.steps.push(Step::FireRound(FireRound { shot, weapon: aim.weapon, needed: aim.needed, reroll: false }));
}

/// One roll to hit, even for a burst.
pub fn fire_round(In(round): In<FireRound>, mut referee: Referee) {
    let FireRound { shot, weapon, needed, reroll } = round;
    let Shot { figure, target, mode, opportunity } = shot;
    let Some(&Figure { at, .. }) = referee.figures.in_play(target) else { return };
    let Some(shooter) = referee.figures.in_play(figure).cloned() else { return };
    let from = shooter.at;
    let roll = ToHit::new(referee.dice.die(HIT_DIE), needed);
    referee.tell(Event::Shot { figure, target, roll, opportunity, reroll });
    let by = Some(figure);
    if !roll.hit {
        let again = Step::FireRound(FireRound { reroll: true, ..round });
        let stray = Step::StrikeHull(StrayShot { weapon, from, at, by });
        fate::fail(&mut referee, figure, Peril::MissedShot, again, Some(stray));
        return;
    }
    let level = referee.level.shared();
    let gun = level.catalogue.weapon(weapon);
    let blow = Blow { target, by, damage: gun.damage, cause: Cause::Shot, impact: Impact::of(gun, from) };
    for square in struck_squares(&referee.occupancy, &shooter, gun, at, mode) {
        let struck = if square == at { vec![target] } else { referee.figures.standing_on(|at| at == square) };
        referee.steps.push_all(struck.into_iter().map(|target| Step::Hit(Blow { target, ..blow })));
    }
}

/// The higher roll makes a wound roll, though it takes a clear win to strike back at a creature. A tie does nothing.
pub fn fight(In(round): In<MeleeRound>, mut referee: Referee) {
    let MeleeRound { figure, target, opportunity, attack, defence } = round;
    let attacker = referee.figures.get(figure);
    let defender = referee.figures.get(target);
    let fresh = MeleeRound::new(figure, target, opportunity);
    let margin = counter_margin(&referee.level, attacker);
    let attack = attack.unwrap_or_else(|| referee.dice.roll(melee_dice(&referee.level, attacker)));
    let defence = defence.unwrap_or_else(|| referee.dice.roll(melee_dice(&referee.level, defender)));
    referee.tell(Event::Fight { figure, target, attack: attack.clone(), defence: defence.clone(), opportunity });
    // The loser may re-roll its own dice, against the same roll.
    let lead = attack.total - defence.total;
    if lead > 0 {
        lose_fight(target, figure, MeleeRound { attack: Some(attack), ..fresh }, &mut referee);
    } else if -lead >= margin {
        lose_fight(figure, target, MeleeRound { defence: Some(defence), ..fresh }, &mut referee);
    }
}

fn lose_fight(loser: FigureId, winner: FigureId, again: MeleeRound, referee: &mut Referee) {
    let damage = referee.level.catalogue.kind(referee.figures.get(winner).kind).melee_damage;
    let blow = Blow { target: loser, by: Some(winner), damage, cause: Cause::Melee, impact: None };
    let offer = FateOffer { figure: loser, peril: Peril::LostFight, deadly: fate::is_deadly(referee, blow) };
    fate::offer(referee, offer, vec![(Choice::Reroll, vec![Step::Fight(again)])], vec![Step::Wound(blow)]);
}
