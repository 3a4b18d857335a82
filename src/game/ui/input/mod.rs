//! Clicks, keys, and the wheel, and the tips and toasts that answer them.

mod press;
mod tips;

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;
use bevy::window::PrimaryWindow;

use super::action::Pressed;
use super::focus::{Focus, MoveFocus};
use super::keyboard::Keyboard;
use super::runs::Runs;
use super::{Layer, Layers, Region, focus, keyboard, typing};
use crate::game::Phase;

pub use tips::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pressed>()
        .add_message::<MoveFocus>()
        .init_resource::<Toast>()
        .init_resource::<Focus>()
        .init_resource::<Keyboard>()
        .init_resource::<Runs>()
        .init_resource::<Wheel>();
    app.add_systems(PreUpdate, keyboard::spread_over_frames.before(bevy::input::InputSystems));
    app.add_systems(PreUpdate, (keyboard::read, read_wheel).after(bevy::input::InputSystems));
    app.add_systems(
        Update,
        (typing::report, focus::read_devices, focus::steer, press::press, typing::finish, scroll)
            .chain()
            .in_set(Phase::Input),
    );
    app.add_systems(Update, tips::show.in_set(Phase::Draw));
}

/// How far one notch of the wheel scrolls, in the UI's units.
pub const NOTCH: f32 = 60.0;

#[derive(Resource, Default)]
pub struct Wheel {
    /// How far it has turned this frame, away from the player.
    pub notches: f32,
}

fn read_wheel(
    scroll: Res<AccumulatedMouseScroll>,
    scale: Res<UiScale>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut wheel: ResMut<Wheel>,
) {
    wheel.notches = notches(&scroll, window.scale_factor() * scale.0);
}

/// A trackpad counts the screen's own pixels, and what it scrolls should follow the fingers.
fn notches(scroll: &AccumulatedMouseScroll, pixels_a_unit: f32) -> f32 {
    scroll.delta.y / if scroll.unit == MouseScrollUnit::Line { 1.0 } else { NOTCH * pixels_a_unit }
}

/// The wheel scrolls the list under the cursor, and Page Up and Page Down every list in front.
fn scroll(
    wheel: Res<Wheel>,
    keys: Res<Keyboard>,
    layers: Res<Layers>,
    mut lists: Query<(&Region, &Layer, &RelativeCursorPosition, &ComputedNode, &mut ScrollPosition)>,
) {
    let pages = f32::from(keys.just_pressed(KeyCode::PageDown)) - f32::from(keys.just_pressed(KeyCode::PageUp));
    for (region, layer, cursor, node, mut position) in &mut lists {
        let by = 0.85 * pages * node.size.y * node.inverse_scale_factor
            - NOTCH * f32::from(cursor.cursor_over) * wheel.notches;
        if *region == Region::Scrolling && *layer == layers.in_front() && by != 0.0 {
            let furthest = ((node.content_size.y - node.size.y) * node.inverse_scale_factor).max(0.0);
            position.y = (position.y.min(furthest) + by).clamp(0.0, furthest);
        }
    }
}

#[test]
fn a_trackpad_scrolls_as_far_as_the_fingers_move_on_any_screen() {
    let swipe = |pixels| AccumulatedMouseScroll { unit: MouseScrollUnit::Pixel, delta: Vec2::Y * pixels };
    assert_eq!([notches(&swipe(90.0), 1.0), notches(&swipe(180.0), 2.0)].map(|notches| notches * NOTCH), [90.0; 2]);
}
