//! A saved campaign, with the battle that it stopped in.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{FateOffers, Player, Save, SaveError, disk, format_1};
use crate::ai::{Policy, Skill};
use crate::campaign::{Campaign, CampaignPrompt, March, Place};
use crate::storage;
use crate::storage::UserFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CampaignSave {
    pub rules: u32,
    #[serde(serialize_with = "crate::content::as_seed")]
    pub seed: u64,
    /// By faction.
    pub seats: [Ruler; 4],
    pub prompting: FateOffers,
    pub campaign: Campaign,
    /// How many decisions have been made, which seeds the AI.
    pub decisions: u64,
    /// How much of the chronicle each faction's player has been shown.
    pub read: [usize; 4],
    /// How much of it has been shown in staged scenes, which everyone watches together.
    #[serde(default, skip_serializing_if = "crate::content::is_default")]
    pub staged: usize,
    /// The march that the person who is asked has planned so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planned: Option<March>,
    pub replays: Vec<Replay>,
    pub battle: Option<Save>,
}

/// A battle of the campaign that was kept. Its file is named after these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub day: i32,
    pub place: Place,
}

/// Who heads a faction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ruler {
    Human,
    Easy,
    Normal,
    Hard,
    Idle,
    Hoarder,
    Bunker,
    Random,
    Rush,
}

impl Ruler {
    /// `None` for a person.
    pub fn policy(self) -> Option<Policy> {
        Some(match self {
            Self::Human => return None,
            Self::Easy | Self::Rush => Policy::Skilled(Skill::Easy),
            Self::Normal => Policy::Skilled(Skill::Normal),
            Self::Hard => Policy::Skilled(Skill::Hard),
            Self::Idle => Policy::Idle,
            Self::Hoarder => Policy::Hoarder,
            Self::Bunker => Policy::Bunker,
            Self::Random => Policy::Random,
        })
    }

    /// Who fights the battles that are not fought by hand.
    pub fn captain(self) -> Player {
        match self {
            Self::Easy => Player::Easy,
            Self::Hard => Player::Hard,
            Self::Random => Player::Random,
            Self::Rush => Player::Rush,
            Self::Human | Self::Normal | Self::Idle | Self::Hoarder | Self::Bunker => Player::Normal,
        }
    }
}

impl Replay {
    /// In a folder named after the campaign's save, beside it.
    pub fn path(self, save: &Path) -> PathBuf {
        let place = if let Place::Area(id) = self.place { format!("area-{}", id.area + 1) } else { "wall".into() };
        save.with_extension("replays").join(format!("day-{}-{place}.json", self.day))
    }

    /// A replay that cannot be removed does no harm.
    pub fn forget_all(save: &Path) {
        let _ = storage::remove_folder(&save.with_extension("replays"));
    }
}

impl CampaignSave {
    /// A file to save a campaign to, unless it holds something else.
    pub fn claim(path: &Path) -> Result<UserFile, SaveError> {
        disk::claim(path, "campaign")
    }

    pub fn write(&self, file: &mut UserFile) -> Result<(), SaveError> {
        Ok(file.write(&disk::encode("campaign", self))?)
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        disk::read_vetted(path, "campaign", Self::audit, format_1::campaign)
    }

    pub(super) fn audit(&self) -> Result<(), String> {
        self.campaign.audit()?;
        self.campaign.audit_references(&(&self.replays, self.decisions, &self.planned))?;
        if self.read.iter().any(|&read| read > self.campaign.chronicle().len()) {
            return Err("more has been read than has happened".into());
        }
        match (&self.battle, self.campaign.prompt()) {
            (None, _) => Ok(()),
            (Some(battle), CampaignPrompt::Fight(_))
                if battle.setup.level.catalogue == self.campaign.rules().catalogue =>
            {
                battle.audit()
            }
            _ => Err("it holds a battle that is not its own".into()),
        }
    }
}
