//! Reading a stranger's SVG or PNG: from nowhere but the level's folder, and at a bounded cost.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use web_time::SystemTime;

use quick_xml::events::Event;
use resvg::tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Resolvers, Tree};

use super::value::Value;
use crate::content::Problems;
use crate::content::picture::{PICTURE_SIDE, Picture, png_size};
use crate::storage;

/// In pixels.
const LONGEST_SIDE: u32 = 4096;
/// In mebibytes.
const LARGEST_PNG: u64 = 64;
const LARGEST_SVG: usize = 1;
const DEEPEST: usize = 64;
/// In widths of the picture.
const FURTHEST: f32 = 50.0;
const MOST_SHAPES: usize = 10_000;
/// A dashed line may be cut into very many pieces.
const SHAPES_A_DASHED_LINE: usize = 200;
const AS_PNG: &str = "export it as a PNG";

/// The `picture` of a kind or a weapon. `folder` is `None` for a level that has no file.
pub(super) fn picture(value: &Value, problems: &mut Problems, folder: Option<&Path>) -> Option<Picture> {
    let given = value.text(problems)?;
    let Some(path) = storage::inside(folder.unwrap_or(Path::new("")), given.trim()) else {
        let hint = "put it in that folder or below, and give a path such as \"art/crawler.svg\"";
        problems.error(&value.spot, format!("the picture `{given}` is outside the level's folder"), hint);
        return None;
    };
    if folder.is_none() || !storage::is_plain_file(&path) {
        let hint = "its path starts from the level's folder. Shipped art stands in";
        problems.warn(&value.spot, format!("there is no picture `{given}`"), hint);
        return None;
    }
    let report = |cause| problems.error(&value.spot, format!("`{given}` {cause}"), "use a plain SVG, or a PNG");
    open_picture(&path).map_err(report).ok()
}

/// An error follows the file's name. Each file is read once while it stays the same, as the editor checks at every change.
pub fn open_picture(path: &Path) -> Result<Picture, String> {
    type Known = BTreeMap<PathBuf, (Option<(u64, SystemTime)>, Result<Picture, String>)>;
    static KNOWN: Mutex<Known> = Mutex::new(BTreeMap::new());
    let (mut known, stamp) = (KNOWN.lock().unwrap_or_else(PoisonError::into_inner), storage::stamp(path));
    if let Some((_, picture)) = known.get(path).filter(|(then, _)| *then == stamp) {
        return picture.clone();
    }
    let bytes = storage::read(path, LARGEST_PNG).map_err(|error| format!("cannot be read: {error}"))?;
    let picture = decode_picture(&bytes);
    known.insert(path.into(), (stamp, picture.clone()));
    picture
}

pub fn decode_picture(bytes: &[u8]) -> Result<Picture, String> {
    let mut canvas = Pixmap::new(PICTURE_SIDE, PICTURE_SIDE).ok_or("has no size")?;
    if let Some([width, height]) = png_size(bytes) {
        check_size(width as f32, height as f32)?;
        let full = Pixmap::decode_png(bytes).map_err(|error| format!("is a damaged PNG: {error}"))?;
        // Halving averages every pixel, where one long step would pass most of them over.
        let small = std::iter::successors(Some(full), halved).last().ok_or("has no size")?;
        draw(&small, &mut canvas, fitted(small.width() as f32, small.height() as f32));
    } else {
        let tree = svg(bytes)?;
        let render = || resvg::render(&tree, fitted(tree.size().width(), tree.size().height()), &mut canvas.as_mut());
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(render))
            .map_err(|_| format!("cannot be drawn: {AS_PNG}"))?;
    }
    Ok(Picture::of_png(&canvas.encode_png().map_err(|error| error.to_string())?))
}

fn check_size(width: f32, height: f32) -> Result<(), String> {
    match width.max(height) > LONGEST_SIDE as f32 {
        true => Err(format!("is {width}×{height}, over the limit of 4,096 pixels along a side")),
        false => Ok(()),
    }
}

/// As large as fits, in the middle.
fn fitted(width: f32, height: f32) -> Transform {
    let side = PICTURE_SIDE as f32;
    let scale = side / width.max(height);
    Transform::from_scale(scale, scale).post_translate((side - width * scale) / 2.0, (side - height * scale) / 2.0)
}

fn halved(picture: &Pixmap) -> Option<Pixmap> {
    let half = IntSize::from_wh(picture.width().div_ceil(2), picture.height().div_ceil(2))?;
    let mut canvas =
        (half.width().max(half.height()) >= PICTURE_SIDE).then(|| Pixmap::new(half.width(), half.height()))??;
    draw(picture, &mut canvas, Transform::from_scale(0.5, 0.5));
    Some(canvas)
}

fn draw(picture: &Pixmap, canvas: &mut Pixmap, placed: Transform) {
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    canvas.draw_pixmap(0, 0, picture.as_ref(), &paint, placed, None);
}

fn svg(bytes: &[u8]) -> Result<Tree, String> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if !text.contains("<svg") {
        return Err("is neither an SVG nor a PNG".into());
    }
    if bytes.len() > LARGEST_SVG << 20 {
        return Err(format!("is over the limit of {LARGEST_SVG} MiB for an SVG"));
    }
    check_elements(&text)?;
    let image_href =
        ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let tree = Tree::from_str(&text, &Options::default(), &Resolvers { image_href, ..Resolvers::default() });
    let tree = tree.map_err(|error| format!("is a damaged SVG: {error}"))?;
    check_size(tree.size().width(), tree.size().height())?;
    let mut left = Some(MOST_SHAPES);
    spend(tree.root(), &mut left);
    let (drawn, side) = (tree.root().abs_stroke_bounding_box(), tree.size().width().max(tree.size().height()));
    let mut edges = drawn.iter().flat_map(|drawn| [drawn.left(), drawn.top(), drawn.right(), drawn.bottom()]);
    match left {
        // The rasteriser's arithmetic overflows out there.
        _ if edges.any(|edge| edge.abs() > FURTHEST * side) => {
            Err("has a shape that lies far outside the picture".into())
        }
        _ if !tree.filters().is_empty() => Err(format!("uses a filter, such as a blur: {AS_PNG}")),
        None => Err(format!("is over the limit of 10,000 shapes: {AS_PNG}")),
        Some(_) => Ok(tree),
    }
}

/// Refuses what would reach another file, and what the parser could be made to unfold without end.
fn check_elements(text: &str) -> Result<(), String> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0_usize);
    loop {
        let event = reader.read_event().map_err(|error| format!("is a damaged SVG: {error}"))?;
        depth = (depth + usize::from(matches!(event, Event::Start(_))))
            .saturating_sub(matches!(event, Event::End(_)).into());
        match event {
            Event::Eof => return Ok(()),
            _ if depth > DEEPEST => return Err(format!("nests more than {DEEPEST} deep: {AS_PNG}")),
            Event::DocType(rules) if rules.contains(&b'[') => {
                return Err("declares entities: save it as plain SVG".into());
            }
            Event::Start(element) | Event::Empty(element) => {
                let name = String::from_utf8_lossy(element.local_name().into_inner());
                let mut links =
                    element.attributes().flatten().filter(|field| field.key.local_name().into_inner() == b"href");
                if links.any(|link| !link.value.starts_with(b"#") && !link.value.starts_with(b"data:")) {
                    return Err(format!("refers to a file outside itself: {AS_PNG}"));
                }
                if ["image", "marker", "mask", "pattern"].contains(&&*name) {
                    return Err(format!("uses `<{name}>`: {AS_PNG}"));
                }
            }
            _ => {}
        }
    }
}

/// Counts shapes as often as they would be drawn, until nothing is `left`.
fn spend(group: &Group, left: &mut Option<usize>) {
    for node in group.children() {
        let is_dashed =
            matches!(node, Node::Path(path) if path.stroke().is_some_and(|line| line.dasharray().is_some()));
        *left = left.and_then(|left| left.checked_sub(if is_dashed { SHAPES_A_DASHED_LINE } else { 1 }));
        if left.is_none() {
            return;
        }
        node.subroots(|inner| spend(inner, left));
        if let Node::Group(inner) = node {
            spend(inner, left);
        }
    }
}
