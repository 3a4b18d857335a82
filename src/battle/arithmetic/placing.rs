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
    let kind = level.catalogue.kind(figure.kind);
    let sources = match &placing {
        Placing::Near(squares) => *squares,
        Placing::InRoom(at) => std::slice::from_ref(at),
        Placing::Pushed { .. } => std::slice::from_ref(&figure.at),
    };
    let is_pushed = matches!(placing, Placing::Pushed { .. });
    let search = Search {
        level,
        occupancy,
        hazards,
        figure,
        placing,
        is_pushed,
        is_large: kind.is(KindTrait::Large),
        is_raider: rules.raiders.is_some() && !figure.side.is_team(),
        is_sent_into_vacuum: !is_pushed && sources.iter().any(|&at| hazards.airless_from(level, at).is_some()),
        survives_vacuum: !kind.breathes() || matches!(figure.suit, SuitState::Carried | SuitState::Worn),
    };
    search.best_squares(sources, count)
}

/// One figure's search for a square.
struct Search<'a> {
    level: &'a Level,
    occupancy: &'a Occupancy,
    hazards: &'a Hazards,
    figure: &'a Figure,
    placing: Placing<'a>,
    is_pushed: bool,
    is_large: bool,
    /// A raider is put on no entry, which is a way into town.
    is_raider: bool,
    is_sent_into_vacuum: bool,
    survives_vacuum: bool,
}

/// The better square is the lesser.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    drawback: u8,
    walk: i32,
    y: i32,
    x: i32,
}

impl Search<'_> {
    fn best_squares(&self, sources: &[Square], count: usize) -> Vec<Square> {
        // The search starts from `None`, which stands for all the sources.
        let onward = |from: &Option<Square>| -> Vec<(Option<Square>, i32)> {
            match from {
                None => sources.iter().map(|&at| (Some(at), 0)).collect(),
                Some(from) => from.neighbours().into_iter().filter_map(|at| Some((Some(at), self.cost(at)?))).collect(),
            }
        };
        let mut ranks = Vec::new();
        let mut flawless = 0;
        let mut enough_at = i32::MAX;
        for reached in dijkstra_reach(&None, onward) {
            let walk = reached.total_cost;
            if walk > enough_at {
                break;
            }
            let Some(at) = reached.node.filter(|&at| self.fits(at)) else { continue };
            let Some(drawback) = self.drawback(at) else { continue };
            ranks.push(Rank { drawback, walk, y: at.y, x: at.x });
            flawless += usize::from(drawback == 0);
            if flawless >= count {
                enough_at = walk;
            }
        }
        ranks.sort();
        ranks.into_iter().take(count).map(|rank| Square::new(rank.x, rank.y)).collect()
    }

    /// Of passing a square, if the figure may.
    fn cost(&self, at: Square) -> Option<i32> {
        let occupancy = self.occupancy;
        let deck = &self.level.deck;
        let can_pass = occupancy.can_pass(self.figure.side, self.is_large, at);
        let Some(door) = deck.door_at(at) else {
            return can_pass.then_some(if occupancy.is_tunnel(at) && !self.is_pushed { NEXT_ROOM } else { 1 });
        };
        match self.placing {
            Placing::Near(_) => {
                (can_pass || (occupancy.is_solid(at) && !occupancy.is_barred(door))).then_some(NEXT_ROOM)
            }
            Placing::Pushed { .. } => (can_pass && deck.door_at(self.figure.at) == Some(door)).then_some(1),
            Placing::InRoom(_) => None,
        }
    }

    fn fits(&self, at: Square) -> bool {
        let deck = &self.level.deck;
        match deck.tile(at) {
            Tile::Floor => self.occupancy.is_free(at) && !(self.is_raider && deck.is_entry(at)),
            Tile::Tunnel => self.occupancy.is_free(at) && self.is_pushed,
            _ => false,
        }
    }

    /// 0 is the best that a square can be. With `None`, the figure would rather wait.
    fn drawback(&self, at: Square) -> Option<u8> {
        let is_airless = self.hazards.airless_from(self.level, at).is_some();
        if let Placing::Pushed { sealed } = self.placing {
            Some(2 * u8::from(is_airless) + u8::from(self.level.deck.section_at(at) == sealed))
        } else if !is_airless || (self.survives_vacuum && self.is_sent_into_vacuum) {
            Some(0)
        } else if self.survives_vacuum || self.is_sent_into_vacuum {
            Some(1)
        } else {
            None
        }
    }
}

/// Where one of the fallen gets up: on its own square or, if that is taken, on the floor beside its helper.
pub fn place_to_stand(occupancy: &Occupancy, fallen: &Figure, helper: Square) -> Option<Square> {
    if occupancy.is_free(fallen.at) {
        return Some(fallen.at);
    }
    helper.neighbours().into_iter().find(|&at| occupancy.is_free(at) && !occupancy.is_tunnel(at))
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
    if kind.is(KindTrait::Fixed) {
        return None;
    }
    let dx = figure.at.x - from.x;
    let dy = figure.at.y - from.y;
    let (dx, dy) = if dx.abs() >= dy.abs() { (dx.signum(), 0) } else { (0, dy.signum()) };
    let is_airless = |at| hazards.airless_from(level, at).is_some();
    let can_enter = |&at: &Square| {
        occupancy.is_free(at)
            && occupancy.can_pass(figure.side, kind.is(KindTrait::Large), at)
            && (!is_airless(at) || is_airless(figure.at))
    };
    (1..=squares).map(|step| figure.at.offset(step * dx, step * dy)).take_while(can_enter).last()
}
