//! Teams that a player has bought and named.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{SaveError, UserFolder, disk};
use crate::content::{Recruit, inspect};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub name: String,
    pub figures: Vec<Recruit>,
}

impl Roster {
    /// Replaces the roster of the same name, and no other.
    pub fn store(&self) -> Result<(), SaveError> {
        let mut stored = UserFolder::Rosters.files().into_iter().map(|(path, _)| path);
        let namesake = stored.find(|path| Self::read(path).is_ok_and(|roster| roster.name == self.name));
        let mut file =
            namesake.map_or_else(|| UserFolder::Rosters.create(&self.name), |path| disk::claim(&path, "roster"))?;
        Ok(file.write(&disk::encode("roster", self))?)
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let roster: Self = disk::read(path, "roster")?;
        inspect(&roster, &|_| true).map_err(|cause| SaveError::Damaged { path: path.into(), cause })?;
        Ok(roster)
    }
}
