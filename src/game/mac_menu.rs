//! The Mac's menu bar. The system's own Quit ends the program at once, so this one asks, as closing the window does.

use bevy::prelude::*;
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use super::Phase;
use super::navigation::Quit;
use super::ui::GAME_NAME;

const QUIT: &str = "quit";
/// Not translated: it names the keys to the system.
const QUIT_KEYS: &str = "Cmd+Q";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, put_up).add_systems(Update, listen.in_set(Phase::Input));
}

/// An exclusive system runs on the main thread, as menus must.
fn put_up(world: &mut World) {
    if let Ok(menu) = menu() {
        menu.init_for_nsapp();
        world.insert_non_send(menu);
    }
}

fn menu() -> muda::Result<Menu> {
    let quit = MenuItem::with_id(QUIT, say!(mac_quit), true, QUIT_KEYS.parse().ok());
    let hide = PredefinedMenuItem::hide(Some(say!(mac_hide).as_str()));
    let hide_others = PredefinedMenuItem::hide_others(Some(say!(mac_hide_others).as_str()));
    let own = Submenu::with_items(GAME_NAME, true, &[&hide, &hide_others, &PredefinedMenuItem::separator(), &quit])?;
    Menu::with_items(&[&own])
}

fn listen(mut quit: MessageWriter<Quit>) {
    for event in MenuEvent::receiver().try_iter() {
        if event.id == QUIT {
            quit.write(Quit);
        }
    }
}
