//! Errors and warnings about a file, each with its place, cause and hint.

use super::printable::{is_command, printable};

/// Where a problem lies.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    /// A byte offset into the file.
    File(usize),
    /// A `--set KEY=VALUE` of the command line.
    Override(String),
}

impl Default for Spot {
    fn default() -> Self {
        Self::File(0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub is_error: bool,
    pub spot: Spot,
    pub cause: String,
    pub hint: String,
}

/// An error that is yet to be given its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub cause: String,
    pub hint: String,
}

impl Fault {
    pub fn new(cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { cause: cause.into(), hint: hint.into() }
    }
}

#[derive(Debug, Default)]
pub struct Problems {
    found: Vec<Problem>,
    /// Errors that were only counted.
    unlisted: usize,
}

/// More than this many help nobody.
const MOST_SHOWN: usize = 50;
/// Once there are this many, an unknown name is only counted, since finding its hint takes time.
const MOST_HINTED: usize = 200;
const WIDEST_QUOTE: usize = 300;

impl Problems {
    pub fn error(&mut self, spot: &Spot, cause: impl Into<String>, hint: impl Into<String>) {
        self.found.push(Problem { is_error: true, spot: spot.clone(), cause: cause.into(), hint: hint.into() });
    }

    pub fn warn(&mut self, spot: &Spot, cause: impl Into<String>, hint: impl Into<String>) {
        self.found.push(Problem { is_error: false, spot: spot.clone(), cause: cause.into(), hint: hint.into() });
    }

    /// What was found or, with its fault noted as an error, nothing.
    pub fn accept<T>(&mut self, spot: &Spot, found: Result<T, Fault>) -> Option<T> {
        match found {
            Ok(found) => Some(found),
            Err(Fault { cause, hint }) => {
                self.error(spot, cause, hint);
                None
            }
        }
    }

    /// A name that is none of those `known`. `what` says what it should have been.
    pub fn unknown(&mut self, spot: &Spot, what: &str, name: &str, known: &[String]) {
        if self.found.len() >= MOST_HINTED && self.has_errors() {
            self.unlisted += 1;
        } else {
            self.error(spot, format!("unknown {what} `{name}`"), suggest(name, known));
        }
    }

    pub fn has_errors(&self) -> bool {
        self.found.iter().any(|problem| problem.is_error)
    }

    /// Errors before warnings, each in the file's order.
    pub fn sorted(&self) -> Vec<&Problem> {
        let mut sorted: Vec<_> = self.found.iter().collect();
        sorted.sort_by_key(|problem| (!problem.is_error, &problem.spot));
        sorted
    }

    /// Each as `file:line:column`, with the offending line.
    pub fn report(&self, file: &str, text: &str) -> String {
        let sorted = self.sorted();
        let file = &printable(file);
        let mut report: String = sorted.iter().take(MOST_SHOWN).map(|problem| problem.render(file, text)).collect();
        if sorted.len() > MOST_SHOWN {
            report += &format!("{file}: and {} more\n", sorted.len() + self.unlisted - MOST_SHOWN);
        }
        report
    }
}

impl Problem {
    fn render(&self, file: &str, text: &str) -> String {
        let cause = printable(&self.cause);
        let hint = printable(&self.hint);
        let severity = if self.is_error { "error" } else { "warning" };
        match &self.spot {
            Spot::Override(setting) => {
                format!("{file}: --set {}: {severity}: {cause}\n  hint: {hint}\n", printable(setting))
            }
            Spot::File(offset) => {
                let before = &text[..text.floor_char_boundary(*offset)];
                let start = before.rfind('\n').map_or(0, |newline| newline + 1);
                let line = before.matches('\n').count() + 1;
                let column = before[start..].chars().count() + 1;
                let source = text[start..].lines().next().unwrap_or("").chars().take(WIDEST_QUOTE);
                let quote: String = source.map(|letter| if is_command(letter) { ' ' } else { letter }).collect();
                let caret = column.min(WIDEST_QUOTE);
                format!(
                    "{file}:{line}:{column}: {severity}: {cause}\n  | {quote}\n  | {:>caret$}\n  hint: {hint}\n",
                    "^"
                )
            }
        }
    }
}

/// A hint for an unknown name: the nearest of `known` if one is near, else the whole list.
pub fn suggest(unknown: &str, known: &[String]) -> String {
    let unknown: String = unknown.chars().take(WIDEST_QUOTE).collect();
    let scored = known.iter().map(|name| (strsim::normalized_damerau_levenshtein(&unknown, name), name));
    match scored.max_by(|(one, _), (other, _)| one.total_cmp(other)) {
        Some((likeness, name)) if likeness >= 0.5 => format!("did you mean `{name}`?"),
        _ => format!("expected one of: {}", known.join(", ")),
    }
}
