//! The Mac's menu bar. The system's own Quit ends the program at once, so this one asks, as closing the window does.

use bevy::prelude::*;
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use super::Phase;
use super::navigation::Quit;

const QUIT: &str = "quit";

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
    let quit = MenuItem::with_id(QUIT, "Quit Derelict", true, "Cmd+Q".parse().ok());
    let hide = PredefinedMenuItem::hide(None);
    let hide_others = PredefinedMenuItem::hide_others(None);
    let own = Submenu::with_items("Derelict", true, &[&hide, &hide_others, &PredefinedMenuItem::separator(), &quit])?;
    Menu::with_items(&[&own])
}

fn listen(mut quit: MessageWriter<Quit>) {
    quit.write_batch(MenuEvent::receiver().try_iter().filter(|event| event.id == QUIT).map(|_| Quit));
}
