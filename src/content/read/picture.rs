//! Reading a stranger's SVG or PNG: from nowhere but the level's folder, and at a bounded cost.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use resvg::tiny_skia::{Pixmap, Rect, Transform};
use web_time::SystemTime;

use super::value::Value;
use super::{raster, svg};
use crate::content::picture::{PICTURE_SIDE, Picture, png_size};
use crate::content::{LevelFile, Problems, Subject};
use crate::storage;

/// In mebibytes.
const LARGEST_PNG: u64 = 64;
/// A figure that fills less of a square page's side than this was not drawn to the page.
const LEAST_SHARE: f32 = 0.5;
/// Round a picture that is cropped, as a share of its side.
const MARGIN: f32 = 0.05;

/// `None` if it draws nothing. An error follows the file's name.
type Decoded = Result<Option<Picture>, String>;

/// The `picture` of a kind or a weapon.
pub(super) fn picture(value: &Value, problems: &mut Problems, file: &LevelFile, subject: Subject) -> Option<Picture> {
    let given = value.text(problems)?;
    let Some(path) = storage::inside(file.folder().unwrap_or(Path::new("")), given.trim()) else {
        let hint = "put it in that folder or below, and give a path such as \"art/crawler.svg\"";
        problems.error(&value.spot, format!("the picture `{given}` is outside the level's folder"), hint);
        return None;
    };
    if file.folder().is_none() || !storage::is_plain_file(&path) {
        let hint = "its path starts from the level's folder. Shipped art stands in";
        problems.warn(&value.spot, format!("there is no picture `{given}`"), hint);
        return None;
    }
    if file.skips_pictures {
        return None;
    }
    match open_picture(&path, subject) {
        Ok(Some(picture)) => return Some(picture),
        Ok(None) => problems.warn(&value.spot, format!("`{given}` has nothing on its page"), "shipped art stands in"),
        Err(cause) => problems.error(&value.spot, format!("`{given}` {cause}"), "use a plain SVG, or a PNG"),
    }
    None
}

/// Each file is read once while it stays the same, as the editor checks at every change.
pub fn open_picture(path: &Path, subject: Subject) -> Decoded {
    struct Known {
        stamp: Option<(u64, SystemTime)>,
        picture: Decoded,
    }
    static KNOWN: Mutex<BTreeMap<(PathBuf, Subject), Known>> = Mutex::new(BTreeMap::new());
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (path.to_owned(), subject);
    let stamp = storage::stamp(path);
    if let Some(earlier) = known().get(&key).filter(|earlier| earlier.stamp == stamp) {
        return earlier.picture.clone();
    }
    let bytes = storage::read(path, LARGEST_PNG).map_err(|error| format!("cannot be read: {error}"))?;
    let picture = decode_picture(&bytes, subject);
    known().insert(key, Known { stamp, picture: picture.clone() });
    picture
}

pub fn decode_picture(bytes: &[u8], subject: Subject) -> Decoded {
    let mut canvas = Pixmap::new(PICTURE_SIDE, PICTURE_SIDE).ok_or("has no size")?;
    if let Some(size) = png_size(bytes) {
        let full = raster::read(bytes, size)?;
        let page = Rect::from_xywh(0.0, 0.0, full.width() as f32, full.height() as f32).ok_or("has no size")?;
        let Some(drawn) = raster::drawn_part(&full) else { return Ok(None) };
        raster::draw(full, fitted(frame(page, drawn, subject)), &mut canvas);
    } else {
        let tree = svg::read(bytes)?;
        let page = tree.size().to_rect(0.0, 0.0).ok_or("has no size")?;
        let drawn = tree.root().abs_stroke_bounding_box().and_then(|drawn| drawn.intersect(&page));
        let Some(drawn) = drawn.filter(|drawn| drawn.width().max(drawn.height()) > 0.0) else { return Ok(None) };
        svg::draw(&tree, fitted(frame(page, drawn, subject)), &mut canvas)?;
    }
    if raster::drawn_part(&canvas).is_none() {
        return Ok(None);
    }
    Ok(Some(Picture::of_png(&canvas.encode_png().map_err(|error| error.to_string())?)))
}

/// The part of a page to show: all of one that was drawn to, and else what it holds.
fn frame(page: Rect, drawn: Rect, subject: Subject) -> Rect {
    let longest = |area: Rect| area.width().max(area.height());
    let is_square = (page.width() - page.height()).abs() <= 0.01 * longest(page);
    let is_filled = longest(drawn) >= LEAST_SHARE * longest(page);
    if is_filled || (is_square && subject == Subject::Weapon) {
        return page;
    }
    let margin = MARGIN * longest(drawn);
    drawn.outset(margin, margin).unwrap_or(drawn)
}

/// As large as fits, in the middle.
fn fitted(frame: Rect) -> Transform {
    let side = PICTURE_SIDE as f32;
    let scale = side / frame.width().max(frame.height());
    Transform::from_translate(-frame.left(), -frame.top())
        .post_scale(scale, scale)
        .post_translate((side - frame.width() * scale) / 2.0, (side - frame.height() * scale) / 2.0)
}
