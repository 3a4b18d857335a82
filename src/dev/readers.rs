//! The readers of strangers' files, for the targets in fuzz/ to call. It is no part of the game.

use std::path::Path;

use crate::board::Square;
use crate::content::{LevelFile, Problems, Subject, decode_picture, read_manifest};
use crate::workshop::{self, Draft};

/// Reads the bytes as a level, an operation, a career and a manifest, and edits them as the editor would.
pub fn text(bytes: &[u8]) {
    let Ok(file) = LevelFile::decode(Path::new("sample.toml"), bytes) else { return };
    let file = LevelFile { path: None, ..file };
    accept_any(workshop::load(&file, &[]));
    accept_any(workshop::load_operation(&file));
    accept_any(read_manifest(&file, &mut Problems::default()));
    accept_any(workshop::load_career(&file));
    if let Some(mut draft) = Draft::parse(&file.text) {
        draft.paint(&[(Square::new(-1, -1), '#')]);
        assert!(Draft::parse(&draft.text()).is_some(), "an edit left the file unreadable");
    }
}

pub fn picture(bytes: &[u8]) {
    accept_any(decode_picture(bytes, Subject::Figure));
}

pub fn pack(bytes: &[u8]) {
    accept_any(workshop::check_pack(bytes));
}

/// Refusing a file is as right as reading it. Only a panic or a hang is a fault.
fn accept_any<T>(_answer: T) {}
