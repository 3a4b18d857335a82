//! The screens that lead to a game online: the list of them, making one, and its lobby.

mod games;
mod invite;
mod invite_page;
mod lobby;
mod offers;

use bevy::prelude::*;

pub use games::open_link;
pub use invite::InviteAction;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((games::plugin, invite::plugin, invite_page::plugin, lobby::plugin));
}
