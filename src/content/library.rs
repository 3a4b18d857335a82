//! Finding a level, an operation or a campaign: a file, one of the user's, one of a pack, or one embedded in the binary.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::problem::suggest;
use super::{LevelFile, Library, LoadError, PackFolder, id_of, kind_of_file, printable};
use crate::storage;

/// Easiest first, and the tutorial last.
fn embedded(folder: &Dir, label: &str) -> Vec<LevelFile> {
    let read = |file: &include_dir::File| {
        let id = id_of(file.path());
        LevelFile::new(&id, &format!("{label}/{id}.toml"), &String::from_utf8_lossy(file.contents()))
    };
    let difficulty = |file: &LevelFile| file.text.parse::<toml::Table>().ok()?.get("difficulty")?.as_integer();
    let mut files: Vec<_> = folder.files().map(read).collect();
    files.sort_by_cached_key(|file| (file.is_tutorial(), difficulty(file), file.id.clone()));
    files
}

static LEVELS: LazyLock<Vec<LevelFile>> =
    LazyLock::new(|| embedded(&include_dir!("$CARGO_MANIFEST_DIR/levels"), "levels"));
static CAMPAIGNS: LazyLock<Vec<LevelFile>> =
    LazyLock::new(|| embedded(&include_dir!("$CARGO_MANIFEST_DIR/assets/campaigns"), "assets/campaigns"));
static OPERATIONS: LazyLock<Vec<LevelFile>> =
    LazyLock::new(|| embedded(&include_dir!("$CARGO_MANIFEST_DIR/assets/operations"), "assets/operations"));

static CAREERS: LazyLock<Vec<LevelFile>> =
    LazyLock::new(|| embedded(&include_dir!("$CARGO_MANIFEST_DIR/assets/careers"), "assets/careers"));

impl LevelFile {
    pub fn find(name: &str) -> Result<Self, LoadError> {
        Library::Levels.find(name)
    }
}

impl Library {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Levels => "level",
            Self::Operations => "operation",
            Self::Campaigns => "campaign",
            Self::Careers => "career",
        }
    }

    pub fn folder(self) -> Option<PathBuf> {
        Some(storage::home()?.join(format!("{}s", self.noun())))
    }

    pub fn shipped(self) -> &'static [LevelFile] {
        match self {
            Self::Levels => &LEVELS,
            Self::Operations => &OPERATIONS,
            Self::Campaigns => &CAMPAIGNS,
            Self::Careers => &CAREERS,
        }
    }

    /// Every file by id: the shipped ones, the user's, and then those of projects and packs.
    pub fn files(self) -> Vec<(String, Result<LevelFile, LoadError>)> {
        self.files_where(|_| true)
    }

    /// A user's file hides a shipped one of the same id, in any letter case. Only those that are `wanted` are read.
    fn files_where(self, wanted: impl Fn(&str) -> bool) -> Vec<(String, Result<LevelFile, LoadError>)> {
        let listed = self.folder().map_or(Vec::new(), |folder| storage::list(&folder, "toml"));
        let own: Vec<_> =
            listed.into_iter().map(|(path, _)| (id_of(&path), path)).filter(|(id, _)| wanted(id)).collect();
        let mut files = Vec::new();
        for file in self.shipped() {
            if wanted(&file.id) && !own.iter().any(|(id, _)| storage::is_same_name(id, &file.id)) {
                files.push((file.id.clone(), Ok(file.clone())));
            }
        }
        for (id, path) in own {
            let file = open_as(&id, &path);
            files.push((id, file));
        }
        for (id, path) in PackFolder::all().iter().flat_map(|pack| pack.files_where(&wanted)) {
            let file = open_as(&id, &path);
            let kind = file.as_ref().map_or(Self::Levels, |file| kind_of_file(&file.text));
            if kind == self {
                files.push((id, file));
            }
        }
        files
    }

    /// In any letter case and Unicode form, though an exact match comes first.
    pub fn by_id(self, name: &str) -> Option<Result<LevelFile, LoadError>> {
        let found = self.files_where(|id| storage::is_same_name(id, name));
        found.into_iter().min_by_key(|(id, _)| id != name).map(|(_, file)| file)
    }

    /// `name` is a file, else the id of one of the user's, else that of a shipped one.
    pub fn find(self, name: &str) -> Result<LevelFile, LoadError> {
        let path = storage::as_stored(Path::new(""), Path::new(name));
        if storage::is_readable(&path) {
            return LevelFile::open(&path);
        }
        if let Some(found) = self.by_id(name) {
            return found;
        }
        let ids: Vec<_> = self.files().into_iter().map(|(id, _)| id).collect();
        Err(LoadError::Unknown { name: printable(name), noun: self.noun(), hint: suggest(name, &ids) })
    }
}

fn open_as(id: &str, path: &Path) -> Result<LevelFile, LoadError> {
    Ok(LevelFile { id: id.into(), ..LevelFile::open(path)? })
}
