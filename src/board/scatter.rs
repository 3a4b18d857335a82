//! Where a missed throw goes.

use super::{Square, Terrain};

impl Terrain {
    /// The squares entered by a scatter. It bounces off walls and shut doors until its whole distance is spent.
    pub fn scatter(&self, from: Square, heading: (i32, i32), distance: i32) -> Vec<Square> {
        self.bounces(from, heading).take(distance.max(0) as usize).collect()
    }

    /// The same, without end.
    pub fn bounces(&self, mut at: Square, mut heading: (i32, i32)) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            heading = self.bounce(at, heading)?;
            let (dx, dy) = heading;
            at = at.offset(dx, dy);
            Some(at)
        })
    }

    /// The heading on which to leave `at`, or `None` when boxed in.
    fn bounce(&self, at: Square, heading: (i32, i32)) -> Option<(i32, i32)> {
        let (dx, dy) = heading;
        let blocked = |dx, dy| self.is_solid(at.offset(dx, dy));
        let clear = |&(dx, dy): &(i32, i32)| !blocked(dx, dy) && !self.is_pinched(at, at.offset(dx, dy));
        if dx == 0 || dy == 0 {
            let side_x = dy.abs();
            let side_y = dx.abs();
            return [(dx, dy), (-dx, -dy), (side_x, side_y), (-side_x, -side_y)].into_iter().find(clear);
        }
        let mirrored = match (blocked(dx, 0), blocked(0, dy)) {
            (true, false) => (-dx, dy),
            (false, true) => (dx, -dy),
            _ => (-dx, -dy),
        };
        let hemmed_in = (blocked(1, 0) && blocked(-1, 0)) || (blocked(0, 1) && blocked(0, -1));
        let diagonals = if hemmed_in { &[][..] } else { &[(dx, dy), mirrored, (-dx, -dy)][..] };
        // Between two walls it rolls along them, onward if it can.
        let rolls = [(dx, 0), (0, dy), (-dx, 0), (0, -dy)];
        diagonals.iter().copied().chain(rolls).find(clear)
    }
}
