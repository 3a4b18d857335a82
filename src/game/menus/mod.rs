//! The screens that lead to a battle: the menu, the levels, the briefing, the forces, a match, packs, saves and the tutorial.

mod battle_setup;
mod briefing;
mod builder;
mod force;
mod intake;
mod levels;
mod lobby;
mod menu;
mod notice;
mod packs;
mod random;
mod saves;

mod tutorial;

use bevy::prelude::*;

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
    ));
}
