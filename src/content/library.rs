//! Finding a level: a file, a user's level, or one embedded in the binary.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::problem::suggest;

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

const MAX_BYTES: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{name}: error: there is no such file or level\n  hint: {hint}")]
    Unknown { name: String, hint: String },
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

/// The text of a level, with its line endings made plain.
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub id: String,
    /// What to call the file in messages.
    pub label: String,
    pub text: String,
}

impl LevelFile {
    pub fn new(id: &str, label: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { id: id.into(), label: label.into(), text }
    }

    /// `name` is a file, else the id of a user's level, else that of a shipped one.
    pub fn find(name: &str) -> Result<Self, LoadError> {
        let path = Path::new(name);
        if path.exists() && !path.is_dir() {
            return Self::open(path);
        }
        let mut levels = shipped_and_user_levels();
        match levels.iter().position(|(id, _)| id.eq_ignore_ascii_case(name)) {
            Some(found) => levels.swap_remove(found).1,
            None => {
                let ids: Vec<_> = levels.into_iter().map(|(id, _)| id).collect();
                Err(LoadError::Unknown { name: name.into(), hint: suggest(name, &ids) })
            }
        }
    }

    fn open(path: &Path) -> Result<Self, LoadError> {
        let label = path.display().to_string();
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|source| LoadError::Unreadable { path: label.clone(), source })? as u64 > MAX_BYTES {
            return Err(LoadError::TooLarge(label));
        }
        Ok(Self::new(&id_of(path), &label, &decode(&bytes, &label)?))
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

/// Every level by id, the shipped ones first. A user's level hides a shipped one of the same id.
pub fn shipped_and_user_levels() -> Vec<(String, Result<LevelFile, LoadError>)> {
    let folder = home().and_then(|home| fs::read_dir(home.join("levels")).ok());
    let mut paths: Vec<_> = folder.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")));
    paths.sort();
    let mut shipped: Vec<_> = SHIPPED.files().map(|file| (id_of(file.path()), file)).collect();
    shipped.retain(|(id, _)| paths.iter().all(|path| id_of(path) != *id));
    // The level to start with heads the list.
    shipped.sort_by_key(|(id, _)| (id != "first-contact", id.clone()));
    let shipped = shipped.into_iter().map(|(id, file)| {
        let level = LevelFile::new(&id, &format!("levels/{id}.toml"), &String::from_utf8_lossy(file.contents()));
        (id, Ok(level))
    });
    shipped.chain(paths.iter().map(|path| (id_of(path), LevelFile::open(path)))).collect()
}
