//! Handing the battle in to be saved.

use bevy::prelude::*;

use super::{BattleScreen, lock};
use crate::game::autosave::{Autosaves, HandIn};
use crate::game::menus::Screen;
use crate::game::ui::Toast;
use crate::save::{SaveError, Saved, Shelf};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save_when_due.in_set(HandIn).run_if(in_state(Screen::Battle)));
    app.add_systems(OnExit(Screen::Battle), save_now);
}

fn hand_in(battle: &mut BattleScreen, saves: &mut Autosaves) {
    if !std::mem::take(&mut battle.is_save_due) || battle.is_trial() {
        return;
    }
    let mut session = lock(&battle.session);
    let saved = match &mut battle.campaign {
        Some(campaign) => {
            campaign.adjourn(&mut session);
            Saved::Campaign(Box::new(campaign.record.clone()))
        }
        None => Saved::Battle(Box::new(session.save().clone())),
    };
    saves.keep(&battle.save_file, saved);
}

fn save_when_due(mut battle: ResMut<BattleScreen>, mut saves: ResMut<Autosaves>) {
    if saves.is_closing() || (battle.thinking.is_none() && saves.is_idle()) {
        hand_in(&mut battle, &mut saves);
    }
}

/// The next screen may list the file.
fn save_now(mut battle: ResMut<BattleScreen>, mut saves: ResMut<Autosaves>, mut toast: ResMut<Toast>) {
    hand_in(&mut battle, &mut saves);
    saves.flush(&mut toast);
}

/// A save that later play leaves as it is.
pub(super) fn save_copy(battle: &BattleScreen) -> Result<(), SaveError> {
    let mut session = battle.session();
    let name = format!("saved-{}-round-{}", session.battle().level().id, session.battle().round());
    session.save().write(&mut Shelf::Saves.create(&name)?)
}
