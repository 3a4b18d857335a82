//! A file of a designer's, as text.

use std::io;
use std::path::{Path, PathBuf};

use super::printable;
use crate::storage;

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

/// The text of a level, an operation or a campaign, with its line endings made plain.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub id: String,
    /// What to call the file in messages.
    pub label: String,
    pub text: String,
    /// `None` for one that is shipped or generated.
    pub path: Option<PathBuf>,
    /// It is read for a list, so neither it nor what it names has its pictures decoded.
    pub skips_pictures: bool,
}

impl LevelFile {
    pub fn new(id: &str, label: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { id: id.into(), label: label.into(), text, path: None, skips_pictures: false }
    }

    /// An empty file that is yet to be written.
    pub fn unwritten(path: &Path) -> Self {
        Self { path: Some(path.into()), ..Self::new(&id_of(path), &label_of(path), "") }
    }

    pub fn for_a_list(self) -> Self {
        Self { skips_pictures: true, ..self }
    }

    pub fn is_tutorial(&self) -> bool {
        self.id.starts_with("tutorial") && !self.id.contains('/')
    }

    /// Where the paths that it gives start from.
    pub fn folder(&self) -> Option<&Path> {
        self.path.as_deref().map(storage::folder_of)
    }

    pub fn open(path: &Path) -> Result<Self, LoadError> {
        let bytes = storage::read(path, LARGEST_FILE).map_err(|source| match source.kind() {
            io::ErrorKind::FileTooLarge => LoadError::TooLarge(label_of(path)),
            _ => LoadError::Unreadable { path: label_of(path), source },
        })?;
        Self::decode(path, &bytes)
    }

    /// From UTF-8, or from the UTF-16 with a byte-order mark that some Windows programs write.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self, LoadError> {
        let label = label_of(path);
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        if is_garbled {
            let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            let column = good.rsplit('\n').next().map_or(0, |last| last.chars().count()) + 1;
            return Err(LoadError::NotText { path: label, line: good.matches('\n').count() + 1, column });
        }
        Ok(Self { path: Some(path.into()), ..Self::new(&id_of(path), &label, &text) })
    }
}

fn label_of(path: &Path) -> String {
    printable(&path.display().to_string())
}

pub fn id_of(path: &Path) -> String {
    printable(&storage::composed(&path.file_stem().unwrap_or_default().to_string_lossy()))
}
