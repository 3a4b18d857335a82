//! The screens that lead to a battle: the menu, the levels, the briefing, the forces, a match, packs, saves and the tutorial.

mod battle_setup;
mod briefing;
mod builder;
mod deletion;
mod exits;
mod force;
mod intake;
mod level_list;
mod levels;
mod links;
mod lobby;
mod menu;
mod notice;
mod online;
mod other_files;
mod packs;
#[cfg(not(target_family = "wasm"))]
mod picker;
mod random;
mod saves;
mod tutorial;

use bevy::prelude::*;

#[cfg(test)]
pub use battle_setup::SetupAction;
pub use exits::open_game;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        levels::plugin,
        battle_setup::plugin,
        briefing::plugin,
        builder::plugin,
        force::plugin,
        lobby::plugin,
        intake::plugin,
        notice::plugin,
        packs::plugin,
        saves::plugin,
        tutorial::plugin,
        links::plugin,
        online::plugin,
        #[cfg(not(target_family = "wasm"))]
        picker::plugin,
    ));
}
