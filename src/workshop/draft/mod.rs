//! A level file being edited. Each change touches only what it must, so comments and layout are kept.

mod shapes;
mod tables;

use toml_edit::{DocumentMut, Item, Value};

use crate::board::{MAX_SIDE, Square};
use crate::content::{map_rows, normalise};
pub use shapes::{Stroke, block, corridor, line, room};
pub use tables::square_value;

#[derive(Clone, Debug)]
pub struct LevelDraft(DocumentMut);

impl PartialEq for LevelDraft {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

/// The spelling that a table has for a key, which files may write in any letter case.
fn spelling(table: &dyn toml_edit::TableLike, key: &str) -> String {
    table.iter().map(|(spelt, _)| spelt).find(|spelt| normalise(spelt) == key).unwrap_or(key).to_owned()
}

/// Replaces a value, and keeps any comment beside it.
fn replace(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

impl LevelDraft {
    /// `None` if the text is not TOML.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    pub fn blank() -> Self {
        Self::parse("format = 1\n\nmap = '''\n'''\n").expect("this is TOML")
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// A key's value as the file gives it, if it is plain.
    pub fn get(&self, key: &str) -> Option<String> {
        let value = self.0.get(&spelling(self.0.as_table(), key))?.as_value()?;
        Some(value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), String::from))
    }

    /// Sets a key, or removes it. A new one goes above the map.
    pub fn set(&mut self, key: &str, value: Option<Value>) {
        let key = spelling(self.0.as_table(), key);
        match (self.0.get_mut(&key), value) {
            (Some(item), Some(value)) => replace(item, value),
            (None, Some(value)) => {
                self.0.insert(&key, Item::Value(value));
                let mut order: Vec<_> = self.0.iter().map(|(key, _)| key.to_owned()).collect();
                if let Some(map) = order.iter().position(|key| normalise(key) == "map") {
                    order[map..].rotate_right(1);
                }
                let place = |key: &toml_edit::Key| order.iter().position(|known| known == key.get());
                self.0.sort_values_by(|one, _, other, _| place(one).cmp(&place(other)));
            }
            (_, None) => self.remove(&key),
        }
    }

    /// The comments above a key pass to the next, as they may be the file's own heading.
    fn remove(&mut self, key: &str) {
        let prefix =
            |key: &toml_edit::Key| key.leaf_decor().prefix().and_then(|raw| raw.as_str()).unwrap_or("").to_owned();
        let next = self.0.iter().skip_while(|(name, _)| *name != key).skip(1).find(|(_, item)| item.is_value());
        let next = next.map(|(name, _)| name.to_owned());
        let above = self.0.remove_entry(key).map_or(String::new(), |(key, _)| prefix(&key));
        if let Some(own) = next.as_ref().and_then(|next| self.0.key(next)).map(prefix)
            && let Some(mut next) = next.and_then(|next| self.0.key_mut(&next))
        {
            next.leaf_decor_mut().set_prefix(above + &own);
        }
    }

    /// Moves every square that a key or a table names.
    pub fn shift_squares(&mut self, by: Square) {
        tables::shift(self.0.as_table_mut(), by);
    }

    pub fn rows(&self) -> Vec<Vec<char>> {
        // A map that is written as a list of rows is an error, but painting on it must not lose it.
        let listed = self.0.get(&spelling(self.0.as_table(), "map")).and_then(Item::as_array);
        let joined = listed.map(|rows| rows.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"));
        map_rows(&joined.or_else(|| self.get("map")).unwrap_or_default())
            .iter()
            .map(|row| row.chars().collect())
            .collect()
    }

    /// Changes squares of the map, which grows in any direction to hold them. Squares are counted from its top left, so
    /// all that names one is moved to match, and the move is returned. `None`, and no change, if it would pass the limit.
    pub fn paint(&mut self, strokes: &[Stroke]) -> Option<Square> {
        let old = self.rows();
        let drawn =
            (0..).zip(&old).flat_map(|(y, row)| (0..).zip(row).map(move |(x, &letter)| (Square::new(x, y), letter)));
        let mut letters: std::collections::BTreeMap<_, _> = drawn.collect();
        letters.extend(strokes.iter().copied());
        letters.retain(|_, letter| *letter != ' ');
        let (left, top) = (letters.keys().map(|at| at.x).min(), letters.keys().map(|at| at.y).min());
        let shift = Square::new(-left.unwrap_or(0).min(0), -top.unwrap_or(0));
        let mut rows: Vec<Vec<char>> = Vec::new();
        for (at, letter) in letters {
            let (x, y) = ((at.x + shift.x) as usize, (at.y + shift.y) as usize);
            if x.max(y) >= MAX_SIDE {
                return None;
            }
            rows.resize(rows.len().max(y + 1), Vec::new());
            rows[y].resize(x, ' ');
            rows[y].push(letter);
        }
        if rows != old {
            let map: String = rows.iter().map(|row| row.iter().collect::<String>() + "\n").collect();
            self.set("map", Some(format!("'''\n{map}'''").parse().unwrap_or_else(|_| map.into())));
            self.shift_squares(shift);
        }
        Some(shift)
    }
}
