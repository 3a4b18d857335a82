//! Handing the battle in to be saved.

use bevy::prelude::*;

use super::BattleScreen;
use crate::game::autosave::{Autosaves, HandIn};
use crate::game::navigation::Screen;
use crate::game::ui::Toast;
use crate::play::Seat;
use crate::save::{SaveError, UserFolder};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save_when_due.in_set(HandIn).run_if(in_state(Screen::Battle)));
    app.add_systems(OnExit(Screen::Battle), save_now);
}

fn hand_in(battle: &mut BattleScreen, saves: &mut Autosaves) {
    if std::mem::take(&mut battle.is_save_due) && !battle.seat.is_trial() && !battle.is_just_reloaded {
        saves.keep(&battle.save_file, battle.seat.save());
    }
}

fn save_when_due(mut battle: ResMut<BattleScreen>, mut saves: ResMut<Autosaves>) {
    if saves.is_closing() || saves.is_idle() {
        hand_in(&mut battle, &mut saves);
    }
}

/// The next screen may list the file.
fn save_now(mut battle: ResMut<BattleScreen>, mut saves: ResMut<Autosaves>, mut toast: ResMut<Toast>) {
    hand_in(&mut battle, &mut saves);
    saves.flush(&mut toast);
}

/// A save that later play leaves as it is.
pub(super) fn save_copy(seat: &mut Seat) -> Result<(), SaveError> {
    let view = seat.view();
    seat.save().write(&mut UserFolder::Saves.create(&format!("saved-{}-round-{}", view.level.id, view.progress.round))?)
}
