//! A map from the Tiled editor, as a level file.

mod json;
mod objects;
mod xml;

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use tiled::{ChunkData, Layer, LayerType, Loader, Map, Orientation, PropertyValue, TileLayer, Tileset};
use toml_edit::Value;

use self::objects::Pixel;
use super::{Draft, Place};
use crate::board::{MAX_SIDE, Square};
use crate::content::{LARGEST_FILE, LEGEND, normalise, printable, suggest};
use crate::storage;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("cannot read it as a Tiled map: {}", printable(.0))]
    Unreadable(String),
    #[error(
        "the {} at {at} is a line, which covers no squares\n  hint: draw it with tiles, or as a rectangle",
        printable(class)
    )]
    Line { class: String, at: Square },
    #[error("a layer holds fewer tiles than its size says\n  hint: save the map again from Tiled")]
    Short,
    #[error("only an orthogonal map can be a level")]
    NotOrthogonal,
    #[error("the map is over the limit of {MAX_SIDE}×{MAX_SIDE} squares")]
    TooLarge,
    #[error("unknown class `{}` at {at} in layer `{}`\n  hint: {hint}", printable(class), printable(layer))]
    UnknownClass { class: String, at: Square, layer: String, hint: String },
    #[error(
        "no tile or object has a class\n  hint: draw with assets/tiled/derelict.tsx, or give your tiles its classes"
    )]
    Blank,
    #[error("the property `{}` is not text, a number or a flag", printable(.0))]
    OddProperty(String),
}

/// The property that marks a tileset's stand-in.
const UNREAD: &str = "derelict-unread";

type Letters = BTreeMap<Square, char>;

pub fn import(path: &Path) -> Result<String, ImportError> {
    // The crate trusts a layer to be as long as it says.
    let (map, letters) = catch_unwind(AssertUnwindSafe(|| read_map(path))).unwrap_or(Err(ImportError::Short))?;
    let mut draft = Draft::blank();
    let mut keys: Vec<_> = map.properties.iter().map(|(key, value)| (normalise(key), value)).collect();
    keys.sort_by_cached_key(|(key, _)| (key != "name", key.clone()));
    for (key, value) in keys {
        let Some(value) = toml_value(value) else { return Err(ImportError::OddProperty(key)) };
        if key == "map" {
            return Err(ImportError::OddProperty(key));
        }
        draft.put(&Place::of(&key), value);
    }
    // A finite map keeps its columns. An infinite one has no edge to count from.
    let left = letters.keys().map(|at| at.x).min().ok_or(ImportError::Blank)?;
    let shift = if map.infinite() { -left } else { 0 };
    let strokes: Vec<_> = letters.into_iter().map(|(at, letter)| (at.offset(shift, 0), letter)).collect();
    draft.move_squares(|at| at.offset(shift, 0));
    draft.paint(&strokes).ok_or(ImportError::TooLarge)?;
    Ok(draft.text())
}

fn read_map(path: &Path) -> Result<(Map, Letters), ImportError> {
    // The crate reads every tileset, whether or not any square uses it.
    let reader = |file: &Path| match read_as_xml(file) {
        Err(error) if file != path && is_tileset(file) => Ok(stand_in(file, &error)),
        read => read,
    };
    let map = Loader::with_reader(reader).load_tmx_map(path);
    let map = map.map_err(|error| ImportError::Unreadable(error.to_string()))?;
    if map.orientation != Orientation::Orthogonal {
        return Err(ImportError::NotOrthogonal);
    }
    let mut letters = Letters::new();
    for layer in map.layers() {
        read_layer(&map, layer, Pixel::default(), &mut letters)?;
    }
    Ok((map, letters))
}

/// A map, a tileset or a template, in either of Tiled's forms, as the XML that the crate reads.
fn read_as_xml(path: &Path) -> io::Result<Cursor<Vec<u8>>> {
    let bytes = storage::read(path, LARGEST_FILE)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let xml = if text.trim_start().starts_with('{') { json::to_xml(&text)?.into() } else { text };
    xml::with_plain_layers(&xml).map(Cursor::new)
}

fn is_tileset(path: &Path) -> bool {
    !storage::has_ending(path, "tx") && !storage::has_ending(path, "tj")
}

/// A tileset of no tiles, which holds why the real one could not be read.
fn stand_in(path: &Path, error: &io::Error) -> Cursor<Vec<u8>> {
    let why = format!("{}: {error}", path.display());
    let property = format!(r#"<property name="{UNREAD}" value="{}"/>"#, quick_xml::escape::escape(&why));
    let tileset = r#"<tileset name="" tilewidth="1" tileheight="1" tilecount="0" columns="0">"#;
    Cursor::new(format!("{tileset}<properties>{property}</properties></tileset>").into())
}

/// Refuses a tile whose class cannot be known.
fn check_read(tileset: &Tileset) -> Result<(), ImportError> {
    match tileset.properties.get(UNREAD) {
        Some(PropertyValue::StringValue(why)) => Err(ImportError::Unreadable(why.clone())),
        _ => Ok(()),
    }
}

/// Later layers win. Hidden ones are left out, and so is whatever has no class, which is decoration.
/// `offset` is how many pixels the groups round the layer move it.
fn read_layer(map: &Map, layer: Layer, offset: Pixel, letters: &mut Letters) -> Result<(), ImportError> {
    if !layer.visible {
        return Ok(());
    }
    let offset = Pixel { x: offset.x + layer.offset_x, y: offset.y + layer.offset_y };
    match layer.layer_type() {
        LayerType::Group(group) => {
            for inner in group.layers() {
                read_layer(map, inner, offset, letters)?;
            }
        }
        LayerType::Tiles(tiles) => {
            for (at, class) in classes_of_tiles(map, &tiles, offset)? {
                mark([at], &class, &layer, letters)?;
            }
        }
        LayerType::Objects(objects) => {
            for object in objects.objects().filter(|object| object.visible) {
                if let Some(class) = objects::class_of(&object) {
                    let squares = objects::squares_under(map, &object, &class, offset)?;
                    mark(squares, &class, &layer, letters)?;
                } else if let Some(tile) = object.get_tile() {
                    check_read(tile.get_tileset())?;
                }
            }
        }
        LayerType::Image(_) => {}
    }
    Ok(())
}

/// Each tile that has a class, by the square under its middle.
fn classes_of_tiles(map: &Map, tiles: &TileLayer, offset: Pixel) -> Result<Vec<(Square, String)>, ImportError> {
    let first_middle = Pixel { x: offset.x + map.tile_width as f32 / 2.0, y: offset.y + map.tile_height as f32 / 2.0 };
    let shift = objects::square_at(map, first_middle);
    let mut classes = Vec::new();
    for at in squares(tiles)? {
        let Some(placed) = tiles.get_tile(at.x, at.y) else { continue };
        check_read(placed.get_tileset())?;
        if let Some(tile) = placed.get_tile()
            && !tile.user_type.is_empty()
        {
            classes.push((at.offset(shift.x, shift.y), tile.user_type.clone()));
        }
    }
    Ok(classes)
}

fn letter_of(class: &str) -> Option<char> {
    let class = normalise(class);
    LEGEND.iter().find(|(_, name)| *name == class).map(|&(letter, _)| letter)
}

fn mark(
    squares: impl IntoIterator<Item = Square>,
    class: &str,
    layer: &Layer,
    letters: &mut Letters,
) -> Result<(), ImportError> {
    let letter = letter_of(class);
    for at in squares {
        let Some(letter) = letter else {
            let hint = suggest(class, &LEGEND.map(|(_, name)| name.into()));
            return Err(ImportError::UnknownClass { class: class.into(), at, layer: layer.name.clone(), hint });
        };
        letters.insert(at, letter);
    }
    if letters.len() > MAX_SIDE * MAX_SIDE { Err(ImportError::TooLarge) } else { Ok(()) }
}

fn squares(tiles: &TileLayer) -> Result<Vec<Square>, ImportError> {
    let block = |corner: Square, width: u32, height: u32| {
        (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| corner.offset(x, y)))
    };
    match tiles {
        TileLayer::Finite(layer) if layer.width().max(layer.height()) as usize > MAX_SIDE => Err(ImportError::TooLarge),
        TileLayer::Finite(layer) => Ok(block(Square::default(), layer.width(), layer.height()).collect()),
        TileLayer::Infinite(layer) => {
            let mut squares = Vec::new();
            for ((x, y), _) in layer.chunks() {
                let corner = Square::new(chunk_start(x, ChunkData::WIDTH)?, chunk_start(y, ChunkData::HEIGHT)?);
                squares.extend(block(corner, ChunkData::WIDTH, ChunkData::HEIGHT));
            }
            Ok(squares)
        }
    }
}

fn chunk_start(chunk: i32, size: u32) -> Result<i32, ImportError> {
    let chunk = i16::try_from(chunk).map_err(|_| ImportError::TooLarge)?;
    Ok(i32::from(chunk) * size as i32)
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
