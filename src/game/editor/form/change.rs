//! What a control asks for: edits, perhaps once a question has been answered.

use bevy::prelude::*;

use crate::content::{Catalogue, Dice, KindId, WeaponId, normalise};
use crate::game::ui::TextField;
use crate::workshop::{Edit, Ids, Outline, Place};

/// However many questions it takes, it is one step to undo.
#[derive(Message, Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub edits: Vec<Edit>,
    pub ask: Option<Question>,
    /// The table to inspect afterwards.
    pub show: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Where the answer goes.
    pub at: Place,
    pub wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    /// By a click on the map.
    Square,
    /// From a list.
    One { title: String, choices: Choices },
}

/// A value that a key may have.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    /// As the file spells it.
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choices {
    Words(Vec<Word>),
    Kinds,
    Weapons,
    AreaWeapons,
    /// Those with a radius.
    Blasts,
    /// Tables of these kinds, which are given an id if they lack one.
    Tables(Ids, &'static [&'static str]),
    Levels,
    Pictures,
    Goals,
    Triggers,
    Effects,
    /// A kind or a weapon to start from, which the new one may take the place of.
    Entry {
        ids: Ids,
        replaces: bool,
    },
}

impl Choices {
    pub const STEPS: Self = Self::Tables(Ids::Script, &["event", "objective"]);
    pub const EVENTS: Self = Self::Tables(Ids::Script, &["event"]);
    pub const OBJECTIVES: Self = Self::Tables(Ids::Script, &["objective"]);
    pub const FIGURES: Self = Self::Tables(Ids::Figures, &["figure"]);
    pub const MISSIONS: Self = Self::Tables(Ids::Missions, &["mission"]);
}

impl Change {
    pub fn of(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { edits: edits.into_iter().collect(), ..default() }
    }

    pub fn show(table: &Place) -> Self {
        Self::default().showing(table)
    }

    pub fn showing(self, table: &Place) -> Self {
        Self { show: Some(table.clone()), ..self }
    }

    pub fn asking_square(self, at: &Place) -> Self {
        Self { ask: Some(Question { at: at.clone(), wanted: Wanted::Square }), ..self }
    }

    pub fn asking(self, at: &Place, title: String, choices: Choices) -> Self {
        Self { ask: Some(Question { at: at.clone(), wanted: Wanted::One { title, choices } }), ..self }
    }

    /// With the answer to its question, which may ask another.
    pub fn answered(self, answer: Self) -> Self {
        Self { edits: [self.edits, answer.edits].concat(), ask: answer.ask, show: answer.show.or(self.show) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takes {
    Text,
    Number,
    Dice,
    Id(Ids),
}

/// A field of a form that is typed in.
#[derive(Clone, Debug)]
pub struct Input {
    pub field: TextField,
    pub place: Place,
    pub takes: Takes,
}

impl Input {
    /// Nothing, while what has been typed is not yet a value.
    pub fn change(&self, typed: &str, outline: &Outline, catalogue: &Catalogue) -> Change {
        let words = typed.trim();
        let place = &self.place;
        match self.takes {
            Takes::Id(ids @ (Ids::Kinds | Ids::Weapons)) => rename_entry(place, ids, words, outline, catalogue),
            Takes::Id(ids) => change_id(place, ids, words, outline),
            _ if words.is_empty() => clear(place),
            Takes::Text => Change::of([place.set(typed)]),
            Takes::Number => Change::of(number(words).map(|number| place.set(number))),
            Takes::Dice if words.parse::<Dice>().is_ok() => Change::of([place.set(words)]),
            Takes::Dice => Change::default(),
        }
    }
}

fn number(words: &str) -> Option<toml::Value> {
    if let Ok(whole) = words.parse::<i32>() {
        return Some(whole.into());
    }
    let decimal: f64 = words.replace(',', ".").parse().ok()?;
    decimal.is_finite().then_some(decimal.into())
}

/// An item of a list stays, as the next would take its place.
fn clear(place: &Place) -> Change {
    if place.index().is_some() { Change::default() } else { Change::of([place.remove()]) }
}

/// Of a kind or a weapon.
fn rename_entry(entry: &Place, ids: Ids, words: &str, outline: &Outline, catalogue: &Catalogue) -> Change {
    let id = normalise(words);
    let is_in_catalogue = match ids {
        Ids::Kinds => catalogue.kinds.contains_key(&KindId::new(&id)),
        _ => catalogue.weapons.contains_key(&WeaponId::new(&id)),
    };
    if id.is_empty() || is_in_catalogue || outline.table_with_id(ids, &id).is_some() {
        return Change::default();
    }
    Change::of(outline.renaming(ids, entry, &id)).showing(&entry.parent().key(&id))
}

fn change_id(place: &Place, ids: Ids, id: &str, outline: &Outline) -> Change {
    let is_named = |id: &str| outline.references(ids).iter().any(|(_, named)| named == id);
    if id.is_empty() {
        let is_needed = outline.text(place).is_some_and(|old| is_named(&old));
        return if is_needed { Change::default() } else { clear(place) };
    }
    // An id that is passed through on the way to another must not capture what names it.
    let is_taken = outline.table_with_id(ids, id).is_some() || is_named(id);
    if is_taken && outline.has(place) {
        return Change::default();
    }
    Change::of(outline.renaming(ids, &place.parent(), id))
}
