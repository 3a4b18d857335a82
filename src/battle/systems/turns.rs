//! The round: initiative, alternating activations and action points.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;

use crate::battle::event::InitiativeRoll;
use crate::battle::state::{Activation, Figures, Presence, Referee};
use crate::battle::steps::Step;
use crate::battle::{Event, PANIC_AP, Turn, defender_limit, full_ap};
use crate::content::{FigureId, KindTrait, Side, SquadId};

pub fn start_round(mut figures: Figures, mut referee: Referee) {
    referee.progress.round += 1;
    referee.progress.defender_activations = 0;
    for id in figures.aboard().map(|parts| parts.profile.id).collect::<Vec<_>>() {
        figures.edit(id).ap.turn = Turn::Ready;
    }
    referee.log.tell(Event::Round { round: referee.progress.round });
    referee.steps.push_all([
        Step::RegrowNests,
        Step::Hatch,
        Step::Rescue,
        Step::Wave,
        Step::Reserves,
        Step::CheckScript(None),
        Step::Reveal(None),
    ]);
    if referee.progress.round == 1 {
        // Those who set up are the first in their rooms.
        let salvagers = figures.aboard().filter(|parts| parts.profile.side.is_team());
        referee.steps.push_all(salvagers.map(|parts| Step::Placed(parts.profile.id)));
    } else {
        // An arrival may have met an objective, or died of gas.
        referee.steps.push(Step::Judge { round_over: false });
    }
    referee.steps.push_all([Step::Initiative, Step::NextTurn]);
}

/// A D6 a side, +1 while its leader is in play and no blip. Highest first; ties roll again.
pub fn roll_initiative(figures: Figures, mut referee: Referee) {
    let level = referee.level.0.clone();
    let first = level.first.filter(|_| referee.progress.round == 1);
    let is_led = |side| {
        let mut own = figures.aboard().filter(|parts| parts.profile.side == side && parts.blip.0.is_none());
        own.any(|parts| level.catalogue.kind(parts.profile.kind).is(KindTrait::Leader))
    };
    let rolling = level.sides().filter(|side| Some(*side) != first && !referee.progress.conceded.contains(side));
    let mut rolls: Vec<_> =
        rolling.map(|side| InitiativeRoll { side, rolls: Vec::new(), bonus: is_led(side).into() }).collect();
    let totals = |roll: &InitiativeRoll| roll.rolls.iter().map(|face| face + roll.bonus).collect::<Vec<_>>();
    loop {
        let all: Vec<_> = rolls.iter().map(totals).collect();
        let tied: Vec<_> =
            (0..all.len()).filter(|&one| all.iter().filter(|&other| *other == all[one]).count() > 1).collect();
        if tied.is_empty() {
            break;
        }
        tied.into_iter().for_each(|index| rolls[index].rolls.push(referee.dice.die(6)));
    }
    rolls.sort_by_key(|roll| Reverse(totals(roll)));
    let order: Vec<_> = first.into_iter().chain(rolls.iter().map(|roll| roll.side)).collect();
    rolls.retain(|roll| !roll.rolls.is_empty());
    referee.progress.initiative.clone_from(&order);
    referee.log.tell(Event::Initiative { order, rolls });
}

/// Sides take turns until none has an activation left; then the round ends.
pub fn next_turn(figures: Figures, mut referee: Referee) {
    let squads = figures.aboard().map(|parts| (parts.profile.side, parts.ap.squad));
    let limit = defender_limit(&referee.level, &referee.progress, squads);
    let progress = &mut *referee.progress;
    let can_activate = |side: &Side| {
        (side.is_team() || limit.is_none_or(|limit| progress.defender_activations < limit))
            && figures.aboard().any(|parts| parts.profile.side == *side && parts.ap.turn == Turn::Ready)
    };
    let order = &progress.initiative;
    let after = order.iter().position(|&side| Some(side) == progress.turn).map_or(0, |last| last + 1);
    progress.turn = order.iter().copied().cycle().skip(after).take(order.len()).find(can_activate);
    if progress.turn.is_none() {
        referee.steps.push_all([
            Step::Suffocate,
            Step::SealDoors,
            Step::LingeringGas,
            Step::ThinGas,
            Step::Judge { round_over: true },
            Step::StartRound,
        ]);
    }
}

/// Without `squad`, the figures are a roomful, and become one squad. It keeps the name of any that is wholly among them.
pub fn activate(
    In((side, squad, members)): In<(Side, Option<SquadId>, Vec<FigureId>)>,
    mut figures: Figures,

    mut referee: Referee,
) {
    let is_left_out = |squad| {
        let mut living =
            figures.all().filter(|parts| !matches!(parts.position.presence, Presence::Fallen | Presence::Left));
        living
            .any(|parts| parts.profile.side == side && parts.ap.squad == squad && !members.contains(&parts.profile.id))
    };
    let whole_squad = || members.iter().map(|&id| figures.get(id).squad).find(|&squad| !is_left_out(squad));
    let squad = squad.or_else(whole_squad).unwrap_or_else(|| referee.serials.squad());
    for &id in &members {
        let figure = figures.get(id);
        let full = full_ap(&referee.level, &figure);
        let mut parts = figures.edit(id);
        parts.ap.left = if figure.panicked { full.min(PANIC_AP) } else { full };
        (parts.ap.squad, parts.ap.turn, parts.ap.spent, parts.ap.panicked) = (squad, Turn::Acting, 0, false);
        parts.watch.0 = None;
    }
    referee.progress.activation = Some(Activation { side, squad: Some(squad) });
    referee.progress.defender_activations += usize::from(!side.is_team());
    let known: Vec<_> = members.iter().copied().filter(|&id| !figures.get(id).blip).collect();
    let public = Event::Activated { side, squad: (!known.is_empty()).then_some(squad), figures: known };
    referee.log.confide(side, Event::Activated { side, squad: Some(squad), figures: members }, Some(public));
}

pub fn pay(In((figure, ap)): In<(FigureId, i32)>, mut figures: Figures) {
    figures.edit(figure).ap.pay(ap);
}

/// AP that were neither spent nor banked are lost.
pub fn end_activation(mut figures: Figures, mut referee: Referee) {
    let acting = figures.all().filter(|parts| parts.ap.turn == Turn::Acting);
    for id in acting.map(|parts| parts.profile.id).collect::<Vec<_>>() {
        let mut ap = figures.edit(id).ap;
        (ap.turn, ap.left) = (Turn::Done, 0);
    }
    if let Some(Activation { side, .. }) = referee.progress.activation.take() {
        referee.log.tell(Event::Ended { side });
    }
}
