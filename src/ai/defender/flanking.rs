//! Coming at the salvagers from another side.

use crate::ai::perception::maps::Approach;
use crate::ai::perception::situation::Situation;
use crate::ai::perception::walking::Detour;
use crate::ai::weights::{ALERT_RANGE, ENOUGH_AT_A_DOOR};
use crate::battle::Turn;
use crate::board::Square;

/// The way round the doors where enough of another pack already waits. `None` if there are no such doors.
pub fn approach(situation: &Situation, direct: &Approach) -> Option<Approach> {
    let detours = crowded_doorways(situation, direct);
    if detours.is_empty() {
        return None;
    }
    Some(Approach::avoiding(situation.view, situation.foe_squares(|_| true), detours))
}

fn crowded_doorways(situation: &Situation, direct: &Approach) -> Vec<Detour> {
    let view = situation.view;
    let deck = view.deck();
    let steps = situation.weights.flanking_steps;
    let is_near_salvagers =
        |at: Square| steps > 0 && direct.may_be_near(at) && direct.small().is_within(at, ALERT_RANGE);
    let others = situation.own().filter(|figure| figure.turn != Turn::Acting && is_near_salvagers(figure.at));
    let waiting: Vec<_> = others.map(|figure| figure.at).collect();
    if waiting.len() < ENOUGH_AT_A_DOOR {
        return Vec::new();
    }
    let mut rooms: Vec<_> = waiting.iter().filter_map(|&at| deck.section_at(at)).collect();
    rooms.sort();
    rooms.dedup();
    // A welded door is the exception: it takes numbers.
    let doors = rooms.into_iter().flat_map(|room| deck.doors_of(room)).filter(|&door| !view.door(door).state.is_fast());
    let is_crowded = |&at: &Square| {
        view.occupancy.count_near(at, 2, view.side) as usize >= ENOUGH_AT_A_DOOR
            && is_near_salvagers(at)
            && waiting.iter().filter(|waiter| waiter.radius_to(at) <= 2).count() >= ENOUGH_AT_A_DOOR
    };
    let crowded = doors.flat_map(|door| deck.door_squares(door)).copied().filter(is_crowded);
    let mut detours: Vec<_> = crowded.map(|at| Detour { at, steps }).collect();
    detours.sort();
    detours.dedup();
    detours
}
