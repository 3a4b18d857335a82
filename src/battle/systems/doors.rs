//! Opening, closing and breaking doors, and the tech tests that some take.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::{Doors, Figures, Referee};
use crate::battle::steps::Step;
use crate::battle::{DOOR_TOUGHNESS, Event, Peril, Placing, hits_to_break, place_for, tech_dice};
use crate::board::{DoorId, SectionId};
use crate::content::{DoorState, FigureId, KindTrait};

pub fn tech_test(In((figure, difficulty, then)): In<(FigureId, i32, Step)>, figures: Figures, mut referee: Referee) {
    let tester = figures.get(figure);
    let roll = referee.dice.roll(tech_dice(referee.level.catalogue.kind(tester.kind)));
    let passed = roll.total >= difficulty;
    referee.log.tell_unless_blip(&tester, Event::TechTest { figure, roll, difficulty, passed });
    if passed {
        return referee.steps.push(then);
    }
    let again = Step::TechTest { figure, difficulty, then: Box::new(then) };
    fate::fail(&mut referee, &tester, Peril::FailedTechTest, again, None);
}

pub fn work(
    In((figure, door, state)): In<(FigureId, DoorId, DoorState)>,
    mut figures: Figures,
    mut doors: Doors,
    mut referee: Referee,
) {
    doors.set(door, state, &mut figures.occupancy);
    let at = referee.level.deck.door_squares(door)[0];
    referee.log.tell_of(&figures.get(figure), |figure| Event::Door { figure: Some(figure), at, state });
    referee.steps.push(Step::Reveal(None));
}

/// A melee wound roll against the door. Figures that smash always succeed.
pub fn strike(In((figure, door)): In<(FigureId, DoorId)>, figures: Figures, mut doors: Doors, mut referee: Referee) {
    let striker = figures.get(figure);
    let kind = referee.level.catalogue.kind(striker.kind);
    let roll = (!kind.is(KindTrait::Smash)).then(|| referee.dice.roll(kind.melee_damage));
    let success = roll.as_ref().is_none_or(|roll| roll.total >= DOOR_TOUGHNESS);
    let at = referee.level.deck.door_squares(door)[0];
    // The dice would tell what a blip is.
    referee.log.tell_of(&striker, |id| Event::DoorStruck {
        figure: id,
        at,
        roll: roll.clone().filter(|_| id == figure),
        success,
    });
    let mut struck = doors.get(door);
    struck.hits += i32::from(success);
    if success && struck.hits >= hits_to_break(struck.state) {
        referee.steps.push(Step::WorkDoor { figure, door, state: DoorState::Broken });
    } else if !success {
        fate::fail(&mut referee, &striker, Peril::FailedToBreakDoor, Step::StrikeDoor { figure, door }, None);
    }
}

/// A door works itself. One that shuts pushes out those who stand in it, and stays open if one has nowhere to go.
pub fn force_door(
    door: DoorId,
    state: DoorState,
    sealed: Option<SectionId>,
    doors: &mut Doors,
    figures: &mut Figures,
    referee: &mut Referee,
) {
    let deck = referee.level.deck.clone();
    let in_doorway = figures.aboard().filter(|parts| state.is_shut() && deck.door_at(parts.position.at) == Some(door));
    for figure in in_doorway.map(|parts| parts.figure()).collect::<Vec<_>>() {
        let placing = Placing::Pushed { sealed };
        let Some(to) = place_for(&referee.level, &figures.occupancy, &referee.hazards, &figure, placing) else {
            return;
        };
        figures.place(figure.id, to);
        referee.log.tell_of(&figure, |figure| Event::Pushed { figure, to });
        referee.steps.push(Step::Placed(figure.id));
    }
    doors.set(door, state, &mut figures.occupancy);
    referee.log.tell(Event::Door { figure: None, at: deck.door_squares(door)[0], state });
}
