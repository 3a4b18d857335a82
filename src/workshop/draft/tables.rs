//! The tables of a draft that stand on squares: figures, doors, objectives and the rest.

use std::collections::BTreeSet;

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, TableLike, Value};

use super::{LevelDraft, replace, spelling};
use crate::board::Square;
use crate::content::normalise;

pub fn square_value(at: Square) -> Value {
    Array::from_iter([i64::from(at.x), i64::from(at.y)]).into()
}

fn square_of(item: &Item) -> Option<Square> {
    let number = |value: &Value| value.as_integer().or_else(|| value.as_str()?.trim().parse().ok());
    let pair: Option<Vec<i16>> = item.as_array()?.iter().map(|value| number(value)?.try_into().ok()).collect();
    <[i16; 2]>::try_from(pair?).ok().map(Square::from)
}

/// The tables under a key, whether they have headings or are written inline.
fn tables_of(item: &mut Item) -> Vec<&mut dyn TableLike> {
    match item {
        Item::ArrayOfTables(tables) => tables.iter_mut().map(|table| table as &mut dyn TableLike).collect(),
        Item::Value(Value::Array(list)) => {
            list.iter_mut().filter_map(|value| Some(value.as_inline_table_mut()? as &mut dyn TableLike)).collect()
        }
        lone => lone.as_table_like_mut().into_iter().collect(),
    }
}

/// Moves every square that is named in a table, or in any within it.
pub(super) fn shift(table: &mut dyn TableLike, by: Square) {
    for (key, item) in table.iter_mut().filter(|_| by != Square::default()) {
        match square_of(item).filter(|_| ["at", "enter"].contains(&normalise(key.get()).as_str())) {
            Some(at) => replace(item, square_value(at.offset(by.x, by.y))),
            None => tables_of(item).into_iter().for_each(|inner| shift(inner, by)),
        }
    }
}

/// Whether a table has every one of these fields.
fn matches(table: &dyn TableLike, fields: &[(&str, Value)]) -> bool {
    fields.iter().all(|(key, wanted)| {
        table.get(&spelling(table, key)).is_some_and(|item| match (item.as_str(), wanted.as_str()) {
            (Some(text), Some(wanted)) => normalise(text) == normalise(wanted),
            _ => square_of(item).is_some() && square_of(item) == square_of(&Item::Value(wanted.clone())),
        })
    })
}

impl LevelDraft {
    /// Adds a `[[kind]]` table.
    pub fn add(&mut self, kind: &str, fields: &[(&str, Value)]) {
        let key = spelling(self.0.as_table(), kind);
        let item = self.0.entry(&key).or_insert(Item::ArrayOfTables(ArrayOfTables::new()));
        if let Some(list) = item.as_array_mut() {
            return list.push(InlineTable::from_iter(fields.iter().cloned()));
        }
        let mut tables = match std::mem::take(item).into_table() {
            Ok(lone) => ArrayOfTables::from_iter([lone]),
            Err(item) => item.into_array_of_tables().unwrap_or_default(),
        };
        tables.push(Table::from_iter(fields.iter().cloned()));
        *item = Item::ArrayOfTables(tables);
    }

    /// Removes each `[[kind]]` table that has these fields, which are text or squares. True if there was one.
    pub fn take(&mut self, kind: &str, fields: &[(&str, Value)]) -> bool {
        let (key, before) = (spelling(self.0.as_table(), kind), self.text());
        match self.0.get_mut(&key) {
            Some(Item::ArrayOfTables(tables)) => tables.retain(|table| !matches(table, fields)),
            Some(Item::Value(Value::Array(list))) => {
                list.retain(|value| value.as_inline_table().is_none_or(|table| !matches(table, fields)));
            }
            Some(lone) if lone.as_table_like().is_some_and(|table| matches(table, fields)) => _ = self.0.remove(&key),
            _ => {}
        }
        self.text() != before
    }

    /// Swaps the `[[kind]]` table of this index with the one before it.
    pub fn raise(&mut self, kind: &str, index: usize) {
        let Some(earlier) = index.checked_sub(1) else { return };
        let key = spelling(self.0.as_table(), kind);
        match self.0.get_mut(&key) {
            Some(Item::ArrayOfTables(tables)) => {
                if let [one, other, ..] = &mut tables.iter_mut().skip(earlier).collect::<Vec<_>>()[..] {
                    let positions = (one.position(), other.position());
                    std::mem::swap(*one, *other);
                    one.set_position(positions.0);
                    other.set_position(positions.1);
                }
            }
            Some(Item::Value(Value::Array(list))) if index < list.len() => {
                let raised = list.remove(index);
                list.insert(earlier, raised);
            }
            _ => {}
        }
    }

    /// Every square on which a table stands.
    pub fn named_squares(&mut self) -> BTreeSet<Square> {
        let tables = self.0.iter_mut().flat_map(|(_, item)| tables_of(item));
        tables.flat_map(|table| table.iter().filter_map(|(_, item)| square_of(item)).collect::<Vec<_>>()).collect()
    }

    /// Sets a field of each `[[kind]]` table that has the field `place`, or with `None` removes it.
    pub fn amend(&mut self, kind: &str, place: (&str, Square), key: &str, value: Option<&Value>) {
        let kind = spelling(self.0.as_table(), kind);
        for table in self.0.get_mut(&kind).map_or(Vec::new(), tables_of) {
            if matches(table, &[(place.0, square_value(place.1))]) {
                let key = spelling(table, key);
                match value {
                    Some(value) => replace(table.entry(&key).or_insert(Item::None), value.clone()),
                    None => _ = table.remove(&key),
                }
            }
        }
    }
}
