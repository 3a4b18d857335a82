//! When a level's events happen.

use bevy_ecs::prelude::*;

use super::{effects, objectives};
use crate::battle::state::{Pending, Referee};
use crate::battle::steps::Step;
use crate::content::{FigureId, Trigger};

/// Sets off the events of this round or, with a salvager that has just come to a square, those of its room.
pub fn set_off(In(walker): In<Option<FigureId>>, mut referee: Referee) {
    let (deck, round) = (referee.level.deck.clone(), referee.progress.round);
    let (is_new_round, walker) = (walker.is_none(), walker.and_then(|id| referee.figures.in_play(id)).cloned());
    if let Some(walker) = &walker {
        objectives::arrive(walker, &mut referee);
    }
    // One that is passing a friend cannot stop, and might walk on into whatever the event brings.
    let room =
        walker.filter(|walker| !referee.occupancy.is_shared(walker.at)).and_then(|walker| deck.section_at(walker.at));
    let is_due = |pending: &mut Pending| match pending.trigger {
        Trigger::Round(due) => is_new_round && due <= round,
        Trigger::Enter(at) => room.is_some() && deck.section_at(at) == room,
    };
    for pending in referee.script.0.extract_if(.., is_due).collect::<Vec<_>>() {
        pending.effects.into_iter().for_each(|effect| effects::perform(effect, &mut referee));
        referee.steps.halt(None);
        referee.steps.push(Step::Reveal(None));
    }
}
