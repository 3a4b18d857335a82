//! Where a miss would hole the hull, and whom vacuum would kill.

use super::needs_air;
use crate::battle::Figure;
use crate::battle::state::Hazards;
use crate::board::{Deck, DoorId, SectionId, Square, Tile};
use crate::content::Level;

/// The section that a miss at `at` would breach: for a doorway, the one beyond it. `None` if it is breached already.
pub fn breached_section(deck: &Deck, hazards: &Hazards, from: Square, at: Square) -> Option<SectionId> {
    let section = deck.section_at(at).or_else(|| section_beyond(deck, deck.door_at(at)?, from))?;
    hazards.breach_of(section).is_none().then_some(section)
}

/// The section on the far side of a door.
fn section_beyond(deck: &Deck, door: DoorId, from: Square) -> Option<SectionId> {
    let beside = deck.door_squares(door).iter().flat_map(|square| square.neighbours());
    let squared_distance = |to: &Square| (to.x - from.x).pow(2) + (to.y - from.y).pow(2);
    let furthest = beside.filter(|&square| deck.section_at(square).is_some()).max_by_key(squared_distance)?;
    deck.section_at(furthest)
}

/// The section's nearest wall, an outer one if it has any. It stays a wall: nobody passes through a breach.
pub fn holed_wall(deck: &Deck, section: SectionId, near: Square) -> Square {
    let walls =
        deck.section_squares(section).iter().flat_map(|at| at.neighbours()).filter(|&at| deck.tile(at) == Tile::Wall);
    let is_inner = |wall: Square| wall.neighbours().iter().all(|&at| deck.tile(at) != Tile::Outside);
    walls.min_by_key(|&wall| (is_inner(wall), wall.distance(near))).unwrap_or(near)
}

/// Whether the figure dies at the end of `round` where it stands. A suit that fails leaves air until the end of the next.
pub fn is_doomed(level: &Level, hazards: &Hazards, figure: &Figure, round: i32) -> bool {
    hazards.is_vacuum(level, figure.at, round)
        && needs_air(level, figure)
        && figure.suit_failed.is_none_or(|failed| failed < round)
}

/// The rooms that would lose their air were a door broken now, each with the round at whose end it would first kill.
pub fn vented_by(deck: &Deck, hazards: &Hazards, door: DoorId, round: i32) -> Vec<(SectionId, i32)> {
    let rooms = deck.sections_joined_by(door).iter().copied();
    let breaches = rooms.clone().filter_map(|room| hazards.breach_of(room));
    let Some(first) = breaches.map(|breach| breach.round).min() else { return Vec::new() };
    let sound = rooms.filter(|&room| hazards.breach_of(room).is_none());
    sound.map(|room| (room, first.max(round) + 2)).collect()
}
