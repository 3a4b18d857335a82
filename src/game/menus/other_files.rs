//! The files that a browser keeps beside the saves. An installed game's are in a folder that the player can open.

use std::path::PathBuf;

use strum::VariantArray;
use web_time::SystemTime;

use crate::content::{PackFolder, title};
use crate::storage::{self, Found};
use crate::workshop::{self, PACK_ENDING};

#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub enum Tab {
    #[default]
    Saves,
    Levels,
    Packs,
    Other,
}

impl Tab {
    pub fn name(self) -> String {
        match self {
            Self::Saves => say!(saves_tab_saves),
            Self::Levels => say!(saves_tab_levels),
            Self::Packs => say!(saves_tab_packs),
            Self::Other => say!(saves_tab_other),
        }
    }
}

pub struct StoredFile {
    pub path: PathBuf,
    pub name: String,
    pub about: String,
    pub written: SystemTime,
    /// The settings and the progress are in use, and an installed pack is removed under Packs.
    pub can_be_deleted: bool,
}

fn tab_of(name: &str) -> Option<Tab> {
    match name.split_once('/') {
        Some(("packs", _)) => None,
        Some(("saves", below)) if !below.contains('/') => Some(Tab::Saves),
        Some(("projects", _)) if name.ends_with(PACK_ENDING) => Some(Tab::Packs),
        Some(("levels" | "operations" | "campaigns" | "careers" | "projects", _)) => Some(Tab::Levels),
        _ => Some(Tab::Other),
    }
}

fn loose(found: Found) -> Option<StoredFile> {
    let (folder, name) = found.name.rsplit_once('/').unwrap_or(("", &found.name));
    let size = say!(saves_file_size, kilobytes = found.bytes.div_ceil(1000));
    Some(StoredFile {
        name: name.into(),
        about: if folder.is_empty() { size } else { format!("{} · {size}", title(folder)) },
        written: storage::stamp(&found.path)?.1,
        can_be_deleted: !folder.is_empty(),
        path: found.path,
    })
}

fn installed(pack: PackFolder) -> Option<StoredFile> {
    let manifest = workshop::manifest_of(&pack.path)?;
    Some(StoredFile {
        name: manifest.name,
        about: say!(saves_installed_pack, version = manifest.version),
        written: storage::stamp(&PackFolder::manifest_in(&pack.path))?.1,
        can_be_deleted: false,
        path: pack.path,
    })
}

/// Newest first, with a campaign's replays last.
pub fn list(tab: Tab) -> Vec<StoredFile> {
    let Some(home) = storage::home() else { return Vec::new() };
    let found = storage::walk(&home).flatten().filter(|found| tab_of(&found.name) == Some(tab));
    let mut files: Vec<_> = found.filter_map(loose).collect();
    if tab == Tab::Packs {
        files.extend(PackFolder::installed().into_iter().filter_map(installed));
    }
    files.sort_by_key(|file| (file.path.starts_with(home.join("saves")), std::cmp::Reverse(file.written)));
    files
}
