//! The folders of levels, operations and campaigns that a user has: packs that are installed, and projects of their own.

use std::path::{Path, PathBuf};

use super::{LARGEST_FILE, id_of, is_game_file, printable};
use crate::storage;

pub const MANIFEST: &str = "pack.toml";

#[derive(Clone, Debug, PartialEq)]
pub struct PackFolder {
    /// What the ids of its files begin with.
    pub id: String,
    pub path: PathBuf,
}

impl PackFolder {
    pub fn at(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self { id: printable(&storage::composed(&name)), path }
    }

    pub fn packs_folder() -> Option<PathBuf> {
        Some(storage::home()?.join("packs"))
    }

    pub fn projects_folder() -> Option<PathBuf> {
        Some(storage::home()?.join("projects"))
    }

    fn all_in(parent: Option<PathBuf>) -> Vec<Self> {
        parent.iter().flat_map(|parent| storage::list_folders(parent)).map(Self::at).collect()
    }

    pub fn installed() -> Vec<Self> {
        // An install that was killed may have set one aside.
        if let Some(home) = storage::home() {
            storage::sweep_staged(&home);
        }
        Self::all_in(Self::packs_folder())
    }

    pub fn projects() -> Vec<Self> {
        Self::all_in(Self::projects_folder())
    }

    /// A project hides the pack that was made of it.
    pub fn all() -> Vec<Self> {
        let mut folders = Self::projects();
        let mut packs = Self::installed();
        packs.retain(|pack| folders.iter().all(|project| !storage::is_same_name(&project.id, &pack.id)));
        folders.extend(packs);
        folders
    }

    pub fn manifest_in(folder: &Path) -> PathBuf {
        storage::as_stored(folder, Path::new(MANIFEST))
    }

    pub fn is_manifest(path: &Path) -> bool {
        path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
    }

    /// The nearest folder above a file that has a `pack.toml`.
    pub fn around(file: &Path) -> Option<Self> {
        let file = storage::absolute(file)?;
        let folder = file.ancestors().skip(1).find(|folder| storage::is_plain_file(&Self::manifest_in(folder)))?;
        Some(Self::at(folder.into()))
    }

    /// Whether a file belongs to an installed pack, which the next version would replace.
    pub fn is_installed(file: &Path) -> bool {
        let Some(packs) = Self::packs_folder().and_then(|packs| storage::absolute(&packs)) else { return false };
        storage::absolute(file).is_some_and(|file| file.starts_with(packs))
    }

    /// The game's own TOML files but the manifest, at any depth, each with its id.
    pub fn files(&self) -> Vec<(String, PathBuf)> {
        self.files_where(|_| true)
    }

    /// Only those whose ids are `wanted` are read.
    pub fn files_where(&self, wanted: impl Fn(&str) -> bool) -> Vec<(String, PathBuf)> {
        let id = |path: &Path| format!("{}/{}", self.id, id_of(path));
        let is_content = |path: &PathBuf| {
            is_toml(path)
                && !Self::is_manifest(path)
                && wanted(&id(path))
                && storage::is_plain_file(path)
                && storage::read_start(path, LARGEST_FILE << 20).is_ok_and(|start| is_for_the_game(&start))
        };
        let paths = storage::walk(&self.path).flatten().map(|found| found.path).filter(is_content);
        paths.map(|path| (id(&path), path)).collect()
    }
}

pub fn is_toml(path: &Path) -> bool {
    storage::has_ending(path, "toml")
}

/// From as much of a TOML file as a level may be. Its encoding is judged when it is checked.
pub fn is_for_the_game(start: &[u8]) -> bool {
    is_game_file(&encoding_rs::UTF_8.decode(start).0.replace('\r', "\n"))
}
