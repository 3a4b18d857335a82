//! Pan and zoom, following the action, and which square the cursor is on.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::input::mouse::AccumulatedMouseScroll;
use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;
use bevy::window::PrimaryWindow;

use super::{SQUARE, centre_of, square_at};
use crate::board::{Deck, Square};
use crate::game::Phase;
use crate::game::screens::Screen;
use crate::game::table::Table;
use crate::game::theme::{Layer, Layers, Region, area_of, wheel_notches};

/// How wide a square is drawn, in the UI's units.
const SQUARE_SIZES: std::ops::RangeInclusive<f32> = 14.0..=110.0;
const USUAL_SQUARE: f32 = 46.0;
/// In the UI's units a second.
const KEY_PAN: f32 = 750.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Eye>();
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled))
    });
    app.add_systems(OnEnter(Screen::Battle), |mut eye: ResMut<Eye>| *eye = Eye::default());
    let systems = ((measure, steer, point).chain().in_set(Phase::Input), (follow, aim).chain().in_set(Phase::Draw));
    app.add_systems(Update, systems.run_if(in_state(Screen::Battle)));
}

/// What part of the world the board shows.
#[derive(Resource, Default)]
pub struct Eye {
    /// The point of the world in the middle of the board, and the one that it is gliding to.
    centre: Vec2,
    goal: Vec2,
    /// UI units for each world unit; 0 until the board has been measured.
    zoom: f32,
    /// The board's part of the window, in the UI's units.
    pub area: Rect,
    cursor: Option<Vec2>,
    /// The whole ship is on show for the choices of set-up, and the camera has yet to close in.
    is_surveying: bool,
    /// How far the cursor has been dragged since a panning button went down.
    pub dragged: f32,
    pub hovered: Option<Square>,
}

impl Eye {
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.area.center() + (point - self.centre) * Vec2::new(1.0, -1.0) * self.zoom
    }

    fn to_world(&self, point: Vec2) -> Vec2 {
        self.centre + (point - self.area.center()) * Vec2::new(1.0, -1.0) / self.zoom
    }

    /// How many world units make this many of the UI's.
    pub fn in_world(&self, length: f32) -> f32 {
        length / self.zoom.max(0.01)
    }

    /// The part of the world on show.
    pub fn seen(&self) -> Rect {
        Rect::from_center_size(self.centre, self.area.size() / self.zoom.max(0.01))
    }

    /// The zoom at which all of the ship shows.
    fn zoom_to_fit(&self, deck: &Deck) -> f32 {
        let whole = (self.area.size() / extent(deck).inflate(SQUARE / 2.0).size()).min_element();
        whole.clamp(SQUARE_SIZES.start() / SQUARE, USUAL_SQUARE / SQUARE)
    }

    fn jump(&mut self, centre: Vec2) {
        (self.centre, self.goal) = (centre, centre);
    }

    /// The nearest centre that wastes little of the board on empty space. A ship that fits is put in the middle.
    fn framing(&self, centre: Vec2, deck: &Deck) -> Vec2 {
        let ship = extent(deck);
        let slack = (ship.half_size() + SQUARE / 2.0 - self.seen().half_size()).max(Vec2::ZERO);
        centre.clamp(ship.center() - slack, ship.center() + slack)
    }
}

fn extent(deck: &Deck) -> Rect {
    Rect::from_corners(Vec2::ZERO, centre_of(Square::new(deck.width() - 1, deck.height() - 1))).inflate(SQUARE / 2.0)
}

fn measure(regions: Query<(&Region, &ComputedNode, &UiGlobalTransform)>, table: Res<Table>, mut eye: ResMut<Eye>) {
    let Some((_, node, place)) =
        regions.iter().find(|(region, node, _)| **region == Region::Board && node.size.x > 0.0)
    else {
        return;
    };
    eye.area = area_of(node, place);
    let view = &table.stage.view;
    let first = view.own().find(|figure| figure.side.is_team()).map(|figure| centre_of(figure.at));
    if eye.zoom == 0.0 || (eye.is_surveying && first.is_some() && view.progress.round > 0) {
        let is_asked = table.session().battle().round() == 0;
        eye.is_surveying = first.is_none() || is_asked;
        eye.zoom = if eye.is_surveying { eye.zoom_to_fit(view.deck()) } else { USUAL_SQUARE / SQUARE };
        let start = eye.framing(first.unwrap_or_default(), view.deck());
        eye.jump(start);
    }
}

fn steer(
    regions: Query<(&Region, &Interaction, &RelativeCursorPosition)>,
    (keys, mouse, wheel): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>, Res<AccumulatedMouseScroll>),
    (time, scale, layers, table): (Res<Time>, Res<UiScale>, Res<Layers>, Res<Table>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut eye: ResMut<Eye>,
) {
    let cursor = window.cursor_position().map(|cursor| cursor / scale.0);
    let moved = cursor.zip(std::mem::replace(&mut eye.cursor, cursor)).map_or(Vec2::ZERO, |(now, before)| now - before);
    if eye.zoom == 0.0 || layers.in_front() != Layer::Screen {
        return;
    }
    let axis = |less, more| f32::from(keys.any_pressed(more)) - f32::from(keys.any_pressed(less));
    let across = axis([KeyCode::KeyA, KeyCode::ArrowLeft], [KeyCode::KeyD, KeyCode::ArrowRight]);
    let mut pan = Vec2::new(across, axis([KeyCode::KeyS, KeyCode::ArrowDown], [KeyCode::KeyW, KeyCode::ArrowUp]))
        * KEY_PAN
        * time.delta_secs();
    let panning = [MouseButton::Right, MouseButton::Middle];
    if mouse.any_just_pressed(panning) {
        eye.dragged = 0.0;
    } else if mouse.any_pressed(panning) {
        eye.dragged += moved.length();
        pan += moved * Vec2::new(-1.0, 1.0);
    }
    let ship = extent(table.stage.view.deck());
    if keys.just_pressed(KeyCode::Home) {
        let whole = eye.zoom_to_fit(table.stage.view.deck());
        eye.zoom = if eye.zoom == whole { USUAL_SQUARE / SQUARE } else { whole };
        let subject = table.selected().or(table.stage.view.own().next());
        let centre = eye.framing(subject.map_or(eye.centre, |figure| centre_of(figure.at)), table.stage.view.deck());
        eye.jump(centre);
    }
    if pan != Vec2::ZERO {
        let centre = (eye.centre + pan / eye.zoom).clamp(ship.min, ship.max);
        eye.jump(centre);
    }

    let mut notches =
        axis([KeyCode::Minus, KeyCode::NumpadSubtract], [KeyCode::Equal, KeyCode::NumpadAdd]) * 9.0 * time.delta_secs();
    let mut pivot = eye.area.center();
    for (region, interaction, place) in regions.iter().filter(|(_, interaction, _)| **interaction != Interaction::None)
    {
        match (region, cursor, place.normalized) {
            (Region::Board, Some(cursor), _) if wheel.delta.y != 0.0 => {
                (notches, pivot) = (wheel_notches(&wheel), cursor)
            }
            (Region::Minimap, _, Some(share)) if *interaction == Interaction::Pressed => {
                eye.goal = ship.center()
                    + share.clamp(Vec2::splat(-0.5), Vec2::splat(0.5)) * ship.size() * Vec2::new(1.0, -1.0);
            }
            _ => {}
        }
    }
    if notches != 0.0 {
        let held = eye.to_world(pivot);
        eye.zoom =
            (eye.zoom * 1.14_f32.powf(notches)).clamp(SQUARE_SIZES.start() / SQUARE, SQUARE_SIZES.end() / SQUARE);
        let centre = (eye.centre + held - eye.to_world(pivot)).clamp(ship.min, ship.max);
        eye.jump(centre);
    }
}

fn point(regions: Query<(&Region, &Interaction)>, mut eye: ResMut<Eye>) {
    let is_on_board =
        regions.iter().any(|(region, interaction)| *region == Region::Board && *interaction != Interaction::None);
    eye.hovered = eye
        .cursor
        .filter(|&cursor| is_on_board && eye.zoom > 0.0 && eye.area.contains(cursor))
        .map(|cursor| square_at(eye.to_world(cursor)));
}

/// The camera moves only for something near or past the edge of the board.
fn follow(mut table: ResMut<Table>, time: Res<Time>, mut eye: ResMut<Eye>) {
    let comfortable =
        Rect::from_center_size(eye.goal, (eye.seen().size() - Vec2::new(1.5, 2.5) * SQUARE).max(Vec2::ZERO));
    if let Some(focus) = table.stage.focus.take().filter(|&focus| eye.zoom > 0.0 && !comfortable.contains(focus)) {
        eye.goal = eye.framing(focus, table.stage.view.deck());
    }
    let goal = eye.goal;
    eye.centre =
        if eye.centre.distance(goal) < 1.0 { goal } else { eye.centre.lerp(goal, (time.delta_secs() * 7.0).min(1.0)) };
}

fn aim(
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (eye, table, time, scale): (Res<Eye>, Res<Table>, Res<Time>, Res<UiScale>),
) {
    let (mut place, mut projection) = camera.into_inner();
    if let Projection::Orthographic(projection) = &mut *projection
        && eye.zoom > 0.0
    {
        projection.scale = 1.0 / (eye.zoom * scale.0);
        let shake = Vec2::from_angle(time.elapsed_secs() * 70.0) * table.stage.shake;
        place.translation = (eye.to_world(window.size() / scale.0 / 2.0) + shake).extend(0.0);
    }
}
