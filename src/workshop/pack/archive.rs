//! A pack's files to and from a zip. Every name and size is vetted before a byte is unpacked.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::selection::{Candidate, Selection, select};
use super::{Files, MOST_FILES, PackError};
use crate::content::{MANIFEST, PackFolder};
use crate::storage;

/// Folders, and files that are left out, have entries too.
const MOST_ENTRIES: usize = 10 * MOST_FILES;

pub fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

pub(super) fn is_pack(bytes: &[u8]) -> bool {
    Archive::open(bytes).is_ok_and(|archive| archive.root().is_ok())
}

fn damaged(error: impl ToString) -> PackError {
    PackError::Damaged(error.to_string())
}

/// A file of an archive that is not hidden.
pub(super) struct Entry {
    index: usize,
    pub name: String,
    pub bytes: u64,
    is_link: bool,
    /// Its name is not UTF-8, and was read as the zip format's oldest code page.
    is_guessed: bool,
}

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    pub entries: Vec<Entry>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, PackError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| {
            damaged(if bytes.starts_with(b"PK") {
                "it is no whole zip file. Was its download cut short?"
            } else {
                "it is no zip file. `derelict pack` makes one of a folder"
            })
        })?;
        if zip.len() > MOST_ENTRIES {
            return Err(PackError::TooMany);
        }
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            // Finder and Info-ZIP write UTF-8 without saying so.
            let text = str::from_utf8(entry.name_raw());
            let name = text.unwrap_or(entry.name()).replace('\\', "/");
            let has_drive = name.split('/').next().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
            if name.starts_with('/') || has_drive || name.split('/').any(|part| part == "..") {
                return Err(PackError::Outside(name));
            }
            let name = name.trim_start_matches("./").to_owned();
            if !entry.is_dir() && !name.split('/').any(storage::is_hidden) {
                entries.push(Entry {
                    index,
                    name,
                    bytes: entry.size(),
                    is_link: entry.is_symlink(),
                    is_guessed: text.is_err(),
                });
            }
        }
        Ok(Self { zip, entries })
    }

    /// What the pack's names begin with: the folder of the manifest that is nearest the top.
    fn root(&self) -> Result<String, PackError> {
        let names = self.entries.iter().map(|entry| entry.name.as_str());
        let mut manifests: Vec<_> = names.filter(|name| PackFolder::is_manifest(Path::new(name))).collect();
        let depth = |name: &str| name.matches('/').count();
        manifests.sort_by_key(|name| depth(name));
        match manifests[..] {
            [] => Err(PackError::NoManifest),
            [first, second, ..] if depth(first) == depth(second) => {
                Err(PackError::TwoPacks(first.into(), second.into()))
            }
            [first, ..] => Ok(first[..first.len() - MANIFEST.len()].into()),
        }
    }

    /// The first `most` bytes of one of its `entries`.
    pub fn read(&mut self, entry: usize, most: u64) -> Result<Vec<u8>, PackError> {
        let Entry { index, name, bytes: declared, .. } = &self.entries[entry];
        let mut bytes = Vec::new();
        let mut start = self.zip.by_index(*index).map_err(damaged)?.take(most.min(declared.saturating_add(1)));
        start.read_to_end(&mut bytes).map_err(|error| damaged(format!("{name}: {error}")))?;
        if bytes.len() as u64 != most.min(*declared) {
            return Err(damaged(format!("{name} is not the size that it claims")));
        }
        Ok(bytes)
    }
}

pub(super) fn unzip(bytes: &[u8]) -> Result<Selection, PackError> {
    let mut archive = Archive::open(bytes)?;
    let root = archive.root()?;
    let outside: Vec<_> = archive.entries.extract_if(.., |entry| !entry.name.starts_with(&root)).collect();
    let candidate =
        |entry: &Entry| Candidate { name: entry.name[root.len()..].into(), bytes: entry.bytes, is_link: entry.is_link };
    let candidates: Vec<_> = archive.entries.iter().map(candidate).collect();
    let mut selection = select(&candidates, |entry, most| archive.read(entry, most))?;

    // The guess stands if it gives Latin letters, and every file that is named is found.
    let is_latin =
        |name: &str| name.chars().all(|letter| letter.is_ascii() || (letter.is_alphabetic() && letter <= 'ÿ'));
    for (entry, Candidate { name, .. }) in archive.entries.iter().zip(&candidates) {
        let is_garbled = || !is_latin(name) && !selection.left_out.contains(name);
        if entry.is_guessed && !name.is_ascii() && (selection.lacks_a_file || is_garbled()) {
            return Err(PackError::Encoding);
        }
    }
    selection.left_out.extend(outside.into_iter().map(|entry| entry.name));
    Ok(selection)
}
