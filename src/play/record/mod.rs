//! The records of games, which hold every secret. Nothing outside `play` can name one.

mod campaign;
mod campaign_secrets;
mod career;
mod operation;
mod races;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub use campaign::CampaignSave;
pub use career::CareerSave;
pub use operation::OperationSave;
pub use races::Races;

use super::battle::Save;
use super::series::Series;
use crate::save::{SaveError, disk};
use crate::storage::UserFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Record {
    Races(Box<Races>),
    Operation(Box<OperationSave>),
    Career(Box<CareerSave>),
    Campaign(Box<CampaignSave>),
}

impl Record {
    pub fn series(&mut self) -> &mut dyn Series {
        match self {
            Self::Races(races) => &mut **races,
            Self::Operation(operation) => &mut **operation,
            Self::Career(career) => &mut **career,
            Self::Campaign(campaign) => &mut **campaign,
        }
    }

    /// What its file says that it holds.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Races(_) => "battle",
            Self::Operation(_) => "operation",
            Self::Career(_) => "career",
            Self::Campaign(_) => "campaign",
        }
    }

    /// As its file has it. `None` for a battle that has yet to begin.
    pub fn encode(&self) -> Option<Vec<u8>> {
        Some(match self {
            Self::Races(races) => disk::encode(self.kind(), races.battle.as_ref()?),
            Self::Operation(operation) => disk::encode(self.kind(), operation),
            Self::Career(career) => disk::encode(self.kind(), career),
            Self::Campaign(campaign) => disk::encode(self.kind(), campaign),
        })
    }

    pub fn write(&self, file: &mut UserFile) -> Result<(), SaveError> {
        let Some(bytes) = self.encode() else { return Ok(()) };
        Ok(file.write(&bytes)?)
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        match Save::read(path) {
            Ok(battle) => Ok(battle.into()),
            Err(SaveError::WrongKind { found, .. }) if found == "operation" => Ok(OperationSave::read(path)?.into()),
            Err(SaveError::WrongKind { found, .. }) if found == "career" => Ok(CareerSave::read(path)?.into()),
            Err(SaveError::WrongKind { found, .. }) if found == "campaign" => Ok(CampaignSave::read(path)?.into()),
            Err(error) => Err(error),
        }
    }
}

impl From<Save> for Record {
    fn from(battle: Save) -> Self {
        Self::Races(Box::new(Races::resume(battle)))
    }
}

impl From<OperationSave> for Record {
    fn from(operation: OperationSave) -> Self {
        Self::Operation(Box::new(operation))
    }
}

impl From<CareerSave> for Record {
    fn from(career: CareerSave) -> Self {
        Self::Career(Box::new(career))
    }
}

impl From<CampaignSave> for Record {
    fn from(campaign: CampaignSave) -> Self {
        Self::Campaign(Box::new(campaign))
    }
}

#[cfg(test)]
mod tests;
