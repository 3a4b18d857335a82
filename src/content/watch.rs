//! Noticing that a level's file has been saved.

use std::path::{Path, PathBuf};

use super::LevelFile;

/// It compares contents, so it misses no save however quick, and however the program went about writing it.
#[derive(Clone, Debug)]
pub struct Watch {
    path: PathBuf,
    last: Result<LevelFile, String>,
}

impl Watch {
    /// From the file as it is now.
    pub fn new(path: &Path) -> Self {
        Self { path: path.into(), last: read(path) }
    }

    /// From the file as it was, so that the first look finds any change since.
    pub fn since(path: &Path, text: &str) -> Self {
        Self { path: path.into(), last: Ok(LevelFile { text: text.into(), ..LevelFile::unwritten(path) }) }
    }

    /// Whether these bytes are what the file held at the last look.
    pub fn has_seen(&self, bytes: &[u8]) -> bool {
        LevelFile::decode(&self.path, bytes).map_err(|error| error.to_string()) == self.last
    }

    /// The file, or why it cannot be read, if that has changed since the last look.
    pub fn poll(&mut self) -> Option<Result<LevelFile, String>> {
        let now = read(&self.path);
        if now == self.last {
            return None;
        }
        self.last.clone_from(&now);
        Some(now)
    }
}

fn read(path: &Path) -> Result<LevelFile, String> {
    LevelFile::open(path).map_err(|error| error.to_string())
}
