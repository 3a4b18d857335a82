//! Where a figure can walk.

use crate::battle::{Figure, Occupancy};
use crate::board::{Grid, Square};
use crate::content::{KindTrait, Level, Side};

/// Whether a figure may step onto a square: through a friend too, except in a tunnel.
pub fn can_enter(occupancy: &Occupancy, figure: &Figure, is_large: bool, at: Square) -> bool {
    can_pass(occupancy, figure.side, is_large, at) || (at == figure.at && occupancy.is_open(at))
}

/// As `can_enter`, for a figure of `side` that is not on the board.
pub fn can_pass(occupancy: &Occupancy, side: Side, is_large: bool, at: Square) -> bool {
    let passable = match occupancy.side_at(at) {
        _ if is_large && occupancy.is_tunnel(at) => false,
        Some(other) => other == side && !occupancy.is_tunnel(at),
        None => true,
    };
    passable && occupancy.is_open(at)
}

/// The steps to each square within `limit` of them. A move may end on any of these that is free.
pub fn routes(level: &Level, occupancy: &Occupancy, figure: &Figure, limit: i32) -> Grid<i32> {
    let is_large = level.catalogue.kind(figure.kind).is(KindTrait::Large);
    let limit = if is_fixed(level, figure) { 0 } else { limit };
    occupancy.deck.flood_from(figure.at, limit, |at| can_enter(occupancy, figure, is_large, at).then_some(1))
}

pub fn is_fixed(level: &Level, figure: &Figure) -> bool {
    level.catalogue.kind(figure.kind).is(KindTrait::Fixed)
}
