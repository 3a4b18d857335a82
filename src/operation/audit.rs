//! Checks on an operation that comes from a file, so that the rules can trust every id and index in it.

use super::Operation;
use super::view::OperationState;
use crate::battle::{Setup, ensure};
use crate::content::{Side, inspect};

impl Operation {
    pub fn audit(&self) -> Result<(), String> {
        inspect(self, &|_| true)?;
        let missions = &self.plan.missions;
        for mission in missions {
            Setup::new(mission.level.clone(), 0).audit()?;
        }
        let fallen = self.history.iter().flat_map(|played| &played.fallen).map(|(who, _)| who);
        let everyone = self.living().chain(fallen).cloned().collect();
        let rosters = [(Side::Team1, everyone)].into();
        Setup { rosters, ..Setup::new(self.level.clone(), 0) }.audit()?;
        let next = if let OperationState::Mission(index) = self.stage { index } else { 0 };
        let links = missions.iter().flat_map(|mission| [mission.won, mission.lost]).flatten();
        let mut named = links.chain(self.history.iter().map(|played| played.mission)).chain([next]);
        ensure(named.all(|index| index < missions.len()), "it names a mission that there is not")?;
        ensure(!self.dice.is_stuck(), "its dice would always show the same face")
    }
}
