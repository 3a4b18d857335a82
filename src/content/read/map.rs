//! The `map` of a level, and where each of its squares stands in the file.

use std::collections::BTreeMap;

use super::value::Value;
use crate::board::{Deck, MAX_SIDE, Square, Tile};
use crate::content::{Problems, Spot};

/// Each map letter but the space, with its name.
pub const LEGEND: [(char, &str); 9] = [
    ('#', "wall"),
    ('.', "floor"),
    ('+', "door"),
    ('~', "tunnel"),
    ('x', "crate"),
    ('E', "entry"),
    ('N', "nest"),
    ('$', "counter"),
    ('B', "defender"),
];
const LETTERS_HINT: &str =
    "use # wall, . floor, + door, ~ tunnel, x crate, E entry, N nest, $ counter, B defender, or a space";

#[derive(Debug, Default)]
pub struct MapSpots {
    whole: Spot,
    /// The offset of each letter, row by row. Empty where the file does not hold the map line for line.
    rows: Vec<Vec<usize>>,
    /// Some letters were not the map's, and have been read as the nearest that are. Its shape is not worth checking.
    pub is_guessed: bool,
}

impl MapSpots {
    pub fn of(&self, at: Square) -> Spot {
        let offset = self.rows.get(at.y as usize).and_then(|row| row.get(at.x as usize).or(row.last()));
        offset.map_or_else(|| self.whole.clone(), |&offset| Spot::File(offset))
    }

    /// The square whose letter stands at a place in the file.
    pub fn square_at(&self, spot: &Spot) -> Option<Square> {
        let Spot::File(offset) = spot else { return None };
        (0..).zip(&self.rows).find_map(|(y, row)| Some(Square::new(row.binary_search(offset).ok()? as i32, y)))
    }

    fn find(spot: &Spot, source: &str, map: &str, blank_rows: usize) -> Self {
        let start = match *spot {
            Spot::File(quote) => {
                (quote..quote + 5).find(|&at| source.get(at..).is_some_and(|rest| rest.starts_with(map)))
            }
            Spot::Override(_) => None,
        };
        let mut rows = Vec::new();
        if let Some(mut offset) = start {
            for line in map.split('\n') {
                rows.push(line.char_indices().take(MAX_SIDE).map(|(index, _)| offset + index).collect());
                offset += line.len() + 1;
            }
            rows.drain(..blank_rows);
        }
        Self { whole: spot.clone(), rows, is_guessed: false }
    }
}

pub(super) fn read(value: &Value, problems: &mut Problems, source: &str) -> Option<(Deck, MapSpots)> {
    if value.is_list() {
        let hint = "write `map = '''`, then each row on a line with no quotes or commas, then `'''`";
        problems.error(&value.spot, "the map is a list of rows, and should be one text", hint);
        return None;
    }
    let text = value.text(problems)?;
    let rows = map_rows(&text);
    if rows.is_empty() {
        problems.error(&value.spot, "the map is empty", LETTERS_HINT);
        return None;
    }
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if width > MAX_SIDE || rows.len() > MAX_SIDE {
        let cause = format!("the map is {width}×{} squares, over the limit of {MAX_SIDE}×{MAX_SIDE}", rows.len());
        problems.error(&value.spot, cause, "make it smaller");
        return None;
    }
    let blank_rows = text.split('\n').take_while(|line| line.trim().is_empty()).count();
    let mut spots = MapSpots::find(&value.spot, source, &text, blank_rows);
    spots.is_guessed = report_odd_letters(&rows, &spots, problems);
    let nearest = |letter| match Tile::from_letter(letter) {
        Some(_) => letter,
        None if looks_like_wall(letter) => '#',
        None => '.',
    };
    let rows: Vec<String> = rows.iter().map(|row| row.chars().map(nearest).collect()).collect();
    Some((Deck::try_from(rows).ok()?, spots))
}

/// Dashes, bars, and the characters that draw boxes and blocks.
fn looks_like_wall(letter: char) -> bool {
    matches!(letter, '-' | '|' | '=' | '_' | '–' | '—' | '\u{2500}'..='\u{259f}')
}

/// The first letter of its sort that is not the map's.
struct OddLetter {
    letter: char,
    at: Square,
    times: usize,
}

/// One error for each odd letter, where it first stands, and one for all that look like walls. True if there was any.
fn report_odd_letters(rows: &[String], spots: &MapSpots, problems: &mut Problems) -> bool {
    let mut odd = BTreeMap::new();
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| Tile::from_letter(letter).is_none()) {
            let sort = if looks_like_wall(letter) { '#' } else { letter };
            odd.entry(sort).or_insert(OddLetter { letter, at: Square::new(x, y), times: 0 }).times += 1;
        }
    }
    for (&sort, &OddLetter { letter, at, times }) in &odd {
        let others = if times > 1 { format!(" ({times} squares are like this)") } else { String::new() };
        let cause = format!("`{}` is not a map letter{others}", letter.escape_debug());
        match sort {
            '\t' => problems.error(&spots.of(at), "there is a tab in the map", "use spaces: a tab has no fixed width"),
            '#' => problems.error(&spots.of(at), cause, "walls are `#`"),
            _ => problems.error(&spots.of(at), cause, LETTERS_HINT),
        }
    }
    !odd.is_empty()
}

/// From the first row that is not blank to the last, each in the usual letter case.
pub fn map_rows(map: &str) -> Vec<String> {
    let rows = map.trim_end().split('\n').map(str::trim_end).skip_while(|row| row.is_empty());
    rows.map(|row| row.chars().map(usual_case).collect()).collect()
}

fn usual_case(letter: char) -> char {
    match letter {
        'e' | 'n' | 'b' => letter.to_ascii_uppercase(),
        'X' => 'x',
        '\u{a0}' => ' ',
        _ => letter,
    }
}
