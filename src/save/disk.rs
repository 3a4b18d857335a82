//! JSON files that begin with their `format` and `kind`, and the folders that hold them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::home;

const FORMAT: u64 = 1;
const MAX_BYTES: u64 = 256 << 20;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("cannot write {}: {source}. Any earlier file there is untouched", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error("{} is damaged: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} is format {format}, from a newer version of the game. This one reads format {FORMAT}", path.display())]
    Newer { path: PathBuf, format: u64 },
    #[error("{} holds a {found}, not a {wanted}", path.display())]
    WrongKind { path: PathBuf, found: String, wanted: &'static str },
    #[error("there is no folder for your files: set DERELICT_HOME")]
    NoHome,
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: u64,
    kind: &'a str,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Label {
    format: u64,
    /// A newer format need not have one.
    kind: Option<String>,
}

pub(super) fn write<T: Serialize>(path: &Path, kind: &str, contents: &T) -> Result<(), SaveError> {
    let json = serde_json::to_vec(&Envelope { format: FORMAT, kind, contents });
    write_whole(path, &json.map_err(|error| SaveError::Write { path: path.into(), source: error.into() })?)
}

/// Writes beside `path` and then renames, so that a crash or a full disk leaves the earlier file whole.
/// The new file keeps the earlier one's permissions, and a link stays a link.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let attempt = || -> io::Result<()> {
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.write_all(bytes)?;
        if let Ok(earlier) = fs::metadata(&path) {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    };
    attempt().map_err(|source| SaveError::Write { path: path.into(), source })
}

pub(super) fn read<T: DeserializeOwned>(path: &Path, wanted: &'static str) -> Result<T, SaveError> {
    let mut bytes = Vec::new();
    let opened = File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
    opened.map_err(|source| SaveError::Read { path: path.into(), source })?;
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let damaged = |error: serde_json::Error| SaveError::Damaged { path: path.into(), cause: error.to_string() };
    match serde_json::from_slice(json).map_err(damaged)? {
        Label { format, .. } if format > FORMAT => Err(SaveError::Newer { path: path.into(), format }),
        Label { kind: None, .. } => Err(SaveError::Damaged { path: path.into(), cause: "it has no `kind`".into() }),
        Label { kind: Some(kind), .. } if kind != wanted => {
            Err(SaveError::WrongKind { path: path.into(), found: kind, wanted })
        }
        Label { .. } => serde_json::from_slice(json).map_err(damaged),
    }
}

/// A folder of the user's files.
#[derive(Clone, Copy)]
pub enum Shelf {
    Saves,
    Rosters,
}

impl Shelf {
    fn folder(self) -> Result<PathBuf, SaveError> {
        let name = match self {
            Self::Saves => "saves",
            Self::Rosters => "rosters",
        };
        Ok(home().ok_or(SaveError::NoHome)?.join(name))
    }

    /// The path for a file called `name`, less what a file name cannot hold.
    pub fn path(self, name: &str) -> Result<PathBuf, SaveError> {
        let stem: String =
            name.chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).take(48).collect();
        Ok(self.folder()?.join(format!("{}.json", stem.to_lowercase())))
    }

    /// As `path`, but numbered so as not to replace anything.
    pub fn unused_path(self, name: &str) -> Result<PathBuf, SaveError> {
        let first = self.path(name)?;
        let stem = first.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let numbered = (2..).map(|number| first.with_file_name(format!("{stem}-{number}.json")));
        Ok(std::iter::once(first.clone()).chain(numbered).find(|path| !path.exists()).unwrap_or(first.clone()))
    }

    /// Every file on it, with when it was written, newest first.
    pub fn files(self) -> Vec<(PathBuf, SystemTime)> {
        let entries = self.folder().ok().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)));
        let mut files: Vec<_> =
            dated.filter(|(path, _)| path.extension().is_some_and(|ending| ending == "json")).collect();
        files.sort_by(|(path, time), (other_path, other_time)| (other_time, path).cmp(&(time, other_path)));
        files
    }
}
