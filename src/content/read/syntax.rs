//! What to say of a file that is not TOML, from what it seems to be instead.

use crate::board::Tile;

const IMPORT: &str = "make a level of it with `derelict import FILE > level.toml`";

/// Where it shows, the cause and a hint, if the text is plainly something else.
pub(super) fn other_kind_of_file(text: &str) -> Option<(usize, &'static str, &'static str)> {
    let start = text.len() - text.trim_start().len();
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let rows = || text.lines().filter(|line| !line.trim().is_empty());
    let is_row = |line: &str| line.trim().chars().all(|letter| Tile::from_letter(letter).is_some());
    Some(match text[start..].chars().next()? {
        '<' if text.contains("<map") => (start, "this is a Tiled map, not a level", IMPORT),
        '{' if text.contains("\"tilewidth\"") => (start, "this is a Tiled map, not a level", IMPORT),
        '{' if text.contains("\"format\"") => {
            (start, "this is a save, not a level", "continue it with `derelict play`")
        }
        '{' => (start, "this is JSON, not TOML", "write `key = value`, one to a line, with no braces round the whole"),
        _ if text.lines().any(is_fence) => {
            let fence = text.split_inclusive('\n').take_while(|line| !is_fence(line)).map(str::len).sum();
            (fence, "this is a Markdown code fence", "remove the lines of ```, and anything outside them")
        }
        _ if rows().count() > 1 && rows().all(is_row) => (
            start,
            "this is only a map, and a level needs keys too",
            "put `scenario = \"robot\"` and `map = '''` on lines above it, and `'''` below",
        ),
        _ => return None,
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
