//! Where a value stands in a file, and a change to one.

use toml::Value;

use crate::board::Square;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    /// In its usual spelling.
    Key(String),
    Item(usize),
}

/// The way from the top of a file to a value, such as `event`, 2, `door`, 0, `at`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub Vec<Turn>);

impl Place {
    pub fn of(key: &str) -> Self {
        Self::default().key(key)
    }

    pub fn key(&self, key: &str) -> Self {
        Self([&self.0[..], &[Turn::Key(key.into())]].concat())
    }

    pub fn item(&self, index: usize) -> Self {
        Self([&self.0[..], &[Turn::Item(index)]].concat())
    }

    pub fn parent(&self) -> Self {
        self.start(self.0.len().saturating_sub(1))
    }

    /// Its first so many turns.
    pub fn start(&self, turns: usize) -> Self {
        Self(self.0.iter().take(turns).cloned().collect())
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// The last key on the way, which for an item is its list's.
    pub fn name(&self) -> &str {
        self.0
            .iter()
            .rev()
            .find_map(|turn| if let Turn::Key(key) = turn { Some(key.as_str()) } else { None })
            .unwrap_or("")
    }

    /// `None` unless it is an item of a list.
    pub fn index(&self) -> Option<usize> {
        if let Some(Turn::Item(index)) = self.0.last() { Some(*index) } else { None }
    }

    /// What the square that stands here is the place of: its table, or itself in a list of squares.
    pub fn owner(&self) -> Self {
        if self.index().is_some() { self.clone() } else { self.parent() }
    }

    pub fn set(&self, value: impl Into<Value>) -> Edit {
        Edit::Set(self.clone(), value.into())
    }

    pub fn remove(&self) -> Edit {
        Edit::Remove(self.clone())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// An item past the end of its list is added to it. Tables and lists on the way are made.
    Set(Place, Value),
    /// A list or a table that this leaves empty goes too.
    Remove(Place),
    /// Swaps an item with the one before it.
    Raise(Place),
    /// Gives a key another spelling.
    Rename(Place, String),
}

pub fn square_value(at: Square) -> Value {
    vec![at.x, at.y].into()
}

pub fn table_value<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Value::Table(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
}
