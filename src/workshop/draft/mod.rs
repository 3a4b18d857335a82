//! A file being edited. Each change touches only what it must, so comments and layout are kept.

mod clip;
mod edits;
mod ids;
mod lists;
mod locate;
mod outline;
mod place;
mod shapes;

use std::collections::BTreeMap;

pub use clip::Clip;
pub use ids::{Ids, fresh};
pub use locate::Starts;
pub use outline::Outline;
pub use place::{Edit, Place, square_value, table_value};
pub use shapes::{Area, Stroke, block, corridor, line, room};
use toml_edit::{DocumentMut, Item, Value};

use crate::board::{MAX_SIDE, Square};
use crate::content::map_rows;

#[derive(Clone, Debug)]
pub struct Draft(DocumentMut);

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Draft {
    /// `None` if the text is not TOML.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    pub fn empty() -> Self {
        Self(DocumentMut::new())
    }

    /// A level with nothing on its map.
    pub fn blank() -> Self {
        Self::parse("format = 1\n\nmap = '''\n'''\n").expect("this is TOML")
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn outline(&self) -> Outline {
        Outline::of(&self.text())
    }

    pub fn rows(&self) -> Vec<String> {
        let map = self.0.get(&edits::spelling(self.0.as_table(), "map"));
        // A map that is written as a list of rows is an error, but painting on it must not lose it.
        if let Some(rows) = map.and_then(Item::as_array) {
            let rows: Vec<_> = rows.iter().filter_map(Value::as_str).collect();
            return map_rows(&rows.join("\n"));
        }
        map_rows(map.and_then(Item::as_str).unwrap_or_default())
    }

    /// All but the spaces.
    fn letters(&self) -> BTreeMap<Square, char> {
        let mut letters = Vec::new();
        for (y, row) in (0..).zip(self.rows()) {
            for (x, letter) in (0..).zip(row.chars()) {
                if letter != ' ' {
                    letters.push((Square::new(x, y), letter));
                }
            }
        }
        letters.into_iter().collect()
    }

    /// Changes squares of the map, which grows in any direction to hold them. Squares are counted from its top left, so
    /// all that names one is moved to match, and the move is returned. `None`, and no change, if it would pass the limit.
    pub fn paint(&mut self, strokes: &[Stroke]) -> Option<Square> {
        let shift = self.draw(strokes)?;
        if shift != Square::default() {
            self.move_squares(|at| at.offset(shift.x, shift.y));
        }
        Some(shift)
    }

    /// As `paint`, but it changes only the map.
    fn draw(&mut self, strokes: &[Stroke]) -> Option<Square> {
        let mut letters = self.letters();
        letters.extend(strokes.iter().copied());
        letters.retain(|_, letter| *letter != ' ');
        let left = letters.keys().map(|at| at.x).min().unwrap_or(0);
        let top = letters.keys().map(|at| at.y).min().unwrap_or(0);
        let shift = Square::new(-left.min(0), -top);
        let mut rows: Vec<Vec<char>> = Vec::new();
        for (at, letter) in letters {
            let x = (at.x + shift.x) as usize;
            let y = (at.y + shift.y) as usize;
            if x.max(y) >= MAX_SIDE {
                return None;
            }
            rows.resize(rows.len().max(y + 1), Vec::new());
            rows[y].resize(x, ' ');
            rows[y].push(letter);
        }
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        if rows != self.rows() {
            let map: String = rows.iter().map(|row| format!("{row}\n")).collect();
            let value = format!("'''\n{map}'''").parse().unwrap_or_else(|_| map.into());
            self.put(&Place::of("map"), value);
        }
        Some(shift)
    }
}
