//! What `check` finds, placed on the map and listed beside it.

use bevy::prelude::*;

use super::actions::EditorAction;
use crate::board::Square;
use crate::content::{LEGEND, Level, Problem, Problems, Spot, Spots, title as capitalised};
use crate::game::ui::*;
use crate::game::words::count;

const MOST_LISTED: usize = 30;

pub struct Finding {
    pub is_error: bool,
    pub at: Option<Square>,
    pub cause: String,
    hint: String,
    line: usize,
}

impl Finding {
    /// Errors first.
    pub fn all(problems: &Problems, read: Option<&(Level, Spots)>, text: &str) -> Vec<Self> {
        let lines: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let finding = |Problem { is_error, spot, cause, hint }: &Problem| Self {
            is_error: *is_error,
            at: read.and_then(|(level, spots)| spots.square(level, spot)),
            cause: cause.clone(),
            hint: hint.clone(),
            line: if let Spot::File(offset) = spot { 1 + lines.partition_point(|end| end < offset) } else { 1 },
        };
        problems.sorted().into_iter().map(finding).collect()
    }

    pub fn colour(&self) -> Color {
        if self.is_error { RED } else { AMBER }
    }

    pub fn lines(&self) -> [El; 2] {
        let first = self.cause.chars().take(1).collect::<String>();
        let cause = capitalised(&first) + &self.cause[first.len()..];
        [
            text(cause, 13.0).colour(self.colour()),
            text(format!("Line {}: {}", self.line, in_tools(&self.hint)), 12.0).colour(MUTED),
        ]
    }
}

/// A hint speaks of map letters, and the editor has a tool for each.
fn in_tools(hint: &str) -> String {
    LEGEND.iter().fold(hint.into(), |hint, (letter, name)| {
        hint.replace(&format!("with `{letter}`"), &format!("with the {} tool", capitalised(name)))
    })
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
        match finding.at {
            Some(at) => entry.on(EditorAction::LookAt(at)),
            None => entry,
        }
    });
    let verdict =
        row().gap(8.0).rigid().with(picture(icon, 18.0).colour(colour)).with(text(words, 14.0).bold().colour(colour));
    let entries = column().gap(4.0).scrolling().style(|node| node.max_height = px(120)).with_all(entries);
    column().gap(6.0).rigid().with(verdict).with(entries)
}
