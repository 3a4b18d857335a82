//! What a battle wins for the player. It is recorded as the battle ends, before any of that is shown.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::screen::BattleScreen;
use crate::battle::{Figure, Presence};
use crate::content::{Level, Library};
use crate::game::navigation::Screen;
use crate::save::{Player, Star, Trophies};
use crate::workshop;

pub(super) struct Award {
    pub against: Player,
    pub stars: BTreeSet<Star>,
    /// Only those won on a listed level's own settings are kept.
    pub is_kept: bool,
}

impl Award {
    /// For a lone person's battle against the AI, once it is over.
    pub fn of(battle: &BattleScreen) -> Option<Self> {
        let against = battle.seat.opposition().filter(|_| battle.home == Screen::Menu)?;
        let (report, setup) = battle.seat.report()?;
        let side = battle.seat.side();
        let is_fielded = |figure: &&Figure| !matches!(figure.presence, Presence::Waiting | Presence::Scripted);
        let team = report.figures.iter().filter(|figure| figure.side == side).filter(is_fielded);
        let fallen = team.clone().filter(|figure| figure.presence == Presence::Fallen).count();
        let stars = Star::earned(report.outcome.winner == Some(side), fallen, team.count());
        Some(Self { against, stars, is_kept: is_as_listed(&setup.level) })
    }
}

fn is_as_listed(level: &Level) -> bool {
    let file = Library::Levels.files().into_iter().find(|(id, _)| *id == level.id).and_then(|(_, file)| file.ok());
    file.and_then(|file| workshop::load(&file, &[]).ok()).is_some_and(|listed| listed.level == *level)
}

pub(super) fn record(mut battle: ResMut<BattleScreen>, mut trophies: ResMut<Trophies>) {
    if battle.is_awarded || battle.seat.is_trial() {
        return;
    }
    let Some((report, setup)) = battle.seat.report() else { return };
    battle.is_awarded = true;
    if let Some(host) = battle.seat.adjourn() {
        host.award(&mut trophies);
    } else if report.outcome.winner.is_some_and(|winner| battle.seat.people() == [winner]) {
        trophies.levels.insert(setup.level.id.clone());
        if let Some(award) = Award::of(&battle).filter(|award| award.is_kept) {
            trophies.stars.entry(setup.level.id).or_default().entry(award.against).or_default().extend(award.stars);
        }
    }
}
