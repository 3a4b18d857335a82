//! All of the user's files as one archive, and back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::archive::Archive;
use super::{Files, PackError};
use crate::storage::{self, LARGEST, UserFile};

/// An archive that has this file is a backup, and no pack.
const MARKER: &str = "derelict-backup.txt";

/// In mebibytes, unpacked.
const LARGEST_BACKUP: u64 = 1024;

#[cfg(any(test, target_family = "wasm"))]
pub fn back_up(home: &Path) -> Result<Vec<u8>, PackError> {
    let about = "All your Derelict files. To take them back, open this archive under Saves in the game.\n";
    let mut files = vec![(MARKER.to_owned(), about.into())];
    for found in storage::walk(home) {
        let found = found?;
        if !found.is_link {
            files.push((found.name, storage::read(&found.path, LARGEST)?));
        }
    }
    Ok(super::archive::zip(&files)?)
}

pub struct Restored {
    /// How many files the user's folder lacked.
    pub added: usize,
    /// Those at its top, such as the settings, which are to be merged with what is there.
    pub to_merge: Files,
}

/// Puts a backup's files in `home`, and replaces nothing: one that differs from its namesake is kept beside it.
/// `None` if the archive is no backup.
pub fn restore(bytes: &[u8], home: &Path) -> Result<Option<Restored>, PackError> {
    let Some(files) = unpack(bytes)? else { return Ok(None) };
    // Each file or folder directly within `saves`, `packs` and the like is put back as a whole.
    let mut units = BTreeMap::<String, Files>::new();
    let mut restored = Restored { added: 0, to_merge: Files::new() };
    for (name, bytes) in files {
        let Some((folder, rest)) = name.split_once('/') else {
            restored.to_merge.push((name, bytes));
            continue;
        };
        let (unit, below) = rest.split_once('/').unwrap_or((rest, ""));
        units.entry(format!("{folder}/{unit}")).or_default().push((below.into(), bytes));
    }
    let mut places = BTreeMap::new();
    for (unit, files) in units {
        let Some(place) = place_for(&unit, &files, home, &places) else { continue };
        for (below, bytes) in &files {
            let path = within(&place, below);
            if !storage::is_taken(&path) {
                UserFile::create(&path).write(bytes)?;
                restored.added += 1;
            }
        }
        places.insert(unit, place);
    }
    Ok(Some(restored))
}

/// A campaign's replays follow its save, which is among the `earlier`, and a pack is never installed twice.
fn place_for(unit: &str, files: &Files, home: &Path, earlier: &BTreeMap<String, PathBuf>) -> Option<PathBuf> {
    if let Some(save) = unit.strip_suffix(".replays").and_then(|stem| earlier.get(&format!("{stem}.json"))) {
        return Some(save.with_extension("replays"));
    }
    let wanted = home.join(unit);
    if unit.starts_with("packs/") && storage::is_taken(&wanted) {
        return None;
    }
    let is_already_there = files.iter().all(|(below, bytes)| storage::holds(&within(&wanted, below), bytes));
    Some(if is_already_there { wanted } else { storage::unused_path(&wanted) })
}

/// `below` is empty for a unit that is one file.
fn within(place: &Path, below: &str) -> PathBuf {
    if below.is_empty() { place.to_owned() } else { place.join(below) }
}

/// Each file by its path from the user's folder.
fn unpack(bytes: &[u8]) -> Result<Option<Files>, PackError> {
    let mut archive = Archive::open(bytes)?;
    if archive.entries.extract_if(.., |entry| entry.name == MARKER).count() == 0 {
        return Ok(None);
    }
    let size = archive.entries.iter().fold(0, |sum, entry| entry.bytes.saturating_add(sum));
    if size > LARGEST_BACKUP << 20 || archive.entries.iter().any(|entry| entry.bytes > LARGEST << 20) {
        return Err(PackError::Damaged("it unpacks to more than any backup does".into()));
    }
    let mut files = Files::new();
    for index in 0..archive.entries.len() {
        let name = &archive.entries[index].name;
        let name = storage::plain_path(name).ok_or_else(|| PackError::Outside(name.clone()))?;
        files.push((name, archive.read(index, u64::MAX)?));
    }
    Ok(Some(files))
}
