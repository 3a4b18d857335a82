//! The player's settings, and what they have won. Each is one small file, which the game can do without.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::Path;

use bevy_ecs::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{SaveError, disk};

pub const SPEEDS: [u32; 4] = [1, 2, 4, 8];
/// In per cent.
pub const UI_SCALES: [u32; 8] = [75, 90, 100, 125, 150, 175, 200, 300];
pub const LOUDEST: u32 = 10;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub volume: u32,
    pub effects: u32,
    pub ambience: u32,
    /// How many times faster than usual events are played.
    pub speed: u32,
    /// Ending an activation puts figures with spare AP on watch.
    pub auto_watch: bool,
    pub reduced_motion: bool,
    /// `None` follows the size of the window.
    pub ui_scale: Option<u32>,
    pub full_screen: bool,
    pub palette: Palette,
    /// The keys that have been changed, by the name of what they do.
    pub keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            effects: LOUDEST,
            ambience: 6,
            speed: 1,
            auto_watch: true,
            reduced_motion: false,
            ui_scale: None,
            full_screen: false,
            palette: Palette::Usual,
            keys: BTreeMap::new(),
        }
    }
}

/// Named for the colours that a player cannot tell apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    #[default]
    Usual,
    RedGreen,
    BlueYellow,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the levels and campaigns that a person has won.
    pub levels: BTreeSet<String>,
    pub campaigns: BTreeSet<String>,
    pub has_been_offered_the_tutorial: bool,
}

/// A file of the user's folder that falls back to its defaults.
pub trait Kept: Default + Serialize + DeserializeOwned {
    /// Its `kind`, and its file's name.
    const KIND: &'static str;

    fn is_sound(&self) -> bool {
        true
    }

    /// With the defaults comes the reason, unless it is only that there is no file yet.
    fn load(folder: &Path) -> (Self, Option<SaveError>) {
        let path = folder.join(Self::KIND).with_extension("json");
        match disk::read::<Self>(&path, Self::KIND) {
            Ok(kept) if kept.is_sound() => (kept, None),
            Ok(_) => (Self::default(), Some(SaveError::Damaged { path, cause: "a value is out of range".into() })),
            Err(SaveError::Read { source, .. }) if source.kind() == ErrorKind::NotFound => (Self::default(), None),
            Err(error) => (Self::default(), Some(error)),
        }
    }

    /// A file that could not be read is first set aside, as `.unread`.
    fn store(&self, folder: &Path) -> Result<(), SaveError> {
        let path = folder.join(Self::KIND).with_extension("json");
        if path.is_file() && Self::load(folder).1.is_some() {
            std::fs::rename(&path, path.with_extension("unread"))
                .map_err(|source| SaveError::Write { path: path.clone(), source })?;
        }
        disk::write(&path, Self::KIND, self)
    }
}

impl Kept for Settings {
    const KIND: &'static str = "settings";

    fn is_sound(&self) -> bool {
        [self.volume, self.effects, self.ambience].iter().all(|&volume| volume <= LOUDEST)
            && SPEEDS.contains(&self.speed)
            && self.ui_scale.is_none_or(|scale| UI_SCALES.contains(&scale))
    }
}

impl Kept for Progress {
    const KIND: &'static str = "progress";
}
