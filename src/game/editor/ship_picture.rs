//! The ship under the editor's marks: one picture of it all, and a sharper one of the part that is on screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::Editor;
use crate::art::{Patch, TileBaker};
use crate::board::{Deck, Square};
use crate::content::{Scenario, Setting};
use crate::game::board::{BoardCamera, Depth, SQUARE, centre_of, square_at};
use crate::game::navigation::Screen;
use crate::game::ui::image;

/// The picture of the whole is about this many pixels along, at most.
const PICTURE: u32 = 3000;
/// Squares of space round the ship that the camera may go to, to build there.
const MARGIN: f32 = 12.0;
/// The pixels to a square that a close-up may have.
const CLOSE_SIZES: [u32; 4] = [16, 32, 48, 96];
/// How much of the board's size a close-up takes in beyond each edge, so that a little panning needs no new one.
const SLACK: f32 = 0.2;
const SITES: [char; 2] = ['N', '$'];

#[derive(Component, Default)]
pub struct ShipPicture {
    baker: TileBaker,
    shows: Option<Subject>,
    close_up: Option<Patch>,
}

#[derive(Component)]
pub struct CloseUp;

/// All that the picture hangs on, and where the origin was when it was drawn.
#[derive(PartialEq)]
struct Subject {
    deck: Arc<Deck>,
    scenario: Scenario,
    setting: Setting,
    origin: Square,
}

pub fn spawn(mut commands: Commands) {
    commands.spawn((ShipPicture::default(), Sprite::default(), DespawnOnExit(Screen::Editor)));
    commands.spawn((CloseUp, Sprite::default(), Visibility::Hidden, DespawnOnExit(Screen::Editor)));
}

fn cover(patch: Patch, z: f32, sprite: &mut Sprite, place: &mut Transform) {
    let area = Rect::from_corners(centre_of(patch.first), centre_of(patch.last)).inflate(SQUARE / 2.0);
    sprite.custom_size = Some(area.size());
    place.translation = area.center().extend(z);
}

pub fn show(
    ship: Single<(&mut ShipPicture, &mut Sprite, &mut Transform)>,
    editor: Res<Editor>,
    mut camera: ResMut<BoardCamera>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut ship, mut sprite, mut place) = ship.into_inner();
    let document = &editor.document;
    let deck = &document.level.deck;
    let origin = document.origin();
    // The camera is first aimed when there is a ship to aim at.
    if document.never_read.is_none() {
        camera.survey(deck, MARGIN * SQUARE);
    }
    let now =
        Subject { deck: deck.clone(), scenario: document.level.scenario, setting: document.level.setting, origin };
    if ship.shows.as_ref() == Some(&now) {
        return;
    }
    // The ship stays still on screen as the map grows to the left or upwards.
    camera.shift(ship.shows.as_ref().map_or(Vec2::ZERO, |before| centre_of(origin) - centre_of(before.origin)));
    ship.shows = Some(now);
    ship.close_up = None;
    let whole = Patch::whole(deck, PICTURE);
    sprite.image = images.add(image(ship.baker.patch(&document.level, whole, &SITES)));
    cover(whole, Depth::Deck.z(), &mut sprite, &mut place);
}

/// The squares of the deck in a part of the world, at the size that shows them sharply. `None` if the whole does already.
fn close_up_of(deck: &Deck, area: Rect, pixels_a_square: f32) -> Option<Patch> {
    let whole = Patch::whole(deck, PICTURE);
    let size = CLOSE_SIZES.into_iter().find(|&size| size as f32 >= pixels_a_square).unwrap_or(CLOSE_SIZES[3]);
    let within = |at: Square| Square::new(at.x.clamp(0, whole.last.x), at.y.clamp(0, whole.last.y));
    let first = within(square_at(Vec2::new(area.min.x, area.max.y)));
    let last = within(square_at(Vec2::new(area.max.x, area.min.y)));
    (pixels_a_square > whole.size as f32).then_some(Patch { first, last, size })
}

pub fn show_close_up(
    mut ship: Single<&mut ShipPicture>,
    close_up: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<CloseUp>>,
    editor: Res<Editor>,
    camera: Res<BoardCamera>,
    scale: Res<UiScale>,
    window: Single<&Window>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut sprite, mut place, mut visibility) = close_up.into_inner();
    let level = &editor.document.level;
    let pixels = SQUARE / camera.in_world(1.0) * scale.0 * window.scale_factor();
    let seen = camera.seen();
    let Some(needed) = close_up_of(&level.deck, seen, pixels) else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    visibility.set_if_neq(Visibility::Visible);
    let serves = |old: Patch| old.size == needed.size && old.contains(needed.first) && old.contains(needed.last);
    if !ship.close_up.is_some_and(serves) {
        let patch = close_up_of(&level.deck, seen.inflate(SLACK * seen.height()), pixels).unwrap_or(needed);
        sprite.image = images.add(image(ship.baker.patch(level, patch, &SITES)));
        cover(patch, Depth::Deck.z() + 1.0, &mut sprite, &mut place);
        ship.close_up = Some(patch);
    }
}

#[test]
fn a_large_ship_gets_a_close_up_of_what_is_on_screen_with_a_pixel_for_each_of_the_screens() {
    let map = vec![".".repeat(250); 250].join("\n").replacen('.', "E", 1);
    let deck = crate::battle::tests::table::level("scenario = 'robot'", &map).deck;
    let seen = Rect::from_corners(centre_of(Square::new(-5, 100)), centre_of(Square::new(12, 113)));
    let patch = Patch { first: Square::new(0, 100), last: Square::new(12, 113), size: 48 };
    assert_eq!(close_up_of(&deck, seen, 46.0), Some(patch));
    assert_eq!(close_up_of(&deck, seen, 4.0), None);
}
