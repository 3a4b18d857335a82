//! What a battle wins for the player. It is recorded as the battle ends, before any of that is shown.

use std::collections::BTreeSet;

use crate::battle::{Figure, Presence};
use crate::content::{Level, Library};

use crate::save::{Player, Star, Trophies};
use crate::seat::{BattleMirror, BattleResult};
use crate::workshop;

#[derive(Clone)]
pub(super) struct Award {
    pub against: Player,
    pub stars: BTreeSet<Star>,
    /// Only those won on a listed level's own settings are kept.
    pub is_kept: bool,
    /// With the coach's help it earns none.
    pub is_coached: bool,
}

impl Award {
    /// For a lone person's battle against the AI, once it is over.
    pub fn of(seat: &BattleMirror, result: &BattleResult) -> Option<Self> {
        let against = seat.opposition()?;
        let BattleResult { report, setup } = result;
        let side = seat.side();
        let is_fielded = |figure: &&Figure| !matches!(figure.presence, Presence::Waiting | Presence::Scripted);
        let team = report.figures.iter().filter(|figure| figure.side == side).filter(is_fielded);
        let lost = team.clone().filter(|figure| figure.is_lost(report.outcome.winner)).count();
        let is_coached = seat.status.is_coached;
        let stars = Star::earned(report.outcome.winner == Some(side) && !is_coached, lost, team.count());
        Some(Self { against, stars, is_kept: is_as_listed(&setup.level) && !is_coached, is_coached })
    }
}

fn is_as_listed(level: &Level) -> bool {
    let file = Library::Levels.files().into_iter().find(|(id, _)| *id == level.id).and_then(|(_, file)| file.ok());
    file.and_then(|file| workshop::load(&file, &[]).ok()).is_some_and(|listed| listed.level == *level)
}

/// Adds a win, and its stars, to the player's record.
pub(super) fn record(seat: &BattleMirror, result: &BattleResult, award: Option<&Award>, trophies: &mut Trophies) {
    if result.report.outcome.winner.is_some_and(|winner| seat.people() == [winner]) {
        let level = &result.setup.level.id;
        trophies.levels.insert(level.clone());
        if let Some(award) = award.filter(|award| award.is_kept) {
            trophies.stars.entry(level.clone()).or_default().entry(award.against).or_default().extend(&award.stars);
        }
    }
}
