//! Where a figure can walk.

use crate::battle::{Figure, Occupancy};
use crate::board::{Grid, Square, shortest_path};
use crate::content::{KindTrait, Level};

/// The steps to each square within `limit` of them. A move may end on any of these that is free.
pub fn routes(level: &Level, occupancy: &Occupancy, figure: &Figure, limit: i32) -> Grid<i32> {
    let kind = level.catalogue.kind(figure.kind);
    let is_large = kind.is(KindTrait::Large);
    let limit = if kind.is(KindTrait::Fixed) { 0 } else { limit };
    occupancy.deck.flood_from(figure.at, limit, |at| occupancy.can_pass(figure.side, is_large, at).then_some(1))
}

/// The squares that it would enter on its way to the nearest of `goals`, however many AP that takes.
pub fn path_to(level: &Level, occupancy: &Occupancy, figure: &Figure, goals: &[Square]) -> Option<Vec<Square>> {
    let kind = level.catalogue.kind(figure.kind);
    let is_large = kind.is(KindTrait::Large);
    let can_walk = !kind.is(KindTrait::Fixed);
    shortest_path(figure.at, goals, |at| can_walk && occupancy.can_pass(figure.side, is_large, at))
}

pub fn is_fixed(level: &Level, figure: &Figure) -> bool {
    level.catalogue.kind(figure.kind).is(KindTrait::Fixed)
}
