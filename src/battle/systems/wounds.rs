//! Wounds, falling and nerve.

use bevy_ecs::prelude::*;

use super::blips::reveal;
use super::{fate, objectives};
use crate::battle::arithmetic::{Graze, graze};
use crate::battle::state::{Figures, Presence, Referee};
use crate::battle::steps::{Blow, Step};
use crate::battle::{Cause, Choice, Event, PANIC_AP, Peril, SuitState, Turn, WoundResult, toughness};
use crate::content::{Dice, FigureId, KindTrait};

const NERVE: i32 = 4;
const LEADER_RANGE: i32 = 4;

/// A character may pass a shot's hit to a friend, before the wound roll.
pub fn take_hit(In(blow): In<Blow>, figures: Figures, mut referee: Referee) {
    let Some(victim) = figures.in_play(blow.target) else { return };
    let pass = |passed: Blow| (Choice::PassHit { to: passed.target }, vec![Step::Wound(passed)]);
    let burns = fate::passes(&figures, &victim, blow).into_iter().map(pass).collect();
    let fate_offer = (Peril::Hit, fate::is_deadly(&referee, &victim, blow));
    fate::offer(&mut referee, &victim, fate_offer, burns, vec![Step::Wound(blow)]);
}

pub fn roll_to_wound(In(blow): In<Blow>, mut figures: Figures, mut referee: Referee) {
    let Blow { target, by, damage, cause } = blow;
    let Some(mut victim) = figures.in_play(target) else { return };
    reveal(target, &mut figures, &mut referee);
    victim.blip = false;
    referee.steps.halt(Some(target));
    let roll = referee.dice.roll(damage);
    let result = WoundResult::of(&referee.level, &victim, cause, roll.total);
    let settle = Step::Settle { blow, grazed: graze(&referee.level, &victim, cause, roll.total) };
    let wounds_left = match result {
        WoundResult::InstantDeath => 0,
        WoundResult::Wound => victim.wounds - 1,
        WoundResult::Unharmed | WoundResult::ArmourSave => victim.wounds,
    };
    figures.edit(target).health.wounds = wounds_left;
    let toughness = toughness(&referee.level, &victim, cause);
    referee.log.tell(Event::WoundRoll { target, by, roll, toughness, result, wounds_left, gas: cause == Cause::Gas });

    if wounds_left == victim.wounds {
        // Gas makes its own roll, which is not its thrower's to make again.
        let attacker = by.filter(|_| cause != Cause::Gas).and_then(|id| figures.in_play(id));
        match attacker.filter(|attacker| attacker.side != victim.side) {
            Some(attacker) => {
                fate::fail(&mut referee, &attacker, Peril::FailedToWound, Step::Wound(blow), Some(settle))
            }
            None => referee.steps.push(settle),
        }
        return;
    }
    let slain = result == WoundResult::InstantDeath;
    let mut burns = Vec::from_iter(slain.then(|| cheat_death(target)));
    if cause == Cause::Melee {
        let pass = |blow: Blow| (Choice::PassWound { to: blow.target }, vec![Step::Suffer { blow, slain }]);
        burns.extend(fate::passes(&figures, &victim, blow).into_iter().map(pass));
    }
    let peril = if slain { Peril::InstantDeath } else { Peril::Wounded };
    fate::offer(&mut referee, &victim, (peril, wounds_left <= 0), burns, vec![settle]);
}

fn cheat_death(figure: FigureId) -> (Choice, Vec<Step>) {
    (Choice::CheatDeath, vec![Step::Nerve(figure)])
}

/// A passed wound is as bad for the friend as it would have been for the character. It cannot be passed again.
pub fn suffer(In((blow, slain)): In<(Blow, bool)>, mut figures: Figures, mut referee: Referee) {
    reveal(blow.target, &mut figures, &mut referee);
    let mut health = figures.edit(blow.target).health;
    health.wounds = if slain { 0 } else { health.wounds - 1 };
    referee.log.tell(Event::WoundPassed { target: blow.target, wounds_left: health.wounds });
    let burns = Vec::from_iter(slain.then(|| cheat_death(blow.target)));
    let settle = vec![Step::Settle { blow, grazed: None }];
    fate::offer(&mut referee, &figures.get(blow.target), (Peril::InstantDeath, true), burns, settle);
}

pub fn settle(In((blow, grazed)): In<(Blow, Option<Graze>)>, mut figures: Figures, mut referee: Referee) {
    let Blow { target: figure, by, cause, .. } = blow;
    if grazed == Some(Graze::Suit) {
        let mut suit = figures.edit(figure).suit;
        (suit.state, suit.failed, suit.torn_by) = (SuitState::Damaged, Some(referee.progress.round), by);
        referee.log.tell(Event::Suit { figure, state: SuitState::Damaged, by });
    }
    referee.steps.push(match grazed {
        Some(Graze::BreathingGear) => Step::TestBreathingGear(blow),
        _ if figures.edit(figure).health.wounds <= 0 => Step::Fall { figure, by, cause },
        _ => Step::Nerve(figure),
    });
}

pub fn test_breathing_gear(In(blow): In<Blow>, figures: Figures, mut referee: Referee) {
    let (figure, roll) = (blow.target, referee.dice.die(6));
    let holds = roll > 3;
    referee.log.tell(Event::BreathingGear { figure, roll, holds });
    if holds {
        return referee.steps.push(Step::Nerve(figure));
    }
    let again = vec![(Choice::Reroll, vec![Step::TestBreathingGear(blow)])];
    let death = vec![Step::Fall { figure, by: blow.by, cause: Cause::AlienAir }];
    fate::offer(&mut referee, &figures.get(figure), (Peril::FailedBreathingGear, true), again, death);
}

/// `by` is the one answer to who did it, for the score, the report and the campaign. When a leader falls, its squad tests its nerve.
pub fn fall(
    In((figure, by, cause)): In<(FigureId, Option<FigureId>, Cause)>,
    mut figures: Figures,
    mut referee: Referee,
) {
    let Some(fallen) = figures.in_play(figure) else { return };
    reveal(figure, &mut figures, &mut referee);
    figures.remove(figure, Presence::Fallen);
    referee.log.tell(Event::Fell { figure, by, cause });
    let killer = by.map(|killer| figures.get(killer).side);
    objectives::fall(&fallen, killer, &mut referee);
    if let Some(team) = killer.filter(|side| referee.level.is_wall() && side.is_team() && !fallen.side.is_team()) {
        referee.score(team, 1);
    }
    referee.steps.push(Step::DropAll(figure));
    if referee.level.catalogue.kind(fallen.kind).is(KindTrait::Leader) {
        let squad =
            figures.aboard().filter(|parts| parts.profile.side == fallen.side && parts.ap.squad == fallen.squad);
        referee.steps.push_all(squad.map(|parts| Step::Nerve(parts.profile.id)));
    }
}

/// D6 + quality, +1 near its leader, 4 or more.
pub fn test_nerve(In(figure): In<FigureId>, figures: Figures, mut referee: Referee) {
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
    let is_bereaved = referee.level.party(shaken.side).is_some_and(|party| party.shaken);
    let bonus = shaken.quality.bonus() + i32::from(is_steadied) - i32::from(is_bereaved);
    let roll = referee.dice.roll(Dice::D6.plus(bonus));
    let passed = roll.total >= NERVE;
    referee.log.tell(Event::Nerve { figure, roll, passed });
    if !passed {
        fate::fail(&mut referee, &shaken, Peril::FailedNerve, Step::Nerve(figure), Some(Step::Panic(figure)));
    }
}

/// It loses its watch, and has 3 AP in this activation or its next.
pub fn panic(In(figure): In<FigureId>, mut figures: Figures) {
    let mut parts = figures.edit(figure);
    parts.watch.0 = None;
    parts.ap.panicked = parts.ap.turn != Turn::Acting;
    parts.ap.left = if parts.ap.panicked { 0 } else { parts.ap.left.min(PANIC_AP - parts.ap.spent).max(0) };
}
