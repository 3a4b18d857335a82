//! Panning and zooming, by keys, mouse, wheel and buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;
use bevy::window::PrimaryWindow;

use super::camera::{BoardCamera, Steering, is_board_shown};
use super::centre_of;
use crate::board::Square;
use crate::game::Phase;
use crate::game::navigation::Screen;
use crate::game::ui::{Bind, Keyboard, Layer, Layers, Region, Toast, Typing, Wheel};
use crate::save::Settings;

/// In the UI's units a second.
const KEY_PAN: f32 = 750.0;
/// In notches a second.
const KEY_ZOOM: f32 = 9.0;
/// The first frame after a rest is no reason to leap.
const LONGEST_FRAME: f32 = 0.1;
const PANNING_BUTTONS: [MouseButton; 2] = [MouseButton::Right, MouseButton::Middle];

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_layout.before(Phase::Input), steer.in_set(Steering).in_set(Phase::Input));
    app.add_message::<Zoom>().add_systems(Update, systems.run_if(is_board_shown));
    app.add_message::<LookAt>().add_systems(Update, look.in_set(Phase::Act));
}

/// By so many notches or, with 0, to the whole ship.
#[derive(Message, Clone, PartialEq)]
pub struct Zoom(pub i32);

#[derive(Message, Clone, PartialEq)]
pub struct LookAt(pub Square);

fn look(mut wishes: MessageReader<LookAt>, mut camera: ResMut<BoardCamera>) {
    for &LookAt(at) in wishes.read() {
        camera.centre_on(centre_of(at));
    }
}

/// No dialog or field has the player's input.
fn is_board_in_front(layers: &Layers, typing: &Typing) -> bool {
    layers.in_front() == Layer::Screen && typing.0.is_none()
}

/// A layout is known only by the keys that are pressed on it.
fn follow_layout(
    keyboard: Res<Keyboard>,
    layers: Res<Layers>,
    typing: Res<Typing>,
    mut settings: ResMut<Settings>,
    mut toast: ResMut<Toast>,
) {
    if !is_board_in_front(&layers, &typing) {
        return;
    }
    for press in keyboard.presses().filter(|press| press.is_plain()) {
        let mut fitted = settings.clone();
        if let Some(moved) = Bind::follow_layout(press.position, press.key, &mut fitted) {
            toast.say(say!(board_key_moved, action = moved.name(), key = moved.label(&fitted)));
        }
        settings.set_if_neq(fitted);
    }
}

#[derive(SystemParam)]
struct Keys<'w> {
    keyboard: Res<'w, Keyboard>,
    settings: Res<'w, Settings>,
    screen: Res<'w, State<Screen>>,
}

impl Keys<'_> {
    /// 1 while it is held, and otherwise 0. The editor has no cursor for the arrows to move, so there `spare` serves too.
    fn held(&self, bind: Bind, spare: KeyCode) -> f32 {
        let is_spare_held = *self.screen.get() == Screen::Editor && self.keyboard.is_held(spare);
        f32::from(self.keyboard.is_held(bind.key(&self.settings)) || is_spare_held)
    }

    fn pan(&self) -> Vec2 {
        let across = self.held(Bind::PanRight, KeyCode::ArrowRight) - self.held(Bind::PanLeft, KeyCode::ArrowLeft);
        let up = self.held(Bind::PanUp, KeyCode::ArrowUp) - self.held(Bind::PanDown, KeyCode::ArrowDown);
        Vec2::new(across, up)
    }

    fn zoom(&self) -> f32 {
        self.held(Bind::ZoomIn, KeyCode::NumpadAdd) - self.held(Bind::ZoomOut, KeyCode::NumpadSubtract)
    }

    fn is_overview_pressed(&self) -> bool {
        self.keyboard.just_pressed(Bind::Overview.key(&self.settings))
    }
}

#[derive(SystemParam)]
struct Mouse<'w, 's> {
    buttons: Res<'w, ButtonInput<MouseButton>>,
    wheel: Res<'w, Wheel>,
    scale: Res<'w, UiScale>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    regions: Query<'w, 's, (&'static Region, &'static Interaction, &'static RelativeCursorPosition)>,
}

impl Mouse<'_, '_> {
    /// In the UI's units.
    fn cursor(&self) -> Option<Vec2> {
        self.window.cursor_position().map(|cursor| cursor / self.scale.0)
    }

    fn is_over_board(&self) -> bool {
        self.regions
            .iter()
            .any(|(region, interaction, _)| *region == Region::Board && *interaction != Interaction::None)
    }

    /// As a share of the minimap's size, from its middle.
    fn press_on_minimap(&self) -> Option<Vec2> {
        let (.., place) = self
            .regions
            .iter()
            .find(|(region, interaction, _)| **region == Region::Minimap && **interaction == Interaction::Pressed)?;
        place.normalized
    }
}

fn steer(
    keys: Keys,
    mouse: Mouse,
    time: Res<Time>,
    layers: Res<Layers>,
    typing: Res<Typing>,
    mut zooms: MessageReader<Zoom>,
    mut camera: ResMut<BoardCamera>,
) {
    let zooms: Vec<_> = zooms.read().map(|zoom| zoom.0).collect();
    let moved = camera.move_cursor(mouse.cursor());
    if moved.length() > 1.0 || mouse.buttons.get_just_pressed().len() > 0 {
        camera.pointer = None;
    }
    if !camera.is_ready() || !is_board_in_front(&layers, &typing) {
        return;
    }
    if keys.is_overview_pressed() || zooms.contains(&0) {
        camera.toggle_overview();
    }

    let seconds = time.delta_secs().min(LONGEST_FRAME);
    let mut pan = keys.pan() * KEY_PAN * seconds;
    if mouse.buttons.any_just_pressed(PANNING_BUTTONS) {
        camera.dragged = 0.0;
    } else if mouse.buttons.any_pressed(PANNING_BUTTONS) {
        camera.dragged += moved.length();
        pan += moved * Vec2::new(-1.0, 1.0);
    }
    if pan != Vec2::ZERO {
        camera.pan(pan);
    }
    if let Some(share) = mouse.press_on_minimap() {
        camera.glide_to_minimap(share);
    }

    let notches = keys.zoom() * KEY_ZOOM * seconds + zooms.iter().sum::<i32>() as f32;
    if mouse.wheel.notches != 0.0
        && mouse.is_over_board()
        && let Some(cursor) = mouse.cursor()
    {
        camera.zoom_about(cursor, mouse.wheel.notches);
    } else if notches != 0.0 {
        let middle = camera.area.center();
        camera.zoom_about(middle, notches);
    }
}
