//! The one answer to "does it belong in a pack": the game's own files, the files that they name, and a README or a
//! licence at the top. Nothing else is read, packed or installed, so nothing else can leak or be a cause to refuse.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::{Files, LARGEST, MOST_FILES, PackError};
use crate::content::{LARGEST_FILE, MANIFEST, NamedFile, PackFolder, files_named, is_for_the_game, is_toml};
use crate::storage::{self, name_key};

/// In bytes: of one part of a path, and of the whole.
const LONGEST_PART: usize = 200;
const LONGEST_NAME: usize = 400;

/// A file of a folder or an archive.
pub(super) struct Candidate {
    /// From the pack's top, with `/` between the parts.
    pub name: String,
    pub bytes: u64,
    pub is_link: bool,
}

pub(super) struct Selection {
    pub files: Files,
    pub left_out: Vec<String>,
    /// Whether one of its files gives a path that leads to none.
    pub lacks_a_file: bool,
}

/// `read` gives a candidate's first so many bytes.
pub(super) fn select(
    candidates: &[Candidate],
    mut read: impl FnMut(usize, u64) -> Result<Vec<u8>, PackError>,
) -> Result<Selection, PackError> {
    let mut chosen = BTreeSet::new();
    let mut named = Vec::new();
    let mut looked_at = 0;
    for (index, candidate) in candidates.iter().enumerate() {
        let path = Path::new(&candidate.name);
        if is_toml(path) && !PackFolder::is_manifest(path) {
            refuse_a_link(candidate)?;
            let start = read(index, LARGEST_FILE << 20)?;
            looked_at += start.len() as u64;
            check_size(looked_at)?;
            if is_for_the_game(&start) {
                chosen.insert(index);
                named.extend(paths_named(&candidate.name, &start));
            }
        } else if is_for_the_top(&candidate.name) {
            chosen.insert(index);
        }
    }

    let by_key: BTreeMap<_, _> = (0..).zip(candidates).map(|(index, one)| (name_key(&one.name), index)).collect();
    let mut lacks_a_file = false;
    for path in named {
        if let Some(&index) = by_key.get(&name_key(&path)) {
            chosen.insert(index);
        } else if Path::new(&path).extension().is_some() {
            lacks_a_file = true;
        }
    }

    let keys: BTreeSet<_> = chosen.iter().map(|&index| name_key(&candidates[index].name)).collect();
    let (kept, left_out): (Vec<_>, Vec<_>) =
        candidates.iter().enumerate().partition(|(_, one)| keys.contains(&name_key(&one.name)));
    if kept.len() > MOST_FILES {
        return Err(PackError::TooMany);
    }
    check_size(kept.iter().fold(0, |sum, (_, one)| one.bytes.saturating_add(sum)))?;
    check_names(kept.iter().map(|&(_, one)| one))?;
    let mut files = Files::new();
    for (index, candidate) in kept {
        let name = if candidate.name.eq_ignore_ascii_case(MANIFEST) { MANIFEST } else { &candidate.name };
        files.push((storage::composed(name), read(index, LARGEST << 20)?));
    }
    Ok(Selection { files, left_out: left_out.into_iter().map(|(_, one)| one.name.clone()).collect(), lacks_a_file })
}

/// The manifest, or a README or a licence as plain text.
fn is_for_the_top(name: &str) -> bool {
    let name = name.to_lowercase();
    let stem = name.strip_suffix(".md").or(name.strip_suffix(".txt")).unwrap_or(&name);
    let is_licence = |word| stem == word || stem.strip_prefix(word).is_some_and(|rest| rest.starts_with('-'));
    let is_notice =
        stem == "readme" || (["licence", "license", "copying"].into_iter().any(is_licence) && !stem.contains('.'));
    name == MANIFEST || (is_notice && !name.contains('/'))
}

/// From the pack's top. One that leads outside is left for the check to report.
fn paths_named(file: &str, bytes: &[u8]) -> Vec<String> {
    let folder = file.rsplit_once('/').map_or(".", |(folder, _)| folder);
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let path = |(NamedFile::Picture(given, _) | NamedFile::Playable(given, _))| {
        storage::plain_path(&format!("{folder}/{given}"))
    };
    files_named(&text).into_iter().filter_map(path).collect()
}

fn check_size(bytes: u64) -> Result<(), PackError> {
    if bytes > LARGEST << 20 { Err(PackError::TooLarge) } else { Ok(()) }
}

fn refuse_a_link(candidate: &Candidate) -> Result<(), PackError> {
    if candidate.is_link { Err(PackError::Link(candidate.name.clone())) } else { Ok(()) }
}

/// Whether a file may be called this on every system.
pub(super) fn is_portable(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port =
        stem.len() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem.ends_with(char::is_numeric);
    (1..=LONGEST_PART).contains(&part.len())
        && !part.ends_with(['.', ' '])
        && !part.contains(|letter: char| letter.is_control() || r#"<>:"|?*\"#.contains(letter))
        && !is_port
        && !["con", "prn", "aux", "nul"].contains(&stem.as_str())
}

/// A pack is the same on every system, so no two names may differ only in letter case or Unicode form.
fn check_names<'a>(candidates: impl Iterator<Item = &'a Candidate>) -> Result<(), PackError> {
    let mut seen = BTreeSet::new();
    for candidate in candidates {
        let name = &candidate.name;
        refuse_a_link(candidate)?;
        if name.len() > LONGEST_NAME || !name.split('/').all(is_portable) {
            return Err(PackError::BadName(name.clone()));
        }
        if !seen.insert(name_key(name)) {
            return Err(PackError::Twice(name.clone()));
        }
    }
    Ok(())
}
