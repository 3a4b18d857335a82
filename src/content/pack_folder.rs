//! The folders of levels, operations and campaigns that a user has: packs that are installed, and projects of their own.

use std::path::{Path, PathBuf};

use super::{id_of, printable};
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
        Self { id: printable(&path.file_name().unwrap_or_default().to_string_lossy()), path }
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
        Self::all_in(Self::packs_folder())
    }

    pub fn projects() -> Vec<Self> {
        Self::all_in(Self::projects_folder())
    }

    /// A project hides the pack that was made of it.
    pub fn all() -> Vec<Self> {
        let (mut folders, mut packs) = (Self::projects(), Self::installed());
        packs.retain(|pack| folders.iter().all(|project| !project.id.eq_ignore_ascii_case(&pack.id)));
        folders.extend(packs);
        folders
    }

    /// The nearest folder above a file that has a `pack.toml`.
    pub fn around(file: &Path) -> Option<Self> {
        let file = storage::absolute(file)?;
        file.ancestors()
            .skip(1)
            .find(|folder| storage::is_plain_file(&folder.join(MANIFEST)))
            .map(|path| Self::at(path.into()))
    }

    /// Whether a file belongs to an installed pack, which the next version would replace.
    pub fn is_installed(file: &Path) -> bool {
        let whole = |path: &Path| storage::absolute(path);
        Self::packs_folder().and_then(|packs| Some(whole(file)?.starts_with(whole(&packs)?))) == Some(true)
    }

    /// Its TOML files but the manifest, at any depth, each with its id.
    pub fn files(&self) -> Vec<(String, PathBuf)> {
        let is_content = |path: &PathBuf| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
                && !path.ends_with(MANIFEST)
                && storage::is_plain_file(path)
        };
        let paths = storage::walk(&self.path).flatten().map(|found| found.path).filter(is_content);
        paths.map(|path| (format!("{}/{}", self.id, id_of(&path)), path)).collect()
    }
}
