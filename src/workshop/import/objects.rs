//! What a Tiled object stands for, and the squares that it covers.

use tiled::{Map, Object, ObjectAlignment, ObjectShape};

use super::{ImportError, letter_of};
use crate::board::{MAX_SIDE, Square};
use crate::workshop::block;

/// A place on the map, or an offset, in Tiled's pixels.
#[derive(Clone, Copy, Default)]
pub struct Pixel {
    pub x: f32,
    pub y: f32,
}

/// Its own class, else its tile's, else its name if that is a class: `nest`, or `Nest 2`.
pub fn class_of(object: &Object) -> Option<String> {
    let of_tile = object.get_tile().and_then(|tile| tile.get_tile()?.user_type.clone().into());
    let name = object.name.trim_end_matches(|letter: char| !letter.is_alphabetic());
    let is_label = matches!(object.shape, ObjectShape::Text { .. });
    let named = Some(name.to_owned()).filter(|name| letter_of(name).is_some() && !is_label);
    [Some(object.user_type.clone()), of_tile, named].into_iter().flatten().find(|class| !class.is_empty())
}

/// The square that holds a pixel.
pub fn square_at(map: &Map, Pixel { x, y }: Pixel) -> Square {
    let along = |pixels: f32, size: u32| i32::from((pixels / size as f32).floor() as i16);
    Square::new(along(x, map.tile_width), along(y, map.tile_height))
}

/// The squares whose middles lie inside it or, if none do, the one under its own middle.
/// A tile that has not been stretched is one thing, however large its picture.
pub fn squares_under(map: &Map, object: &Object, class: &str, offset: Pixel) -> Result<Vec<Square>, ImportError> {
    let origin = Pixel { x: object.x + offset.x, y: object.y + offset.y };
    let Some(unturned) = outline(object) else {
        return Err(ImportError::Line { class: class.into(), at: square_at(map, origin) });
    };
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let placed = |Pixel { x, y }| Pixel { x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos };
    let outline: Vec<_> = unturned.into_iter().map(placed).collect();
    let least = extreme(&outline, f32::min);
    let most = extreme(&outline, f32::max);
    let first = square_at(map, least);
    let last = square_at(map, most);
    if first.radius_to(last) as usize > MAX_SIDE {
        return Err(ImportError::TooLarge);
    }
    let covered: Vec<_> = block(first, last).filter(|&at| is_inside(&outline, middle_of(map, at))).collect();
    if covered.is_empty() || is_unstretched_tile(object) {
        let middle = Pixel { x: least.x.midpoint(most.x), y: least.y.midpoint(most.y) };
        return Ok(vec![square_at(map, middle)]);
    }
    Ok(covered)
}

/// From the object's own place, before it is turned. A line has none.
fn outline(object: &Object) -> Option<Vec<Pixel>> {
    Some(match &object.shape {
        ObjectShape::Polyline { .. } => return None,
        ObjectShape::Polygon { points } if !points.is_empty() => points.iter().map(|&(x, y)| Pixel { x, y }).collect(),
        &ObjectShape::Ellipse { width, height } => ellipse(width, height),
        &(ObjectShape::Rect { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. }) => rectangle(object, width, height),
        _ => vec![Pixel::default()],
    })
}

/// A corner of the box round an outline.
fn extreme(outline: &[Pixel], pick: fn(f32, f32) -> f32) -> Pixel {
    let further = |one: Pixel, other: Pixel| Pixel { x: pick(one.x, other.x), y: pick(one.y, other.y) };
    outline.iter().copied().reduce(further).unwrap_or_default()
}

fn middle_of(map: &Map, at: Square) -> Pixel {
    Pixel { x: (at.x as f32 + 0.5) * map.tile_width as f32, y: (at.y as f32 + 0.5) * map.tile_height as f32 }
}

fn is_unstretched_tile(object: &Object) -> bool {
    let Some(tile) = object.get_tile() else { return false };
    let ObjectShape::Rect { width, height } = object.shape else { return false };
    let own_picture =
        tile.get_tile().and_then(|tile| tile.image.as_ref().map(|image| (image.width as u32, image.height as u32)));
    let (wide, high) = own_picture.unwrap_or((tile.get_tileset().tile_width, tile.get_tileset().tile_height));
    width <= wide as f32 && height <= high as f32
}

/// A box hangs from its top left corner. A tile hangs from where its tileset says, which is usually its bottom left.
fn rectangle(object: &Object, width: f32, height: f32) -> Vec<Pixel> {
    use ObjectAlignment::*;
    let (across, down) = match object.get_tile().map_or(TopLeft, |tile| tile.get_tileset().object_alignment) {
        TopLeft => (0.0, 0.0),
        Top => (0.5, 0.0),
        TopRight => (1.0, 0.0),
        Left => (0.0, 0.5),
        Center => (0.5, 0.5),
        Right => (1.0, 0.5),
        BottomLeft | Unspecified => (0.0, 1.0),
        Bottom => (0.5, 1.0),
        BottomRight => (1.0, 1.0),
    };
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    corners.map(|(x, y)| Pixel { x: (x - across) * width, y: (y - down) * height }).into()
}

fn ellipse(width: f32, height: f32) -> Vec<Pixel> {
    const CORNERS: u8 = 64;
    let turns = (0..CORNERS).map(|corner| (std::f32::consts::TAU * f32::from(corner) / f32::from(CORNERS)).sin_cos());
    turns.map(|(sin, cos)| Pixel { x: (1.0 + cos) * width / 2.0, y: (1.0 + sin) * height / 2.0 }).collect()
}

/// A line drawn from a point inside crosses the outline an odd number of times.
fn is_inside(outline: &[Pixel], point: Pixel) -> bool {
    let crosses = |from: &Pixel, to: &Pixel| {
        let spans_its_row = (from.y > point.y) != (to.y > point.y);
        spans_its_row && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
    };
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges.filter(|(from, to)| crosses(from, to)).count() % 2 == 1
}
