//! What a control asks for: edits, perhaps once a question has been answered.

use bevy::prelude::*;

use crate::content::{Catalogue, Dice, KindId, WeaponId, normalise};
use crate::game::ui::TextField;
use crate::workshop::{Edit, Ids, Outline, Place};

/// However many questions it takes, it is one step to undo.
#[derive(Message, Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub edits: Vec<Edit>,
    pub ask: Option<(Place, Wanted)>,
    /// The table to inspect afterwards.
    pub show: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    /// By a click on the map.
    Square,
    /// From a list with this title.
    One(String, Choices),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choices {
    /// Each with what to call it.
    Words(Vec<(String, String)>),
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
        Self { ask: Some((at.clone(), Wanted::Square)), ..self }
    }

    pub fn asking(self, at: &Place, title: &str, choices: Choices) -> Self {
        Self { ask: Some((at.clone(), Wanted::One(title.into(), choices))), ..self }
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
        let decimal = || words.replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
        match self.takes {
            Takes::Id(ids @ (Ids::Kinds | Ids::Weapons)) => {
                let id = normalise(words);
                let is_taken = match ids {
                    Ids::Kinds => catalogue.kinds.contains_key(&KindId::new(&id)),
                    _ => catalogue.weapons.contains_key(&WeaponId::new(&id)),
                };
                match id.is_empty() || is_taken || outline.bearer_of(ids, &id).is_some() {
                    true => Change::default(),
                    false => Change::of(outline.renaming(ids, place, &id)).showing(&place.parent().key(&id)),
                }
            }
            // An id that is passed through on the way to another must not capture what names it.
            Takes::Id(ids) if !words.is_empty() => {
                let is_taken = outline.bearer_of(ids, words).is_some()
                    || outline.references(ids).iter().any(|(_, id)| id == words);
                Change::of(if is_taken && outline.has(place) {
                    Vec::new()
                } else {
                    outline.renaming(ids, &place.parent(), words)
                })
            }
            Takes::Id(ids)
                if outline.references(ids).iter().any(|(_, id)| Some(id) == outline.text(place).as_ref()) =>
            {
                Change::default()
            }
            _ if words.is_empty() => Change::of(place.index().is_none().then(|| place.remove())),
            Takes::Text | Takes::Id(_) => Change::of([place.set(typed)]),
            Takes::Number => Change::of(
                words.parse::<i32>().map(|whole| place.set(whole)).ok().or(decimal().map(|number| place.set(number))),
            ),
            Takes::Dice => Change::of(words.parse::<Dice>().ok().map(|_| place.set(words))),
        }
    }
}
