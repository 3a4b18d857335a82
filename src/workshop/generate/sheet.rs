//! The squares of half a ship as they are drawn, and the whole map that they unfold into.

use super::frame::Frame;
use crate::board::{FAR, Grid, Square};

const SOLID: char = '#';

/// Row 0 lies along the keel. Whatever is not carved out is solid until the end.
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

    /// Whether a door, tunnel or entry is on a square or touches it.
    pub fn is_in_the_way(&self, at: Square) -> bool {
        at.around(1).any(|near| matches!(self.get(near), '+' | '~' | 'E'))
    }

    pub fn steps_from(&self, sources: Vec<Square>) -> Grid<i32> {
        self.0.flood_over(sources, |at| (!self.is_solid(at)).then_some(1))
    }

    /// Both halves, with the solid outside the hull cut away. An odd height stretches the ship by a row.
    pub fn rows(&self, height: i32) -> Option<Vec<String>> {
        let (width, beam) = (self.0.width(), self.0.height());
        let is_spare = |at: Square| at.around(1).all(|near| self.is_solid(near));
        let rim = self.0.squares().filter(|&at| (at.x == 0 || at.x == width - 1 || at.y == beam - 1) && is_spare(at));
        let space = self.0.flood_over(rim, |at| is_spare(at).then_some(1));
        let letter = |at: Square| if space[across_keel(at)] < FAR { ' ' } else { self.get(at) };
        let row = |y| (0..width).map(|x| letter(Square::new(x, y))).collect::<String>().trim_end().to_owned();
        let mut rows: Vec<_> = (-beam..beam).map(row).collect();
        if height % 2 == 1 {
            let last = rows.windows(2).rposition(|pair| can_stretch(&pair[0], &pair[1]))?;
            rows.insert(last + 1, rows[last].replace(['E', 'N', 'B', '$', 'x'], ".").replace('+', "#"));
        }
        Some(rows)
    }
}

fn across_keel(at: Square) -> Square {
    Square::new(at.x, at.y.max(-1 - at.y))
}

/// Whether a bare copy of `row` can go before `next` without splitting a door or widening a tunnel.
fn can_stretch(row: &str, next: &str) -> bool {
    let splits_door = row.chars().zip(next.chars()).any(|pair| pair == ('+', '+'));
    row.contains('.') && !splits_door && ["~~", "++", "#+#"].iter().all(|part| !row.contains(part))
}
