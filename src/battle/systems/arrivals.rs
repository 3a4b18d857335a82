//! Putting figures on the board: reserves, and the rescue of a last stand.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::{Figures, Nest, Presence, Referee, Rescue};
use crate::battle::steps::Step;
use crate::battle::{Event, Figure, Peril, Placing, RESCUE_ROUND, is_fixed, place_for};
use crate::board::Square;
use crate::content::{FigureId, Scenario, Side};

const ARRIVES_ON: i32 = 4;

/// Brings a figure aboard on a free square. A blip takes the next number, and in vacuum a suit is worn.
pub fn arrive_at(id: FigureId, at: Square, figures: &mut Figures, referee: &mut Referee) {
    let mut figure = figures.get(id);
    figure.dress_if(referee.hazards.is_vacuum(&referee.level, at, referee.progress.round));
    let mut parts = figures.edit(id);
    parts.suit.state = figure.suit;
    parts.blip.0 = figure.alias.map(|_| referee.serials.blip());
    figures.place(id, at);
    referee.log.tell_arrival(&figures.get(id));
    referee.steps.push(Step::Placed(id));
}

/// Brings a figure that is new to the battle aboard, on the square that it has been given.
pub fn spawn(mut figure: Figure, figures: &mut Figures, referee: &mut Referee) {
    figure.presence = Presence::Aboard;
    figure.dress_if(referee.hazards.is_vacuum(&referee.level, figure.at, referee.progress.round));
    referee.log.tell_arrival(&figure);
    referee.steps.push(Step::Placed(figure.id));
    figures.spawn(figure);
}

/// Brings a figure aboard by the placing rule. With no room, it waits in reserve to come in at `wait_at`.
pub fn arrive(figure: &Figure, placing: Placing, wait_at: Square, figures: &mut Figures, referee: &mut Referee) {
    match place_for(&referee.level, &figures.occupancy, &referee.hazards, figure, placing) {
        Some(at) => arrive_at(figure.id, at, figures, referee),
        None => figures.hold_in_reserve(figure.id, wait_at),
    }
}

/// From round 2, each figure held in reserve enters on 4 or more.
pub fn reserves(figures: Figures, mut referee: Referee) {
    if referee.progress.round >= 2 {
        referee.steps.push_all(figures.with(Presence::Reserve).iter().map(|figure| Step::RollToArrive(figure.id)));
    }
}

/// It rolls only if there is room for it. The first team of a last stand comes into no room but its own.
pub fn roll_to_arrive(In(id): In<FigureId>, mut figures: Figures, mut referee: Referee) {
    let (figure, level) = (figures.get(id), &referee.level);
    let holds_a_room = level.scenario == Scenario::LastStand && figure.side.is_team() && !figure.rescuer;
    let placing = if holds_a_room { Placing::InRoom(figure.at) } else { Placing::Near(&[figure.at]) };
    let Some(at) = place_for(level, &figures.occupancy, &referee.hazards, &figure, placing) else { return };
    let roll = referee.dice.die(6);
    referee.log.tell(Event::ReserveRoll { side: figure.side, roll, arrives: roll >= ARRIVES_ON });
    if roll >= ARRIVES_ON {
        arrive_at(id, at, &mut figures, &mut referee);
    } else {
        fate::fail(&mut referee, &figure, Peril::FailedToArrive, Step::RollToArrive(id), None);
    }
}

/// The rescuers come in at a random entry, one without a nest if there is one. It is then the way out,
/// for half of those who can walk.
pub fn rescue(nests: Query<&Nest>, mut figures: Figures, mut referee: Referee) {
    let deck = referee.level.deck.clone();
    if !referee.level.rescue || referee.progress.round != RESCUE_ROUND || deck.entries().is_empty() {
        return;
    }
    let infested: Vec<_> = nests.iter().filter_map(|nest| deck.nearest_entry(nest.at)).collect();
    let mut entries: Vec<_> = (0..deck.entries().len()).collect();
    referee.dice.shuffle(&mut entries);
    let entry = entries.iter().copied().find(|entry| !infested.contains(entry)).unwrap_or(entries[0]);

    let aboard = figures.with(Presence::Aboard);
    let needed = aboard.iter().filter(|one| one.side.is_team() && !is_fixed(&referee.level, one)).count().div_ceil(2);
    referee.progress.entries.insert(Side::Team1, entry);
    referee.progress.rescue = Some(Rescue { needed, escaped: 0 });
    referee.log.tell(Event::Rescue { entry, needed });
    let squares = &deck.entries()[entry];
    for rescuer in figures.with(Presence::Waiting).iter().filter(|figure| figure.rescuer) {
        arrive(rescuer, Placing::Near(squares), squares[0], &mut figures, &mut referee);
    }
}
