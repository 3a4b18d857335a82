//! Checking every file of a pack that has been unpacked.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::PackError;
use crate::content::{
    LevelFile, Library, LoadError, Manifest, NamedFile, PackFolder, Problems, Subject, count, files_named,
    kind_of_file, open_picture, printable, read_manifest,
};
use crate::storage;
use crate::workshop::check_as;

/// Checking stops at this many faulty files.
const MOST_FAULTY: usize = 10;
/// Of the files that are left out.
const MOST_NAMED: usize = 20;

/// What a sound pack holds.
#[derive(Debug)]
pub struct Contents {
    pub manifest: Manifest,
    files: BTreeMap<Library, BTreeSet<String>>,
    /// The report of its warnings.
    pub warnings: String,
    pub(super) left_out: Vec<String>,
}

pub fn load_manifest(file: &LevelFile) -> Result<Manifest, LoadError> {
    let mut problems = Problems::default();
    match read_manifest(file, &mut problems) {
        Some(manifest) if !problems.has_errors() => Ok(manifest),
        _ => Err(LoadError::Invalid(problems.report(&file.label, &file.text))),
    }
}

pub fn manifest_of(folder: &Path) -> Option<Manifest> {
    load_manifest(&LevelFile::open(&PackFolder::manifest_in(folder)).ok()?).ok()
}

impl Contents {
    /// Messages call the folder `label`.
    pub(super) fn check(folder: &Path, label: &str) -> Result<Self, PackError> {
        let relabel =
            |report: String| report.replace(&folder.display().to_string(), label.trim_end_matches(['/', '\\']));
        let manifest = LevelFile::open(&PackFolder::manifest_in(folder)).and_then(|file| load_manifest(&file));
        let manifest = manifest.map_err(|error| PackError::Invalid(relabel(error.to_string())))?;
        let mut contents = Self { manifest, files: BTreeMap::new(), warnings: String::new(), left_out: Vec::new() };
        let files = PackFolder::at(folder.into()).files();
        if files.is_empty() {
            return Err(PackError::Empty);
        }
        decode_pictures(files.iter().filter_map(|(_, path)| LevelFile::open(path).ok()));
        let mut faults = Vec::new();
        for (_, path) in &files {
            if let Err(error) = contents.add(path) {
                faults.push(format!("{error}\n"));
            }
            if faults.len() == MOST_FAULTY {
                break;
            }
        }
        if !faults.is_empty() {
            return Err(PackError::Invalid(relabel(faults.concat())));
        }
        contents.warnings = relabel(contents.warnings);
        Ok(contents)
    }

    fn add(&mut self, path: &Path) -> Result<(), LoadError> {
        let file = LevelFile::open(path)?;
        let kind = kind_of_file(&file.text);
        if !self.files.entry(kind).or_default().insert(storage::name_key(&file.id)) {
            let cause = format!("the pack has another {} called `{}`\n  hint: rename one", kind.noun(), file.id);
            return Err(LoadError::Invalid(format!("{}: error: {cause}", file.label)));
        }
        self.warnings += &check_as(kind, &file)?.warnings;
        Ok(())
    }

    /// How many files it has of each kind.
    pub fn counts(&self) -> impl Iterator<Item = (Library, usize)> {
        self.files.iter().map(|(&kind, ids)| (kind, ids.len()))
    }

    /// The names of the first few files that the game has no use for, and how many more there are.
    pub fn unused_files(&self) -> (Vec<String>, usize) {
        let names = self.left_out.iter().take(MOST_NAMED).map(|name| printable(name)).collect();
        (names, self.left_out.len().saturating_sub(MOST_NAMED))
    }

    /// A line that names the files that the game has no use for, or nothing.
    pub fn omissions(&self) -> String {
        let (mut names, more) = self.unused_files();
        if more > 0 {
            names.push(format!("and {more} more"));
        }
        if names.is_empty() { String::new() } else { format!("left out, as nothing uses them: {}\n", names.join(", ")) }
    }

    /// Such as "Deep Cuts 1.0: 3 levels, 1 operation".
    pub fn summary(&self) -> String {
        let counts: Vec<_> = self.counts().map(|(kind, number)| count(number, kind.noun())).collect();
        let title = format!("{} {}", self.manifest.name, self.manifest.version);
        format!("{}: {}", title.trim_end(), counts.join(", "))
    }
}

/// On every core, so that the checks that follow find them decoded.
fn decode_pictures(files: impl Iterator<Item = LevelFile>) {
    let mut pictures = BTreeSet::new();
    for file in files {
        for named in files_named(&file.text) {
            if let NamedFile::Picture(given, subject) = named
                && let Some(path) = file.folder().and_then(|folder| storage::inside(folder, &given))
            {
                pictures.insert((path, subject));
            }
        }
    }
    rayon::scope(|scope| {
        for (path, subject) in pictures {
            scope.spawn(move |_| decode_ahead(&path, subject));
        }
    });
}

/// The check of the file that names the picture opens it again, and reports any fault.
fn decode_ahead(path: &Path, subject: Subject) {
    let _reported_later = open_picture(path, subject);
}
