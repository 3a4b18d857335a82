//! Pan and zoom, and which square the cursor is on.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;
use bevy::window::PrimaryWindow;

use super::{SQUARE, centre_of, square_at};
use crate::board::{Deck, Square};
use crate::game::Phase;
use crate::game::navigation::Screen;
use crate::game::ui::{Bind, Keyboard, Layer, Layers, Region, Toast, Typing, Wheel, area_of};
use crate::save::Settings;

/// How wide a square is drawn, in the UI's units. It is smaller where the whole ship would not fit otherwise.
const SQUARE_SIZES: std::ops::RangeInclusive<f32> = 14.0..=110.0;
const USUAL_SQUARE: f32 = 46.0;
pub(super) const ZOOM_A_NOTCH: f32 = 1.14;
/// A ship that fits the board at this size is shown whole.
const SNUG_SQUARE: f32 = 34.0;
/// At the top and the foot of the board, for the strips and buttons that lie over it. In the UI's units.
const CLEARANCE: Vec2 = Vec2::new(0.0, 46.0);
const BUILDING_SQUARE: f32 = 26.0;
/// In the UI's units a second.
const KEY_PAN: f32 = 750.0;
/// The first frame after a rest is no reason to leap.
const LONGEST_FRAME: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Zoom>().init_resource::<BoardCamera>();
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled))
    });
    for screen in [Screen::Battle, Screen::Editor] {
        app.add_systems(OnEnter(screen), start_afresh);
    }
    let systems = (
        follow_layout.before(Phase::Input),
        (measure, steer, point).chain().in_set(Phase::Input),
        aim.in_set(Phase::Show),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Battle).or_else(in_state(Screen::Editor))));
}

/// By so many notches or, with 0, to the whole ship.
#[derive(Message, Clone, PartialEq)]
pub struct Zoom(pub i32);

/// What part of the world the board shows.
#[derive(Resource, Default)]
pub struct BoardCamera {
    /// The point of the world in the middle of the board, and the one that it is gliding to.
    centre: Vec2,
    goal: Vec2,
    /// UI units for each world unit; 0 until the board has been measured.
    zoom: f32,
    /// The board's part of the window, in the UI's units.
    pub area: Rect,
    cursor: Option<Vec2>,
    /// The whole ship is on show for the choices of set-up, and the camera has yet to close in.
    pub is_surveying: bool,
    /// The ship's part of the world, and the part that the camera may pan over.
    ship: Rect,
    range: Rect,
    /// What the Home key comes back to.
    pub subject: Option<Vec2>,
    /// The ship that is about to be shown is the same one, reloaded, so the view stays as it is.
    pub is_held: bool,
    pub shake: f32,
    /// How far the cursor has been dragged since a panning button went down.
    pub dragged: f32,
    pub hovered: Option<Square>,
    /// Where the keyboard's cursor is, until the mouse moves.
    pub pointer: Option<Square>,
    /// The square that was just clicked, until the cursor leaves it.
    pub clicked: Option<Square>,
}

impl BoardCamera {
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
    fn zoom_to_fit(&self) -> f32 {
        let whole = ((self.area.size() - 2.0 * CLEARANCE).max(Vec2::ONE) / self.ship.inflate(SQUARE / 2.0).size())
            .min_element();
        whole.min(USUAL_SQUARE / SQUARE)
    }

    /// Tells it of the ship, and of how far beyond it may pan. True once: when it first shows the whole.
    pub fn survey(&mut self, deck: &Deck, margin: f32) -> bool {
        let last = centre_of(Square::new(deck.width() - 1, deck.height() - 1));
        self.ship = Rect::from_corners(Vec2::ZERO, last).inflate(SQUARE / 2.0);
        self.range = self.ship.inflate(margin);
        let is_first = self.zoom == 0.0 && !self.area.is_empty();
        if is_first {
            // One who may build beyond the ship needs to see some space to do it in.
            self.zoom = self.zoom_to_fit().min(if margin > 0.0 { BUILDING_SQUARE / SQUARE } else { f32::MAX });
            self.jump(self.ship.center());
        }
        is_first
    }

    pub fn close_in(&mut self, point: Vec2) {
        let whole = self.zoom_to_fit();
        self.zoom = if whole * SQUARE >= SNUG_SQUARE { whole } else { USUAL_SQUARE / SQUARE };
        self.jump(self.framing(point));
    }

    pub fn glide_to(&mut self, point: Vec2) {
        self.goal = point;
    }

    pub fn centre_on(&mut self, point: Vec2) {
        self.goal = self.framing(point);
    }

    /// The camera moves only for something near or past the edge of the board.
    pub fn keep_in_sight(&mut self, point: Vec2) {
        let comfortable = (self.seen().size() - Vec2::new(1.5, 4.0) * SQUARE).max(Vec2::ZERO);
        if self.zoom > 0.0 && !Rect::from_center_size(self.goal, comfortable).contains(point) {
            self.goal = self.framing(point);
        }
    }

    pub fn point_at(&mut self, at: Square) {
        self.pointer = Some(at);
        self.hovered = Some(at);
        self.keep_in_sight(centre_of(at));
    }

    pub fn shift(&mut self, by: Vec2) {
        self.jump(self.centre + by);
    }

    fn jump(&mut self, centre: Vec2) {
        self.centre = centre;
        self.goal = centre;
    }

    /// The nearest centre that wastes little of the board on empty space. A ship that fits is put in the middle.
    fn framing(&self, centre: Vec2) -> Vec2 {
        let slack = (self.ship.half_size() + SQUARE / 2.0 + CLEARANCE / self.zoom.max(0.01) - self.seen().half_size())
            .max(Vec2::ZERO);
        centre.clamp(self.ship.center() - slack, self.ship.center() + slack)
    }
}

fn start_afresh(mut camera: ResMut<BoardCamera>) {
    if !std::mem::take(&mut camera.is_held) {
        *camera = BoardCamera::default();
    }
}

/// A layout is known only by the keys that are pressed on it.
fn follow_layout(
    keyboard: Res<Keyboard>,
    layers: Res<Layers>,
    typing: Res<Typing>,
    mut settings: ResMut<Settings>,
    mut toast: ResMut<Toast>,
) {
    for press in
        keyboard.presses().filter(|press| press.is_plain() && typing.0.is_none() && layers.in_front() == Layer::Screen)
    {
        let mut fitted = settings.clone();
        if let Some(moved) = Bind::follow_layout(press.position, press.key, &mut fitted) {
            toast.say(format!("On this keyboard that key pans, so “{}” is now {}", moved.name(), moved.label(&fitted)));
        }
        settings.set_if_neq(fitted);
    }
}

fn measure(
    regions: Query<(&Region, &ComputedNode, &UiGlobalTransform)>,
    mut camera: ResMut<BoardCamera>,
    screen: Res<State<Screen>>,
) {
    // For one frame, the board is still that of the screen before.
    let is_board = |(region, node, _): &(&Region, &ComputedNode, _)| **region == Region::Board && node.size.x > 0.0;
    if let Some((_, node, place)) = regions.iter().find(is_board).filter(|_| !screen.is_changed()) {
        camera.area = area_of(node, place);
    }
}

fn steer(
    regions: Query<(&Region, &Interaction, &RelativeCursorPosition)>,
    (keys, mouse, wheel): (Res<Keyboard>, Res<ButtonInput<MouseButton>>, Res<Wheel>),
    (time, scale, layers, typing): (Res<Time>, Res<UiScale>, Res<Layers>, Res<Typing>),
    (settings, screen, mut zooms): (Res<Settings>, Res<State<Screen>>, MessageReader<Zoom>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: ResMut<BoardCamera>,
) {
    let buttons: Vec<_> = zooms.read().map(|zoom| zoom.0).collect();
    let cursor = window.cursor_position().map(|cursor| cursor / scale.0);
    let moved =
        cursor.zip(std::mem::replace(&mut camera.cursor, cursor)).map_or(Vec2::ZERO, |(now, before)| now - before);
    camera.pointer.take_if(|_| moved.length() > 1.0 || mouse.get_just_pressed().len() > 0);
    if camera.zoom == 0.0 || layers.in_front() != Layer::Screen || typing.0.is_some() {
        return;
    }
    // The editor has no cursor for the arrows to move.
    let is_held = |(bind, arrow): (Bind, KeyCode)| {
        keys.is_held(bind.key(&settings)) || (**screen == Screen::Editor && keys.is_held(arrow))
    };
    let axis = |less, more| f32::from(is_held(more)) - f32::from(is_held(less));
    let across = axis((Bind::PanLeft, KeyCode::ArrowLeft), (Bind::PanRight, KeyCode::ArrowRight));
    let seconds = time.delta_secs().min(LONGEST_FRAME);
    let mut pan = Vec2::new(across, axis((Bind::PanDown, KeyCode::ArrowDown), (Bind::PanUp, KeyCode::ArrowUp)))
        * KEY_PAN
        * seconds;
    let panning = [MouseButton::Right, MouseButton::Middle];
    if mouse.any_just_pressed(panning) {
        camera.dragged = 0.0;
    } else if mouse.any_pressed(panning) {
        camera.dragged += moved.length();
        pan += moved * Vec2::new(-1.0, 1.0);
    }
    let ship = camera.range;
    if keys.just_pressed(Bind::Overview.key(&settings)) || buttons.contains(&0) {
        let whole = camera.zoom_to_fit();
        camera.zoom = if camera.zoom == whole { USUAL_SQUARE / SQUARE } else { whole };
        let centre = camera.framing(camera.subject.unwrap_or(camera.centre));
        camera.jump(centre);
    }
    if pan != Vec2::ZERO {
        let centre = (camera.centre + pan / camera.zoom).clamp(ship.min, ship.max);
        camera.jump(centre);
    }

    let held = axis((Bind::ZoomOut, KeyCode::NumpadSubtract), (Bind::ZoomIn, KeyCode::NumpadAdd));
    let mut notches = held * 9.0 * seconds + buttons.iter().sum::<i32>() as f32;
    let mut pivot = camera.area.center();
    for (region, interaction, place) in regions.iter().filter(|(_, interaction, _)| **interaction != Interaction::None)
    {
        match (region, cursor, place.normalized) {
            (Region::Board, Some(cursor), _) if wheel.notches != 0.0 => {
                notches = wheel.notches;
                pivot = cursor;
            }
            (Region::Minimap, _, Some(share)) if *interaction == Interaction::Pressed => {
                camera.goal = camera.ship.center()
                    + share.clamp(Vec2::splat(-0.5), Vec2::splat(0.5)) * camera.ship.size() * Vec2::new(1.0, -1.0);
            }
            _ => {}
        }
    }
    if notches != 0.0 {
        let held = camera.to_world(pivot);
        let furthest = camera.zoom_to_fit().min(SQUARE_SIZES.start() / SQUARE);
        camera.zoom = (camera.zoom * ZOOM_A_NOTCH.powf(notches)).clamp(furthest, SQUARE_SIZES.end() / SQUARE);
        let centre = (camera.centre + held - camera.to_world(pivot)).clamp(ship.min, ship.max);
        camera.jump(centre);
    }
}

fn point(
    regions: Query<(&Region, &Interaction)>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut camera: ResMut<BoardCamera>,
) {
    let is_on_board =
        regions.iter().any(|(region, interaction)| *region == Region::Board && *interaction != Interaction::None);
    camera.hovered = camera
        .cursor
        .filter(|&cursor| is_on_board && camera.zoom > 0.0 && camera.area.contains(cursor))
        .map(|cursor| square_at(camera.to_world(cursor)));
    camera.hovered = camera.pointer.or(camera.hovered);
    camera.clicked = camera.hovered.filter(|&at| mouse.just_pressed(MouseButton::Left) || camera.clicked == Some(at));
}

fn aim(
    lens: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time>,
    scale: Res<UiScale>,
    settings: Res<Settings>,
    mut camera: ResMut<BoardCamera>,
) {
    let goal = camera.goal;
    camera.centre = if camera.centre.distance(goal) < 1.0 || settings.reduced_motion {
        goal
    } else {
        camera.centre.lerp(goal, (time.delta_secs() * 7.0).min(1.0))
    };
    let (mut place, mut projection) = lens.into_inner();
    if let Projection::Orthographic(projection) = &mut *projection
        && camera.zoom > 0.0
    {
        projection.scale = 1.0 / (camera.zoom * scale.0);
        let shake =
            Vec2::from_angle(time.elapsed_secs() * 70.0) * if settings.reduced_motion { 0.0 } else { camera.shake };
        place.translation = (camera.to_world(window.size() / scale.0 / 2.0) + shake).extend(0.0);
    }
}
