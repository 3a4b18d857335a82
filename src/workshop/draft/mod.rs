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
        let joined = map
            .and_then(Item::as_array)
            .map(|rows| rows.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"));
        map_rows(joined.as_deref().or(map.and_then(Item::as_str)).unwrap_or_default())
    }

    /// All but the spaces.
    fn letters(&self) -> BTreeMap<Square, char> {
        let rows = self.rows();
        let drawn = (0..)
            .zip(&rows)
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (Square::new(x, y), letter)));
        drawn.filter(|&(_, letter)| letter != ' ').collect()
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
        let left = letters.keys().map(|at| at.x).min();
        let top = letters.keys().map(|at| at.y).min();
        let shift = Square::new(-left.unwrap_or(0).min(0), -top.unwrap_or(0));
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
            self.put(&Place::of("map"), format!("'''\n{map}'''").parse().unwrap_or_else(|_| map.into()));
        }
        Some(shift)
    }
}
