//! What part of the world the board shows, and which square the cursor is on.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{SQUARE, centre_of, square_at};
use crate::board::{Deck, Square};
use crate::game::Phase;
use crate::game::navigation::Screen;
use crate::game::ui::{Region, area_of};
use crate::save::Settings;

/// A square's side, in the UI's units.
const SMALLEST_DETAILED: f32 = 22.0;
/// How wide a square is drawn, in the UI's units. It is smaller where the whole ship would not fit otherwise.
const SQUARE_SIZES: std::ops::RangeInclusive<f32> = 14.0..=110.0;
const USUAL_SQUARE: f32 = 52.0;
pub(super) const ZOOM_A_NOTCH: f32 = 1.14;
/// A ship that fits the board at this size is shown whole.
const SNUG_SQUARE: f32 = 34.0;
/// At the top and the foot of the board, for the strips and buttons that lie over it. In the UI's units.
const CLEARANCE: Vec2 = Vec2::new(0.0, 46.0);
/// How much closer the camera comes for a moment.
const LEAN: f32 = 0.3;
/// How much of the board a subject and its context may fill, so that the subject is never at the very edge.
const FRAMED_SHARE: f32 = 0.75;
/// How much further the camera may go past a ship that does not fit, so that its rim can come out from under the panels.
const OVERHANG: Vec2 = Vec2::new(0.0, 80.0);
const BUILDING_SQUARE: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCamera>().add_systems(Startup, spawn);
    for screen in [Screen::Battle, Screen::Editor] {
        app.add_systems(OnEnter(screen), start_afresh);
    }
    let systems = (
        (measure.before(Steering), point.after(Steering)).in_set(Phase::Input),
        aim.in_set(Aiming).in_set(Phase::Show),
    );
    app.add_systems(Update, systems.run_if(is_board_shown));
}

/// Where the player moves the camera: once the board is measured, and before the cursor's square is found.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Steering;

/// Where the lens is set for the frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Aiming;

pub(super) fn is_board_shown(screen: Option<Res<State<Screen>>>) -> bool {
    screen.is_some_and(|screen| matches!(screen.get(), Screen::Battle | Screen::Editor))
}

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
    /// From 0 to 1: how far it leans in on a moment.
    pub lean: f32,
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

    /// Whether a square is so small on screen that shadows and moving parts would not be made out.
    pub fn is_far_out(&self) -> bool {
        self.in_world(SMALLEST_DETAILED) > SQUARE
    }

    /// The part of the world on show.
    pub fn seen(&self) -> Rect {
        Rect::from_center_size(self.centre, self.area.size() / self.zoom.max(0.01))
    }

    /// What is on show now, and once the camera has got where it is going.
    pub fn soon_seen(&self) -> Rect {
        self.seen().union(Rect::from_center_size(self.goal, self.seen().size()))
    }

    /// The zoom at which all of the ship shows.
    fn zoom_to_fit(&self) -> f32 {
        let room = (self.area.size() - 2.0 * CLEARANCE).max(Vec2::ONE);
        let whole = (room / self.ship.inflate(SQUARE / 2.0).size()).min_element();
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

    /// The part of the board that nothing lies over.
    fn comfortable(&self) -> Vec2 {
        (self.seen().size() - Vec2::new(1.5, 4.0) * SQUARE).max(Vec2::ZERO)
    }

    /// The camera moves only for something near or past the edge of the board.
    pub fn keep_in_sight(&mut self, point: Vec2) {
        self.frame(point, &[]);
    }

    /// Shows `subject`, and each of `others` in turn that still fits. It stays still if they are on show already.
    pub fn frame(&mut self, subject: Vec2, others: &[Vec2]) {
        let mut wanted = Rect::from_corners(subject, subject);
        for &other in others {
            let wider = wanted.union_point(other);
            if wider.size().cmple(self.comfortable() * FRAMED_SHARE).all() {
                wanted = wider;
            }
        }
        let shown = Rect::from_center_size(self.goal, self.comfortable());
        if self.zoom > 0.0 && !(shown.contains(wanted.min) && shown.contains(wanted.max)) {
            self.goal = self.framing(wanted.center());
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

    /// Whether it has been told of the ship, and so has a zoom.
    pub fn is_ready(&self) -> bool {
        self.zoom != 0.0
    }

    /// Says how far the cursor has moved since the last frame.
    pub(super) fn move_cursor(&mut self, cursor: Option<Vec2>) -> Vec2 {
        let before = std::mem::replace(&mut self.cursor, cursor);
        match (cursor, before) {
            (Some(now), Some(before)) => now - before,
            _ => Vec2::ZERO,
        }
    }

    /// Shows the whole ship or, if it does already, comes back close.
    pub(super) fn toggle_overview(&mut self) {
        let whole = self.zoom_to_fit();
        self.zoom = if self.zoom == whole { USUAL_SQUARE / SQUARE } else { whole };
        self.jump(self.framing(self.subject.unwrap_or(self.centre)));
    }

    /// In the UI's units.
    pub(super) fn pan(&mut self, by: Vec2) {
        self.jump_within_range(self.centre + by / self.zoom);
    }

    /// What is at `pivot` on the screen stays there.
    pub(super) fn zoom_about(&mut self, pivot: Vec2, notches: f32) {
        let held = self.to_world(pivot);
        let furthest = self.zoom_to_fit().min(SQUARE_SIZES.start() / SQUARE);
        self.zoom = (self.zoom * ZOOM_A_NOTCH.powf(notches)).clamp(furthest, SQUARE_SIZES.end() / SQUARE);
        self.jump_within_range(self.centre + held - self.to_world(pivot));
    }

    /// `share` is of the minimap's size, from its middle.
    pub(super) fn glide_to_minimap(&mut self, share: Vec2) {
        let share = share.clamp(Vec2::splat(-0.5), Vec2::splat(0.5));
        self.goal = self.ship.center() + share * self.ship.size() * Vec2::new(1.0, -1.0);
    }

    fn jump_within_range(&mut self, centre: Vec2) {
        self.jump(centre.clamp(self.range.min, self.range.max));
    }

    fn jump(&mut self, centre: Vec2) {
        self.centre = centre;
        self.goal = centre;
    }

    /// The nearest centre that wastes little of the board on empty space. A ship that fits is put in the middle.
    fn framing(&self, centre: Vec2) -> Vec2 {
        let needed = self.ship.half_size() + SQUARE / 2.0 + CLEARANCE / self.zoom.max(0.01);
        let slack = (needed - self.seen().half_size()).max(Vec2::ZERO);
        let slack = slack + slack.min(OVERHANG / self.zoom.max(0.01));
        centre.clamp(self.ship.center() - slack, self.ship.center() + slack)
    }
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, IsDefaultUiCamera, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn start_afresh(mut camera: ResMut<BoardCamera>) {
    if !std::mem::take(&mut camera.is_held) {
        *camera = BoardCamera::default();
    }
}

fn measure(
    regions: Query<(&Region, &ComputedNode, &UiGlobalTransform)>,
    mut camera: ResMut<BoardCamera>,
    screen: Res<State<Screen>>,
) {
    // For one frame, the board is still that of the screen before.
    if screen.is_changed() {
        return;
    }
    let board = regions.iter().find(|(region, node, _)| **region == Region::Board && node.size.x > 0.0);
    if let Some((_, node, place)) = board {
        camera.area = area_of(node, place);
    }
}

fn point(
    regions: Query<(&Region, &Interaction)>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut camera: ResMut<BoardCamera>,
) {
    let is_on_board =
        regions.iter().any(|(region, interaction)| *region == Region::Board && *interaction != Interaction::None);
    let cursor = camera.cursor.filter(|&cursor| is_on_board && camera.zoom > 0.0 && camera.area.contains(cursor));
    let under_cursor = cursor.map(|cursor| square_at(camera.to_world(cursor)));
    camera.hovered = camera.pointer.or(under_cursor);
    camera.clicked = camera.hovered.filter(|&at| mouse.just_pressed(MouseButton::Left) || camera.clicked == Some(at));
}

fn aim(
    lens: Single<(&mut Transform, &mut Projection), With<IsDefaultUiCamera>>,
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
        let motion = if settings.reduced_motion { 0.0 } else { 1.0 };
        let closer = 1.0 + motion * LEAN * camera.lean;
        projection.scale = 1.0 / (camera.zoom * scale.0 * closer);
        let shake = Vec2::from_angle(time.elapsed_secs() * 70.0) * motion * camera.shake;
        let middle = camera.centre.lerp(camera.to_world(window.size() / scale.0 / 2.0), 1.0 / closer);
        place.translation = (middle + shake).extend(0.0);
    }
}

#[test]
fn the_camera_frames_what_fits_beside_its_subject_and_stays_still_for_what_is_on_show() {
    let ship = Rect::new(-9000.0, -9000.0, 9000.0, 9000.0);
    let mut camera = BoardCamera { zoom: 1.0, area: Rect::new(0.0, 0.0, 1000.0, 800.0), ship, ..default() };
    camera.frame(Vec2::X * 100.0, &[Vec2::X * 400.0]);
    assert_eq!(camera.goal, Vec2::ZERO);
    camera.frame(Vec2::X * 100.0, &[Vec2::X * 3000.0, Vec2::X * 700.0]);
    assert_eq!(camera.goal, Vec2::X * 400.0);
}
