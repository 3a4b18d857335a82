//! Handing the battle in to be saved.

use bevy::prelude::*;

use super::{Table, lock};
use crate::game::autosave::{Autosaves, HandIn};
use crate::game::screens::Screen;
use crate::game::theme::Toast;
use crate::save::{SaveError, Saved, Shelf};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save_when_due.in_set(HandIn).run_if(in_state(Screen::Battle)));
    app.add_systems(OnExit(Screen::Battle), save_now);
}

fn hand_in(table: &mut Table, saves: &mut Autosaves) {
    if !std::mem::take(&mut table.is_save_due) || table.is_trial() {
        return;
    }
    let mut session = lock(&table.session);
    let saved = match &mut table.saga {
        Some(saga) => {
            saga.adjourn(&mut session);
            Saved::Campaign(Box::new(saga.record.clone()))
        }
        None => Saved::Battle(Box::new(session.save().clone())),
    };
    saves.keep(&table.save_file, saved);
}

fn save_when_due(mut table: ResMut<Table>, mut saves: ResMut<Autosaves>) {
    if saves.is_closing() || (table.thinking.is_none() && saves.is_idle()) {
        hand_in(&mut table, &mut saves);
    }
}

/// The next screen may list the file.
fn save_now(mut table: ResMut<Table>, mut saves: ResMut<Autosaves>, mut toast: ResMut<Toast>) {
    hand_in(&mut table, &mut saves);
    saves.flush(&mut toast);
}

/// A save that later play leaves as it is.
pub(super) fn save_copy(table: &Table) -> Result<(), SaveError> {
    let mut session = table.session();
    let name = format!("saved-{}-round-{}", session.battle().level().id, session.battle().round());
    session.save().write(&mut Shelf::Saves.create(&name)?)
}
