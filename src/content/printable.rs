//! The one place where text from a file is made safe and short for a terminal.

/// In characters. A longer line loses its middle.
const LONGEST_LINE: usize = 500;

/// One line, in which nothing can move the cursor, change colours or reverse the text.
pub fn printable(text: &str) -> String {
    let length = text.chars().count();
    let cut = length.saturating_sub(LONGEST_LINE);
    let head = text.chars().take(LONGEST_LINE / 2);
    let tail = text.chars().skip(LONGEST_LINE / 2 + cut);
    let escaped =
        |letter: char| if is_command(letter) { letter.escape_default().collect() } else { letter.to_string() };
    head.chain((cut > 0).then_some('…')).chain(tail).map(escaped).collect()
}

/// Whether a terminal would obey it rather than show it.
pub fn is_command(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
