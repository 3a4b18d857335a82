//! Drawing only as often as something moves. Input always draws a frame at once.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::navigation::Screen;
use super::ui::Toast;
use crate::save::Settings;

/// The time between frames: while something pulses or is being worked out, and at rest, when only files are watched.
const LIVELY: Duration = Duration::from_millis(33);
const RESTING: Duration = Duration::from_secs(1);
/// How long after the last input or animation a board goes on pulsing, and any other screen settling.
const PULSING: Duration = Duration::from_secs(4);
const SETTLING: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pulse>().init_resource::<Activity>().add_systems(Last, pace);
}

/// The seconds by which blips pulse and creatures sway. It stands still at rest, and with reduced motion.
#[derive(Resource, Default)]
pub struct Pulse(pub f32);

/// What the screen that is open has going on. It says so afresh each frame.
#[derive(Resource, Default)]
pub struct Activity {
    /// Input is still being worked through.
    pub wants_a_frame: bool,
    pub has_board: bool,
    /// Something needs every frame.
    pub is_moving: bool,
    /// A job's result is awaited.
    pub is_working: bool,
}

/// What keeps frames coming, besides a screen's own `Activity`.
#[derive(SystemParam)]
pub(super) struct Happenings<'w, 's> {
    input: MessageReader<'w, 's, WindowEvent>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    screen: Res<'w, State<Screen>>,
    toast: Res<'w, Toast>,
}

impl Happenings<'_, '_> {
    fn any(&mut self) -> bool {
        self.input.read().count() > 0 || self.toast.is_showing() || self.screen.is_changed()
    }

    fn is_a_key_held(&self) -> bool {
        self.keys.get_pressed().len() > 0
    }
}

pub(super) fn pace(
    mut happenings: Happenings,
    mut activity: ResMut<Activity>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut last_busy: Local<Duration>,
    mut pulse: ResMut<Pulse>,
    mut winit: ResMut<WinitSettings>,
) {
    let Activity { has_board, is_moving, is_working, wants_a_frame } = std::mem::take(&mut *activity);
    let is_moving = is_moving || wants_a_frame || (has_board && happenings.is_a_key_held());
    if happenings.any() || is_moving || is_working {
        *last_busy = time.elapsed();
    }
    let lively_for = if has_board { PULSING } else { SETTLING };
    let is_lively = time.elapsed() - *last_busy < lively_for;
    if is_lively && !settings.reduced_motion {
        pulse.0 += time.delta_secs().min(0.1);
    }
    let mode = if is_moving {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(if is_lively { LIVELY } else { RESTING })
    };
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
}
