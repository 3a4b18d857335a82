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
    let width = (to.x - from.x).abs();
    let height = (to.y - from.y).abs();
    let mut squares = vec![from];
    let mut at = from;
    while at != to {
        let dx = to.x - at.x;
        let dy = to.y - at.y;
        let is_across = dx != 0 && dx.abs() * height >= dy.abs() * width;
        at = if is_across { at.offset(dx.signum(), 0) } else { at.offset(0, dy.signum()) };
        squares.push(at);
    }
    squares
}

/// Walls along the edge, where doors are kept, and floor within, where whatever already stands on floor is kept.
pub fn room(one: Square, other: Square, letter: impl Fn(Square) -> char) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for at in block(one, other) {
        let is_edge = [one.x, other.x].contains(&at.x) || [one.y, other.y].contains(&at.y);
        let drawn = match letter(at) {
            '+' if is_edge => '+',
            _ if is_edge => '#',
            ' ' | '#' | '+' | '~' => '.',
            kept => kept,
        };
        strokes.push((at, drawn));
    }
    strokes
}

/// Two squares wide, with its bend whichever way round breaks fewer walls, and otherwise along the longer way first.
pub fn corridor(from: Square, to: Square, letter: impl Fn(Square) -> char) -> Vec<Stroke> {
    let is_wide = (to.x - from.x).abs() >= (to.y - from.y).abs();
    let damage = |strokes: &[Stroke]| strokes.iter().filter(|&&(at, _)| letter(at) == '#').count();
    let longer_first = bent(from, to, is_wide, &letter);
    let shorter_first = bent(from, to, !is_wide, &letter);
    if damage(&shorter_first) < damage(&longer_first) { shorter_first } else { longer_first }
}

/// It is walled where it runs through space, and has a door wherever it goes straight through a wall.
fn bent(from: Square, to: Square, is_across_first: bool, letter: &impl Fn(Square) -> char) -> Vec<Stroke> {
    let bend = if is_across_first { Square::new(to.x, from.y) } else { Square::new(from.x, to.y) };
    let mut floor = BTreeMap::new();
    floor.extend(straight(from, bend, is_across_first, letter));
    if bend != to || bend == from {
        floor.extend(straight(bend, to, !is_across_first, letter));
    }
    if bend != to {
        for at in block(bend, bend.offset(1, 1)).filter(|&at| letter(at) == ' ') {
            floor.insert(at, '.');
        }
    }
    let round = floor.keys().flat_map(|at| at.around(1)).filter(|&at| letter(at) == ' ' && !floor.contains_key(&at));
    round.map(|at| (at, '#')).chain(floor.iter().map(|(&at, &letter)| (at, letter))).collect()
}

/// The floor and the doors of one leg of a corridor.
fn straight(start: Square, end: Square, is_across: bool, letter: &impl Fn(Square) -> char) -> Vec<Stroke> {
    let along = |at: Square, by: i32| if is_across { at.offset(by, 0) } else { at.offset(0, by) };
    let is_wall = |at: Square| letter(at) == '#';
    let mut strokes = Vec::new();
    for at in block(start, end) {
        let beside = if is_across { at.offset(0, 1) } else { at.offset(1, 0) };
        let is_through = is_wall(at) && is_wall(beside) && !is_wall(along(at, -1)) && !is_wall(along(at, 1));
        for at in [at, beside] {
            if matches!(letter(at), ' ' | '#') {
                strokes.push((at, if is_through { '+' } else { '.' }));
            }
        }
    }
    strokes
}
