//! The squares of half a ship as they are drawn, and the whole map that two halves make.

use super::frame::Frame;
use crate::board::{FAR, Grid, Square};

const SOLID: char = '#';

/// Row 0 lies along the keel. Whatever is not carved out is solid until the end.
#[derive(Clone)]
pub struct Letters(Grid<char>);

impl Letters {
    pub fn new(frame: &Frame) -> Self {
        Self(Grid::new(frame.width, frame.beam, SOLID))
    }

    /// Across the keel is the mirror image.
    pub fn get(&self, at: Square) -> char {
        self.0[across_keel(at)]
    }

    pub fn set(&mut self, at: Square, letter: char) {
        self.0.set(at, letter);
    }

    pub fn is_solid(&self, at: Square) -> bool {
        self.get(at) == SOLID
    }

    /// For every square at once, whether it `is_in_the_way`, or is a nest site or touches one.
    pub fn kept_clear(&self) -> Grid<bool> {
        let mut is_kept_clear = Grid::new(self.0.width(), self.0.height(), false);
        for y in 0..self.0.height() {
            for x in 0..self.0.width() {
                let at = Square::new(x, y);
                if is_a_way(self.0[at]) || self.0[at] == 'N' {
                    for near in at.around(1) {
                        is_kept_clear.set(near, true);
                    }
                }
            }
        }
        is_kept_clear
    }

    /// Whether a door, tunnel or entry is on a square or touches it.
    pub fn is_in_the_way(&self, at: Square) -> bool {
        at.around(1).any(|near| is_a_way(self.get(near)))
    }

    pub fn steps_from(&self, sources: Vec<Square>) -> Grid<i32> {
        self.0.flood_over(sources, |at| (!self.is_solid(at)).then_some(1))
    }

    /// The row along the keel must be the same on both sides, as its doors and corridors span them.
    pub fn share_keel(&mut self, other: &Self) {
        for x in 0..self.0.width() {
            let at = Square::new(x, 0);
            self.set(at, other.get(at));
        }
    }

    fn row(&self, y: i32) -> String {
        (0..self.0.width()).map(|x| self.0[Square::new(x, y)]).collect()
    }

    /// As `rows`, but quick, since nothing is cut away.
    pub fn solid_rows(&self, other: &Self, height: i32) -> Option<Vec<String>> {
        let outwards = 0..self.0.height();
        let above = outwards.clone().rev().map(|y| self.row(y));
        let below = outwards.map(|y| other.row(y));
        stretched(above.chain(below).collect(), height)
    }

    /// This half above the other, with the solid outside the hull cut away.
    pub fn rows(&self, other: &Self, height: i32) -> Option<Vec<String>> {
        let width = self.0.width();
        let beam = self.0.height();
        let drawn = |at: Square| if at.y < beam { self } else { other }.get(at.offset(0, -beam));
        let whole = Grid::new(width, 2 * beam, ());
        let is_spare = |at: Square| at.around(1).all(|near| drawn(near) == SOLID);
        let is_on_rim = |at: Square| at.x == 0 || at.x == width - 1 || at.y == 0 || at.y == 2 * beam - 1;
        let rim = whole.squares().filter(|&at| is_on_rim(at) && is_spare(at));
        let space = whole.flood_over(rim, |at| is_spare(at).then_some(1));
        let letter = |at: Square| if space[at] < FAR { ' ' } else { drawn(at) };
        let row = |y| (0..width).map(|x| letter(Square::new(x, y))).collect::<String>().trim_end().to_owned();
        stretched((0..2 * beam).map(row).collect(), height)
    }
}

fn is_a_way(letter: char) -> bool {
    matches!(letter, '+' | '~' | 'E')
}

/// An odd height stretches the ship by a row.
fn stretched(mut rows: Vec<String>, height: i32) -> Option<Vec<String>> {
    if height % 2 == 1 {
        let last = rows.windows(2).rposition(|pair| can_stretch(&pair[0], &pair[1]))?;
        rows.insert(last + 1, rows[last].replace(['E', 'N', 'B', '$', 'x'], ".").replace('+', "#"));
    }
    Some(rows)
}

fn across_keel(at: Square) -> Square {
    Square::new(at.x, at.y.max(-1 - at.y))
}

/// Whether a bare copy of `row` can go before `next` without splitting a door or widening a tunnel.
fn can_stretch(row: &str, next: &str) -> bool {
    let splits_door = row.chars().zip(next.chars()).any(|pair| pair == ('+', '+'));
    row.contains('.') && !splits_door && ["~~", "++", "#+#"].iter().all(|part| !row.contains(part))
}
