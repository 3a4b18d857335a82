//! JSON files that begin with their `format` and `kind`, and the folders that hold them.

use std::io;
use std::path::{Path, PathBuf};
use web_time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::one;
use crate::storage::{self, LARGEST, UserFile, WriteError};

/// The format that a kind of file is written in, and the newest that can be read.
fn format_of(kind: &str) -> u64 {
    match kind {
        "campaign" => 3,
        "battle" | "career" => 2,
        _ => 1,
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("{} is damaged: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} is format {format}, from a newer version of the game. This one reads format {newest}", path.display())]
    Newer { path: PathBuf, format: u64, newest: u64 },
    #[error("{} holds {}, not {}", path.display(), one(found), one(wanted))]
    WrongKind { path: PathBuf, found: String, wanted: &'static str },
    #[error("{} is a Tiled map, not a save: make a level of it with `derelict import`", .0.display())]
    TiledMap(PathBuf),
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
    format: Option<u64>,
    /// A newer format need not have one.
    kind: Option<String>,
    /// Only a Tiled map has this.
    tilewidth: Option<u64>,
}

pub fn encode<T: Serialize>(kind: &str, contents: &T) -> Vec<u8> {
    json(&Envelope { format: format_of(kind), kind, contents })
}

pub fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("every key of what is saved is text")
}

/// The file at `path`, to be written as this `kind`. It is refused if it holds anything else.
pub fn claim(path: &Path, kind: &'static str) -> Result<UserFile, SaveError> {
    Ok(UserFile::replacing(path, &format!("a saved {kind}"), |bytes| labelled(path, bytes, kind).is_ok())?)
}

/// The format and the JSON, once its label has been checked.
fn labelled<'a>(
    path: &Path,
    bytes: &'a [u8],
    wanted: &'static str,
) -> Result<(u64, std::borrow::Cow<'a, str>), SaveError> {
    let damaged = |cause: &str| SaveError::Damaged { path: path.into(), cause: cause.into() };
    let (json, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let label: Label = serde_json::from_str(&json).map_err(|error| damaged(&error.to_string()))?;
    let newest = format_of(wanted).max(label.kind.as_deref().map_or(0, format_of));
    match label {
        Label { tilewidth: Some(_), .. } => Err(SaveError::TiledMap(path.into())),
        Label { format: None, .. } => Err(damaged("it has no `format`")),
        Label { format: Some(format), .. } if format > newest => {
            Err(SaveError::Newer { path: path.into(), format, newest })
        }
        Label { kind: None, .. } => Err(damaged("it has no `kind`")),
        Label { kind: Some(found), .. } if found != wanted => {
            Err(SaveError::WrongKind { path: path.into(), found, wanted })
        }
        _ if is_garbled => Err(damaged("it is not UTF-8 text")),
        Label { format: Some(format), .. } => Ok((format, json)),
    }
}

pub fn decode<T: DeserializeOwned>(path: &Path, bytes: &[u8], kind: &'static str) -> Result<T, SaveError> {
    serde_json::from_str(&labelled(path, bytes, kind)?.1)
        .map_err(|error| SaveError::Damaged { path: path.into(), cause: error.to_string() })
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, SaveError> {
    storage::read(path, LARGEST).map_err(|source| SaveError::Read { path: path.into(), source })
}

/// What a file says that it holds. Empty if it does not say.
pub fn kind_of(path: &Path) -> Result<String, SaveError> {
    match labelled(path, &bytes_of(path)?, "") {
        Err(SaveError::WrongKind { found, .. }) => Ok(found),
        other => other.map(|_| String::new()),
    }
}

pub fn read<T: DeserializeOwned>(path: &Path, kind: &'static str) -> Result<T, SaveError> {
    decode(path, &bytes_of(path)?, kind)
}

/// For a battle or a campaign, which the rules will trust. `migrate` reads and vets one of format 1.
pub fn read_vetted<T: DeserializeOwned>(
    path: &Path,
    kind: &'static str,
    audit: fn(&T) -> Result<(), String>,
    migrate: fn(&str) -> Result<T, String>,
) -> Result<T, SaveError> {
    let bytes = bytes_of(path)?;
    let read = match labelled(path, &bytes, kind)? {
        (..=1, json) => migrate(&json),
        (_, json) => {
            serde_json::from_str(&json).map_err(|error| error.to_string()).and_then(|save| audit(&save).map(|()| save))
        }
    };
    read.map_err(|cause| SaveError::Damaged { path: path.into(), cause })
}

/// A folder of the user's files.
#[derive(Clone, Copy)]
pub enum UserFolder {
    Saves,
    Rosters,
    /// The editor's unsaved work.
    Drafts,
    /// The keys to the seats of games online.
    Online,
}

impl UserFolder {
    pub fn folder(self) -> Result<PathBuf, SaveError> {
        let name = match self {
            Self::Saves => "saves",
            Self::Rosters => "rosters",
            Self::Drafts => "drafts",
            Self::Online => "online",
        };
        Ok(storage::home().ok_or(SaveError::NoHome)?.join(name))
    }

    /// A new file called `name`, less what a file name cannot hold, and numbered so as to replace nothing.
    pub fn create(self, name: &str) -> Result<UserFile, SaveError> {
        let path = self.folder()?.join(format!("{}.json", Self::stem_for(name)));
        Ok(UserFile::create(&storage::unused_path(&path)))
    }

    /// How the name of a file that is created for `name` begins.
    pub fn stem_for(name: &str) -> String {
        let stem: String =
            name.chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).take(48).collect();
        stem.to_lowercase()
    }

    /// Under its own name, or the like of it.
    pub fn copy_in(self, path: &Path) -> Result<(), SaveError> {
        Ok(self.create(&path.file_stem().unwrap_or_default().to_string_lossy())?.write(&bytes_of(path)?)?)
    }

    /// Every file on it, with when it was written, newest first.
    pub fn files(self) -> Vec<(PathBuf, SystemTime)> {
        let mut files = self.folder().map_or(Vec::new(), |folder| storage::list(&folder, "json"));
        files.sort_by_key(|&(_, written)| std::cmp::Reverse(written));
        files
    }
}
