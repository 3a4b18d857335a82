//! A dark ship, lit by the team: one small image of darkness, stretched over the deck.

use bevy::prelude::*;

use super::scene::HasScene;
use super::{Depth, SQUARE, centre_of, replace_image};
use crate::art::Pixels;
use crate::battle::View;
use crate::board::{Grid, Square, Tile};
use crate::content::Side;
use crate::game::navigation::Screen;
use crate::game::ui::image;

/// Three by three to a square, so that each face of a wall takes the light of the room that it looks into.
const TEXELS: i32 = 3;
const DARKEST: f32 = 0.87;
/// In squares.
const LAMP_RANGE: f32 = 11.0;

/// Brightness from 0 to 1 by square, which eases towards what the view calls for.
#[derive(Component)]
pub(super) struct Darkness {
    now: Grid<f32>,
    wanted: Grid<f32>,
    /// That of the view from which `wanted` was worked out.
    revision: Option<u32>,
}

pub(super) fn spawn<S: HasScene>(scene: Res<S>, mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let view = &scene.view;
    let deck = view.deck();
    let light = brightness(view);
    let size = Vec2::new(deck.width() as f32, deck.height() as f32) * SQUARE;
    let middle = centre_of(Square::new(deck.width() - 1, deck.height() - 1)) / 2.0;
    commands.spawn((
        Sprite { image: images.add(image(pixels(view, &light))), custom_size: Some(size), ..default() },
        Darkness { now: light.clone(), wanted: light, revision: None },
        Transform::from_translation(middle.extend(Depth::Light.z())),
        DespawnOnExit(Screen::Battle),
    ));
}

pub(super) fn update<S: HasScene>(
    scene: Res<S>,
    time: Res<Time>,
    darkness: Single<(&mut Darkness, &Sprite)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut darkness, sprite) = darkness.into_inner();
    let view = &scene.view;
    let mut has_changed = darkness.revision != Some(scene.revision);
    if has_changed {
        darkness.revision = Some(scene.revision);
        darkness.wanted = brightness(view);
    }
    let step = time.delta_secs() * 4.0;
    for at in view.deck().squares() {
        let now = darkness.now[at];
        let wanted = darkness.wanted[at];
        has_changed |= now != wanted;
        darkness.now.set(at, wanted.clamp(now - step, now + step));
    }
    if has_changed {
        replace_image(&mut images, &sprite.image, image(pixels(view, &darkness.now)));
    }
}

/// A team sees by its own lamps and its allies'. The defender is shown what any salvager sees,
/// since that is where its blips are found out.
fn brightness(view: &View) -> Grid<f32> {
    let is_lamp =
        |side: Side| side.is_team() && (!view.side.is_team() || !view.occupancy.truce.are_enemies(view.side, side));
    let lamps = view.figures.iter().filter(|figure| is_lamp(figure.side)).map(|figure| figure.at);
    // During set-up the whole plan must be read.
    let unseen = if view.progress.round == 0 { 0.62 } else { 0.0 };
    let mut light = view.deck().grid(0.0);
    for at in view.deck().squares().filter(|&at| !view.occupancy.is_solid(at)) {
        light.set(at, unseen);
    }
    let mut lit = view.deck().grid(0.0_f32);
    for lamp in lamps {
        let near = view.deck().squares_to_look_at(lamp);
        for at in near.filter(|&at| view.occupancy.sees(lamp, at)) {
            let distance = centre_of(lamp).distance(centre_of(at)) / SQUARE;
            lit.set(at, lit[at].max(1.0 - 0.42 * (distance / LAMP_RANGE).min(1.0)));
            light.set(at, lit[at]);
        }
    }
    light
}

fn pixels(view: &View, light: &Grid<f32>) -> Pixels {
    let deck = view.deck();
    let width = deck.width() * TEXELS;
    let height = deck.height() * TEXELS;
    let mut rgba = Vec::with_capacity((4 * width * height) as usize);
    for y in 0..height {
        for x in 0..width {
            rgba.extend([3, 6, 12, opacity(view, light, x, y)]);
        }
    }
    Pixels { width: width as u32, height: height as u32, rgba }
}

/// Of the darkness at one texel.
fn opacity(view: &View, light: &Grid<f32>, x: i32, y: i32) -> u8 {
    let at = Square::new(x / TEXELS, y / TEXELS);
    let dx = x % TEXELS - 1;
    let dy = y % TEXELS - 1;
    let faced = [at, at.offset(dx, 0), at.offset(0, dy), at.offset(dx, dy)];
    let level = match view.deck().tile(at) {
        Tile::Outside => return 0,
        Tile::Door if view.occupancy.is_solid(at) => {
            at.neighbours().iter().map(|&next| light[next]).fold(0.35, f32::max)
        }
        Tile::Wall => faced.iter().map(|&square| light[square]).fold(0.12, f32::max),
        _ => {
            let mut sum = 2.0 * light[at];
            let mut count = 2.0;
            for square in faced.into_iter().filter(|&square| !view.occupancy.is_solid(square)) {
                sum += light[square];
                count += 1.0;
            }
            sum / count
        }
    };
    (255.0 * DARKEST * (1.0 - level)) as u8
}
