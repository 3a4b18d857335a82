//! What `check` finds, placed on the map and in the forms.

use std::cell::LazyCell;

use bevy::color::Color;

use crate::board::Square;
use crate::content::{LEGEND, Level, LevelFile, Problem, Problems, Spot, Spots, title};
use crate::game::ui::{AMBER, RED};
use crate::game::words::requoted;
use crate::workshop::{Outline, Place, Starts};

pub struct Finding {
    pub is_error: bool,
    pub at: Option<Square>,
    pub cause: String,
    pub hint: String,
    /// `None` while the level has no file.
    pub line: Option<usize>,
    pub place: Place,
}

/// The table whose form shows a place, if it has a form of its own.
pub fn form_holding(place: &Place) -> Option<Place> {
    const LISTS: [&str; 11] =
        ["figure", "objective", "event", "lesson", "counter", "door", "entry", "vacuum", "kinds", "weapons", "mission"];
    if place.depth() < 2 || !LISTS.contains(&place.start(1).name()) {
        return None;
    }
    // A lone table, such as `[figure]`, is a list of one.
    if place.start(2).index().is_none() && !["kinds", "weapons"].contains(&place.start(1).name()) {
        return Some(place.start(1).item(0));
    }
    let is_brought =
        place.start(1).name() == "event" && place.start(4).index().is_some() && place.start(4).name() == "figure";
    Some(place.start(if is_brought { 4 } else { 2 }))
}

impl Finding {
    /// Errors first.
    pub fn all(problems: &Problems, read: Option<&(Level, Spots)>, file: &LevelFile, outline: &Outline) -> Vec<Self> {
        let lines: Vec<_> = file.text.match_indices('\n').map(|(offset, _)| offset).collect();
        let starts = LazyCell::new(|| Starts::of(&file.text));
        let mut findings = Vec::new();
        for Problem { is_error, spot, cause, hint } in problems.sorted() {
            let offset = if let Spot::File(offset) = *spot { offset } else { 0 };
            let place = starts.place_at(offset);
            let own_square = read.and_then(|(level, spots)| spots.square(level, spot));
            findings.push(Self {
                is_error: *is_error,
                at: own_square.or_else(|| outline.anchor(&form_holding(&place)?)),
                cause: in_words(cause),
                hint: in_words(&in_tools(hint)),
                line: file.path.is_some().then(|| 1 + lines.partition_point(|&end| end < offset)),
                place,
            });
        }
        findings
    }

    pub fn colour(&self) -> Color {
        if self.is_error { RED } else { AMBER }
    }
}

/// A hint speaks of map letters, and the editor has a tool for each. Not translated: it is part of a diagnostic.
fn in_tools(hint: &str) -> String {
    let mut hint = hint.to_owned();
    for (letter, name) in LEGEND {
        hint = hint.replace(&format!("with `{letter}`"), &format!("with the {} tool", title(name)));
    }
    hint
}

/// A key is named as a form would name it.
fn in_words(words: &str) -> String {
    requoted(&words.replace("[[", "`").replace("]]", "`").replace("``", "`"), |key| key.replace('_', " "))
}

#[test]
fn a_finding_in_a_lone_table_opens_the_form_of_its_one_item() {
    let figure = Place::of("figure");
    assert_eq!(form_holding(&figure.key("weapon")), Some(figure.item(0)));
    assert_eq!(form_holding(&figure.item(2).key("weapon")), Some(figure.item(2)));
    let kind = Place::of("kinds").key("ogre");
    assert_eq!(form_holding(&kind.key("ap")), Some(kind));
}
