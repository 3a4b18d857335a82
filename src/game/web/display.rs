//! Opening the game on the page's canvas. The page has seen to it that there is WebGL2.

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;

use crate::game::ui::GAME_NAME;

pub(super) fn open() -> Result<App, String> {
    let window = Window {
        title: GAME_NAME.into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints { min_width: 1.0, min_height: 1.0, ..default() },
        ..default()
    };
    let windows = WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(windows).set(LogPlugin { level: Level::ERROR, ..default() }));
    Ok(app)
}
