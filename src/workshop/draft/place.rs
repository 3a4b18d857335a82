//! Where a value stands in a file, and a change to one.

use toml::Value;

use crate::board::Square;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// In its usual spelling.
    Key(String),
    Item(usize),
}

/// The way from the top of a file to a value, such as `event`, 2, `door`, 0, `at`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub(super) Vec<Step>);

impl Place {
    pub fn of(key: &str) -> Self {
        Self::default().key(key)
    }

    pub fn key(&self, key: &str) -> Self {
        Self([&self.0[..], &[Step::Key(key.into())]].concat())
    }

    pub fn item(&self, index: usize) -> Self {
        Self([&self.0[..], &[Step::Item(index)]].concat())
    }

    /// An item that is added to this list, however long the list then is.
    pub fn new_item(&self) -> Self {
        self.item(usize::MAX)
    }

    /// How many steps it is from the top of the file.
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Whether it lies within one of the file's listed tables, as an event's figure does.
    pub fn is_nested(&self) -> bool {
        self.depth() > 2
    }

    /// The listed table that it is, or lies within.
    pub fn outer_table(&self) -> Self {
        self.start(2)
    }

    pub fn parent(&self) -> Self {
        self.start(self.depth().saturating_sub(1))
    }

    /// Its first so many steps.
    pub fn start(&self, steps: usize) -> Self {
        Self(self.0.iter().take(steps).cloned().collect())
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// The last key on the way, which for an item is its list's.
    pub fn name(&self) -> &str {
        for step in self.0.iter().rev() {
            if let Step::Key(key) = step {
                return key;
            }
        }
        ""
    }

    /// `None` unless it is an item of a list.
    pub fn index(&self) -> Option<usize> {
        if let Some(Step::Item(index)) = self.0.last() { Some(*index) } else { None }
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
