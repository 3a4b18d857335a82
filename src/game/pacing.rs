//! Drawing only as often as something moves. Input always draws a frame at once.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use super::campaign::Hall;
use super::screens::Screen;
use super::table::Table;

/// Blips still pulse while the player thinks.
const THINKING: Duration = Duration::from_millis(33);
const STILL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, pace);
}

fn pace(
    screen: Res<State<Screen>>,
    table: Option<Res<Table>>,
    hall: Option<Res<Hall>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<WinitSettings>,
) {
    let mode = match table.filter(|table| **screen == Screen::Battle && table.dialog.is_none()) {
        Some(table) if !table.stage.is_still() || keys.get_pressed().len() > 0 => UpdateMode::Continuous,
        Some(_) => UpdateMode::reactive_low_power(THINKING),
        None if **screen == Screen::Editor && keys.get_pressed().len() > 0 => UpdateMode::Continuous,
        None if **screen == Screen::Campaign && hall.is_some_and(|hall| hall.is_working()) => {
            UpdateMode::reactive_low_power(THINKING)
        }
        None => UpdateMode::reactive_low_power(STILL),
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
