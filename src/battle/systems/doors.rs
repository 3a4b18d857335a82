//! Opening, closing and breaking doors, and the tech tests that some take.

use bevy_ecs::prelude::*;

use super::arrivals::square_for;
use super::fate;
use crate::battle::state::Referee;
use crate::battle::steps::{DoorChange, Step, TechTest};
use crate::battle::{DOOR_TOUGHNESS, Event, Figure, Peril, Placing, hits_to_break, tech_dice};
use crate::board::{DoorId, SectionId};
use crate::content::{DoorState, FigureId, KindTrait};

pub fn tech_test(In(test): In<TechTest>, mut referee: Referee) {
    let TechTest { figure, difficulty, .. } = test;
    let roll = referee.dice.roll(tech_dice(&referee.level, referee.figures.get(figure)));
    let passed = roll.total >= difficulty;
    referee.tell(Event::TechTest { figure, roll, difficulty, passed });
    if passed {
        referee.steps.push(*test.then);
    } else {
        fate::fail(&mut referee, figure, Peril::FailedTechTest, Step::TechTest(test), None);
    }
}

pub fn work(In(change): In<DoorChange>, mut referee: Referee) {
    let DoorChange { figure, door, state } = change;
    let at = referee.level.deck.door_squares(door)[0];
    referee.tell(Event::Door { figure: Some(figure), at, state });
    let width = referee.level.deck.door_squares(door).len() as i32;
    // A new line of sight runs through the doorway, or past its corner.
    let may_sight_a_blip = |one: &Figure| {
        one.side.is_team()
            && referee.level.deck.may_see_near(one.at, at, width)
            && referee.occupancy.sees_another_side(one.at, one.side)
    };
    if referee.figures.aboard_in_any_order().any(may_sight_a_blip) {
        referee.steps.push(Step::Reveal(None));
    }
}

/// A melee wound roll against the door. Figures that smash always succeed.
pub fn strike(In((figure, door)): In<(FigureId, DoorId)>, mut referee: Referee) {
    let kind = referee.level.catalogue.kind(referee.figures.get(figure).kind);
    let roll = if kind.is(KindTrait::Smash) { None } else { Some(referee.dice.roll(kind.melee_damage)) };
    let success = roll.as_ref().is_none_or(|roll| roll.total >= DOOR_TOUGHNESS);
    referee.tell(Event::DoorStruck { figure, at: referee.level.deck.door_squares(door)[0], roll, success });
    let struck = referee.pieces.door(door);
    if !success {
        fate::fail(&mut referee, figure, Peril::FailedToBreakDoor, Step::StrikeDoor { figure, door }, None);
    } else if struck.hits >= hits_to_break(struck.state) {
        referee.steps.push(Step::WorkDoor(DoorChange { figure, door, state: DoorState::Broken }));
    }
}

/// A door works itself. One that shuts pushes out those who stand in it, and stays open if one has nowhere to go.
pub fn force_door(door: DoorId, state: DoorState, sealed: Option<SectionId>, referee: &mut Referee) {
    let deck = referee.level.deck.clone();
    if state.is_shut() {
        for figure in referee.figures.standing_on(|at| deck.door_at(at) == Some(door)) {
            let Some(to) = square_for(referee.figures.get(figure), Placing::Pushed { sealed }, referee) else { return };
            referee.tell(Event::Pushed { figure, to });
            referee.steps.push(Step::Placed(figure));
        }
    }
    referee.tell(Event::Door { figure: None, at: deck.door_squares(door)[0], state });
}
