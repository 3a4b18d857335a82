//! A save of any kind.

use std::path::Path;

use super::{CampaignSave, CareerSave, OperationSave, Save, SaveError};
use crate::storage::UserFile;

pub enum Saved {
    Battle(Box<Save>),
    Campaign(Box<CampaignSave>),
    Operation(Box<OperationSave>),
    Career(Box<CareerSave>),
}

impl Saved {
    pub fn write(&self, file: &mut UserFile) -> Result<(), SaveError> {
        match self {
            Self::Battle(save) => save.write(file),
            Self::Campaign(save) => save.write(file),
            Self::Operation(save) => save.write(file),
            Self::Career(save) => save.write(file),
        }
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        Ok(match Save::read(path) {
            Err(SaveError::WrongKind { found, .. }) if found == "campaign" => {
                Self::Campaign(CampaignSave::read(path)?.into())
            }
            Err(SaveError::WrongKind { found, .. }) if found == "operation" => {
                Self::Operation(OperationSave::read(path)?.into())
            }
            Err(SaveError::WrongKind { found, .. }) if found == "career" => {
                Self::Career(CareerSave::read(path)?.into())
            }
            battle => Self::Battle(battle?.into()),
        })
    }
}

/// A save that can be written but not looked into, for a screen that may not know its secrets.
pub struct SealedSave(Saved);

impl From<Saved> for SealedSave {
    fn from(saved: Saved) -> Self {
        Self(saved)
    }
}

impl SealedSave {
    pub fn write(&self, file: &mut UserFile) -> Result<(), SaveError> {
        self.0.write(file)
    }
}
