//! Finding a level or a campaign: a file, one of the user's, or one embedded in the binary.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::printable;
use super::problem::suggest;
use crate::storage;

/// Where files of one kind are kept: in the binary, and in a folder of the user's.
#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    Levels,
    Campaigns,
}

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

/// In mebibytes.
pub const LARGEST_FILE: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{name}: error: there is no such file or {noun}\n  hint: {hint}")]
    Unknown { name: String, noun: &'static str, hint: String },
    #[error("{path}: error: cannot read it: {source}")]
    Unreadable { path: String, source: io::Error },
    #[error("{0}:1:1: error: the file is over the limit of 1 MiB")]
    TooLarge(String),
    #[error("{path}:{line}:{column}: error: this is not UTF-8 text\n  hint: save the file as UTF-8")]
    NotText { path: String, line: usize, column: usize },
    /// The report of every problem in the file.
    #[error("{}", .0.trim_end())]
    Invalid(String),
}

/// The text of a level or a campaign, with its line endings made plain.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub id: String,
    /// What to call the file in messages.
    pub label: String,
    pub text: String,
    /// `None` for one that is shipped or generated.
    pub path: Option<PathBuf>,
}

impl LevelFile {
    pub fn new(id: &str, label: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { id: id.into(), label: label.into(), text, path: None }
    }

    /// An empty file that is yet to be written.
    pub fn unwritten(path: &Path) -> Self {
        Self { path: Some(path.into()), ..Self::new(&id_of(path), &printable(&path.display().to_string()), "") }
    }

    pub fn is_tutorial(&self) -> bool {
        self.id.starts_with("tutorial")
    }

    pub fn find(name: &str) -> Result<Self, LoadError> {
        Library::Levels.find(name)
    }

    pub fn open(path: &Path) -> Result<Self, LoadError> {
        let label = printable(&path.display().to_string());
        let bytes = storage::read(path, LARGEST_FILE).map_err(|source| match source.kind() {
            io::ErrorKind::FileTooLarge => LoadError::TooLarge(label.clone()),
            _ => LoadError::Unreadable { path: label.clone(), source },
        })?;
        Self::decode(path, &bytes)
    }

    /// From UTF-8, or from the UTF-16 with a byte-order mark that some Windows programs write.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self, LoadError> {
        let label = printable(&path.display().to_string());
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        if is_garbled {
            let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            let column = good.rsplit('\n').next().map_or(0, |last| last.chars().count()) + 1;
            return Err(LoadError::NotText { path: label, line: good.matches('\n').count() + 1, column });
        }
        Ok(Self { path: Some(path.into()), ..Self::new(&id_of(path), &label, &text) })
    }
}

fn id_of(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

impl Library {
    fn noun(self) -> &'static str {
        if self == Self::Levels { "level" } else { "campaign" }
    }

    pub fn folder(self) -> Option<PathBuf> {
        Some(storage::home()?.join(format!("{}s", self.noun())))
    }

    pub fn shipped(self) -> &'static [LevelFile] {
        if self == Self::Levels { &LEVELS } else { &CAMPAIGNS }
    }

    /// Every file by id, the shipped ones first. A user's file hides a shipped one of the same id, in any letter case.
    pub fn files(self) -> Vec<(String, Result<LevelFile, LoadError>)> {
        let files = self.folder().map_or(Vec::new(), |folder| storage::list(&folder, "toml"));
        let paths: Vec<_> = files.into_iter().map(|(path, _)| path).collect();
        let is_hidden = |file: &LevelFile| paths.iter().any(|path| id_of(path).eq_ignore_ascii_case(&file.id));
        let shipped = self.shipped().iter().filter(|file| !is_hidden(file));
        shipped
            .map(|file| (file.id.clone(), Ok(file.clone())))
            .chain(paths.iter().map(|path| (id_of(path), LevelFile::open(path))))
            .collect()
    }

    /// `name` is a file, else the id of one of the user's, else that of a shipped one.
    pub fn find(self, name: &str) -> Result<LevelFile, LoadError> {
        let path = Path::new(name);
        if storage::is_readable(path) {
            return LevelFile::open(path);
        }
        let mut files = self.files();
        let in_any_case = files.iter().position(|(id, _)| id.to_lowercase() == name.to_lowercase());
        match files.iter().position(|(id, _)| id == name).or(in_any_case) {
            Some(found) => files.swap_remove(found).1,
            None => {
                let ids: Vec<_> = files.into_iter().map(|(id, _)| id).collect();
                Err(LoadError::Unknown { name: printable(name), noun: self.noun(), hint: suggest(name, &ids) })
            }
        }
    }
}
