//! A level as a sheet to print for the table: pale, so that it costs little ink, with inch squares and a key.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use resvg::usvg::{Options, Resolvers, Tree};

use super::signs::{INK, Sign, art, embedded, signs};
use super::{Cast, door_turns, figure_art};
use crate::board::{Square, Tile};
use crate::content::{Inter, Level, Side, sentence};

/// A square, in the drawing's units. It prints an inch wide.
const SQUARE: i32 = 100;
const TEAM_INKS: [&str; 5] = ["#1f7fc4", "#d9730d", "#2e9448", "#8a4fd0", "#c62f3e"];
/// How far above or below its `y` a piece of a layer may mark the page, with its strokes and their soft edges.
pub(super) const REACH: i32 = 64;
/// Every sheet begins with it, so that no other picture is taken for one and replaced.
pub(super) const SIGNATURE: &str = "A sheet by derelict render";
/// The bytes before the type of a PNG's second chunk.
const PNG_HEADER: usize = 37;
const KEY_COLUMN: i32 = 5 * SQUARE;
const KEY_ROW: i32 = 120;
/// The margins beside the map and above it.
const LEFT: i32 = SQUARE;
pub(super) const TOP: i32 = 3 * SQUARE;

/// From the map's top left corner.
#[derive(Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
}

/// A designer's words stay words, whatever they hold.
fn text(Point { x, y }: Point, size: i32, anchor: &str, words: &str) -> String {
    let printable = words.chars().filter(|letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}'));
    let words = printable.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\">{words}</text>\n")
}

/// A line from the left edge, made smaller than `size` if it would be wider than `room`.
fn heading(y: i32, size: i32, room: i32, words: &str) -> String {
    // In hundredths of the size. Each is the widest of its sort in Inter.
    let advance = |letter: char| match letter {
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 100,
        ' ' | 'i' | 'j' | 'l' | 'I' | ',' | '.' => 30,
        'a'..='z' | '0'..='9' => 65,
        _ if letter.is_ascii() => 78,
        _ => 110,
    };
    let length: i32 = words.chars().map(advance).sum();
    text(Point { x: 0, y }, size.min(100 * room / length.max(1)), "start", words)
}

fn middle(at: Square) -> Point {
    Point { x: at.x * SQUARE + SQUARE / 2, y: at.y * SQUARE + SQUARE / 2 }
}

fn place(id: &str, Point { x, y }: Point, turns: u8) -> String {
    let turn = if turns > 0 { format!(" rotate({})", 90 * u32::from(turns)) } else { String::new() };
    format!("<use href=\"#{id}\" transform=\"translate({x} {y}){turn}\"/>\n")
}

/// Pieces of SVG in the order that they are drawn.
#[derive(Default)]
struct Layer(Vec<Piece>);

struct Piece {
    y: i32,
    svg: String,
}

impl Layer {
    fn push(&mut self, y: i32, svg: String) {
        self.0.push(Piece { y, svg });
    }

    fn within(&self, ys: &Range<i32>) -> String {
        self.0.iter().filter(|piece| ys.contains(&piece.y)).map(|piece| piece.svg.as_str()).collect()
    }
}

/// The parts of a sheet, as SVG.
#[derive(Default)]
pub(super) struct Sheet {
    /// Without the margins.
    width: i32,
    /// With the margins and the key.
    full_height: i32,
    definitions: String,
    /// The outlines of the squares, as a path's data.
    grid: Layer,
    signs: Layer,
    figures: Layer,
    headings: String,
    words: Layer,
}

impl Sheet {
    pub(super) fn of(level: &Level) -> Self {
        let mut sheet = Self { width: (level.deck.width() * SQUARE).max(3 * KEY_COLUMN), ..Self::default() };
        let used = sheet.add_map(level);
        sheet.add_figures(level);
        sheet.add_labels(level);
        sheet.add_key(&used, level.deck.height() * SQUARE);
        sheet
    }

    /// Says which signs it has used.
    fn add_map(&mut self, level: &Level) -> BTreeSet<Sign> {
        let deck = &level.deck;
        let mut used = BTreeSet::new();
        for at in deck.squares() {
            let turns = if deck.tile(at) == Tile::Door { door_turns(deck, at) } else { 0 };
            for sign in signs(level, at) {
                used.insert(sign);
                self.signs.push(middle(at).y, place(&sign.id(), middle(at), turns));
            }
            if deck.tile(at).is_inside() {
                let outline = format!("M{} {}h{SQUARE}v{SQUARE}h-{SQUARE}z", at.x * SQUARE, at.y * SQUARE);
                self.grid.push(middle(at).y, outline);
            }
        }
        used
    }

    /// The figures that start aboard, and the pictures that they need.
    fn add_figures(&mut self, level: &Level) {
        let mut pictures = BTreeMap::new();
        for figure in level.figures.iter().filter(|figure| !figure.reserve && figure.event.is_none()) {
            let Some(point @ Point { x, y }) = figure.at.map(middle) else { continue };
            let ink = TEAM_INKS[figure.side as usize];
            let cast = figure_art(&level.catalogue, figure.recruit.kind, figure.side);
            let name = match &cast {
                Cast::Shipped(name) => name.clone(),
                Cast::Own(picture) => picture.name(),
            };
            let base = format!(r##"<circle cx="{x}" cy="{y}" r="44" fill="#fff" stroke="{ink}" stroke-width="7"/>"##);
            let turns = if figure.side == Side::Defender { 2 } else { 0 };
            let drawn = base + &place(&name.replace('/', "-"), point, turns);
            self.figures.push(y, drawn);
            pictures.insert(name, cast);
        }
        for (name, cast) in pictures {
            let svg = if let Cast::Own(picture) = cast { embedded(&name, &picture.svg()) } else { art(&name) };
            self.definitions += &format!("<g id=\"{}\" transform=\"scale(0.85)\">{svg}</g>\n", name.replace('/', "-"));
        }
    }

    /// The headings, and the numbers of the columns and rows.
    fn add_labels(&mut self, level: &Level) {
        self.headings += &heading(-150, 90, self.width, &level.name);
        self.headings += &heading(-80, 44, self.width, &sentence(&level.summary()));
        for column in 0..level.deck.width() {
            let point = Point { x: column * SQUARE + SQUARE / 2, y: -14 };
            self.words.push(point.y, text(point, 30, "middle", &column.to_string()));
        }
        for row in 0..level.deck.height() {
            let point = Point { x: -14, y: row * SQUARE + 60 };
            self.words.push(point.y, text(point, 30, "end", &row.to_string()));
        }
    }

    /// The key comes last on the sheet, and so settles its height.
    fn add_key(&mut self, used: &BTreeSet<Sign>, map_height: i32) {
        let columns = self.width / KEY_COLUMN;
        for (index, &sign) in (0..).zip(used) {
            let (name, picture) = sign.drawing();
            let x = index % columns * KEY_COLUMN;
            let y = map_height + 110 + index / columns * KEY_ROW;
            self.definitions += &format!("<g id=\"{}\">{picture}</g>\n", sign.id());
            self.signs.push(y, place(&sign.id(), Point { x: x + SQUARE / 2, y }, 0));
            self.words.push(y, text(Point { x: x + 120, y: y + 14 }, 40, "start", name));
        }
        let rows = (used.len() as i32 + columns - 1) / columns;
        self.full_height = TOP + map_height + SQUARE + rows * KEY_ROW;
    }

    /// The whole page, blank but for the headings and what lies within `ys`.
    pub(super) fn svg(&self, ys: Range<i32>) -> String {
        let Self { definitions, headings, .. } = self;
        let grid = self.grid.within(&ys);
        let signs = self.signs.within(&ys);
        let figures = self.figures.within(&ys);
        let words = self.words.within(&ys);
        let paper_top = ys.start.max(-TOP);
        let paper_height = ys.end.min(self.full_height - TOP) - paper_top;
        let across = self.width + 2 * LEFT;
        let down = self.full_height;
        let inches_across = f64::from(across) / f64::from(SQUARE);
        let inches_down = f64::from(down) / f64::from(SQUARE);
        format!(
            r##"<!-- {SIGNATURE} -->
<svg xmlns="http://www.w3.org/2000/svg" width="{inches_across}in" height="{inches_down}in" viewBox="-{LEFT} -{TOP} {across} {down}">
<defs>
{definitions}</defs>
<rect x="-{LEFT}" y="{paper_top}" width="{across}" height="{paper_height}" fill="#fff"/>
<path d="{grid}" fill="#f2f4f7" stroke="#9aa5b3" stroke-width="2"/>
{signs}{figures}<g font-family="Inter, sans-serif" fill="{INK}">
{headings}{words}</g>
</svg>
"##
        )
    }
}

pub fn sheet_svg(level: &Level) -> String {
    Sheet::of(level).svg(i32::MIN..i32::MAX)
}

pub(super) fn lettered(svg: &str) -> Result<Tree, String> {
    let options = Options { dpi: SQUARE as f32, ..Options::default() };
    Tree::from_str(svg, &options, &Resolvers { font: &Inter, ..Resolvers::default() })
        .map_err(|error| error.to_string())
}

/// Whether a file is a sheet, of either form, as it was written here.
pub fn is_sheet(bytes: &[u8]) -> bool {
    let is_svg = bytes.starts_with(format!("<!-- {SIGNATURE} -->").as_bytes());
    let after_png_header = bytes.get(PNG_HEADER..).unwrap_or_default();
    is_svg || after_png_header.starts_with(format!("tEXtComment\0{SIGNATURE}").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::tests::table::level;

    #[test]
    fn the_longest_title_stays_on_the_sheet() {
        for name in
            ["The Long and Wandering Voyage of the Merchantman Marigold Wren".into(), "W".repeat(64), "O".repeat(64)]
        {
            let level = Level { name, ..level("scenario = 'robot'", "E..") };
            let sheet = lettered(&sheet_svg(&level)).unwrap();
            let words = sheet.root().abs_bounding_box().unwrap();
            assert!(words.right() <= sheet.size().width() + 0.5, "{words:?} on {:?}", sheet.size());
        }
    }
}
