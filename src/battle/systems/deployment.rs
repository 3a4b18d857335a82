//! The choices of set-up: where a last stand is made, what is welded, and where nests and aliens go.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;

use super::arrivals::{arrive, arrive_at};
use super::doors::force_door;
use crate::battle::setup::ground::{edge_nest_ground, lurking_ground};
use crate::battle::state::{Presence, Referee};
use crate::battle::steps::Step;
use crate::battle::{Choice, Figure, Placing, Question, Topic, welds};
use crate::board::Square;
use crate::content::{DoorState, Side};

fn ask(referee: &mut Referee, side: Side, topic: Topic, options: Vec<Choice>) {
    let is_asked = !options.is_empty() && !referee.progress.conceded.contains(&side);
    referee.steps.question = is_asked.then_some(Question { side, topic, options, fate_offer: None });
}

fn unplaced(referee: &Referee, side: Side) -> Vec<Figure> {
    referee.figures.with(Presence::Waiting).filter(|figure| figure.side == side && !figure.rescuer).cloned().collect()
}

/// Any room without an entry that the team fits in, or any at all if it fits in none.
/// The first offered has air, space to move, the fewest ways in that cannot be welded, and the longest walk.
pub fn ask_room(mut referee: Referee) {
    let deck = referee.level.deck.clone();
    let team = unplaced(&referee, Side::Team1);
    let walk = deck.steps_from_entries();
    let space = |room| deck.section_squares(room).iter().filter(|&&at| referee.occupancy.is_free_floor(at)).count();
    let mut rooms: Vec<_> = deck.inner_sections().collect();
    if rooms.iter().any(|&room| space(room) >= team.len()) {
        rooms.retain(|&room| space(room) >= team.len());
    }
    rooms.sort_by_cached_key(|&room| {
        let unwelded = (deck.doors_of(room).count() as i32 - welds(&referee.level, &team)).max(0);
        let is_airless = referee.hazards.breach_of(room).is_some();
        (is_airless, space(room) < 2 * team.len(), unwelded, Reverse(walk[deck.middle(room)]))
    });
    let options = rooms.into_iter().map(|room| Choice::Hold { at: deck.middle(room) }).collect();
    ask(&mut referee, Side::Team1, Topic::ChooseRoom, options);
}

pub fn hold_room(In(at): In<Square>, mut referee: Referee) {
    let team = unplaced(&referee, Side::Team1);
    for figure in &team {
        arrive(figure.clone(), Placing::InRoom(at), at, &mut referee);
    }
    let left = welds(&referee.level, &team);
    referee.steps.push(Step::AskWeld { room: at, left });
}

/// The room's own doors, those nearest an entry first.
pub fn ask_weld(In((room, left)): In<(Square, i32)>, mut referee: Referee) {
    if left <= 0 {
        return;
    }
    let deck = referee.level.deck.clone();
    let Some(section) = deck.section_at(room) else { return };
    let can_weld = |door| !matches!(referee.pieces.door(door).state, DoorState::Welded | DoorState::Broken);
    let weldable = deck.doors_of(section).filter(|&door| can_weld(door));
    let mut squares: Vec<_> = weldable.map(|door| deck.door_squares(door)[0]).collect();
    let walk = deck.steps_from_entries();
    squares.sort_by_key(|&at| (walk[at], at));
    if !squares.is_empty() {
        let options = squares.into_iter().map(|at| Choice::Weld { at, room, left: left - 1 });
        ask(&mut referee, Side::Team1, Topic::WeldDoor, options.chain([Choice::Done]).collect());
    }
}

pub fn weld(In(choice): In<Choice>, mut referee: Referee) {
    let Choice::Weld { at, room, left } = choice else { return };
    let Some(door) = referee.occupancy.deck.door_at(at) else { return };
    force_door(door, DoorState::Welded, None, &mut referee);
    referee.steps.push(Step::AskWeld { room, left });
}

/// Of the squares for a nest, those in a room with no nest are offered first, the nearest to the team leading.
pub fn ask_nest(mut referee: Referee) {
    let deck = referee.level.deck.clone();
    let salvagers = referee.figures.salvager_squares();
    let mut squares = edge_nest_ground(&referee.occupancy, &salvagers);
    let infested: Vec<_> = referee.pieces.living_nests().map(|at| deck.section_at(at)).collect();
    let walk = deck.steps_from(salvagers);
    squares.sort_by_cached_key(|&at| (infested.contains(&deck.section_at(at)), walk[at], at));
    squares.dedup();
    ask(&mut referee, Side::Defender, Topic::PlaceNest, squares.into_iter().map(|at| Choice::Nest { at }).collect());
}

fn open_ground(referee: &Referee) -> Vec<Square> {
    let salvagers = referee.figures.salvager_squares();
    lurking_ground(&referee.level, &referee.occupancy, &referee.progress.entries, salvagers.into_iter())
}

/// The aliens set up squad by squad, in any room they like. Empty rooms with defender sites are offered first.
pub fn ask_deployment(mut referee: Referee) {
    if unplaced(&referee, Side::Defender).is_empty() {
        return;
    }
    let deck = referee.level.deck.clone();
    let ground = open_ground(&referee);
    let mut rooms: Vec<_> = ground.iter().filter_map(|&at| deck.section_at(at)).collect();
    rooms.sort();
    rooms.dedup();
    rooms.sort_by_cached_key(|&room| {
        let squares = deck.section_squares(room);
        let is_taken = squares.iter().any(|&at| referee.occupancy.is_occupied(at));
        let has_site = squares.iter().any(|&at| deck.is_site(at, 'B'));
        (is_taken, !has_site, Reverse(squares.len()))
    });
    let options = rooms.into_iter().map(|room| Choice::Deploy { at: deck.middle(room) }).collect();
    ask(&mut referee, Side::Defender, Topic::PlaceSquad, options);
}

pub fn deploy(In(at): In<Square>, mut referee: Referee) {
    let waiting = unplaced(&referee, Side::Defender);
    let squad = waiting.iter().filter(|figure| figure.squad == waiting[0].squad).cloned();
    let deck = referee.level.deck.clone();
    let mut squares = open_ground(&referee);
    squares.retain(|&square| deck.section_at(square) == deck.section_at(at));
    squares.sort_by_key(|&square| (!deck.is_site(square, 'B'), square.distance(at)));
    for (figure, at) in squad.zip(squares) {
        arrive_at(figure, at, &mut referee);
    }
    referee.steps.push(Step::AskDeployment);
}
