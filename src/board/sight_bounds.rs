//! A box round all that a square could see with every door open, so that a search for what is in sight stays local.

use std::sync::OnceLock;

use super::{Deck, Grid, Square};

/// Sight that reaches further than this is taken to reach everywhere.
const FURTHEST: i32 = 40;

/// A box of squares, with both corners in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub least: Square,
    pub most: Square,
}

impl Bounds {
    pub fn contains(self, at: Square) -> bool {
        self.is_within(at, 0)
    }

    /// Whether a square is in the box, or no further than `margin` from it.
    pub fn is_within(self, at: Square, margin: i32) -> bool {
        let Self { least, most } = self;
        (least.x - margin..=most.x + margin).contains(&at.x) && (least.y - margin..=most.y + margin).contains(&at.y)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (self.least.y..=self.most.y).flat_map(move |y| (self.least.x..=self.most.x).map(move |x| Square::new(x, y)))
    }

    fn take_in(&mut self, at: Square) {
        self.least = Square::new(self.least.x.min(at.x), self.least.y.min(at.y));
        self.most = Square::new(self.most.x.max(at.x), self.most.y.max(at.y));
    }
}

/// Each square's, worked out when first needed.
#[derive(Clone, Debug)]
pub(super) struct SightBounds(pub Grid<OnceLock<Option<Bounds>>>);

/// They follow from the map, so they never tell two decks apart.
impl PartialEq for SightBounds {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Deck {
    pub fn bounds(&self) -> Bounds {
        Bounds { least: Square::default(), most: Square::new(self.width() - 1, self.height() - 1) }
    }

    /// Nothing outside these can be seen from a square. `None` where sight may reach very far.
    pub fn sight_bounds(&self, from: Square) -> Option<Bounds> {
        *self.sight_bounds.0.get(from)?.get_or_init(|| {
            let mut bounds = Bounds { least: from, most: from };
            for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                self.cast_beams(&mut bounds, |depth, aside| from.offset(x * depth, y * aside))?;
                self.cast_beams(&mut bounds, |depth, aside| from.offset(x * aside, y * depth))?;
            }
            Some(bounds)
        })
    }

    /// Widens `bounds` by one eighth of the way round. A beam is the slopes that no wall has stopped so far.
    fn cast_beams(&self, bounds: &mut Bounds, square: impl Fn(i32, i32) -> Square) -> Option<()> {
        let mut beams = vec![(1, 0.0, 1.0)];
        while let Some((depth, low, high)) = beams.pop() {
            if depth > FURTHEST {
                return None;
            }
            let crossed = |slope: f64| (slope * f64::from(depth)).round() as i32;
            let mut open_from = None;
            for aside in crossed(low)..=crossed(high) {
                let near_edge = (f64::from(aside) - 0.5) / f64::from(depth);
                if self.tile(square(depth, aside)).is_inside() {
                    bounds.take_in(square(depth, aside));
                    open_from.get_or_insert(near_edge.max(low));
                } else if let Some(from) = open_from.take() {
                    beams.push((depth + 1, from, near_edge.min(high)));
                }
            }
            beams.extend(open_from.map(|from| (depth + 1, from, high)));
        }
        Some(())
    }
}
