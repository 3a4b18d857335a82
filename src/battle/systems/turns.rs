//! The round: initiative, alternating activations and action points.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashSet;

use crate::battle::rolls::InitiativeRoll;
use crate::battle::state::{Activation, Presence, Referee, Roller};
use crate::battle::steps::{Activating, Step};
use crate::battle::{Event, Turn, defender_limit};
use crate::content::{FigureId, KindTrait, Side, SquadId};

pub fn start_round(mut referee: Referee) {
    referee.tell(Event::Round { round: referee.progress.round + 1 });
    referee.steps.push_all([
        Step::Abilities,
        Step::RegrowNests,
        Step::Hatch,
        Step::Alarm,
        Step::Rescue,
        Step::Wave,
        Step::Reserves,
        Step::CheckScript(None),
        Step::Reveal(None),
    ]);
    if referee.progress.round == 1 {
        // Those who set up are the first in their rooms.
        let salvagers = referee.figures.with(Presence::Aboard).filter(|one| one.side.is_team());
        referee.steps.push_all(salvagers.map(|one| Step::Placed(one.id)));
    } else {
        // An arrival may have met an objective, or died of gas.
        referee.steps.push(Step::Judge { round_over: false });
    }
    referee.steps.push_all([Step::Initiative, Step::NextTurn]);
}

/// A D6 a side, +1 while its leader is in play and no blip. Highest first; ties roll again.
pub fn roll_initiative(mut referee: Referee) {
    let level = referee.level.shared();
    let first = if referee.progress.round == 1 { level.first } else { None };
    let is_led = |side| {
        let mut own = referee.figures.with(Presence::Aboard).filter(|one| one.side == side && one.alias.is_none());
        own.any(|one| level.catalogue.kind(one.kind).is(KindTrait::Leader))
    };
    let rolling = level.sides().filter(|side| Some(*side) != first && !referee.progress.conceded.contains(side));
    let mut rolls: Vec<_> =
        rolling.map(|side| InitiativeRoll { side, rolls: Vec::new(), bonus: is_led(side).into() }).collect();
    roll_until_untied(&mut rolls, &mut referee.dice);
    rolls.sort_by_key(|roll| Reverse(totals(roll)));
    let order: Vec<_> = first.into_iter().chain(rolls.iter().map(|roll| roll.side)).collect();
    rolls.retain(|roll| !roll.rolls.is_empty());
    referee.tell(Event::Initiative { order, rolls });
}

fn totals(roll: &InitiativeRoll) -> Vec<i32> {
    roll.rolls.iter().map(|face| face + roll.bonus).collect()
}

/// Sides that have yet to roll are tied too, so a side on its own never rolls.
fn roll_until_untied(rolls: &mut [InitiativeRoll], dice: &mut Roller) {
    loop {
        let all: Vec<_> = rolls.iter().map(totals).collect();
        let is_tied = |&one: &usize| all.iter().filter(|&other| *other == all[one]).count() > 1;
        let tied: Vec<_> = (0..all.len()).filter(is_tied).collect();
        if tied.is_empty() {
            return;
        }
        for index in tied {
            rolls[index].rolls.push(dice.die(6));
        }
    }
}

/// Sides take turns until none has an activation left; then the round ends.
pub fn next_turn(mut referee: Referee) {
    let aboard = || referee.figures.aboard_in_any_order();
    let progress = &referee.progress;
    let limit = || defender_limit(*referee.rules, progress, aboard().map(|one| (one.side, one.squad)));
    let can_activate = |side: &Side| {
        (side.is_team() || limit().is_none_or(|limit| progress.defender_activations < limit))
            && aboard().any(|one| one.side == *side && one.turn == Turn::Ready)
    };
    let order = &progress.initiative;
    let after = order.iter().position(|&side| Some(side) == progress.turn).map_or(0, |last| last + 1);
    let side = order.iter().copied().cycle().skip(after).take(order.len()).find(can_activate);
    referee.tell(Event::Turn { side });
    if side.is_none() {
        referee.steps.push_all([
            Step::Suffocate,
            Step::TendFallen,
            Step::SealDoors,
            Step::LingeringGas,
            Step::CountHolds,
            Step::Conclude,
            Step::Judge { round_over: true },
            Step::StartRound,
        ]);
    }
}

/// Without `squad`, the figures are a roomful, and become one squad. It keeps the name of any that is wholly among them.
pub fn activate(In(activating): In<Activating>, mut referee: Referee) {
    let Activating { side, squad, figures } = activating;
    let named = squad.or_else(|| whole_squad_among(&figures, side, &referee));
    let squad = named.unwrap_or_else(|| referee.serials.squad());
    referee.tell(Event::Activated { side, squad: Some(squad), figures });
}

fn whole_squad_among(members: &[FigureId], side: Side, referee: &Referee) -> Option<SquadId> {
    let woken: FxHashSet<_> = members.iter().collect();
    let living =
        referee.figures.in_any_order().filter(|one| !matches!(one.presence, Presence::Fallen | Presence::Left));
    let split: FxHashSet<_> =
        living.filter(|one| one.side == side && !woken.contains(&one.id)).map(|one| one.squad).collect();
    members.iter().map(|&id| referee.figures.get(id).squad).find(|squad| !split.contains(squad))
}

pub fn end_activation(mut referee: Referee) {
    if let Some(Activation { side, .. }) = referee.progress.activation {
        referee.tell(Event::Ended { side });
    }
}
