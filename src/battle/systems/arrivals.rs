//! Putting figures on the board: reserves, and the rescue of a last stand.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::{Presence, Referee};
use crate::battle::steps::Step;
use crate::battle::{Event, Figure, Peril, Placing, RESCUE_ROUND, Victory, is_fixed, place_for};
use crate::board::Square;
use crate::content::FigureId;

const ARRIVES_ON: i32 = 4;

/// Brings a figure aboard on a free square. A blip takes the next number, and in vacuum a suit is worn.
pub fn arrive_at(mut figure: Figure, at: Square, referee: &mut Referee) {
    figure.at = at;
    figure.presence = Presence::Aboard;
    if figure.alias.is_some() {
        figure.alias = Some(referee.serials.blip());
    }
    figure.dress_if(referee.hazards.is_vacuum(&referee.level, at, referee.progress.round));
    referee.steps.push(Step::Placed(figure.id));
    referee.tell(Event::Arrived { figure: figure.id, profile: Box::new(figure) });
}

/// Brings a figure aboard by the placing rule. With no room, it waits in reserve to come in at `wait_at`.
pub fn arrive(figure: Figure, placing: Placing, wait_at: Square, referee: &mut Referee) {
    if let Some(at) = square_for(&figure, placing, referee) {
        arrive_at(figure, at, referee);
    } else {
        let profile = Box::new(Figure { at: wait_at, presence: Presence::Reserve, ..figure });
        referee.tell(Event::Reserved { profile });
    }
}

pub fn square_for(figure: &Figure, placing: Placing, referee: &Referee) -> Option<Square> {
    place_for(&referee.level, *referee.rules, &referee.occupancy, &referee.hazards, figure, placing)
}

/// From round 2, each figure held in reserve enters on 4 or more.
pub fn reserves(mut referee: Referee) {
    if referee.progress.round >= 2 {
        referee.steps.push_all(referee.figures.with(Presence::Reserve).map(|figure| Step::RollToArrive(figure.id)));
    }
}

/// It rolls only if there is room for it. The first team of a last stand comes into no room but its own.
pub fn roll_to_arrive(In(id): In<FigureId>, mut referee: Referee) {
    let figure = referee.figures.get(id).clone();
    let holds_a_room = referee.rules.holds_a_room && figure.side.is_team() && !figure.rescuer;
    let placing = if holds_a_room { Placing::InRoom(figure.at) } else { Placing::Near(&[figure.at]) };
    let Some(at) = square_for(&figure, placing, &referee) else { return };
    let roll = referee.dice.die(6);
    let arrives = roll >= ARRIVES_ON;
    referee.tell(Event::ReserveRoll { side: figure.side, roll, arrives });
    if arrives {
        arrive_at(figure, at, &mut referee);
    } else {
        fate::fail(&mut referee, id, Peril::FailedToArrive, Step::RollToArrive(id), None);
    }
}

/// The rescuers come in at a random entry, one without a nest if there is one. It is then the way out,
/// for half of those who can walk.
pub fn rescue(mut referee: Referee) {
    let deck = referee.level.deck.clone();
    if referee.rules.victory != Victory::Rescue || referee.progress.round != RESCUE_ROUND || deck.entries().is_empty() {
        return;
    }
    let infested: Vec<_> = referee.pieces.nests().iter().filter_map(|nest| deck.nearest_entry(nest.at)).collect();
    let mut entries: Vec<_> = (0..deck.entries().len()).collect();
    referee.dice.shuffle(&mut entries);
    let entry = entries.iter().copied().find(|entry| !infested.contains(entry)).unwrap_or(entries[0]);

    let aboard = referee.figures.with(Presence::Aboard);
    let needed = aboard.filter(|one| one.side.is_team() && !is_fixed(&referee.level, one)).count().div_ceil(2);

    referee.tell(Event::Rescue { entry, needed });
    let squares = &deck.entries()[entry];
    let rescuers: Vec<_> = referee.figures.with(Presence::Waiting).filter(|figure| figure.rescuer).cloned().collect();
    for rescuer in rescuers {
        arrive(rescuer, Placing::Near(squares), squares[0], &mut referee);
    }
}
