//! What a drag from one square to another draws.

use std::collections::BTreeMap;

use crate::board::Square;

/// A square, and the map letter that it is to have.
pub type Stroke = (Square, char);

/// A box of squares, corners included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub first: Square,
    pub last: Square,
}

impl Area {
    pub fn between(one: Square, other: Square) -> Self {
        Self {
            first: Square::new(one.x.min(other.x), one.y.min(other.y)),
            last: Square::new(one.x.max(other.x), one.y.max(other.y)),
        }
    }

    pub fn contains(self, at: Square) -> bool {
        (self.first.x..=self.last.x).contains(&at.x) && (self.first.y..=self.last.y).contains(&at.y)
    }

    pub fn moved(self, by: Square) -> Self {
        Self { first: self.first.offset(by.x, by.y), last: self.last.offset(by.x, by.y) }
    }
}

pub fn block(one: Square, other: Square) -> impl Iterator<Item = Square> {
    let rows = one.y.min(other.y)..=one.y.max(other.y);
    rows.flat_map(move |y| (one.x.min(other.x)..=one.x.max(other.x)).map(move |x| Square::new(x, y)))
}

/// Every square from one to the other, by orthogonal steps, so that a quick hand leaves no gaps.
pub fn line(from: Square, to: Square) -> Vec<Square> {
    let step = |&at: &Square| {
        let dx = to.x - at.x;
        let dy = to.y - at.y;
        let is_across = dx.abs() * (to.y - from.y).abs() >= dy.abs() * (to.x - from.x).abs() && dx != 0;
        (at != to).then(|| if is_across { at.offset(dx.signum(), 0) } else { at.offset(0, dy.signum()) })
    };
    std::iter::successors(Some(from), step).collect()
}

/// Walls along the edge, where doors are kept, and floor within, where whatever already stands on floor is kept.
pub fn room(one: Square, other: Square, letter: impl Fn(Square) -> char) -> Vec<Stroke> {
    let stroke = |at: Square| match ([one.x, other.x].contains(&at.x) || [one.y, other.y].contains(&at.y), letter(at)) {
        (true, '+') => (at, '+'),
        (true, _) => (at, '#'),
        (false, ' ' | '#' | '+' | '~') => (at, '.'),
        (false, kept) => (at, kept),
    };
    block(one, other).map(stroke).collect()
}

/// Two squares wide, with its bend whichever way round breaks fewer walls, and otherwise along the longer way first.
pub fn corridor(from: Square, to: Square, letter: impl Fn(Square) -> char) -> Vec<Stroke> {
    let is_wide = (to.x - from.x).abs() >= (to.y - from.y).abs();
    let damage = |strokes: &Vec<Stroke>| strokes.iter().filter(|&&(at, _)| letter(at) == '#').count();
    [is_wide, !is_wide]
        .map(|is_wide| bent(from, to, is_wide, &letter))
        .into_iter()
        .min_by_key(damage)
        .unwrap_or_default()
}

/// It is walled where it runs through space, and has a door wherever it goes straight through a wall.
fn bent(from: Square, to: Square, is_wide: bool, letter: impl Fn(Square) -> char) -> Vec<Stroke> {
    let bend = if is_wide { Square::new(to.x, from.y) } else { Square::new(from.x, to.y) };
    let mut floor = BTreeMap::new();
    for (start, end, is_across) in [(from, bend, is_wide), (bend, to, !is_wide)] {
        let (along, aside) = if is_across { ((1, 0), (0, 1)) } else { ((0, 1), (1, 0)) };
        let is_wall = |at: Square, (dx, dy): (i32, i32), by: i32| letter(at.offset(by * dx, by * dy)) == '#';
        for at in block(start, end).filter(|_| start != end || start == from) {
            let is_through =
                is_wall(at, aside, 0) && is_wall(at, aside, 1) && !is_wall(at, along, -1) && !is_wall(at, along, 1);
            for at in [at, at.offset(aside.0, aside.1)].into_iter().filter(|&at| matches!(letter(at), ' ' | '#')) {
                floor.insert(at, if is_through { '+' } else { '.' });
            }
        }
    }
    if bend != to {
        block(bend, bend.offset(1, 1)).filter(|&at| letter(at) == ' ').for_each(|at| _ = floor.insert(at, '.'));
    }
    let round = floor.keys().flat_map(|at| at.around(1)).filter(|&at| letter(at) == ' ' && !floor.contains_key(&at));
    round.map(|at| (at, '#')).chain(floor.iter().map(|(&at, &letter)| (at, letter))).collect()
}
