//! The ids that files, orders and saves use. They are interned, so copying and comparing them is free.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::HashSet;
use std::fmt;
use std::sync::{LazyLock, PoisonError, RwLock};

use bevy_ecs::intern::Interned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Interned text is never freed, so its length is bounded.
pub const MAX_NAME: usize = 64;

static KNOWN: LazyLock<RwLock<HashSet<&'static str>>> = LazyLock::new(RwLock::default);

thread_local! {
    static NAMES_MADE: Cell<usize> = const { Cell::new(0) };
}

fn intern(text: &str) -> Interned<str> {
    if let Some(&known) = KNOWN.read().unwrap_or_else(PoisonError::into_inner).get(text) {
        return Interned(known);
    }
    let mut all = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = all.get(text) {
        return Interned(known);
    }
    let made: &'static str = Box::leak(text.into());
    all.insert(made);
    NAMES_MADE.set(NAMES_MADE.get() + 1);
    Interned(made)
}

/// How many names this thread has added for good, so that a server can limit what a stranger adds.
pub fn names_made() -> usize {
    NAMES_MADE.get()
}

macro_rules! interned {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name(Interned<str>);

        impl $name {
            pub fn new(text: &str) -> Self {
                Self(intern(text))
            }

            pub fn as_str(self) -> &'static str {
                self.0.0
            }
        }

        impl Ord for $name {
            fn cmp(&self, other: &Self) -> Ordering {
                if self == other { Ordering::Equal } else { self.as_str().cmp(other.as_str()) }
            }
        }

        impl PartialOrd for $name {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.as_str().fmt(f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_newtype_struct(stringify!($name), self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                if text.chars().count() > MAX_NAME {
                    return Err(D::Error::custom(format!("a name has at most {MAX_NAME} characters")));
                }
                Ok(Self::new(&text))
            }
        }
    };
}

interned!(
    /// A figure, or the blip that hides one. The engine's own ids hold a `#`, which a level's may not.
    FigureId
);
interned!(
    /// A squad within its side.
    SquadId
);
interned!(
    /// An entry of the catalogue's `[kinds]`.
    KindId
);
interned!(
    /// An entry of the catalogue's `[weapons]`.
    WeaponId
);
interned!(
    /// What a figure is called on screen.
    Name
);

/// An id as a heading would spell it: `gas_grenade` is "Gas grenade".
pub fn title(id: &str) -> String {
    with_capital(&spelt(id))
}

/// A name as a heading would have it.
pub fn with_capital(words: &str) -> String {
    sentence(words).chars().take(MAX_NAME).collect()
}

/// With its first letter a capital, however long it is.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An id in words. One that is all consonants is an abbreviation.
pub fn spelt(id: &str) -> String {
    let is_abbreviation = id.chars().all(|letter| letter.is_ascii_lowercase() && !"aeiouy".contains(letter));
    if is_abbreviation { id.to_uppercase() } else { id.replace('_', " ") }
}

/// A number and its noun: "1 area", "2 enemies".
pub fn count(number: usize, thing: &str) -> String {
    if number == 1 {
        format!("{number} {thing}")
    } else if let Some(stem) = thing.strip_suffix('y')
        && !stem.ends_with(['a', 'e', 'o', 'u'])
    {
        format!("{number} {stem}ies")
    } else if thing.ends_with("ch") {
        format!("{number} {thing}es")
    } else {
        format!("{number} {thing}s")
    }
}

impl FigureId {
    /// The number that the engine gave it.
    pub fn number(self) -> Option<u32> {
        serial_number(self.as_str())
    }
}

fn serial_number(id: &str) -> Option<u32> {
    id.rsplit_once('#')?.1.parse().ok()
}

impl SquadId {
    /// The number that the engine gave it, by which to list it.
    pub fn number(self) -> Option<u32> {
        serial_number(self.as_str())
    }

    /// Whether the engine named it, rather than a level or the list of call signs.
    pub fn is_generated(self) -> bool {
        self.as_str().contains('#')
    }
}

/// A noun with its article: "a level", "an operation".
pub fn one(thing: &str) -> String {
    let article = if thing.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {thing}")
}
