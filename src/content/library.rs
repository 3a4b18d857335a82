//! Finding a level or a campaign: a file, one of the user's, or one embedded in the binary.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::problem::suggest;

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

pub const MAX_BYTES: u64 = 1 << 20;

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
        Self { path: Some(path.into()), ..Self::new(&id_of(path), &path.display().to_string(), "") }
    }

    pub fn is_tutorial(&self) -> bool {
        self.id.starts_with("tutorial")
    }

    pub fn find(name: &str) -> Result<Self, LoadError> {
        Library::Levels.find(name)
    }

    pub fn open(path: &Path) -> Result<Self, LoadError> {
        let label = path.display().to_string();
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|source| LoadError::Unreadable { path: label.clone(), source })? as u64 > MAX_BYTES {
            return Err(LoadError::TooLarge(label));
        }
        Ok(Self { path: Some(path.into()), ..Self::new(&id_of(path), &label, &decode(&bytes, &label)?) })
    }
}

/// UTF-8, or the UTF-16 with a byte-order mark that some Windows programs write.
fn decode(bytes: &[u8], path: &str) -> Result<String, LoadError> {
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, ..] => Ok(wide(u16::from_le_bytes)),
        [0xfe, 0xff, ..] => Ok(wide(u16::from_be_bytes)),
        _ => str::from_utf8(bytes).map(String::from).map_err(|error| {
            let good = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
            let column = good.rsplit('\n').next().map_or(0, |last| last.chars().count()) + 1;
            LoadError::NotText { path: path.into(), line: good.matches('\n').count() + 1, column }
        }),
    }
}

fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Where a user's own files live: `DERELICT_HOME`, else the platform's data folder.
pub fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("DERELICT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "derelict")?.data_dir().into()))
}

impl Library {
    fn noun(self) -> &'static str {
        if self == Self::Levels { "level" } else { "campaign" }
    }

    pub fn folder(self) -> Option<PathBuf> {
        Some(home()?.join(format!("{}s", self.noun())))
    }

    pub fn shipped(self) -> &'static [LevelFile] {
        if self == Self::Levels { &LEVELS } else { &CAMPAIGNS }
    }

    /// Every file by id, the shipped ones first. A user's file hides a shipped one of the same id.
    pub fn files(self) -> Vec<(String, Result<LevelFile, LoadError>)> {
        let folder = self.folder().and_then(|folder| fs::read_dir(folder).ok());
        let mut paths: Vec<_> = folder.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| {
            path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        });
        paths.sort();
        let shipped = self.shipped().iter().filter(|file| paths.iter().all(|path| id_of(path) != file.id));
        shipped
            .map(|file| (file.id.clone(), Ok(file.clone())))
            .chain(paths.iter().map(|path| (id_of(path), LevelFile::open(path))))
            .collect()
    }

    /// `name` is a file, else the id of one of the user's, else that of a shipped one.
    pub fn find(self, name: &str) -> Result<LevelFile, LoadError> {
        let path = Path::new(name);
        if path.exists() && !path.is_dir() {
            return LevelFile::open(path);
        }
        let mut files = self.files();
        match files.iter().position(|(id, _)| id.eq_ignore_ascii_case(name)) {
            Some(found) => files.swap_remove(found).1,
            None => {
                let ids: Vec<_> = files.into_iter().map(|(id, _)| id).collect();
                Err(LoadError::Unknown { name: name.into(), noun: self.noun(), hint: suggest(name, &ids) })
            }
        }
    }
}
