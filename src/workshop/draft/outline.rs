//! What a file says, by place, whether or not it is sound. The editor shows this, so that a faulty table can be mended.

use toml::Value;

use super::place::{Place, Step};
use crate::board::Square;
use crate::content::normalise;

/// Keys that hold a square, and those that hold a list of them.
const SQUARE_KEYS: [&str; 3] = ["at", "enter", "use"];
pub(super) const SQUARE_LISTS: [&str; 2] = ["breach", "nest"];

/// Its keys have their usual spellings, and a lone value counts as a list of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline(Value);

fn square_of(value: &Value) -> Option<Square> {
    let [x, y] = value.as_array()?.as_slice() else { return None };
    Some(Square::from([coordinate_of(x)?, coordinate_of(y)?]))
}

fn coordinate_of(value: &Value) -> Option<i16> {
    let number: f64 = text_of(value)?.trim().parse().ok()?;
    if number.fract() == 0.0 { (number as i64).try_into().ok() } else { None }
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::Array(_) | Value::Table(_) => None,
        Value::String(text) => Some(text.clone()),
        plain => Some(plain.to_string()),
    }
}

fn tidied(key: &str, value: Value) -> Value {
    match value {
        lone if SQUARE_LISTS.contains(&key) && square_of(&lone).is_some() => vec![lone].into(),
        Value::Array(items) => items.into_iter().map(|item| tidied("", item)).collect::<Vec<_>>().into(),
        Value::Table(table) => {
            let mut tidy = toml::Table::new();
            for (key, value) in table {
                let key = normalise(&key);
                let value = tidied(&key, value);
                tidy.insert(key, value);
            }
            Value::Table(tidy)
        }
        plain => plain,
    }
}

fn items_of(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

impl Outline {
    /// Text that is not TOML says nothing.
    pub fn of(text: &str) -> Self {
        Self(tidied("", Value::Table(text.parse().unwrap_or_default())))
    }

    pub fn get(&self, place: &Place) -> Option<&Value> {
        place.0.iter().try_fold(&self.0, |value, step| match step {
            Step::Key(key) => value.get(key),
            Step::Item(index) => items_of(value).get(*index),
        })
    }

    pub fn has(&self, place: &Place) -> bool {
        self.get(place).is_some()
    }

    /// Any plain value, as it would be typed.
    pub fn text(&self, place: &Place) -> Option<String> {
        text_of(self.get(place)?)
    }

    /// A named value, in its usual spelling.
    pub fn word(&self, place: &Place) -> Option<String> {
        self.text(place).map(|text| normalise(&text))
    }

    pub fn square(&self, place: &Place) -> Option<Square> {
        square_of(self.get(place)?)
    }

    fn length(&self, list: &Place) -> usize {
        self.get(list).map_or(0, |value| items_of(value).len())
    }

    pub fn items(&self, list: &Place) -> Vec<Place> {
        (0..self.length(list)).map(|index| list.item(index)).collect()
    }

    /// Where the next item of a list would go.
    pub fn end_of(&self, list: &Place) -> Place {
        list.item(self.length(list))
    }

    pub fn keys(&self, table: &Place) -> Vec<String> {
        self.get(table).and_then(Value::as_table).map_or(Vec::new(), |table| table.keys().cloned().collect())
    }

    /// The square on which a table stands: a figure's, say, or an event's trigger's.
    pub fn anchor(&self, table: &Place) -> Option<Square> {
        self.placed_anchor(table).map(|(_, at)| at)
    }

    /// The same square, with the place that names it.
    fn placed_anchor(&self, table: &Place) -> Option<(Place, Square)> {
        let mut places = SQUARE_KEYS.iter().map(|key| table.key(key)).chain([table.clone()]);
        places.find_map(|place| self.square(&place).map(|at| (place, at)))
    }

    /// Every square that is named, in the file's order.
    pub fn squares(&self) -> Vec<(Place, Square)> {
        let tables = self.tables(&["figure", "objective", "event", "counter", "door", "entry", "vacuum", "lesson"]);
        tables.iter().flat_map(|table| self.squares_of(table)).collect()
    }

    /// The square that a table stands on, and those of its effects.
    pub fn squares_of(&self, table: &Place) -> Vec<(Place, Square)> {
        let mut tables = vec![table.clone()];
        if table.name() == "event" {
            for key in ["door", "figure", "blast", "counter"].into_iter().chain(SQUARE_LISTS) {
                tables.extend(self.items(&table.key(key)));
            }
        }
        tables.iter().filter_map(|table| self.placed_anchor(table)).collect()
    }

    /// The tables of these kinds, at the top of the file.
    pub fn tables(&self, kinds: &[&str]) -> Vec<Place> {
        kinds.iter().flat_map(|kind| self.items(&Place::of(kind))).collect()
    }

    /// Those that start aboard, and those that events bring.
    pub fn figures(&self) -> Vec<Place> {
        let brought = self.tables(&["event"]).into_iter().flat_map(|event| self.items(&event.key("figure")));
        self.tables(&["figure"]).into_iter().chain(brought).collect()
    }
}
