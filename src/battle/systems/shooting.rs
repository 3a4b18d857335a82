//! Shots and melee, up to the wound roll.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::{Referee, Roller};
use crate::battle::steps::{Blow, Bout, Impact, Shot, Step};
use crate::battle::{Cause, Choice, Event, Peril, aim, counter_margin, melee_dice, second_die};
use crate::content::WeaponId;

pub fn shoot(In(shot): In<Shot>, mut referee: Referee) {
    let figure = referee.figures.get(shot.figure);
    let target = referee.figures.get(shot.target);
    let Ok(aim) = aim(&referee.level, &referee.occupancy, figure, target, shot.mode, shot.opportunity) else {
        return;
    };
    referee.steps.push_all((0..aim.shots).map(|_| Step::FireRound {
        shot,
        weapon: aim.weapon,
        needed: aim.needed,
        reroll: false,
    }));
}

/// A burst stops once its target is out, or either has been thrown out of the other's sight.
pub fn fire_round(In((shot, weapon, needed, reroll)): In<(Shot, WeaponId, i32, bool)>, mut referee: Referee) {
    let Shot { figure, target, opportunity, .. } = shot;
    let Some(at) = referee.figures.in_play(target).map(|victim| victim.at) else { return };
    let Some(from) =
        referee.figures.in_play(figure).map(|firer| firer.at).filter(|&from| referee.occupancy.sees(at, from))
    else {
        return;
    };
    let (roll, second, hit) = roll_to_hit(&mut referee.dice, needed);
    referee.tell(Event::Shot { figure, target, roll, second, needed, hit, opportunity, reroll });
    if hit {
        let profile = referee.level.catalogue.weapon(weapon);
        let damage = profile.damage;
        let impact = Impact::of(profile, from);
        return referee.steps.push(Step::Hit(Blow { target, by: Some(figure), damage, cause: Cause::Shot, impact }));
    }
    let again = Step::FireRound { shot, weapon, needed, reroll: true };
    let stray = Step::StrikeHull { weapon, from, at, by: Some(figure) };
    fate::fail(&mut referee, figure, Peril::MissedShot, again, Some(stray));
}

pub fn roll_to_hit(dice: &mut Roller, needed: i32) -> (i32, Option<i32>, bool) {
    let first = dice.die(6);
    let second = (needed > 6 && first == 6).then(|| dice.die(6));
    (first, second, second.map_or(first >= needed, |second| second >= second_die(needed)))
}

/// The higher roll makes a wound roll, though it takes a clear win to strike back at a creature. A tie does nothing.
pub fn fight(In(bout): In<Bout>, mut referee: Referee) {
    let Bout { figure, target, opportunity, attack, defence } = bout;
    let attacker = referee.figures.get(figure);
    let defender = referee.figures.get(target);
    let fresh = Bout::new(figure, target, opportunity);
    let margin = counter_margin(&referee.level, attacker);
    let attack = attack.unwrap_or_else(|| referee.dice.roll(melee_dice(&referee.level, attacker)));
    let defence = defence.unwrap_or_else(|| referee.dice.roll(melee_dice(&referee.level, defender)));
    referee.tell(Event::Fight { figure, target, attack: attack.clone(), defence: defence.clone(), opportunity });
    // The loser may re-roll its own dice, against the same roll.
    let (winner, loser, again) = match attack.total - defence.total {
        1.. => (figure, target, Bout { attack: Some(attack), ..fresh }),
        lead if -lead >= margin => (target, figure, Bout { defence: Some(defence), ..fresh }),
        _ => return,
    };
    let damage = referee.level.catalogue.kind(referee.figures.get(winner).kind).melee_damage;
    let blow = Blow { target: loser, by: Some(winner), damage, cause: Cause::Melee, impact: None };
    let fate_offer = (Peril::LostFight, fate::is_deadly(&referee, blow));
    fate::offer(
        &mut referee,
        loser,
        fate_offer,
        vec![(Choice::Reroll, vec![Step::Fight(again)])],
        vec![Step::Wound(blow)],
    );
}
