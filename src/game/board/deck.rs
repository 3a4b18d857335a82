//! The floor and walls, as a tilemap, and the stars or the ash behind them.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;
use bevy_ecs_tilemap::prelude::*;

use super::light::{Lamp, Lamps};
use super::scene::HasScene;
use super::{Depth, SQUARE, centre_of, replace};
use crate::art::{Decor, TileBaker, deck_picture, lamp_in, noise, tile_sheet};
use crate::board::{Deck, Square, Tile};
use crate::content::Setting;
use crate::game::navigation::Screen;
use crate::game::ui::{Gallery, image};

const TILE_PIXELS: u32 = 96;
/// The fewest layers that any graphics driver allows a texture, and so the most tiles of one tilemap.
const TILES_PER_MAP: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TileSheets>();
    app.add_systems(Update, announce_sheets.run_if(|sheets: Res<TileSheets>| sheets.frames_to_announce > 0));
}

/// The tilemap never lets go of a texture that it has drawn with, so every battle draws its tiles into the same images.
#[derive(Resource, Default)]
pub(super) struct TileSheets {
    images: Vec<Handle<Image>>,
    frames_to_announce: u32,
}

/// The tilemap takes up a changed image only in a frame in which it hears of the change and can also draw.
fn announce_sheets(mut sheets: ResMut<TileSheets>, mut changes: MessageWriter<AssetEvent<Image>>) {
    sheets.frames_to_announce -= 1;
    changes.write_batch(sheets.images.iter().map(|image| AssetEvent::Modified { id: image.id() }));
}

/// The whole deck in one small picture, for the minimap.
#[derive(Resource)]
pub struct DeckPlan(pub Handle<Image>);

/// The darkness can at most double what is under it, so the deck is drawn bright enough for a torch to glare on it.
const DECK_GAIN: Color = Color::linear_rgb(1.35, 1.35, 1.35);

/// The fittings on the walls are only scenery, and must not outshine the figures.
const WALL_GAIN: Color = Color::linear_rgb(0.7, 0.7, 0.7);

pub(super) fn spawn_tiles<S: HasScene>(
    scene: Res<S>,
    mut sheets: ResMut<TileSheets>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let level = &scene.view.level;
    let deck = scene.view.deck();
    commands.insert_resource(DeckPlan(images.add(image(deck_picture(level, 300)))));
    let mut baker = TileBaker::default();
    let mut known = HashMap::new();
    let mut tiles = Vec::new();
    let mut places = Vec::new();
    let mut lamps = Vec::new();
    let decor = Decor::of(level);
    for at in deck.squares().filter(|&at| deck.tile(at) != Tile::Outside) {
        let layers = decor.layers(at);
        lamps.extend(lamp_in(&layers, at).map(|faces| Lamp { wall: at, faces }));
        let index = *known.entry(layers).or_insert_with_key(|layers| {
            tiles.push(baker.tile(layers, TILE_PIXELS));
            places.push(Vec::new());
            tiles.len() - 1
        });
        places[index].push(at);
    }
    commands.insert_resource(Lamps(lamps));

    let size = TilemapSize { x: deck.width() as u32, y: deck.height() as u32 };
    let tile_size = TilemapTileSize { x: TILE_PIXELS as f32, y: TILE_PIXELS as f32 };
    let bottom_left = centre_of(Square::new(0, deck.height() - 1));
    sheets.frames_to_announce = 3;
    for (number, (tiles, places)) in tiles.chunks(TILES_PER_MAP).zip(places.chunks(TILES_PER_MAP)).enumerate() {
        if number == sheets.images.len() {
            sheets.images.push(images.reserve_handle());
        }
        let mut sheet = image(tile_sheet(tiles, TILES_PER_MAP.isqrt()));
        sheet.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        replace(&mut images, &sheets.images[number], sheet);
        let map = commands.spawn(DespawnOnExit(Screen::Battle)).id();
        let mut storage = TileStorage::empty(size);
        for (index, squares) in (0..).zip(places) {
            for &at in squares {
                let position = TilePos { x: at.x as u32, y: size.y - 1 - at.y as u32 };
                let tile = TileBundle {
                    position,
                    tilemap_id: TilemapId(map),
                    texture_index: TileTextureIndex(index),
                    color: TileColor(if deck.tile(at) == Tile::Wall { WALL_GAIN } else { DECK_GAIN }),
                    ..default()
                };
                storage.set(&position, commands.spawn((tile, DespawnOnExit(Screen::Battle))).id());
            }
        }
        commands.entity(map).insert(TilemapBundle {
            grid_size: tile_size.into(),
            tile_size,
            size,
            storage,
            // One chunk holds the whole map, because the offsets of any others would not be scaled with it.
            render_settings: TilemapRenderSettings { render_chunk_size: UVec2::new(size.x, size.y), ..default() },
            texture: TilemapTexture::Single(sheets.images[number].clone()),
            transform: Transform::from_translation(bottom_left.extend(Depth::Deck.z()))
                .with_scale(Vec2::splat(SQUARE / tile_size.x).extend(1.0)),
            ..default()
        });
    }
}

/// How far the backdrop reaches beyond the deck, in squares.
const MARGIN: i32 = 14;

pub(super) fn spawn_backdrop<S: HasScene>(scene: Res<S>, mut gallery: Gallery, mut commands: Commands) {
    let level = &scene.view.level;
    if level.town_battle.is_some() || level.setting != Setting::Ship {
        spawn_ash(scene.view.deck(), &mut gallery, &mut commands);
    } else {
        spawn_stars(scene.view.deck(), &mut gallery, &mut commands);
    }
}

fn behind_the_deck(sprite: Sprite, at: Vec2) -> impl Bundle {
    (sprite, Transform::from_translation(at.extend(Depth::Stars.z())), DespawnOnExit(Screen::Battle))
}

fn spawn_ash(deck: &Deck, gallery: &mut Gallery, commands: &mut Commands) {
    let size = deck.width().max(deck.height()) + 4 * MARGIN;
    let middle = Square::new(deck.width() / 2, deck.height() / 2);
    let ash = Sprite {
        image: gallery.get(&"backdrops/ash".into()),
        custom_size: Some(Vec2::splat(size as f32 * SQUARE)),
        ..default()
    };
    commands.spawn(behind_the_deck(ash, centre_of(middle)));
}

fn spawn_stars(deck: &Deck, gallery: &mut Gallery, commands: &mut Commands) {
    let image = gallery.get(&"effects/glow".into());
    let sky = (-MARGIN..deck.height() + MARGIN)
        .flat_map(|y| (-MARGIN..deck.width() + MARGIN).map(move |x| Square::new(x, y)));
    for at in sky.filter(|&at| deck.tile(at) == Tile::Outside && noise(at, 4) < 22) {
        let share = |salt| noise(at, salt) as f32 / 100.0;
        let color = Color::srgba(0.72, 0.82, 1.0, 0.15 + 0.7 * share(5).powi(2));
        let sprite =
            Sprite { image: image.clone(), color, custom_size: Some(Vec2::splat(4.0 + 5.0 * share(6))), ..default() };
        let place = centre_of(at) + (Vec2::new(share(7), share(8)) - 0.5) * SQUARE;
        commands.spawn(behind_the_deck(sprite, place));
    }
}
