//! Where a figure can walk.

use crate::battle::{Field, Figure};
use crate::board::{Grid, Square};
use crate::content::{KindTrait, Level, Side};

/// Whether a figure may step onto a square: through a friend too, except in a tunnel.
pub fn can_enter(field: &Field, figure: &Figure, is_large: bool, at: Square) -> bool {
    can_pass(field, figure.side, is_large, at) || (at == figure.at && field.is_open(at))
}

/// As `can_enter`, for a figure of `side` that is not on the board.
pub fn can_pass(field: &Field, side: Side, is_large: bool, at: Square) -> bool {
    let passable = match field.side_at(at) {
        _ if is_large && field.is_tunnel(at) => false,
        Some(other) => other == side && !field.is_tunnel(at),
        None => true,
    };
    passable && field.is_open(at)
}

/// The steps to each square within `limit` of them. A move may end on any of these that is free.
pub fn routes(level: &Level, field: &Field, figure: &Figure, limit: i32) -> Grid<i32> {
    let is_large = level.catalogue.kind(figure.kind).is(KindTrait::Large);
    let limit = if is_fixed(level, figure) { 0 } else { limit };
    field.deck.flood_from(figure.at, limit, |at| can_enter(field, figure, is_large, at).then_some(1))
}

pub fn is_fixed(level: &Level, figure: &Figure) -> bool {
    level.catalogue.kind(figure.kind).is(KindTrait::Fixed)
}
