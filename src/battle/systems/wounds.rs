//! Wounds, falling and nerve.

use bevy_ecs::prelude::*;

use super::blips::reveal;
use super::{abilities, belongings, fallen, fate, objectives};
use crate::battle::arithmetic::{Graze, graze};
use crate::battle::state::{Presence, Referee};
use crate::battle::steps::{Blow, Branch, Fall, Step};
use crate::battle::{Cause, Choice, Event, FateOffer, NERVE, Peril, Plight, SuitState, WoundResult, toughness};
use crate::content::{Dice, FigureId, KindTrait};

const LEADER_RANGE: i32 = 4;

/// A character may pass a shot's hit to a friend, before the wound roll.
pub fn take_hit(In(blow): In<Blow>, mut referee: Referee) {
    if referee.figures.in_play(blow.target).is_none() {
        return;
    }
    let pass = |passed: Blow| (Choice::PassHit { to: passed.target }, vec![Step::Wound(passed)]);
    let burns = fate::passes(&referee, blow).into_iter().map(pass).collect();
    let offer = FateOffer { figure: blow.target, peril: Peril::Hit, deadly: fate::is_deadly(&referee, blow) };
    fate::offer(&mut referee, offer, burns, vec![Step::Wound(blow)]);
}

pub fn roll_to_wound(In(blow): In<Blow>, mut referee: Referee) {
    let Blow { target, by, damage, cause, .. } = blow;
    let Some(victim) = referee.figures.in_play(target).cloned() else { return };
    reveal(target, &mut referee);
    referee.steps.halt(Some(target));
    let roll = referee.dice.roll(damage);
    let result = WoundResult::of(&referee.level, &victim, cause, roll.total);
    let slain = result == WoundResult::InstantDeath;
    let settle = Step::Settle { blow, grazed: graze(&referee.level, &victim, cause, roll.total), slain };
    let wounds_left = match result {
        WoundResult::InstantDeath => 0,
        WoundResult::Wound => victim.wounds - 1,
        WoundResult::Unharmed | WoundResult::ArmourSave => victim.wounds,
    };
    let toughness = toughness(&referee.level, &victim, cause);
    referee.tell(Event::WoundRoll { target, by, roll, toughness, result, wounds_left, gas: cause == Cause::Gas });

    if wounds_left == victim.wounds {
        // Gas makes its own roll, which is not its thrower's to make again.
        if cause != Cause::Gas
            && let Some(attacker) = by
            && referee.figures.in_play(attacker).is_some_and(|attacker| attacker.side != victim.side)
        {
            fate::fail(&mut referee, attacker, Peril::FailedToWound, Step::Wound(blow), Some(settle));
        } else {
            referee.steps.push(settle);
        }
        return;
    }
    let mut burns = if slain { vec![cheat_death(target)] } else { Vec::new() };
    if cause == Cause::Melee {
        let pass = |blow: Blow| (Choice::PassWound { to: blow.target }, vec![Step::Suffer { blow, slain }]);
        burns.extend(fate::passes(&referee, blow).into_iter().map(pass));
    }
    let peril = if slain { Peril::InstantDeath } else { Peril::Wounded };
    fate::offer(&mut referee, FateOffer { figure: target, peril, deadly: wounds_left <= 0 }, burns, vec![settle]);
    if let Some(fork) = &mut referee.steps.fork {
        fork.wounds = victim.wounds;
    }
}

fn cheat_death(figure: FigureId) -> Branch {
    (Choice::CheatDeath, vec![Step::Nerve(figure)])
}

/// A passed wound is as bad for the friend as it would have been for the character. It cannot be passed again.
pub fn suffer(In((blow, slain)): In<(Blow, bool)>, mut referee: Referee) {
    reveal(blow.target, &mut referee);
    let wounds_left = if slain { 0 } else { referee.figures.get(blow.target).wounds - 1 };
    referee.tell(Event::WoundPassed { target: blow.target, wounds_left });
    let burns = if slain { vec![cheat_death(blow.target)] } else { Vec::new() };
    let settle = vec![Step::Settle { blow, grazed: None, slain }];
    let offer = FateOffer { figure: blow.target, peril: Peril::InstantDeath, deadly: true };
    fate::offer(&mut referee, offer, burns, settle);
}

pub fn settle(In((blow, grazed, slain)): In<(Blow, Option<Graze>, bool)>, mut referee: Referee) {
    let Blow { target: figure, by, cause, .. } = blow;
    if grazed == Some(Graze::Suit) {
        referee.tell(Event::Suit { figure, state: SuitState::Damaged, by });
    }
    if grazed == Some(Graze::BreathingGear) {
        referee.steps.push(Step::TestBreathingGear(blow));
    } else if referee.figures.get(figure).wounds <= 0 {
        referee.steps.push(Step::Fall(Fall { figure, by, cause, slain }));
    } else {
        referee.steps.push(Step::Nerve(figure));
    }
    if let Some(impact) = blow.impact {
        referee.steps.push(Step::Stagger(figure, impact));
    }
}

pub fn test_breathing_gear(In(blow): In<Blow>, mut referee: Referee) {
    let figure = blow.target;
    let roll = referee.dice.die(6);
    let holds = roll > 3;
    referee.tell(Event::BreathingGear { figure, roll, holds });
    if holds {
        referee.steps.push(Step::Nerve(figure));
        return;
    }
    let again = vec![(Choice::Reroll, vec![Step::TestBreathingGear(blow)])];
    let death = vec![Step::Fall(Fall { figure, by: blow.by, cause: Cause::AlienAir, slain: true })];
    fate::offer(&mut referee, FateOffer { figure, peril: Peril::FailedBreathingGear, deadly: true }, again, death);
}

/// `by` is the one answer to who did it, for the score, the report and the campaign. When a leader falls, its squad tests its nerve.
pub fn fall(In(fall): In<Fall>, mut referee: Referee) {
    let Fall { figure, by, cause, slain } = fall;
    let Some(fallen) = referee.figures.in_play(figure).cloned() else { return };
    reveal(figure, &mut referee);
    fallen::release(&fallen, Plight::Lying, &mut referee);
    let lies = !slain && fallen::can_lie(&referee.level, &fallen);
    referee.tell(Event::Fell { figure, by, cause, lies });
    let killer = by.map(|killer| referee.figures.get(killer).side);
    objectives::fall(&fallen, killer, &mut referee);
    let killing_team = killer.filter(|side| side.is_team());
    let is_raider = referee.rules.raiders.is_some() && !fallen.side.is_team();
    if is_raider && let Some(team) = killing_team {
        referee.score(team, 1);
    }
    if lies {
        belongings::drop_counters(figure, &mut referee);
        belongings::drop_weapons(fallen.gear.iter().copied(), fallen.at, &mut referee);
    } else {
        referee.steps.push(Step::DropAll(figure));
    }
    if referee.level.catalogue.kind(fallen.kind).is(KindTrait::Leader) {
        let squad =
            referee.figures.with(Presence::Aboard).filter(|one| one.side == fallen.side && one.squad == fallen.squad);
        referee.steps.push_all(squad.map(|one| Step::Nerve(one.id)));
    }
    abilities::on_death(&fallen, &mut referee);
    referee.wake_script(killing_team);
}

/// D6 + quality, +1 near its leader, 4 or more.
pub fn test_nerve(In(figure): In<FigureId>, mut referee: Referee) {
    let catalogue = &referee.level.catalogue;
    let Some(shaken) = referee.figures.in_play(figure).filter(|shaken| !shaken.blip && !shaken.panicked) else {
        return;
    };
    let kind = catalogue.kind(shaken.kind);
    if kind.is(KindTrait::Machine) || kind.is(KindTrait::Creature) {
        return;
    }
    let is_steadied = referee.figures.aboard_in_any_order().any(|one| {
        one.side == shaken.side
            && one.id != figure
            && one.alias.is_none()
            && one.at.distance(shaken.at) <= LEADER_RANGE
            && catalogue.kind(one.kind).is(KindTrait::Leader)
    });
    let is_bereaved = referee.level.party(shaken.side).is_some_and(|party| party.shaken);
    let bonus = shaken.quality.bonus() + i32::from(shaken.edge.nerve) + i32::from(is_steadied) - i32::from(is_bereaved);
    let roll = referee.dice.roll(Dice::D6.plus(bonus));
    let passed = roll.total >= NERVE;
    referee.tell(Event::Nerve { figure, roll, passed });
    if !passed {
        fate::fail(&mut referee, figure, Peril::FailedNerve, Step::Nerve(figure), Some(Step::Panic(figure)));
    }
}
