//! How far each square could see with every door open, so that most far pairs need no line traced between them.

use std::sync::OnceLock;

use super::{Grid, Square};

/// For each square, the corners of a box round all that it could see. Each is worked out when first needed.
#[derive(Clone, Debug)]
pub(super) struct Horizons(Grid<OnceLock<[Square; 2]>>);

/// They follow from the map, so they never tell two decks apart.
impl PartialEq for Horizons {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Horizons {
    pub fn new(width: i32, height: i32) -> Self {
        Self(Grid::new(width, height, OnceLock::new()))
    }

    /// `could_see` must be the same for every call with the same `from`.
    pub fn takes_in(&self, from: Square, to: Square, could_see: impl Fn(Square) -> bool) -> bool {
        let holds = |[least, most]: [Square; 2], at: Square| {
            (least.x..=most.x).contains(&at.x) && (least.y..=most.y).contains(&at.y)
        };
        let widen = |[least, most]: [Square; 2], at: Square| match holds([least, most], at) || !could_see(at) {
            true => [least, most],
            false => {
                [Square::new(least.x.min(at.x), least.y.min(at.y)), Square::new(most.x.max(at.x), most.y.max(at.y))]
            }
        };
        self.0.get(from).is_some_and(|known| holds(*known.get_or_init(|| self.0.squares().fold([from; 2], widen)), to))
    }
}
