//! What to say of a file that is not TOML, from what it seems to be instead.

use crate::board::Tile;

const IMPORT: &str = "make a level of it with `derelict import FILE > level.toml`";

/// The sign that a text is something other than a level.
pub(super) struct Mistake {
    pub offset: usize,
    pub cause: &'static str,
    pub hint: &'static str,
}

/// `None` unless the text is plainly something else.
pub(super) fn other_kind_of_file(text: &str) -> Option<Mistake> {
    let start = text.len() - text.trim_start().len();
    let at_start = |cause, hint| Some(Mistake { offset: start, cause, hint });
    match text[start..].chars().next()? {
        '<' if text.contains("<map") => at_start("this is a Tiled map, not a level", IMPORT),
        '{' if text.contains("\"tilewidth\"") => at_start("this is a Tiled map, not a level", IMPORT),
        '{' if text.contains("\"format\"") => {
            at_start("this is a save, not a level", "continue it with `derelict play`")
        }
        '{' => at_start("this is JSON, not TOML", "write `key = value`, one to a line, with no braces round the whole"),
        _ => code_fence(text).or_else(|| bare_map(text, start)),
    }
}

fn code_fence(text: &str) -> Option<Mistake> {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if line.trim_start().starts_with("```") {
            let hint = "remove the lines of ```, and anything outside them";
            return Some(Mistake { offset, cause: "this is a Markdown code fence", hint });
        }
        offset += line.len();
    }
    None
}

fn bare_map(text: &str, start: usize) -> Option<Mistake> {
    let rows = || text.lines().filter(|line| !line.trim().is_empty());
    let is_row = |line: &str| line.trim().chars().all(|letter| Tile::from_letter(letter).is_some());
    (rows().count() > 1 && rows().all(is_row)).then_some(Mistake {
        offset: start,
        cause: "this is only a map, and a level needs keys too",
        hint: "put `scenario = \"robot\"` and `map = '''` on lines above it, and `'''` below",
    })
}

/// Text pasted from a web page or a word processor brings characters that look right and are not.
pub(super) fn syntax_hint(text: &str, offset: usize) -> &'static str {
    let start = text[..text.floor_char_boundary(offset)].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or("");
    if line.contains('\u{a0}') {
        "this line holds a no-break space: type its spaces again"
    } else if line.contains(['“', '”', '‘', '’']) {
        "this line holds curly quotes: use straight ones"
    } else {
        "this is TOML: `key = value`, with text in \"quotes\" and the map between ''' and '''"
    }
}
