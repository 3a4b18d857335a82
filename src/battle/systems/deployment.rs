//! The choices of set-up: where a last stand is made, what is welded, and where nests and aliens go.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;

use super::arrivals::{arrive, arrive_at};
use super::doors::force_door;
use crate::battle::setup::ground::{edge_nest_ground, lurking_ground};
use crate::battle::state::{Door, Doors, Figures, Nest, Occupancy, Presence, Referee};
use crate::battle::steps::Step;
use crate::battle::{Choice, Figure, Placing, Question, Topic, welds};
use crate::board::Square;
use crate::content::{DoorState, Side};

fn ask(referee: &mut Referee, side: Side, topic: Topic, options: Vec<Choice>) {
    let is_asked = !options.is_empty() && !referee.progress.conceded.contains(&side);
    referee.steps.question = is_asked.then_some(Question { side, topic, options, fate_offer: None });
}

fn unplaced(figures: &Figures, side: Side) -> Vec<Figure> {
    figures.with(Presence::Waiting).into_iter().filter(|figure| figure.side == side && !figure.rescuer).collect()
}

/// Any room without an entry that the team fits in, or any at all if it fits in none.
/// The first offered has air, space to move, the fewest ways in that cannot be welded, and the longest walk.
pub fn ask_room(figures: Figures, mut referee: Referee) {
    let (deck, team) = (&figures.occupancy.deck, unplaced(&figures, Side::Team1));
    let walk = deck.steps_from(deck.entries().concat());
    let space = |room| deck.section_squares(room).iter().filter(|&&at| figures.occupancy.is_free_floor(at)).count();
    let mut rooms: Vec<_> = deck.inner_sections().collect();
    if rooms.iter().any(|&room| space(room) >= team.len()) {
        rooms.retain(|&room| space(room) >= team.len());
    }
    rooms.sort_by_key(|&room| {
        let unwelded = (deck.doors_of(room).count() as i32 - welds(&referee.level, &team)).max(0);
        let is_airless = referee.hazards.breach_of(room).is_some();
        (is_airless, space(room) < 2 * team.len(), unwelded, Reverse(walk[deck.middle(room)]))
    });
    ask(
        &mut referee,
        Side::Team1,
        Topic::ChooseRoom,
        rooms.into_iter().map(|room| Choice::Hold { at: deck.middle(room) }).collect(),
    );
}

pub fn hold_room(In(at): In<Square>, mut figures: Figures, mut referee: Referee) {
    let team = unplaced(&figures, Side::Team1);
    team.iter().for_each(|figure| arrive(figure, Placing::InRoom(at), at, &mut figures, &mut referee));
    let left = welds(&referee.level, &team);
    referee.steps.push(Step::AskWeld { room: at, left });
}

/// The room's own doors, those nearest an entry first.
pub fn ask_weld(
    In((room, left)): In<(Square, i32)>,
    doors: Query<&Door>,
    occupancy: Res<Occupancy>,
    mut referee: Referee,
) {
    let deck = &occupancy.deck;
    let Some(section) = deck.section_at(room).filter(|_| left > 0) else { return };
    let weldable = doors.iter().filter(|door| !matches!(door.state, DoorState::Welded | DoorState::Broken));
    let mut squares: Vec<_> =
        weldable.map(|door| deck.door_squares(door.id)[0]).filter(|&at| deck.touches(at, section)).collect();
    let walk = deck.steps_from(deck.entries().concat());
    squares.sort_by_key(|&at| (walk[at], at));
    if !squares.is_empty() {
        let options = squares.into_iter().map(|at| Choice::Weld { at, room, left: left - 1 });
        ask(&mut referee, Side::Team1, Topic::WeldDoor, options.chain([Choice::Done]).collect());
    }
}

pub fn weld(
    In((at, room, left)): In<(Square, Square, i32)>,
    mut doors: Doors,
    mut figures: Figures,
    mut referee: Referee,
) {
    let Some(door) = figures.occupancy.deck.door_at(at) else { return };
    force_door(door, DoorState::Welded, None, &mut doors, &mut figures, &mut referee);
    referee.steps.push(Step::AskWeld { room, left });
}

/// Of the squares for a nest, those with no nest near are offered first, the nearest to the team leading.
pub fn ask_nest(nests: Query<&Nest>, figures: Figures, mut referee: Referee) {
    let (deck, salvagers) = (&figures.occupancy.deck, figures.salvager_squares());
    let mut squares = edge_nest_ground(&figures.occupancy, &salvagers);
    let infested: Vec<_> = nests.iter().map(|nest| deck.nearest_entry(nest.at)).collect();
    let walk = deck.steps_from(salvagers);
    squares.sort_by_cached_key(|&at| (infested.contains(&deck.nearest_entry(at)), walk[at], at));
    squares.dedup();
    ask(&mut referee, Side::Defender, Topic::PlaceNest, squares.into_iter().map(|at| Choice::Nest { at }).collect());
}

fn open_ground(figures: &Figures, referee: &Referee) -> Vec<Square> {
    lurking_ground(
        &referee.level,
        &figures.occupancy,
        &referee.progress.entries,
        figures.salvager_squares().into_iter(),
    )
}

/// The aliens set up squad by squad, in any room they like. Empty rooms with defender sites are offered first.
pub fn ask_deployment(figures: Figures, mut referee: Referee) {
    if unplaced(&figures, Side::Defender).is_empty() {
        return;
    }
    let (deck, ground, sites) =
        (&figures.occupancy.deck, open_ground(&figures, &referee), figures.occupancy.deck.sites('B'));
    let mut rooms: Vec<_> = ground.iter().filter_map(|&at| deck.section_at(at)).collect();
    rooms.sort();
    rooms.dedup();
    rooms.sort_by_cached_key(|&room| {
        let squares = deck.section_squares(room);
        let (is_taken, has_site) =
            (squares.iter().any(|&at| figures.occupancy.is_occupied(at)), squares.iter().any(|at| sites.contains(at)));
        (is_taken, !has_site, Reverse(squares.len()))
    });
    ask(
        &mut referee,
        Side::Defender,
        Topic::PlaceSquad,
        rooms.into_iter().map(|room| Choice::Deploy { at: deck.middle(room) }).collect(),
    );
}

pub fn deploy(In(at): In<Square>, mut figures: Figures, mut referee: Referee) {
    let waiting = unplaced(&figures, Side::Defender);
    let squad = waiting.iter().filter(|figure| figure.squad == waiting[0].squad).map(|figure| figure.id);
    let (deck, mut squares) = (referee.level.deck.clone(), open_ground(&figures, &referee));
    squares.retain(|&square| deck.section_at(square) == deck.section_at(at));
    let sites = deck.sites('B');
    squares.sort_by_key(|square| (!sites.contains(square), square.distance(at)));
    squad.zip(squares).for_each(|(id, at)| arrive_at(id, at, &mut figures, &mut referee));
    referee.steps.push(Step::AskDeployment);
}
