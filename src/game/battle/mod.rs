//! A battle on screen: a seat at it, the playback of its events, what the player has selected, and the panels round the board.

mod award;
mod coaching;
mod commands;
mod contact;
mod cursor;
mod danger;
mod director;
mod driver;
mod enemy_watch;
mod exits;
mod hold;
mod homing;
mod hud;
mod intent;
mod march;
mod nouns;
mod orders;
mod outlook;
mod overlay;
mod pings;
mod playback;
mod preview;
mod projection;
mod report;

mod screen;
mod selection;
mod sounds;
mod updates;

use bevy::prelude::*;

use super::Phase;
use super::board::{Painting, draw_scene};
use super::connection::Receiving;
use super::navigation::{Screen, draws};
use super::online::WhileOnline;
use super::reload::is_time_to_look;

#[cfg(test)]
pub use commands::Command;
pub use exits::{Exits, Finish, Onward, Opener, main_menu, watch_replay};
pub use playback::Playback;
pub use screen::BattleScreen;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<commands::Command>().init_resource::<preview::Preview>();
    app.add_plugins((draw_scene::<Playback>, hud::plugin, report::plugin));
    app.add_systems(Update, updates::receive.in_set(Receiving).run_if(resource_exists::<Opener>));
    let clicks = (commands::click_board.run_if(not(pings::is_pinging)), pings::click.run_if(pings::is_pinging)).chain();
    let systems = (
        (cursor::steer, clicks, commands::obey).chain().in_set(Phase::Act),
        driver::follow_file.in_set(Phase::Act).run_if(is_time_to_look()),
        (driver::drive, driver::judge, preview::refresh).chain().in_set(Phase::Advance),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Battle)));
    draws(
        app,
        Screen::Battle,
        (
            director::direct.before(Painting),
            (overlay::paint, overlay::point_out_lesson).after(Painting),
            pings::paint.after(Painting).in_set(WhileOnline),
            sounds::gather,
        ),
    );
}

#[cfg(test)]
mod tests;
