//! A map from the Tiled editor, as a level file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use tiled::{ChunkData, Layer, LayerType, Loader, Map, ObjectShape, Orientation, PropertyValue, TileLayer};
use toml_edit::Value;

use super::Draft;
use crate::board::{MAX_SIDE, Square};
use crate::content::{LEGEND, MAX_BYTES, normalise, suggest};

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("cannot read it as a Tiled map: {0}")]
    Unreadable(String),
    #[error("its layers are compressed with Zstandard\n  hint: in the map's properties, choose CSV, gzip or zlib")]
    Zstandard,
    #[error("a layer holds fewer tiles than its size says\n  hint: save the map again from Tiled")]
    Short,
    #[error("only an orthogonal map can be a level")]
    NotOrthogonal,
    #[error("the map is over the limit of {MAX_SIDE}×{MAX_SIDE} squares")]
    TooLarge,
    #[error("unknown class `{class}` at {at} in layer `{layer}`\n  hint: {hint}")]
    UnknownClass { class: String, at: Square, layer: String, hint: String },
    #[error(
        "no tile or object has a class\n  hint: draw with assets/tiled/derelict.tsx, or give your tiles its classes"
    )]
    Blank,
    #[error("the property `{0}` is not text, a number or a flag")]
    OddProperty(String),
}

type Letters = BTreeMap<Square, char>;

pub fn import(path: &Path) -> Result<String, ImportError> {
    // The crate trusts a layer to be as long as it says.
    let read = catch_unwind(AssertUnwindSafe(|| {
        let map = Loader::with_reader(read_within_limit).load_tmx_map(path).map_err(unreadable)?;
        if map.orientation != Orientation::Orthogonal {
            return Err(ImportError::NotOrthogonal);
        }
        let mut letters = Letters::new();
        map.layers().try_for_each(|layer| read_layer(&map, layer, &mut letters))?;
        Ok((map, letters))
    }));
    let (map, letters) = read.unwrap_or(Err(ImportError::Short))?;
    let mut draft = Draft::blank();
    let mut keys: Vec<_> = map.properties.iter().map(|(key, value)| (normalise(key), value)).collect();
    keys.sort_by(|one, other| (one.0 != "name", &one.0).cmp(&(other.0 != "name", &other.0)));
    for (key, value) in keys {
        let value = toml_value(value).filter(|_| key != "map").ok_or_else(|| ImportError::OddProperty(key.clone()))?;
        draft.set(&key, Some(value));
    }
    // A finite map keeps its columns. An infinite one has no edge to count from.
    let left = letters.keys().map(|at| at.x).min().ok_or(ImportError::Blank)?;
    let strokes: Vec<_> = letters
        .into_iter()
        .map(|(at, letter)| (at.offset(if map.infinite() { -left } else { 0 }, 0), letter))
        .collect();
    draft.paint(&strokes).ok_or(ImportError::TooLarge)?;
    Ok(draft.text())
}

fn read_within_limit(path: &Path) -> io::Result<Cursor<Vec<u8>>> {
    let mut bytes = Vec::new();
    match File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 {
        size if size > MAX_BYTES => Err(io::Error::other("the file is over the limit of 1 MiB")),
        _ => Ok(Cursor::new(bytes)),
    }
}

fn unreadable(error: tiled::Error) -> ImportError {
    match error {
        tiled::Error::InvalidEncodingFormat { compression: Some(kind), .. } if kind == "zstd" => ImportError::Zstandard,
        error => ImportError::Unreadable(error.to_string()),
    }
}

/// Later layers win. Hidden ones are left out, and so is whatever has no class, which is decoration.
fn read_layer(map: &Map, layer: Layer, letters: &mut Letters) -> Result<(), ImportError> {
    let mut classed = Vec::new();
    match layer.layer_type() {
        _ if !layer.visible => {}
        LayerType::Group(group) => return group.layers().try_for_each(|inner| read_layer(map, inner, letters)),
        LayerType::Tiles(tiles) => {
            let class = |at: Square| Some((at, tiles.get_tile(at.x, at.y)?.get_tile()?.user_type.clone()));
            classed.extend(squares(&tiles)?.into_iter().filter_map(class));
        }
        LayerType::Objects(objects) => {
            for object in objects.objects().filter(|object| object.visible) {
                let tile = object.get_tile().and_then(|tile| tile.get_tile());
                // A tile object is placed by its bottom left corner, and any other box by its top left.
                let (dx, dy) = match object.shape {
                    ObjectShape::Rect { width, height } => {
                        (width / 2.0, if tile.is_some() { -height } else { height } / 2.0)
                    }
                    _ => (0.0, 0.0),
                };
                let square = |pixels: f32, size: u32| i32::from((pixels / size as f32).floor() as i16);
                let at = Square::new(square(object.x + dx, map.tile_width), square(object.y + dy, map.tile_height));
                let own = Some(object.user_type.clone()).filter(|class| !class.is_empty());
                classed.extend(own.or_else(|| Some(tile?.user_type.clone())).map(|class| (at, class)));
            }
        }
        LayerType::Image(_) => {}
    }
    for (at, class) in classed.into_iter().filter(|(_, class)| !class.is_empty()) {
        let Some(&(letter, _)) = LEGEND.iter().find(|(_, name)| *name == normalise(&class)) else {
            let hint = suggest(&class, &LEGEND.map(|(_, name)| name.into()));
            return Err(ImportError::UnknownClass { class, at, layer: layer.name.clone(), hint });
        };
        letters.insert(at, letter);
    }
    Ok(())
}

fn squares(tiles: &TileLayer) -> Result<Vec<Square>, ImportError> {
    let block = |corner: Square, width: u32, height: u32| {
        (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| corner.offset(x, y)))
    };
    match tiles {
        TileLayer::Finite(layer) if layer.width().max(layer.height()) as usize > MAX_SIDE => Err(ImportError::TooLarge),
        TileLayer::Finite(layer) => Ok(block(Square::default(), layer.width(), layer.height()).collect()),
        TileLayer::Infinite(layer) => {
            let (width, height) = (ChunkData::WIDTH, ChunkData::HEIGHT);
            let corner = |(x, y): (i32, i32)| {
                Some(Square::new(
                    i32::from(i16::try_from(x).ok()?) * width as i32,
                    i32::from(i16::try_from(y).ok()?) * height as i32,
                ))
            };
            let corners: Option<Vec<_>> = layer.chunks().map(|(chunk, _)| corner(chunk)).collect();
            Ok(corners.ok_or(ImportError::TooLarge)?.into_iter().flat_map(|at| block(at, width, height)).collect())
        }
    }
}

/// Text that is a TOML list, such as `[{ kind = "kill", figure = "queen" }]`, is taken as one.
fn toml_value(property: &PropertyValue) -> Option<Value> {
    Some(match property {
        PropertyValue::BoolValue(flag) => (*flag).into(),
        PropertyValue::IntValue(number) => i64::from(*number).into(),
        // By way of its digits, so that 0.9 stays 0.9.
        PropertyValue::FloatValue(number) => number.to_string().parse::<f64>().ok()?.into(),
        PropertyValue::StringValue(text) => {
            text.trim().parse().ok().filter(Value::is_array).unwrap_or_else(|| text.into())
        }
        _ => return None,
    })
}
