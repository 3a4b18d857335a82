//! A saved career, with the battle that it stopped in.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{FateOffers, Player, Save, SaveError, disk};
use crate::battle::ensure;
use crate::career::{Career, CareerPrompt};
use crate::content::Management;
use crate::storage::UserFile;

/// Who runs a corporation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    /// `None` for a person.
    pub management: Option<Management>,
    /// Who leads the battles that are not fought by hand.
    pub captain: Player,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CareerSave {
    /// Of the battles' dice.
    pub seed: u64,
    /// By corporation.
    pub owners: Vec<Owner>,
    /// No copy of it can be saved.
    pub is_ironman: bool,
    pub prompting: FateOffers,
    pub career: Career,
    pub battles_fought: u64,
    /// How many of its returns each corporation's owner has been shown.
    pub read: Vec<usize>,
    pub battle: Option<Save>,
}

impl CareerSave {
    /// A file to save a career to, unless it holds something else.
    pub fn claim(path: &Path) -> Result<UserFile, SaveError> {
        disk::claim(path, "career")
    }

    pub fn write(&self, file: &mut UserFile) -> Result<(), SaveError> {
        Ok(file.write(&disk::encode("career", self))?)
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let save: Self = disk::read(path, "career")?;
        save.audit().map_err(|cause| SaveError::Damaged { path: path.into(), cause })?;
        Ok(save)
    }

    fn audit(&self) -> Result<(), String> {
        self.career.audit()?;
        let is_seated = [self.owners.len(), self.read.len()] == [self.career.corporations().len(); 2];
        ensure(
            is_seated && self.owners.iter().all(|owner| owner.captain.mind().is_some()),
            "a corporation has nobody to run it",
        )?;
        match (&self.battle, self.career.prompt()) {
            (None, _) => Ok(()),
            (Some(battle), CareerPrompt::Fight(engagement))
                if battle.setup.level.deck == self.career.contract(engagement.contract).level.deck =>
            {
                battle.audit()
            }
            _ => Err("it holds a battle that is not its own".into()),
        }
    }
}
