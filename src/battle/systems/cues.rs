//! A level's events: a message, doors that work themselves, and figures that come aboard.

use bevy_ecs::prelude::*;

use super::air::clear_doorway;
use super::objectives;
use super::reinforcements::bring_team;
use crate::battle::Event;
use crate::battle::state::{Doors, Figures, Referee, Script};
use crate::battle::steps::Step;
use crate::content::{Cue, DoorState, FigureId, Trigger};

/// Sets off the events of this round or, with a salvager that has just stepped, those of its room.
pub fn set_off(
    In(walker): In<Option<FigureId>>,
    mut script: ResMut<Script>,
    mut figures: Figures,
    mut doors: Doors,
    mut referee: Referee,
) {
    let (deck, round) = (referee.level.deck.clone(), referee.progress.round);
    let walker = walker.map(|id| figures.get(id));
    if let Some(walker) = &walker {
        objectives::arrive(walker, &mut referee);
    }
    // One that is passing a friend cannot stop, and might walk on into whatever the event brings.
    let room =
        walker.filter(|walker| !figures.field.is_shared(walker.at)).and_then(|walker| deck.section_at(walker.at));
    let is_due = |(cue, _): &mut (Cue, _)| match cue.trigger {
        Trigger::Round(due) => due <= round,
        Trigger::Enter(at) => room.is_some() && deck.section_at(at) == room,
    };
    for (cue, arrivals) in script.0.extract_if(.., is_due) {
        if let Some(text) = cue.message.clone() {
            referee.log.tell(Event::Message { text });
        }
        work_doors(&cue, &mut figures, &mut doors, &mut referee);
        for figure in arrivals.into_iter().map(|id| figures.get(id)).collect::<Vec<_>>() {
            bring_team(std::slice::from_ref(&figure), &[figure.at], &mut figures, &mut referee);
        }
        referee.steps.halt(None);
        referee.steps.push(Step::Reveal(None));
    }
}

/// A broken door stays broken, and one that shuts pushes out whoever stands in it.
fn work_doors(cue: &Cue, figures: &mut Figures, doors: &mut Doors, referee: &mut Referee) {
    let deck = referee.level.deck.clone();
    for (door, state) in cue.doors.iter().filter_map(|&(at, state)| Some((deck.door_at(at)?, state))) {
        let is_changed = ![DoorState::Broken, state].contains(&doors.get(door).state);
        if is_changed && (!state.is_shut() || clear_doorway(door, None, figures, referee)) {
            doors.set(door, state, &mut figures.field);
            referee.log.tell(Event::Door { figure: None, at: deck.door_squares(door)[0], state });
        }
    }
}
