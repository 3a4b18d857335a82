//! A TOML value that knows where it stands, and lenient ways to read one.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::syntax::{other_kind_of_file, syntax_hint};
use crate::board::Square;
use crate::content::names::MAX_NAME;
use crate::content::{Dice, Fault, Problems, Spot};

#[derive(Debug)]
pub struct Value {
    pub spot: Spot,
    data: Data,
}

#[derive(Debug)]
enum Data {
    /// Numbers and booleans are kept as text, so that they read the same in quotes.
    Text(String),
    List(Vec<Value>),
    Table(Vec<KeyValue>),
}

#[derive(Debug)]
pub struct KeyValue {
    pub key: String,
    pub spot: Spot,
    pub value: Value,
}

/// Any letter case, and `-` or a space for `_`.
pub fn normalise(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

impl Value {
    pub fn parse(text: &str, problems: &mut Problems) -> Option<Self> {
        let parsed = DeTable::parse(text);
        let is_no_use = parsed.as_ref().map_or(true, |table| table.get_ref().is_empty());
        if is_no_use && let Some(mistake) = other_kind_of_file(text) {
            problems.error(&Spot::File(mistake.offset), mistake.cause, mistake.hint);
            return None;
        }
        match parsed {
            Ok(table) => Some(Self::convert(&Spanned::new(0..0, DeValue::Table(table.into_inner())), &Spot::File)),
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                problems.error(&Spot::File(offset), error.message(), syntax_hint(text, offset));
                None
            }
        }
    }

    fn convert(value: &Spanned<DeValue>, locate: &dyn Fn(usize) -> Spot) -> Self {
        let data = match value.get_ref() {
            DeValue::String(text) => Data::Text(text.to_string()),
            DeValue::Integer(number) => Data::Text(match i64::from_str_radix(number.as_str(), number.radix()) {
                Ok(number) => number.to_string(),
                Err(_) => number.to_string(),
            }),
            DeValue::Float(number) => Data::Text(number.to_string()),
            DeValue::Boolean(flag) => Data::Text(flag.to_string()),
            DeValue::Datetime(date) => Data::Text(date.to_string()),
            DeValue::Array(items) => Data::List(items.iter().map(|item| Self::convert(item, locate)).collect()),
            DeValue::Table(table) => {
                let mut entries = Vec::new();
                for (key, value) in table {
                    let spot = locate(key.span().start);
                    entries.push(KeyValue { key: normalise(key.get_ref()), spot, value: Self::convert(value, locate) });
                }
                Data::Table(entries)
            }
        };
        Self { spot: locate(value.span().start), data }
    }

    /// Replaces a key of this table, as `--set KEY=VALUE` asks. Text needs no quotes there.
    pub fn set(&mut self, key: &str, text: &str) {
        let Data::Table(entries) = &mut self.data else { return };
        let spot = Spot::Override(format!("{key}={text}"));
        let value = match DeValue::parse(text) {
            Ok(value) => Self::convert(&value, &|_| spot.clone()),
            Err(_) => Self { spot: spot.clone(), data: Data::Text(text.into()) },
        };
        let key = normalise(key);
        entries.retain(|entry| entry.key != key);
        entries.push(KeyValue { key, spot, value });
    }

    fn wrong<T>(&self, problems: &mut Problems, wanted: &str, hint: &str) -> Option<T> {
        let found = match &self.data {
            Data::Text(text) => format!("`{}`", text.chars().take(MAX_NAME).collect::<String>().escape_debug()),
            Data::List(items) => format!("a list of {}", items.len()),
            Data::Table(_) => "a table".into(),
        };
        problems.error(&self.spot, format!("expected {wanted}, found {found}"), hint);
        None
    }

    fn as_text(&self) -> Option<&str> {
        if let Data::Text(text) = &self.data { Some(text) } else { None }
    }

    pub fn text(&self, problems: &mut Problems) -> Option<String> {
        match self.as_text() {
            Some(text) => Some(text.into()),
            None => self.wrong(problems, "text", "put it in quotes"),
        }
    }

    /// The value under a key, if this is a table that has it.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Data::Table(entries) = &self.data else { return None };
        entries.iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.data, Data::List(_))
    }

    /// Short text that names something.
    pub fn label(&self, problems: &mut Problems) -> Option<String> {
        let is_label = |text: &str| (1..=MAX_NAME).contains(&text.chars().count()) && !text.contains(char::is_control);
        match self.as_text().map(str::trim) {
            Some(text) if is_label(text) => Some(text.into()),
            _ => self.wrong(problems, "a name", &format!("use 1 to {MAX_NAME} characters on one line")),
        }
    }

    fn as_number(&self) -> Option<f64> {
        self.as_text()?.trim().parse().ok()
    }

    pub fn number(&self, problems: &mut Problems, range: RangeInclusive<f64>) -> Option<f64> {
        if let Some(number) = self.as_number()
            && range.contains(&number)
        {
            return Some(number);
        }
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        self.wrong(problems, &wanted, "write it like 1.25")
    }

    pub fn whole(&self, problems: &mut Problems, range: RangeInclusive<i32>) -> Option<i32> {
        if let Some(number) = self.as_number()
            && number.fract() == 0.0
            && range.contains(&(number as i32))
        {
            return Some(number as i32);
        }
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.wrong(problems, &wanted, "use digits alone, within that range")
    }

    pub fn flag(&self, problems: &mut Problems) -> Option<bool> {
        match self.as_text().map(normalise).as_deref() {
            Some("true") => Some(true),
            Some("false") => Some(false),
            _ => self.wrong(problems, "true or false", "write `true` or `false`"),
        }
    }

    pub fn dice(&self, problems: &mut Problems) -> Option<Dice> {
        let parsed = self.text(problems)?.parse::<Dice>();
        let hint = r#"write dice like "2d6", "3d8+1" or "7""#;
        problems.accept(&self.spot, parsed.map_err(|cause| Fault::new(cause, hint)))
    }

    /// One of `options`, by name. `what` says what they are.
    pub fn one_of<T: Display + Copy>(&self, problems: &mut Problems, what: &str, options: &[T]) -> Option<T> {
        let name = normalise(&self.label(problems)?);
        let names: Vec<_> = options.iter().map(T::to_string).collect();
        // `team 1` is `team1`, and `laststand` is `last_stand`.
        let loosely = || names.iter().position(|known| known.replace('_', "") == name.replace('_', ""));
        let found = names.iter().position(|known| *known == name).or_else(loosely);
        if found.is_none() {
            problems.unknown(&self.spot, what, &name, &names);
        }
        found.map(|index| options[index])
    }

    /// Whether it is the word `none`, which unsets a key.
    pub fn is_none(&self) -> bool {
        self.as_text().is_some_and(|text| normalise(text) == "none")
    }

    pub fn square(&self, problems: &mut Problems) -> Option<Square> {
        match &self.data {
            Data::List(pair) if pair.len() == 2 => {
                Some(Square::new(pair[0].whole(problems, 0..=9999)?, pair[1].whole(problems, 0..=9999)?))
            }
            _ => self.wrong(problems, "a square", "write it as [x, y], counting from 0 at the top left"),
        }
    }

    /// A lone value counts as a list of one.
    pub fn items(&self) -> &[Self] {
        if let Data::List(items) = &self.data { items } else { std::slice::from_ref(self) }
    }

    /// The items that `read` accepts.
    pub fn list<T>(&self, problems: &mut Problems, mut read: impl FnMut(&Self, &mut Problems) -> Option<T>) -> Vec<T> {
        self.items().iter().filter_map(|item| read(item, problems)).collect()
    }

    pub fn len(&self) -> usize {
        self.items().len()
    }

    pub fn entries(&self, problems: &mut Problems) -> Option<&[KeyValue]> {
        let Data::Table(entries) = &self.data else {
            return self.wrong(problems, "a table", "write it as { key = value } or under a [heading]");
        };
        let mut seen = std::collections::BTreeSet::new();
        for entry in entries {
            if !seen.insert(&entry.key) {
                problems.error(&entry.spot, format!("`{}` is given twice", entry.key), "keep one of them");
            }
        }
        Some(entries)
    }
}
