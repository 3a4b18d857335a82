//! A saved operation, with the battle that it stopped in. It holds its levels, and so outlives their files.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{FateOffers, Save, SaveError, Seats, disk};
use crate::battle::ensure;
use crate::operation::Operation;
use crate::storage::UserFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OperationSave {
    pub seed: u64,
    /// A side that is not listed is played by `normal`.
    pub seats: Seats,
    pub prompting: FateOffers,
    pub operation: Operation,
    pub battle: Option<Save>,
}

impl OperationSave {
    /// A file to save an operation to, unless it holds something else.
    pub fn claim(path: &Path) -> Result<UserFile, SaveError> {
        disk::claim(path, "operation")
    }

    pub fn write(&self, file: &mut UserFile) -> Result<(), SaveError> {
        Ok(file.write(&disk::encode("operation", self))?)
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let save: Self = disk::read(path, "operation")?;
        save.audit().map_err(|cause| SaveError::Damaged { path: path.into(), cause })?;
        Ok(save)
    }

    fn audit(&self) -> Result<(), String> {
        self.operation.audit()?;
        let Some(battle) = &self.battle else { return Ok(()) };
        let is_own = self.operation.mission().is_some() && battle.setup.level == *self.operation.level();
        ensure(is_own, "it holds a battle that is not its own")?;
        battle.audit()
    }
}
