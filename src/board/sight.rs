//! Lines from centre to centre, and who sees whom.

use std::cell::RefCell;

use super::sight_map::{Field, Line, Span};
use super::tile::{CLEAR, FIRST_DOOR, Obstacle, TUNNEL, WALL};
use super::{Deck, Square, Terrain};

/// How far sight reaches into, along or through a service tunnel.
const TUNNEL_SIGHT: i32 = 4;

/// The steps of a line from centre to centre, as across and down, without end. It crosses the inside of each square that
/// they come to. Whole numbers keep it exact, and so the same in both directions.
#[inline]
fn steps(from: Square, to: Square) -> impl Iterator<Item = (i32, i32)> {
    let across = (to.x - from.x).abs();
    let down = (to.y - from.y).abs();
    let east = (to.x - from.x).signum();
    let south = (to.y - from.y).signum();
    // Below 0 the line next crosses an upright edge, above 0 a level one, and at 0 a corner.
    let mut lean = down - across;
    std::iter::repeat_with(move || {
        let goes_across = i32::from(lean <= 0);
        let goes_down = i32::from(lean >= 0);
        lean += 2 * (down * goes_across - across * goes_down);
        (east * goes_across, south * goes_down)
    })
}

/// The squares on the line of fire, without its two ends.
pub fn line_between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let squares = steps(from, to).scan(from, |at, (dx, dy)| {
        *at = at.offset(dx, dy);
        Some(*at)
    });
    squares.take_while(move |&at| at != to)
}

impl Deck {
    /// Nothing outside these can be seen from a square.
    pub fn spans_in_sight(&self, from: Square) -> &[Span] {
        &self.sight_map.field(from).spans
    }

    /// Every square that might be seen from one, row by row.
    pub fn squares_to_look_at(&self, from: Square) -> impl Iterator<Item = Square> {
        self.spans_in_sight(from).iter().flat_map(|span| (span.west..=span.east).map(|x| Square::new(x, span.y)))
    }

    /// False only if no square within `margin` of `centre` could ever be seen.
    #[inline]
    pub fn may_see_near(&self, from: Square, centre: Square, margin: i32) -> bool {
        self.sight_map.field(from).comes_near(centre, margin)
    }

    fn is_line_clear(&self, from: Square, to: Square, is_solid: impl Fn(Obstacle) -> bool) -> bool {
        let grid = &self.obstacles;
        let Some(mut place) = grid.position(from) else { return false };
        let Some(end) = grid.position(to) else { return false };
        let obstacles = grid.cells();
        let too_far_for_tunnels = from.distance(to) > TUNNEL_SIGHT;
        let blocks = |place: usize| is_solid(obstacles[place]) || (too_far_for_tunnels && obstacles[place] == TUNNEL);
        for (dx, dy) in steps(from, to) {
            if blocks(place) || place == end {
                break;
            }
            let across = dx as isize;
            let down = (dy * grid.width()) as isize;
            let is_beside_solid = |by| is_solid(obstacles[place.wrapping_add_signed(by)]);
            if dx != 0 && dy != 0 && is_beside_solid(across) && is_beside_solid(down) {
                return false;
            }
            place = place.wrapping_add_signed(across + down);
        }
        !blocks(place)
    }

    /// What decides a line of sight: a wall, or each door that it cannot do without.
    fn obstacles_between(&self, from: Square, to: Square) -> [Obstacle; 2] {
        let met = RefCell::new(Vec::new());
        let all_open = |obstacle| {
            if obstacle >= FIRST_DOOR && !met.borrow().contains(&obstacle) {
                met.borrow_mut().push(obstacle);
            }
            obstacle == WALL
        };
        if !self.is_line_clear(from, to, all_open) {
            return [WALL; 2];
        }
        let mut needed = met.into_inner();
        if needed.is_empty() {
            return [CLEAR; 2];
        }
        needed.retain(|&door| !self.is_line_clear(from, to, |obstacle| obstacle == WALL || obstacle == door));
        let is_enough = needed.len() <= 2
            && self.is_line_clear(from, to, |obstacle| obstacle >= WALL && !needed.contains(&obstacle));
        let door = |index: usize| needed.get(index).copied().unwrap_or(CLEAR);
        if is_enough { [door(0), door(1)] } else { [door(needed.len() / 2), Line::TANGLED] }
    }
}

impl Terrain {
    /// Symmetric and all-round. Figures and crates do not stop it.
    #[inline]
    pub fn sees(&self, from: Square, to: Square) -> bool {
        self.sees_in(self.deck.sight_map.field(from), from, to)
    }

    #[inline]
    fn sees_in(&self, field: &Field, from: Square, to: Square) -> bool {
        let Some(place) = field.place(to) else { return false };
        let line = self.deck.sight_map.lines(field).get(place);
        line.and_then(|line| self.is_clear(line.get())).unwrap_or_else(|| self.sees_by_tracing(line, from, to))
    }

    /// `None` if the obstacles that are known do not decide it.
    #[inline]
    fn is_clear(&self, [one, other]: [Obstacle; 2]) -> Option<bool> {
        Some(!*self.is_solid.get(usize::from(one))? && !*self.is_solid.get(usize::from(other))?)
    }

    /// For a line whose obstacles are not known. If it has not been asked about before, they are remembered.
    #[inline(never)]
    fn sees_by_tracing(&self, line: Option<&Line>, from: Square, to: Square) -> bool {
        if let Some(line) = line
            && line.get() == Line::UNKNOWN
        {
            line.set(self.deck.obstacles_between(from, to));
            if let Some(is_clear) = self.is_clear(line.get()) {
                return is_clear;
            }
        }
        self.traces(from, to)
    }

    /// As `sees`, for a line that will not be asked about again.
    pub fn traces(&self, from: Square, to: Square) -> bool {
        self.deck.is_line_clear(from, to, |obstacle| self.is_solid[usize::from(obstacle)])
    }

    /// Those of `things` that are in sight.
    pub fn in_sight<T>(
        &self,
        from: Square,
        things: impl IntoIterator<Item = T>,
        square_of: impl Fn(&T) -> Square,
    ) -> impl Iterator<Item = T> {
        let field = self.deck.sight_map.field(from);
        things.into_iter().filter(move |thing| self.sees_in(field, from, square_of(thing)))
    }

    pub fn sees_any(&self, from: Square, squares: impl IntoIterator<Item = Square>) -> bool {
        self.in_sight(from, squares, |&at| at).next().is_some()
    }

    /// Whether a diagonal step would slip between two solid squares that touch at a corner.
    pub(super) fn is_pinched(&self, from: Square, to: Square) -> bool {
        from.x != to.x
            && from.y != to.y
            && self.is_solid(Square::new(from.x, to.y))
            && self.is_solid(Square::new(to.x, from.y))
    }

    /// The squares that a blast reaches: within its radius and in sight of where it lands.
    pub fn blast(&self, centre: Square, radius: i32) -> Vec<Square> {
        centre.around(radius).filter(|&at| self.sees(centre, at)).collect()
    }
}
