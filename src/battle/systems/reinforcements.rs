//! Reserves, and the rescue of a last stand.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::{Figures, Nest, Presence, Referee, Rescue};
use crate::battle::steps::Step;
use crate::battle::{Event, Figure, Peril, RESCUE_ROUND};
use crate::board::Square;
use crate::content::{FigureId, Side};

const ARRIVES_ON: i32 = 4;

/// Brings figures aboard on the first of `squares`. Those that find none stay as they were.
pub fn bring_aboard(
    ids: impl IntoIterator<Item = FigureId>,
    squares: Vec<Square>,
    figures: &mut Figures,
    referee: &mut Referee,
) {
    for (id, at) in ids.into_iter().zip(squares) {
        figures.place(id, at);
        referee.log.tell_arrival(&figures.get(id));
    }
}

/// Brings a team aboard on the free floor nearest to `place`. Those that find no room wait in reserve.
pub fn bring_team(team: &[Figure], place: &[Square], figures: &mut Figures, referee: &mut Referee) {
    let squares = figures.field.free_floor_near(place);
    for figure in team.iter().skip(squares.len()) {
        figures.hold_in_reserve(figure.id, place[0]);
    }
    bring_aboard(team.iter().map(|figure| figure.id), squares, figures, referee);
}

/// From round 2, each figure held in reserve enters on 4 or more.
pub fn reserves(figures: Figures, mut referee: Referee) {
    if referee.progress.round >= 2 {
        referee.steps.push_all(figures.with(Presence::Reserve).iter().map(|figure| Step::RollToArrive(figure.id)));
    }
}

pub fn roll_to_arrive(In(id): In<FigureId>, mut figures: Figures, mut referee: Referee) {
    let (figure, roll) = (figures.get(id), referee.dice.die(6));
    referee.log.tell(Event::ReserveRoll { side: figure.side, roll, arrives: roll >= ARRIVES_ON });
    if roll >= ARRIVES_ON {
        bring_aboard([id], figures.field.free_floor_near(&[figure.at]), &mut figures, &mut referee);
    } else {
        fate::fail(&mut referee, &figure, Peril::FailedToArrive, Step::RollToArrive(id), None);
    }
}

/// The rescuers come in at a random entry, one without a nest if there is one. It is then the way out.
pub fn rescue(nests: Query<&Nest>, mut figures: Figures, mut referee: Referee) {
    let deck = referee.level.deck.clone();
    if !referee.level.rescue || referee.progress.round != RESCUE_ROUND || deck.entries().is_empty() {
        return;
    }
    let infested: Vec<_> = nests.iter().filter_map(|nest| deck.nearest_entry(nest.at)).collect();
    let mut entries: Vec<_> = (0..deck.entries().len()).collect();
    referee.dice.shuffle(&mut entries);
    let entry = entries.iter().copied().find(|entry| !infested.contains(entry)).unwrap_or(entries[0]);
    let needed = figures.aboard().filter(|parts| parts.profile.side.is_team()).count().div_ceil(2);
    referee.progress.entries.insert(Side::Team1, entry);
    referee.progress.rescue = Some(Rescue { needed, escaped: 0 });
    referee.log.tell(Event::Rescue { entry, needed });
    let rescuers: Vec<_> = figures.with(Presence::Waiting).into_iter().filter(|figure| figure.rescuer).collect();
    bring_team(&rescuers, &deck.entries()[entry], &mut figures, &mut referee);
}
