//! A pack's files to and from a zip. Every name and size is vetted before a byte is unpacked.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Files, MOST_FILES, PackError, belongs, check_limits};
use crate::content::MANIFEST;

/// In bytes: of one part of a path, and of the whole.
const LONGEST_PART: usize = 200;
const LONGEST_NAME: usize = 400;

pub(super) fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

pub(super) fn is_pack(bytes: &[u8]) -> bool {
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|archive| archive.index_for_name(MANIFEST).is_some())
}

fn damaged(error: impl ToString) -> PackError {
    PackError::Damaged(error.to_string())
}

pub(super) fn unzip(bytes: &[u8]) -> Result<Files, PackError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| {
        damaged(if bytes.starts_with(b"PK") {
            "it is no whole zip file. Was its download cut short?"
        } else {
            "it is no zip file. `derelict pack` makes one of a folder"
        })
    })?;
    // Folders have entries too.
    if archive.len() > 4 * MOST_FILES {
        return Err(PackError::TooMany);
    }
    let (mut entries, mut size) = (Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let name = entry.name().replace('\\', "/");
        if name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..") {
            return Err(PackError::Outside(entry.name().into()));
        } else if entry.is_symlink() {
            return Err(PackError::Link(name));
        } else if !entry.is_dir() {
            size = size.saturating_add(entry.size());
            entries.push((index, name.trim_start_matches("./").to_owned()));
            check_limits(entries.len(), size)?;
        }
    }
    entries.retain(|(_, name)| belongs(name));
    let root = root_of(entries.iter().map(|(_, name)| name.as_str())).ok_or(PackError::NoManifest)?;
    check_names(entries.iter().map(|(_, name)| name.as_str()))?;
    let unpack = |(index, name): (usize, String)| {
        let (entry, mut bytes) = (archive.by_index(index).map_err(damaged)?, Vec::new());
        let declared = entry.size();
        entry.take(declared + 1).read_to_end(&mut bytes).map_err(|error| damaged(format!("{name}: {error}")))?;
        match bytes.len() as u64 == declared {
            true => Ok((name[root.len()..].to_owned(), bytes)),
            false => Err(damaged(format!("{name} is not the size that it claims"))),
        }
    };
    entries.into_iter().map(unpack).collect()
}

/// What every name begins with, up to the manifest: nothing, or the one folder that was zipped whole.
fn root_of<'a>(mut names: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    let roots = names.clone().filter_map(|name| name.strip_suffix(MANIFEST));
    let root = roots.filter(|root| root.is_empty() || root.ends_with('/')).min_by_key(|root| root.len())?;
    names.all(|name| name.starts_with(root)).then(|| root.into())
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

/// A pack is the same on every system, so no two names may differ only in letter case.
pub(super) fn check_names<'a>(mut names: impl Iterator<Item = &'a str>) -> Result<(), PackError> {
    let mut seen = BTreeSet::new();
    names.try_for_each(|name| match name.len() <= LONGEST_NAME && name.split('/').all(is_portable) {
        false => Err(PackError::BadName(name.into())),
        true if !seen.insert(name.to_lowercase()) => Err(PackError::Twice(name.into())),
        true => Ok(()),
    })
}
