//! The window: a Bevy app that shows one side's view of a battle, and turns clicks and keys into orders.

mod action;
mod audio;
mod autosave;
mod board;
mod campaign;
mod display;
mod editor;
mod gallery;
mod hud;
mod keyboard;
mod keys;
mod menus;
mod pacing;
mod playback;
mod profile;
mod reload;
mod sheets;
mod table;
mod thoughts;
mod timing;
mod ui;
mod words;

use bevy::prelude::*;
use bevy_ecs_tilemap::TilemapPlugin;

use crate::play::{Launch, WindowFailure};
use crate::save::CampaignSave;

/// The code with which Bevy exits on a signal.
const INTERRUPTED: u8 = 130;

/// The order of work within a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Clicks and keys become `Action`s.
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
    let launched = std::time::Instant::now();
    let mut app = display::open().map_err(WindowFailure::CannotOpen)?;
    timing::watch(&mut app, launched);
    app.configure_sets(Update, (Phase::Input, Phase::Act, Phase::Advance, Phase::Draw, Phase::Show).chain());
    app.add_message::<action::Action>();
    app.add_plugins((
        (TilemapPlugin, autosave::plugin),
        gallery::plugin,
        ui::plugin,
        menus::plugin,
        table::plugin,
        board::plugin,
        hud::plugin,
        thoughts::plugin,
        editor::plugin,
        campaign::plugin,
        reload::plugin,
        pacing::plugin,
        profile::plugin,
        sheets::plugin,
        audio::plugin,
    ));
    let mut commands = app.world_mut().commands();
    match launch {
        Launch::Menu => commands.set_state(menus::Screen::Menu),
        Launch::Battle(session, origin) => {
            table::BattleScreen::play(*session, None).following(origin).open(&mut commands)
        }
        Launch::Editor(file) => editor::Editor::new(file).open(&mut commands),
        Launch::Campaign(campaign, path) => {
            campaign::CampaignScreen::new(*campaign, CampaignSave::claim(&path).ok()).open(&mut commands)
        }
        Launch::Replay(save) => table::BattleScreen::replay(*save).open(&mut commands),
    }
    app.world_mut().flush();
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(code) if code.get() == INTERRUPTED => Err(WindowFailure::Interrupted),
        AppExit::Error(_) => Err(WindowFailure::GraphicsLost),
    }
}
