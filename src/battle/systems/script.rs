//! When a level's events happen. A trigger makes an event due, and those that are due happen one at a time, as listed.

use bevy_ecs::prelude::In;
use rustc_hash::FxHashSet;

use super::{effects, objectives};
use crate::battle::state::{Countdown, Effect, EventState, Pending, Referee};
use crate::battle::steps::Step;
use crate::battle::{Event, Presence};
use crate::board::Square;
use crate::content::{FigureId, Name, Side, Trigger};

/// Sets off the events of this round or, with a salvager that has just come to a square, those of its room.
pub fn set_off(In(walker): In<Option<FigureId>>, mut referee: Referee) {
    let deck = referee.level.deck.clone();
    let round = referee.progress.round;
    let is_new_round = walker.is_none();
    let walker = walker.and_then(|id| referee.figures.in_play(id)).cloned();
    if let Some(walker) = &walker {
        objectives::arrive(walker, &mut referee);
    }
    // One that is passing a friend cannot stop, and might walk on into whatever the event brings.
    let walker = walker.filter(|walker| !referee.occupancy.is_shared(walker.at));
    let room = walker.as_ref().and_then(|walker| deck.section_at(walker.at));
    let is_set_off = |_: &Referee, trigger: &Trigger| match *trigger {
        Trigger::Round(due) => is_new_round && due <= round,
        Trigger::Enter(at) => room.is_some() && deck.section_at(at) == room,
        _ => false,
    };
    let by = walker.map(|walker| walker.side);
    if make_due(&mut referee, by, is_set_off) || is_new_round {
        referee.wake_script(by);
    }
}

pub fn use_console(In((figure, at)): In<(FigureId, Square)>, mut referee: Referee) {
    let by = Some(referee.figures.get(figure).side);
    referee.tell(Event::ConsoleUsed { figure, at });
    make_due(&mut referee, by, |_, trigger| matches!(trigger, Trigger::Use(console) if console.at == at));
    referee.wake_script(by);
}

/// The ids of the events that have happened, and of the objectives that are met.
fn past_ids(referee: &Referee) -> FxHashSet<Name> {
    let events = referee.script.events.iter().filter(|pending| pending.has_happened).filter_map(|pending| pending.id);
    let aims = referee.level.objectives.iter().zip(&referee.progress.objectives);
    let met = aims.filter(|(_, state)| state.done).filter_map(|(objective, _)| objective.id);
    events.chain(met).collect()
}

/// True if any was waiting for this.
fn make_due(referee: &mut Referee, by: Option<Side>, is_set_off: impl Fn(&Referee, &Trigger) -> bool) -> bool {
    let mut has_any = false;
    for index in 0..referee.script.events.len() {
        let pending = &referee.script.events[index];
        if pending.stage == EventState::Waiting && is_set_off(referee, &pending.trigger) {
            let round = referee.progress.round + pending.timing.delay;
            referee.script.events[index].stage = EventState::Due { round, by, is_shown: false };
            has_any = true;
        }
    }
    has_any
}

/// Each trigger works once, and a repeat waits for a new round, so this comes to an end.
pub fn follow(In(by): In<Option<Side>>, mut referee: Referee) {
    let past = past_ids(&referee);
    make_due(&mut referee, by, |referee, trigger| match trigger {
        Trigger::After(ids) => ids.iter().all(|id| past.contains(id)),
        &Trigger::Falls(id) => {
            referee.figures.in_any_order().any(|one| one.id == id && one.presence == Presence::Fallen)
        }
        _ => false,
    });
    for index in 0..referee.script.events.len() {
        let Pending { timing, stage, .. } = referee.script.events[index];
        let is_stopped = timing.unless.is_some_and(|id| past.contains(&id));
        if is_stopped {
            referee.script.events[index].stage = EventState::Over;
        }
        let EventState::Due { round, by, is_shown } = stage else { continue };
        let countdown = timing.countdown.map(|name| Countdown { name, rounds: round - referee.progress.round });
        if !is_stopped && round > referee.progress.round {
            if !is_shown && let Some(countdown) = countdown {
                referee.tell(Event::Countdown(countdown));
            }
            referee.script.events[index].stage = EventState::Due { round, by, is_shown: true };
            continue;
        }
        if is_shown && let Some(countdown) = countdown {
            referee.tell(Event::CountdownOver { countdown, stopped: is_stopped });
        }
        if !is_stopped {
            happen(index, by, &mut referee);
            return;
        }
    }
}

fn happen(index: usize, by: Option<Side>, referee: &mut Referee) {
    let round = referee.progress.round;
    let pending = &mut referee.script.events[index];
    if !pending.has_happened {
        pending.has_happened = true;
        pending.done_by = by;
    }
    let effects = match pending.timing.repeat {
        Some(rounds) => {
            pending.stage = EventState::Due { round: round + rounds, by, is_shown: false };
            pending.effects.clone()
        }
        None => {
            pending.stage = EventState::Over;
            std::mem::take(&mut pending.effects)
        }
    };
    // Each of these is a step of its own, so that it finds what the one before has left.
    let is_a_step =
        |effect: &Effect| matches!(effect, Effect::Counter(..) | Effect::Nest(_) | Effect::Blast(..) | Effect::End(_));
    let (last, first): (Vec<_>, _) = effects.into_iter().partition(is_a_step);
    for effect in first {
        effects::perform(effect, referee);
    }
    objectives::catch_up(referee);
    referee.steps.halt(None);
    referee.steps.push(Step::Reveal(None));
    referee.steps.push_all(last.into_iter().map(Step::Perform));
    referee.wake_script(by);
}
