//! Lines from centre to centre, and who sees whom.

use super::deck::TUNNEL;
use super::{Square, Terrain};

/// How far sight reaches into, along or through a service tunnel.
const TUNNEL_SIGHT: i32 = 4;

/// The steps of a line from centre to centre, as across and down, without end. It crosses the inside of each square that
/// they come to. Whole numbers keep it exact, and so the same in both directions.
#[inline]
fn steps(from: Square, to: Square) -> impl Iterator<Item = (i32, i32)> {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let (east, south) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    // Below 0 the line next crosses an upright edge, above 0 a level one, and at 0 a corner.
    let mut lean = down - across;
    std::iter::repeat_with(move || {
        let (goes_across, goes_down) = (i32::from(lean <= 0), i32::from(lean >= 0));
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

impl Terrain {
    /// Symmetric and all-round. Figures and crates do not stop it.
    pub fn sees(&self, from: Square, to: Square) -> bool {
        let grid = &self.deck.obstacles;
        let Some((mut place, end)) = grid.position(from).zip(grid.position(to)) else { return false };
        let (obstacles, is_solid) = (grid.cells(), self.is_solid.as_slice());
        let too_far_for_tunnels = from.distance(to) > TUNNEL_SIGHT;
        let is_solid_at = |place: usize| is_solid[usize::from(obstacles[place])];
        let blocks = |place: usize| is_solid_at(place) || (too_far_for_tunnels && obstacles[place] == TUNNEL);
        for (dx, dy) in steps(from, to) {
            if blocks(place) || place == end {
                break;
            }
            let (across, down) = (dx as isize, (dy * grid.width()) as isize);
            let is_beside_solid = |by| is_solid_at(place.wrapping_add_signed(by));
            if dx != 0 && dy != 0 && is_beside_solid(across) && is_beside_solid(down) {
                return false;
            }
            place = place.wrapping_add_signed(across + down);
        }
        !blocks(place)
    }

    /// Those of `things` that are in sight. It is quick to pass over those that are far off.
    pub fn in_sight<T>(
        &self,
        from: Square,
        things: impl IntoIterator<Item = T>,
        square_of: impl Fn(&T) -> Square,
    ) -> impl Iterator<Item = T> {
        let bounds = self.deck.sight_bounds(from).unwrap_or(self.deck.bounds());
        things.into_iter().filter(move |thing| bounds.contains(square_of(thing)) && self.sees(from, square_of(thing)))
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
