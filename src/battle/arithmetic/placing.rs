//! The one rule for where a figure is put, whether it sets up, arrives or is pushed: by a way that it could walk, and towards air.

use pathfinding::prelude::dijkstra_reach;

use crate::battle::state::Hazards;
use crate::battle::{Figure, Occupancy, Ruleset, SuitState};
use crate::board::{SectionId, Square, Tile};
use crate::content::{KindTrait, Level};

/// What a door or a square of tunnel counts as, so that a room fills before anyone spills into the next.
const NEXT_ROOM: i32 = 20;

#[derive(Clone, Copy)]
pub enum Placing<'a> {
    /// On the floor nearest to these squares. It may cross a door that is neither welded nor sealed.
    Near(&'a [Square]),
    /// On the floor nearest to this square, and in its room.
    InRoom(Square),
    /// Out of the doorway where it stands, into a room on either side. It avoids the room that is being `sealed`.
    Pushed { sealed: Option<SectionId> },
}

/// The square for a figure, if there is one.
pub fn place_for(
    level: &Level,
    rules: Ruleset,
    occupancy: &Occupancy,
    hazards: &Hazards,
    figure: &Figure,
    placing: Placing,
) -> Option<Square> {
    places_for(level, rules, occupancy, hazards, figure, placing, 1).pop()
}

/// As many as `count` of the best squares, best first.
pub fn places_for(
    level: &Level,
    rules: Ruleset,
    occupancy: &Occupancy,
    hazards: &Hazards,
    figure: &Figure,
    placing: Placing,
    count: usize,
) -> Vec<Square> {
    let deck = &level.deck;
    let kind = level.catalogue.kind(figure.kind);
    let (sources, is_pushed) = match &placing {
        Placing::Near(squares) => (*squares, false),
        Placing::InRoom(at) => (std::slice::from_ref(at), false),
        Placing::Pushed { .. } => (std::slice::from_ref(&figure.at), true),
    };
    let can_pass = |at| occupancy.can_pass(figure.side, kind.is(KindTrait::Large), at);
    let cost = |at: Square| match (deck.door_at(at), placing) {
        (None, _) => can_pass(at).then_some(if occupancy.is_tunnel(at) && !is_pushed { NEXT_ROOM } else { 1 }),
        (Some(door), Placing::Near(_)) => {
            (can_pass(at) || (occupancy.is_solid(at) && !occupancy.is_barred(door))).then_some(NEXT_ROOM)
        }
        (Some(door), Placing::Pushed { .. }) => (deck.door_at(figure.at) == Some(door) && can_pass(at)).then_some(1),
        (Some(_), Placing::InRoom(_)) => None,
    };
    let is_way_into_town = |at| rules.raiders.is_some() && !figure.side.is_team() && deck.is_entry(at);
    let fits = |at| match deck.tile(at) {
        Tile::Floor => occupancy.is_free(at) && !is_way_into_town(at),
        Tile::Tunnel => occupancy.is_free(at) && is_pushed,
        _ => false,
    };

    let is_airless = |at| hazards.airless_from(level, at).is_some();
    let is_sent_into_vacuum = !is_pushed && sources.iter().any(|&at| is_airless(at));
    let survives_vacuum = !kind.breathes() || matches!(figure.suit, SuitState::Carried | SuitState::Worn);
    // 0 is the best that a square can be. With `None`, the figure would rather wait.
    let drawback = |at| match placing {
        Placing::Pushed { sealed } => Some(2 * u8::from(is_airless(at)) + u8::from(deck.section_at(at) == sealed)),
        _ if !is_airless(at) || (survives_vacuum && is_sent_into_vacuum) => Some(0),
        _ => (survives_vacuum || is_sent_into_vacuum).then_some(1),
    };

    // The search starts from `None`, which stands for all the sources.
    let onward = |from: &Option<Square>| -> Vec<(Option<Square>, i32)> {
        match from {
            None => sources.iter().map(|&at| (Some(at), 0)).collect(),
            Some(from) => from.neighbours().into_iter().filter_map(|at| Some((Some(at), cost(at)?))).collect(),
        }
    };
    let mut ranks = Vec::new();
    let mut flawless = 0;
    let mut enough_at = i32::MAX;
    for reached in dijkstra_reach(&None, onward) {
        if reached.total_cost > enough_at {
            break;
        }
        if let Some((at, drawback)) = reached.node.filter(|&at| fits(at)).and_then(|at| Some((at, drawback(at)?))) {
            ranks.push((drawback, reached.total_cost, at.y, at.x));
            flawless += usize::from(drawback == 0);
            enough_at = if flawless >= count { reached.total_cost } else { enough_at };
        }
    }
    ranks.sort();
    ranks.into_iter().take(count).map(|(.., y, x)| Square::new(x, y)).collect()
}

/// Where a hit throws a figure: straight back along the longer axis, over free squares, and never out of the air.
pub fn pushed_to(
    level: &Level,
    occupancy: &Occupancy,
    hazards: &Hazards,
    figure: &Figure,
    from: Square,
    squares: i32,
) -> Option<Square> {
    let kind = level.catalogue.kind(figure.kind);
    let dx = figure.at.x - from.x;
    let dy = figure.at.y - from.y;
    let (dx, dy) = if dx.abs() >= dy.abs() { (dx.signum(), 0) } else { (0, dy.signum()) };
    let is_airless = |at| hazards.airless_from(level, at).is_some();
    let can_enter = |&at: &Square| {
        !kind.is(KindTrait::Fixed)
            && occupancy.is_free(at)
            && occupancy.can_pass(figure.side, kind.is(KindTrait::Large), at)
            && (!is_airless(at) || is_airless(figure.at))
    };
    (1..=squares).map(|step| figure.at.offset(step * dx, step * dy)).take_while(can_enter).last()
}
