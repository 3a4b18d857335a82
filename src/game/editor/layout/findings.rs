//! The list of what `check` finds.

use bevy::prelude::*;

use crate::content::sentence;
use crate::game::editor::findings::Finding;
use crate::game::editor::requests::EditorAction;
use crate::game::ui::*;

const MOST_LISTED: usize = 30;

pub fn lines(finding: &Finding) -> [El; 2] {
    let hint = match finding.line {
        Some(line) => say!(editor_hint_at_line, line, hint = finding.hint),
        None => sentence(&finding.hint),
    };
    [text(sentence(&finding.cause), 13.0).colour(finding.colour()), text(hint, 12.0).colour(MUTED)]
}

/// Why a file that has an error cannot be played or packed.
pub fn what_to_mend(findings: &[Finding]) -> Option<String> {
    let error = findings.first().filter(|finding| finding.is_error)?;
    Some(say!(editor_mend_first, cause = error.cause))
}

pub fn list(findings: &[Finding], all_clear: String) -> El {
    let entries = findings.iter().take(MOST_LISTED).map(|finding| {
        let entry = column().rigid().pad(6.0, 4.0).round(5.0).fill(CARD).with_all(lines(finding));
        entry.on(EditorAction::GoTo(finding.at, finding.place.clone()))
    });
    let entries = column().gap(4.0).scrolling().style(|node| node.max_height = px(120)).with_all(entries);
    column().gap(6.0).rigid().with(verdict(findings, all_clear)).with(entries)
}

fn verdict(findings: &[Finding], all_clear: String) -> El {
    let line = |icon: &'static str, words: String, colour: Color| {
        row().gap(8.0).rigid().with(picture(icon, 18.0).colour(colour)).with(text(words, 14.0).bold().colour(colour))
    };
    if findings.is_empty() {
        return line("icons/done", all_clear, GREEN);
    }
    let errors = findings.iter().filter(|finding| finding.is_error).count();
    let warnings = findings.len() - errors;
    let mut counts = Vec::new();
    if errors > 0 {
        counts.push(say!(editor_errors, errors));
    }
    if warnings > 0 {
        counts.push(say!(editor_warnings, warnings));
    }
    line("icons/warning", counts.join(", "), if errors > 0 { RED } else { AMBER })
}
