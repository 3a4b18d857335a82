//! Shots and melee, up to the wound roll.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::{Referee, Roller};
use crate::battle::steps::{Blow, FireRound, Impact, MeleeRound, Shot, Step, StrayShot};
use crate::battle::{Cause, Choice, Event, FateOffer, Figure, Peril, aim, counter_margin, melee_dice, second_die};
use crate::content::FigureId;

pub fn shoot(In(shot): In<Shot>, mut referee: Referee) {
    let figure = referee.figures.get(shot.figure);
    let target = referee.figures.get(shot.target);
    let Ok(aim) = aim(&referee.level, &referee.occupancy, figure, target, shot.mode, shot.opportunity) else {
        return;
    };
    for _ in 0..aim.shots {
        referee.steps.push(Step::FireRound(FireRound { shot, weapon: aim.weapon, needed: aim.needed, reroll: false }));
    }
}

/// A burst stops once its target is out, or either has been thrown out of the other's sight.
pub fn fire_round(In(round): In<FireRound>, mut referee: Referee) {
    let FireRound { shot, weapon, needed, reroll } = round;
    let Shot { figure, target, opportunity, .. } = shot;
    let Some(&Figure { at, .. }) = referee.figures.in_play(target) else { return };
    let Some(&Figure { at: from, .. }) = referee.figures.in_play(figure) else { return };
    if !referee.occupancy.sees(at, from) {
        return;
    }
    let HitRoll { roll, second, hit } = roll_to_hit(&mut referee.dice, needed);
    referee.tell(Event::Shot { figure, target, roll, second, needed, hit, opportunity, reroll });
    let by = Some(figure);
    if hit {
        let gun = referee.level.catalogue.weapon(weapon);
        let impact = Impact::of(gun, from);
        referee.steps.push(Step::Hit(Blow { target, by, damage: gun.damage, cause: Cause::Shot, impact }));
    } else {
        let again = Step::FireRound(FireRound { reroll: true, ..round });
        let stray = Step::StrikeHull(StrayShot { weapon, from, at, by });
        fate::fail(&mut referee, figure, Peril::MissedShot, again, Some(stray));
    }
}

pub struct HitRoll {
    pub roll: i32,
    /// The die that follows a 6 when more than 6 is needed.
    pub second: Option<i32>,
    pub hit: bool,
}

pub fn roll_to_hit(dice: &mut Roller, needed: i32) -> HitRoll {
    let roll = dice.die(6);
    if needed > 6 && roll == 6 {
        let second = dice.die(6);
        HitRoll { roll, second: Some(second), hit: second >= second_die(needed) }
    } else {
        HitRoll { roll, second: None, hit: roll >= needed }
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
