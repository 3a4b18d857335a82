//! What `check` finds, placed on the map and listed beside it.

use std::cell::LazyCell;

use bevy::prelude::*;

use super::actions::EditorAction;
use crate::board::Square;
use crate::content::{LEGEND, Level, LevelFile, Problem, Problems, Spot, Spots, title as capitalised};
use crate::game::ui::*;
use crate::game::words::{count, requoted, sentence};
use crate::workshop::{Outline, Place, Starts};

const MOST_LISTED: usize = 30;

pub struct Finding {
    pub is_error: bool,
    pub at: Option<Square>,
    pub cause: String,
    hint: String,
    /// `None` while the level has no file.
    line: Option<usize>,
    pub place: Place,
}

/// The table whose form shows a place, if it has a form of its own.
pub fn form_holding(place: &Place) -> Option<Place> {
    const LISTS: [&str; 11] =
        ["figure", "objective", "event", "lesson", "counter", "door", "entry", "vacuum", "kinds", "weapons", "mission"];
    if place.0.len() < 2 || !LISTS.contains(&place.start(1).name()) {
        return None;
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
        let finding = |Problem { is_error, spot, cause, hint }: &Problem| {
            let offset = if let Spot::File(offset) = *spot { offset } else { 0 };
            let place = starts.place_at(offset);
            let of_its_table = || Some(outline.anchor(&form_holding(&place)?)?.1);
            Self {
                is_error: *is_error,
                at: read.and_then(|(level, spots)| spots.square(level, spot)).or_else(of_its_table),
                cause: in_words(cause),
                hint: in_words(&in_tools(hint)),
                line: file.path.as_ref().map(|_| 1 + lines.partition_point(|&end| end < offset)),
                place,
            }
        };
        problems.sorted().into_iter().map(finding).collect()
    }

    pub fn colour(&self) -> Color {
        if self.is_error { RED } else { AMBER }
    }

    pub fn lines(&self) -> [El; 2] {
        let hint = self.line.map_or_else(|| sentence(&self.hint), |line| format!("Line {line}: {}", self.hint));
        [text(sentence(&self.cause), 13.0).colour(self.colour()), text(hint, 12.0).colour(MUTED)]
    }
}

/// A hint speaks of map letters, and the editor has a tool for each.
fn in_tools(hint: &str) -> String {
    LEGEND.iter().fold(hint.into(), |hint, (letter, name)| {
        hint.replace(&format!("with `{letter}`"), &format!("with the {} tool", capitalised(name)))
    })
}

/// A key is named as a form would name it.
fn in_words(words: &str) -> String {
    requoted(&words.replace("[[", "`").replace("]]", "`").replace("``", "`"), |key| key.replace('_', " "))
}

pub fn list(findings: &[Finding], all_clear: &str) -> El {
    let errors = findings.iter().filter(|finding| finding.is_error).count();
    let (icon, words, colour) = match (errors, findings.len() - errors) {
        (0, 0) => ("icons/done", all_clear.into(), GREEN),
        (0, warnings) => ("icons/warning", count(warnings, "warning"), AMBER),
        (errors, 0) => ("icons/warning", count(errors, "error"), RED),
        (errors, warnings) => {
            ("icons/warning", format!("{}, {}", count(errors, "error"), count(warnings, "warning")), RED)
        }
    };
    let entries = findings.iter().take(MOST_LISTED).map(|finding| {
        let entry = column().rigid().pad(6.0, 4.0).round(5.0).fill(CARD).with_all(finding.lines());
        entry.on(EditorAction::GoTo(finding.at, finding.place.clone()))
    });
    let verdict =
        row().gap(8.0).rigid().with(picture(icon, 18.0).colour(colour)).with(text(words, 14.0).bold().colour(colour));
    let entries = column().gap(4.0).scrolling().style(|node| node.max_height = px(120)).with_all(entries);
    column().gap(6.0).rigid().with(verdict).with(entries)
}
