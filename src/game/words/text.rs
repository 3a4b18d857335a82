//! Lists, and text that comes from a file or a player.

use crate::content::spelt;

/// An id as it reads within a sentence.
pub fn plain(id: impl ToString) -> String {
    spelt(&id.to_string())
}

/// The terminal's backticks, as quotation marks. `inside` rewrites what they hold.
pub fn requoted(words: &str, inside: impl Fn(&str) -> String) -> String {
    let parts = words.split('`').enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { say!(quoted, text = inside(part)) } else { part.into() }).collect()
}

/// Cut to at most `most` characters.
pub fn shortened(words: &str, most: usize) -> String {
    if words.chars().count() <= most { words.into() } else { words.chars().take(most - 1).chain(['…']).collect() }
}

/// Such as "Ash, Birch and Cole".
pub fn listed(items: &[impl AsRef<str>]) -> String {
    match items {
        [] => String::new(),
        [only] => only.as_ref().into(),
        [rest @ .., last] => {
            let rest: Vec<_> = rest.iter().map(AsRef::as_ref).collect();
            say!(list_with_last, rest = rest.join(", "), last = last.as_ref())
        }
    }
}
