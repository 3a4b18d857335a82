//! A level as a sheet to print for the table: pale, so that it costs little ink, with inch squares and a key.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::{Cast, canvas, door_turns, figure_art, source};
use crate::board::{Square, Tile};
use crate::content::{DoorState, Goal, Inter, Level, Side, Trigger, title};

/// A square, in the drawing's units. It prints an inch wide.
const SQUARE: i32 = 100;
const INK: &str = "#1c2430";
const TEAM_INKS: [&str; 5] = ["#1f7fc4", "#d9730d", "#2e9448", "#8a4fd0", "#c62f3e"];
/// The most pixels that a PNG has along a side. Short of that, it has one for each unit.
const LARGEST_PICTURE: f32 = 8192.0;
/// Every sheet begins with it, so that no other picture is taken for one and replaced.
const SIGNATURE: &str = "A sheet by derelict render";
/// The bytes before the type of a PNG's second chunk.
const PNG_HEADER: usize = 37;
const KEY_COLUMN: i32 = 5 * SQUARE;

/// What can be drawn on a square. Each that a sheet uses is explained in its key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Wall,
    Tunnel,
    Crate,
    Entry,
    Door,
    OpenDoor,
    WeldedDoor,
    SealedDoor,
    LockedDoor,
    Console,
    Vacuum,
    Nest,
    Counter,
    Defender,
    Objective,
    Thing,
}

impl Sign {
    /// Its name in the key, and its picture in a box from -50 to 50.
    fn drawing(self) -> (&'static str, String) {
        let fill = |colour| format!(r#"<rect x="-50" y="-50" width="100" height="100" fill="{colour}"/>"#);
        let path = |lines, colour, width| {
            format!(r#"<path d="{lines}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
        };
        let leaf = |colour| {
            format!(
                r#"<rect x="-14" y="-50" width="28" height="100" fill="{colour}" stroke="{INK}" stroke-width="4"/>"#
            )
        };
        match self {
            Self::Wall => ("Wall", fill("#4a5666")),
            Self::Tunnel => ("Service tunnel", path("M-50 0L0-50M-50 50L50-50M0 50L50 0", "#8793a3", 5)),
            Self::Crate => ("Crate", path("M-38-38H38V38H-38ZL38 38M38-38L-38 38", "#8a6a3a", 7)),
            Self::Entry => ("Entry", fill("#cdebd3") + &path("M-24-26L2 0L-24 26M2-26L28 0L2 26", "#2e9448", 9)),
            Self::Door => ("Door", leaf("#f2b93b")),
            Self::OpenDoor => ("Open door", path("M0-50V-28M0 50V28", "#f2b93b", 28)),
            Self::WeldedDoor => ("Welded door", leaf("#9aa5b3") + &path("M-14-30L14-15L-14 0L14 15L-14 30", INK, 5)),
            Self::SealedDoor => ("Sealed door", leaf("#e0525f")),
            Self::LockedDoor => ("Locked door", leaf("#b98bf0") + &path("M-7-6A7 7 0 1 1 7-6L0 0V20", INK, 5)),
            Self::Console => ("Console", art("props/console")),
            Self::Vacuum => ("Vacuum", path("M-30 10L-10-10M10 30L30 10M0-20L20-40", "#6fa8dc", 4)),
            Self::Nest => ("Nest site", art("props/nest")),
            Self::Counter => ("Counter", art("props/counter")),
            Self::Defender => ("Defender site", path("M0-26L26 0L0 26L-26 0Z", "#c62f3e", 6)),
            Self::Objective => ("Objective", path("M-18 36V-34H28L16-18L28-2H-18", "#b07a00", 8)),
            Self::Thing => ("Thing to retrieve", art("props/relic")),
        }
    }
}

/// One of the game's pictures, a square wide. Its ids are made its own, since all share one document.
fn art(name: &str) -> String {
    embedded(name, source(name).unwrap_or_default())
}

fn embedded(name: &str, svg: &str) -> String {
    let own = name.replace('/', "-");
    let svg = svg.replace(" id=\"", &format!(" id=\"{own}-")).replace("url(#", &format!("url(#{own}-"));
    svg.replace("href=\"#", &format!("href=\"#{own}-")).replacen(
        "<svg ",
        r#"<svg x="-50" y="-50" width="100" height="100" "#,
        1,
    )
}

/// A designer's words stay words, whatever they hold.
fn text((x, y): (i32, i32), size: i32, anchor: &str, words: &str) -> String {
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
    text((0, y), size.min(100 * room / length.max(1)), "start", words)
}

fn middle(at: Square) -> (i32, i32) {
    (at.x * SQUARE + SQUARE / 2, at.y * SQUARE + SQUARE / 2)
}

fn place(id: &str, (x, y): (i32, i32), turns: u8) -> String {
    let turn = if turns > 0 { format!(" rotate({})", 90 * u32::from(turns)) } else { String::new() };
    format!("<use href=\"#{id}\" transform=\"translate({x} {y}){turn}\"/>\n")
}

fn signs(level: &Level, at: Square) -> Vec<Sign> {
    let deck = &level.deck;
    let ground = match (deck.tile(at), level.door_state(at)) {
        (Tile::Outside | Tile::Floor, _) => None,
        (Tile::Wall, _) => Some(Sign::Wall),
        (Tile::Tunnel, _) => Some(Sign::Tunnel),
        (Tile::Crate, _) => Some(Sign::Crate),
        (Tile::Door, DoorState::Closed) => Some(Sign::Door),
        (Tile::Door, DoorState::Open | DoorState::Broken) => Some(Sign::OpenDoor),
        (Tile::Door, DoorState::Welded) => Some(Sign::WeldedDoor),
        (Tile::Door, DoorState::Locked) => Some(Sign::LockedDoor),
        (Tile::Door, DoorState::Sealed) => Some(Sign::SealedDoor),
    };
    let goals = || {
        level
            .objectives
            .iter()
            .filter(|objective| !objective.hidden)
            .map(|objective| objective.goal)
            .filter(|goal| goal.square() == Some(at))
    };
    let marks = [
        (Sign::Entry, deck.is_entry(at)),
        (
            Sign::Console,
            level.events.iter().any(|event| matches!(event.trigger, Trigger::Use(console) if console.at == at)),
        ),
        (Sign::Vacuum, !level.vacuum.is_empty() && deck.section_at(at).is_some() && level.starts_in_vacuum(at)),
        (Sign::Nest, deck.is_site(at, 'N')),
        (Sign::Counter, deck.is_site(at, '$') || level.set_counters.iter().any(|&(set, _)| set == at)),
        (Sign::Defender, deck.is_site(at, 'B')),
        (Sign::Objective, goals().any(|goal| !matches!(goal, Goal::Retrieve { .. }))),
        (Sign::Thing, goals().any(|goal| matches!(goal, Goal::Retrieve { .. }))),
    ];
    ground.into_iter().chain(marks.into_iter().filter(|(_, is_here)| *is_here).map(|(sign, _)| sign)).collect()
}

/// The figures that start aboard, and the pictures that they need.
fn figures(level: &Level) -> (String, String) {
    let mut drawn = String::new();
    let mut pictures = BTreeMap::new();
    for figure in level.figures.iter().filter(|figure| !figure.reserve && figure.event.is_none()) {
        let Some((x, y)) = figure.at.map(middle) else { continue };
        let ink = TEAM_INKS[figure.side as usize];
        let cast = figure_art(&level.catalogue, figure.recruit.kind, figure.side);
        let picture = match &cast {
            Cast::Shipped(name) => name.clone(),
            Cast::Own(picture) => picture.name(),
        };
        let _ = write!(drawn, r##"<circle cx="{x}" cy="{y}" r="44" fill="#fff" stroke="{ink}" stroke-width="7"/>"##);
        drawn += &place(&picture.replace('/', "-"), (x, y), if figure.side == Side::Defender { 2 } else { 0 });
        pictures.insert(picture, cast);
    }
    let define = |(name, cast): (&String, &Cast)| {
        let svg = if let Cast::Own(picture) = cast { embedded(name, &picture.svg()) } else { art(name) };
        format!("<g id=\"{}\" transform=\"scale(0.85)\">{svg}</g>\n", name.replace('/', "-"))
    };
    (drawn, pictures.iter().map(define).collect())
}

pub fn sheet_svg(level: &Level) -> String {
    let deck = &level.deck;
    let mut map = String::new();
    let mut grid = String::new();
    let mut used = BTreeSet::new();
    for at in deck.squares() {
        for sign in signs(level, at) {
            used.insert(sign);
            let turns = if deck.tile(at) == Tile::Door { door_turns(deck, at) } else { 0 };
            map += &place(&format!("sign{}", sign as usize), middle(at), turns);
        }
        if deck.tile(at).is_inside() {
            let _ = write!(grid, "M{} {}h{SQUARE}v{SQUARE}h-{SQUARE}z", at.x * SQUARE, at.y * SQUARE);
        }
    }
    let (figures, mut definitions) = figures(level);
    let width = (deck.width() * SQUARE).max(3 * KEY_COLUMN);
    let bottom = deck.height() * SQUARE;
    let mut words = heading(-150, 90, width, &level.name) + &heading(-80, 44, width, &title(&level.summary()));
    words.extend((0..deck.width()).map(|x| text((x * SQUARE + SQUARE / 2, -14), 30, "middle", &x.to_string())));
    words.extend((0..deck.height()).map(|y| text((-14, y * SQUARE + 60), 30, "end", &y.to_string())));
    let columns = width / KEY_COLUMN;
    for (index, &sign) in (0..).zip(&used) {
        let (name, picture) = sign.drawing();
        let x = index % columns * KEY_COLUMN;
        let y = bottom + 110 + index / columns * 120;
        let _ = writeln!(definitions, "<g id=\"sign{}\">{picture}</g>", sign as usize);
        map += &place(&format!("sign{}", sign as usize), (x + SQUARE / 2, y), 0);
        words += &text((x + 120, y + 14), 40, "start", name);
    }
    let left = SQUARE;
    let top = 3 * SQUARE;
    let across = width + 2 * left;
    let down = top + bottom + SQUARE + (used.len() as i32 + columns - 1) / columns * 120;
    let [inches_across, inches_down] = [across, down].map(|units| f64::from(units) / f64::from(SQUARE));
    format!(
        r##"<!-- {SIGNATURE} -->
<svg xmlns="http://www.w3.org/2000/svg" width="{inches_across}in" height="{inches_down}in" viewBox="-{left} -{top} {across} {down}">
<defs>
{definitions}</defs>
<rect x="-{left}" y="-{top}" width="{across}" height="{down}" fill="#fff"/>
<path d="{grid}" fill="#f2f4f7" stroke="#9aa5b3" stroke-width="2"/>
{map}{figures}<g font-family="Inter, sans-serif" fill="{INK}">
{words}</g>
</svg>
"##
    )
}

fn lettered(svg: &str) -> Result<Tree, String> {
    let options = Options { dpi: SQUARE as f32, ..Options::default() };
    Tree::from_str(svg, &options, &Resolvers { font: &Inter, ..Resolvers::default() })
        .map_err(|error| error.to_string())
}

pub fn sheet_png(level: &Level) -> Result<Vec<u8>, String> {
    let tree = lettered(&sheet_svg(level))?;
    let width = tree.size().width();
    let height = tree.size().height();
    let scale = (LARGEST_PICTURE / width.max(height)).min(1.0);
    let mut picture = canvas((width * scale) as u32, (height * scale) as u32);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut picture.as_mut());
    signed_png(picture).map_err(|error| error.to_string())
}

fn signed_png(picture: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_text_chunk("Comment".into(), SIGNATURE.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.take_demultiplied())?;
    writer.finish()?;
    Ok(bytes)
}

/// Whether a file is a sheet, of either form, as it was written here.
pub fn is_sheet(bytes: &[u8]) -> bool {
    let starts = [format!("<!-- {SIGNATURE} -->"), format!("tEXtComment\0{SIGNATURE}")];
    let after_png_header = bytes.get(PNG_HEADER..).unwrap_or_default();
    bytes.starts_with(starts[0].as_bytes()) || after_png_header.starts_with(starts[1].as_bytes())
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
