//! What a Tiled object stands for, and the squares that it covers.

use tiled::{Map, Object, ObjectAlignment, ObjectShape};

use super::{ImportError, letter_of};
use crate::board::{MAX_SIDE, Square};
use crate::workshop::block;

/// Its own class, else its tile's, else its name if that is a class: `nest`, or `Nest 2`.
pub fn class_of(object: &Object) -> Option<String> {
    let of_tile = object.get_tile().and_then(|tile| tile.get_tile()?.user_type.clone().into());
    let name = object.name.trim_end_matches(|letter: char| !letter.is_alphabetic());
    let is_label = matches!(object.shape, ObjectShape::Text { .. });
    let named = Some(name.to_owned()).filter(|name| letter_of(name).is_some() && !is_label);
    [Some(object.user_type.clone()), of_tile, named].into_iter().flatten().find(|class| !class.is_empty())
}

/// The square that holds a pixel.
pub fn square_at(map: &Map, x: f32, y: f32) -> Square {
    let along = |pixels: f32, size: u32| i32::from((pixels / size as f32).floor() as i16);
    Square::new(along(x, map.tile_width), along(y, map.tile_height))
}

/// The squares whose middles lie inside it or, if none do, the one under its own middle.
/// A tile that has not been stretched is one thing, however large its picture.
pub fn squares_under(map: &Map, object: &Object, class: &str, [dx, dy]: [f32; 2]) -> Result<Vec<Square>, ImportError> {
    let x = object.x + dx;
    let y = object.y + dy;
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let outline = match &object.shape {
        ObjectShape::Polyline { .. } => {
            return Err(ImportError::Line { class: class.into(), at: square_at(map, x, y) });
        }
        ObjectShape::Polygon { points } if !points.is_empty() => points.clone(),
        &ObjectShape::Ellipse { width, height } => ellipse(width, height),
        &(ObjectShape::Rect { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. }) => rectangle(object, width, height),
        _ => vec![(0.0, 0.0)],
    };
    let outline: Vec<_> =
        outline.iter().map(|(across, down)| (x + across * cos - down * sin, y + across * sin + down * cos)).collect();
    let extreme = |pick: fn(f32, f32) -> f32| {
        outline.iter().copied().reduce(|one, other| (pick(one.0, other.0), pick(one.1, other.1)))
    };
    let [least, most] = [extreme(f32::min), extreme(f32::max)].map(Option::unwrap_or_default);
    let first = square_at(map, least.0, least.1);
    let last = square_at(map, most.0, most.1);
    if first.radius_to(last) as usize > MAX_SIDE {
        return Err(ImportError::TooLarge);
    }
    let middle_of =
        |at: Square| ((at.x as f32 + 0.5) * map.tile_width as f32, (at.y as f32 + 0.5) * map.tile_height as f32);
    let covered: Vec<_> =
        block(first, last).filter(|&at| !is_unstretched_tile(object) && is_inside(&outline, middle_of(at))).collect();
    let middle = square_at(map, least.0.midpoint(most.0), least.1.midpoint(most.1));
    Ok(if covered.is_empty() { vec![middle] } else { covered })
}

fn is_unstretched_tile(object: &Object) -> bool {
    let Some((tile, &ObjectShape::Rect { width, height })) = object.get_tile().zip(Some(&object.shape)) else {
        return false;
    };
    let own_picture =
        tile.get_tile().and_then(|tile| tile.image.as_ref().map(|image| (image.width as u32, image.height as u32)));
    let (wide, high) = own_picture.unwrap_or((tile.get_tileset().tile_width, tile.get_tileset().tile_height));
    width <= wide as f32 && height <= high as f32
}

/// A box hangs from its top left corner. A tile hangs from where its tileset says, which is usually its bottom left.
fn rectangle(object: &Object, width: f32, height: f32) -> Vec<(f32, f32)> {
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
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| ((x - across) * width, (y - down) * height)).into()
}

fn ellipse(width: f32, height: f32) -> Vec<(f32, f32)> {
    const CORNERS: u8 = 64;
    let turns = (0..CORNERS).map(|corner| (std::f32::consts::TAU * f32::from(corner) / f32::from(CORNERS)).sin_cos());
    turns.map(|(sin, cos)| ((1.0 + cos) * width / 2.0, (1.0 + sin) * height / 2.0)).collect()
}

/// A line drawn from a point inside crosses the outline an odd number of times.
fn is_inside(outline: &[(f32, f32)], (x, y): (f32, f32)) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossed =
        edges.filter(|((x1, y1), (x2, y2))| (*y1 > y) != (*y2 > y) && x < x1 + (y - y1) / (y2 - y1) * (x2 - x1));
    crossed.count() % 2 == 1
}
