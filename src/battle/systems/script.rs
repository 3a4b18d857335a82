//! A level's events: a message, doors that work themselves, and figures that come aboard.

use bevy_ecs::prelude::*;

use super::arrivals::arrive;
use super::doors::force_door;
use super::objectives;
use crate::battle::state::{Doors, Figures, Presence, Referee, Script, UNNUMBERED};
use crate::battle::steps::Step;
use crate::battle::{Event, Placing};
use crate::content::{DoorState, FigureId, ScriptEvent, Trigger};

/// Sets off the events of this round or, with a salvager that has just come to a square, those of its room.
pub fn set_off(
    In(walker): In<Option<FigureId>>,
    mut script: ResMut<Script>,
    mut figures: Figures,
    mut doors: Doors,
    mut referee: Referee,
) {
    let (deck, round) = (referee.level.deck.clone(), referee.progress.round);
    let (is_new_round, walker) = (walker.is_none(), walker.and_then(|id| figures.in_play(id)));
    if let Some(walker) = &walker {
        objectives::arrive(walker, &mut referee);
    }
    // One that is passing a friend cannot stop, and might walk on into whatever the event brings.
    let room =
        walker.filter(|walker| !figures.occupancy.is_shared(walker.at)).and_then(|walker| deck.section_at(walker.at));
    let is_due = |(event, _): &mut (ScriptEvent, _)| match event.trigger {
        Trigger::Round(due) => is_new_round && due <= round,
        Trigger::Enter(at) => room.is_some() && deck.section_at(at) == room,
    };
    for (event, arrivals) in script.0.extract_if(.., is_due) {
        if let Some(text) = event.message {
            referee.log.tell(Event::Message { text });
        }
        for (door, state) in event.doors.iter().filter_map(|&(at, state)| Some((deck.door_at(at)?, state))) {
            // A broken door stays broken.
            if ![DoorState::Broken, state].contains(&doors.get(door).state) {
                force_door(door, state, None, &mut doors, &mut figures, &mut referee);
            }
        }
        arrivals.into_iter().for_each(|id| bring(id, &mut figures, &mut referee));
        referee.steps.halt(None);
        referee.steps.push(Step::Reveal(None));
    }
}

/// It is numbered only now, and so is its squad. Nobody comes for a side that has conceded.
fn bring(mut id: FigureId, figures: &mut Figures, referee: &mut Referee) {
    let scripted = figures.get(id);
    if referee.progress.conceded.contains(&scripted.side) {
        return figures.remove(id, Presence::Left);
    }
    if id.as_str().starts_with(UNNUMBERED) {
        id = referee.serials.figure(scripted.side);
        figures.rename(scripted.id, id);
    }
    if scripted.squad.as_str().starts_with(UNNUMBERED) {
        let (squad, members) =
            (referee.serials.squad(), figures.all().filter(|parts| parts.ap.squad == scripted.squad));
        for member in members.map(|parts| parts.profile.id).collect::<Vec<_>>() {
            figures.edit(member).ap.squad = squad;
        }
    }
    arrive(&figures.get(id), Placing::Near(&[scripted.at]), scripted.at, figures, referee);
}
