//! A table being read, which remembers the keys asked for so that it can name the unknown ones.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::files::MARKS;
use super::value::{KeyValue, Value};

use crate::content::{Library, Problems, Spot, one};

pub struct Table<'a> {
    pub spot: &'a Spot,
    pub problems: &'a mut Problems,
    entries: &'a [KeyValue],
    asked: Vec<String>,
    allows_any_key: bool,
}

impl Value {
    /// Reads a table, then reports each key that `read` did not ask for.
    pub fn table<T>(&self, problems: &mut Problems, read: impl FnOnce(&mut Table) -> Option<T>) -> Option<T> {
        let mut table = Table::new(&self.spot, self.entries(problems)?, problems);
        let result = read(&mut table);
        table.report_unknown_keys();
        result
    }
}

impl<'a> Table<'a> {
    fn new(spot: &'a Spot, entries: &'a [KeyValue], problems: &'a mut Problems) -> Self {
        Self { spot, problems, entries, asked: Vec::new(), allows_any_key: false }
    }

    pub fn value(&mut self, key: &str) -> Option<&'a Value> {
        self.allow(&[key]);
        self.entries.iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    /// Whether it has a key, without that becoming a known one.
    pub fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| entry.key == key)
    }

    /// Where a key's value stands or, without it, where the table starts.
    pub fn spot_of(&mut self, key: &str) -> Spot {
        self.value(key).map_or(self.spot, |value| &value.spot).clone()
    }

    /// An error at the `spot_of` a key.
    pub fn error_at(&mut self, key: &str, cause: impl Into<String>, hint: impl Into<String>) {
        let spot = self.spot_of(key);
        self.problems.error(&spot, cause, hint);
    }

    /// Where the square that it names stands or, without one, where the table starts.
    pub fn place(&self) -> Spot {
        let square = self.entries.iter().find(|entry| ["at", "enter", "use"].contains(&entry.key.as_str()));
        square.map_or(self.spot, |entry| &entry.value.spot).clone()
    }

    /// Lets keys pass unread.
    pub fn allow(&mut self, keys: &[&str]) {
        for &key in keys {
            if !self.asked.iter().any(|asked| asked == key) {
                self.asked.push(key.into());
            }
        }
    }

    /// Reports each of `keys` that is missing.
    pub fn require(&mut self, keys: &[&str]) {
        for key in keys {
            if self.value(key).is_none() {
                self.problems.error(self.spot, format!("`{key}` is missing"), format!("add `{key} = ...`"));
            }
        }
    }

    pub fn get<T>(&mut self, key: &str, read: impl FnOnce(&Value, &mut Problems) -> Option<T>) -> Option<T> {
        read(self.value(key)?, self.problems)
    }

    /// As `get`, for a key that the word `none` unsets.
    pub fn unless_none<T>(&mut self, key: &str, read: impl FnOnce(&Value, &mut Problems) -> Option<T>) -> Option<T> {
        read(self.value(key).filter(|value| !value.is_none())?, self.problems)
    }

    pub fn whole(&mut self, key: &str, range: RangeInclusive<i32>) -> Option<i32> {
        self.get(key, |value, problems| value.whole(problems, range))
    }

    pub fn one_of<T: Display + Copy>(&mut self, key: &str, options: &[T]) -> Option<T> {
        self.get(key, |value, problems| value.one_of(problems, key, options))
    }

    pub fn list<T>(&mut self, key: &str, read: impl FnMut(&Value, &mut Problems) -> Option<T>) -> Vec<T> {
        self.value(key).map_or_else(Vec::new, |value| value.list(self.problems, read))
    }

    /// Reads the table under a key.
    pub fn table<T>(&mut self, key: &str, read: impl FnOnce(&mut Table) -> Option<T>) -> Option<T> {
        self.value(key)?.table(self.problems, read)
    }

    /// Reads each table of a list.
    pub fn tables<T>(&mut self, key: &str, mut read: impl FnMut(&mut Table) -> Option<T>) -> Vec<T> {
        self.list(key, |item, problems| item.table(problems, &mut read))
    }

    /// As `tables`, but none if there are more than `most`.
    pub fn at_most<T>(&mut self, key: &str, most: usize, read: impl FnMut(&mut Table) -> Option<T>) -> Vec<T> {
        if let Some(list) = self.value(key).filter(|list| list.len() > most) {
            self.problems.error(&list.spot, format!("`{key}` is over the limit of {most}"), "remove some");
            return Vec::new();
        }
        self.tables(key, read)
    }

    /// Reads a table all of whose keys have defaults, so that it may be left out.
    pub fn section<T>(&mut self, key: &str, read: impl Fn(&mut Table) -> T) -> T {
        let given = self.table(key, |table| Some(read(table)));
        given.unwrap_or_else(|| read(&mut Table::new(self.spot, &[], self.problems)))
    }

    /// The key that shows what kind of file this is the whole of, and that kind.
    fn kind_of_file(&self) -> Option<(&'static str, Library)> {
        MARKS.into_iter().find(|(key, _)| self.has(key))
    }

    /// `None`, with one error and no more, if the file is plainly of another kind.
    pub fn expect(&mut self, wanted: Library) -> Option<()> {
        let Some((key, found)) = self.kind_of_file().filter(|(_, found)| *found != wanted) else { return Some(()) };
        let command = if found == Library::Levels { String::new() } else { format!("{} ", found.noun()) };
        let cause = format!("this is {}, not {}", one(found.noun()), one(wanted.noun()));
        self.error_at(key, cause, format!("check it with `derelict {command}check`"));
        self.allows_any_key = true;
        None
    }

    /// Refuses a file of a later format than the first.
    pub fn format(&mut self, what: &str) {
        if let Some(format @ 2..) = self.whole("format", 1..=i32::MAX) {
            let cause = format!("this {what} is format {format}, and this version reads format 1");
            self.error_at("format", cause, "use a newer version of the game");
        }
    }

    fn report_unknown_keys(self) {
        if self.allows_any_key {
            return;
        }
        for entry in self.entries.iter().filter(|entry| !self.asked.contains(&entry.key)) {
            self.problems.unknown(&entry.spot, "key", &entry.key, &self.asked);
        }
    }
}
