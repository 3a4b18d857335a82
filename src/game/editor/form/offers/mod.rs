//! The lists that a form's questions are answered from.

mod catalogue;
mod files;
mod script;

use std::path::Path;

use toml::Value;

use super::change::{Change, Choices};
use crate::content::{Level, Weapon};
use crate::game::ui::Art;
use crate::workshop::{Outline, Place};

/// Of a list that a file or a folder could make any length.
const MOST_OFFERED: usize = 200;

pub struct Offer {
    pub name: String,
    pub about: String,
    pub art: Option<Art>,
    pub change: Change,
}

impl Offer {
    fn new(name: String, about: String, change: Change) -> Self {
        Self { name, about, art: None, change }
    }
}

/// What the lists are made from.
pub struct Sources<'a> {
    /// Of the file that is being changed.
    pub outline: &'a Outline,
    pub level: &'a Level,
    pub folder: Option<&'a Path>,
    /// The figure that a new one is like.
    pub next_figure: &'a Value,
}

/// The answers to a question about the value at a place.
pub fn offers(choices: &Choices, at: &Place, sources: &Sources) -> Vec<Offer> {
    let set = |word: &str| Change::of([at.set(word)]);
    let catalogue = &*sources.level.catalogue;
    match choices {
        Choices::Words(words) => {
            words.iter().map(|word| Offer::new(word.name.clone(), String::new(), set(&word.id))).collect()
        }
        Choices::Kinds => catalogue::kinds(catalogue, set),
        Choices::Weapons => catalogue::weapons(catalogue, |_| true, set),
        Choices::AreaWeapons => catalogue::weapons(catalogue, Weapon::is_area, set),
        Choices::Blasts => catalogue::weapons(catalogue, |weapon| weapon.radius.is_some(), set),
        &Choices::Entry { ids, replaces } => catalogue::copies(ids, replaces, at, sources),
        Choices::Levels => files::levels(at, sources),
        Choices::Pictures => files::pictures(sources.folder, set),
        &Choices::Tables(ids, kinds) => script::tables(ids, kinds, at, sources),
        Choices::Goals => script::goals(at, sources.outline),
        Choices::Triggers => script::triggers(at, sources.outline),
        Choices::Effects => script::effects(at, sources),
    }
}
