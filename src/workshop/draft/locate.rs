//! Which value of a file a problem's spot lies in.

use toml_edit::{Document, Item, TableLike, Value};

use super::place::Place;
use crate::content::normalise;

/// Where each key and item of a file starts, in bytes.
pub struct Starts(Vec<(usize, Place)>);

impl Starts {
    pub fn of(text: &str) -> Self {
        let mut starts = Self(Vec::new());
        if let Ok(document) = Document::parse(text) {
            starts.add_table(document.as_table(), &Place::default());
        }
        starts.0.sort();
        starts
    }

    /// The last place that starts by this offset.
    pub fn place_at(&self, offset: usize) -> Place {
        let before = self.0.partition_point(|(start, _)| *start <= offset);
        self.0[..before].last().map(|(_, place)| place.clone()).unwrap_or_default()
    }

    fn add(&mut self, span: Option<std::ops::Range<usize>>, place: &Place) {
        if let Some(span) = span {
            self.0.push((span.start, place.clone()));
        }
    }

    fn add_table(&mut self, table: &dyn TableLike, place: &Place) {
        for (name, item) in table.iter() {
            let place = place.key(&normalise(name));
            match item {
                Item::ArrayOfTables(tables) => {
                    for (index, table) in tables.iter().enumerate() {
                        self.add(table.span(), &place.item(index));
                        self.add_table(table, &place.item(index));
                    }
                }
                Item::Table(table) => {
                    self.add(table.span(), &place);
                    self.add_table(table, &place);
                }
                Item::Value(value) => {
                    self.add(table.key(name).and_then(|key| key.span()), &place);
                    self.add_value(value, &place);
                }
                Item::None => {}
            }
        }
    }

    fn add_value(&mut self, value: &Value, place: &Place) {
        match value {
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.add(item.span(), &place.item(index));
                    self.add_value(item, &place.item(index));
                }
            }
            Value::InlineTable(table) => self.add_table(table, place),
            _ => {}
        }
    }
}
