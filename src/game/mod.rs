//! The window: a Bevy app that shows one side's view of a battle, and turns clicks and keys into orders.
//!
//! Imports point down: from the screens (`menus`, `career`, `operation`, `campaign`, `editor`, `sheets`) to `battle`, to `board`, to the services
//! beside this file, to `ui` and `words`. Only this file knows every screen.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_ecs_tilemap::TilemapPlugin;

use crate::play::{Launch, WindowFailure};

#[macro_use]
mod words;

mod audio;
mod autosave;
mod background;
mod battle;
mod board;
mod briefing;
mod campaign;
mod career;
mod connection;
mod detail;
#[cfg_attr(target_family = "wasm", path = "web/display.rs")]
mod display;
mod editor;
mod listing;
#[cfg(all(target_os = "macos", not(test)))]
mod mac_menu;
mod menus;
mod navigation;
mod online;
mod operation;
mod outfit;
mod pacing;
mod painter;
mod profile;
mod reload;
mod series;
mod sheets;
#[cfg(test)]
mod tests;
mod timing;
mod ui;
#[cfg(target_family = "wasm")]
mod web;

/// The code with which Bevy exits on a signal.
const INTERRUPTED: u8 = 130;

/// The order of work within a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Clicks and keys become messages.
    Input,
    Act,
    /// The AI moves, and events are played back.
    Advance,
    /// Screens and the board say what should be shown.
    Draw,
    /// Entities are brought into line with that.
    Show,
}

/// Runs until the window closes, or says why there can be none.
pub fn run(launch: Launch) -> Result<(), WindowFailure> {
    let launched = web_time::Instant::now();
    let mut app = display::open().map_err(WindowFailure::CannotOpen)?;
    timing::watch(&mut app, launched);
    add_game(app.add_plugins(TilemapPlugin));
    let mut commands = app.world_mut().commands();
    match launch {
        Launch::Menu => commands.set_state(navigation::Screen::Menu),
        Launch::Game(host, origin) => menus::open_game(&mut commands, *host, origin),
        Launch::Online(ticket) => {
            commands.write_message(online::Join(*ticket));
        }
        Launch::Editor(file) => editor::Editor::new(file).open(&mut commands),
    }
    app.world_mut().flush();
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(code) if code.get() == INTERRUPTED => Err(WindowFailure::Interrupted),
        AppExit::Error(_) => Err(WindowFailure::GraphicsLost),
    }
}

/// To an app that has the plugins that draw and read input.
fn add_game(app: &mut App) {
    // Most of these systems take less time than it takes to hand one to another thread.
    app.edit_schedule(Update, |update| {
        update.set_executor(SingleThreadedExecutor::new());
    });
    app.configure_sets(Update, (Phase::Input, Phase::Act, Phase::Advance, Phase::Draw, Phase::Show).chain());
    app.add_plugins((
        ui::plugin,
        navigation::plugin,
        autosave::plugin,
        connection::plugin,
        online::plugin,
        reload::plugin,
        pacing::plugin,
        detail::plugin,
        painter::plugin,
        profile::plugin,
        audio::plugin,
    ));
    app.add_plugins((board::plugin, battle::plugin, menus::plugin, editor::plugin, campaign::plugin, sheets::plugin));
    app.add_plugins((outfit::plugin, operation::plugin, career::plugin));
    app.add_systems(Update, quit.in_set(Phase::Act));
    #[cfg(target_family = "wasm")]
    app.add_plugins(web::plugin);
    #[cfg(all(target_os = "macos", not(test)))]
    app.add_plugins(mac_menu::plugin);
}

/// The editor outlives its screen, and has its say whichever screen is open.
fn quit(mut requests: MessageReader<navigation::Quit>, editor: Option<ResMut<editor::Editor>>, mut commands: Commands) {
    if requests.read().last().is_none() {
        return;
    }
    if let Some(mut editor) = editor {
        editor.quit(&mut commands);
    } else {
        commands.write_message(autosave::Exiting::WhenSaved);
    }
}
