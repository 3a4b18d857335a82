//! Lines from centre to centre, and who sees whom.

use std::cmp::Ordering;

use super::{Square, Terrain};

/// How far sight reaches into, along or through a service tunnel.
const TUNNEL_SIGHT: i32 = 4;

/// A line no longer than this is cheaper to trace than to rule out.
const ALWAYS_TRACED: i32 = 8;

/// Each square whose inside the line crosses after `from`, up to and including `to`.
/// Whole numbers keep it exact, and so the same in both directions.
fn trace(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let (sign_x, sign_y) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    let (mut x, mut y) = (0, 0);
    std::iter::from_fn(move || {
        if (x, y) == (across, down) {
            return None;
        }
        match (i64::from(2 * x + 1) * i64::from(down)).cmp(&(i64::from(2 * y + 1) * i64::from(across))) {
            Ordering::Less => x += 1,
            Ordering::Greater => y += 1,
            Ordering::Equal => (x, y) = (x + 1, y + 1),
        }
        Some(from.offset(x * sign_x, y * sign_y))
    })
}

/// The squares on the line of fire, without its two ends.
pub fn line_between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    trace(from, to).take_while(move |&at| at != to)
}

impl Terrain {
    /// Symmetric and all-round. Figures and crates do not stop it.
    #[inline]
    pub fn sees(&self, from: Square, to: Square) -> bool {
        let is_inside = |at| self.deck.tile(at).is_inside();
        let could_see = |at| is_inside(at) && trace(from, at).all(is_inside);
        (from.radius_to(to) <= ALWAYS_TRACED || self.deck.horizons.takes_in(from, to, could_see))
            && self.is_clear(from, to)
    }

    pub(super) fn is_clear(&self, from: Square, to: Square) -> bool {
        if self.is_solid(from) || self.is_solid(to) {
            return false;
        }
        let too_far_for_tunnels = from.distance(to) > TUNNEL_SIGHT;
        let blocks = |at| self.is_solid(at) || (too_far_for_tunnels && self.is_tunnel(at));
        let mut previous = from;
        !blocks(from)
            && trace(from, to).all(|at| !blocks(at) && !self.is_pinched(std::mem::replace(&mut previous, at), at))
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
