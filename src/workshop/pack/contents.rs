//! Checking every file of a pack that has been unpacked.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::PackError;
use crate::content::{
    LevelFile, Library, LoadError, MANIFEST, Manifest, PackFolder, Problems, count, kind_of_file, open_picture,
    read_manifest,
};
use crate::storage;
use crate::workshop::{load, load_campaign, load_career, load_operation};

/// Checking stops at this many faulty files.
const MOST_FAULTY: usize = 10;

/// What a sound pack holds.
#[derive(Debug)]
pub struct Contents {
    pub manifest: Manifest,
    files: BTreeMap<Library, BTreeSet<String>>,
    /// The report of its warnings.
    pub warnings: String,
}

fn load_manifest(file: &LevelFile) -> Result<Manifest, LoadError> {
    let mut problems = Problems::default();
    let manifest = read_manifest(file, &mut problems).filter(|_| !problems.has_errors());
    manifest.ok_or_else(|| LoadError::Invalid(problems.report(&file.label, &file.text)))
}

pub fn manifest_of(folder: &Path) -> Option<Manifest> {
    load_manifest(&LevelFile::open(&folder.join(MANIFEST)).ok()?).ok()
}

impl Contents {
    /// Messages call the folder `label`.
    pub(super) fn check(folder: &Path, label: &str) -> Result<Self, PackError> {
        let relabel =
            |report: String| report.replace(&folder.display().to_string(), label.trim_end_matches(['/', '\\']));
        let manifest = LevelFile::open(&folder.join(MANIFEST)).and_then(|file| load_manifest(&file));
        let manifest = manifest.map_err(|error| PackError::Invalid(relabel(error.to_string())))?;
        let mut contents = Self { manifest, files: BTreeMap::new(), warnings: String::new() };
        let is_picture = |name: &str| [".png", ".svg"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        let pictures = storage::walk(folder).flatten().filter(|found| is_picture(&found.name));
        let bad_picture = pictures.filter_map(|found| Some((open_picture(&found.path).err()?, found.path))).next();
        if let Some((cause, path)) = bad_picture {
            return Err(PackError::Invalid(relabel(format!("{}: error: this picture {cause}", path.display()))));
        }
        let files = PackFolder::at(folder.into()).files();
        let faults: Vec<_> = files.iter().filter_map(|(_, path)| contents.add(path).err()).take(MOST_FAULTY).collect();
        match faults.iter().map(|error| format!("{error}\n")).collect::<String>() {
            _ if files.is_empty() => Err(PackError::Empty),
            report if report.is_empty() => Ok(Self { warnings: relabel(contents.warnings), ..contents }),
            report => Err(PackError::Invalid(relabel(report))),
        }
    }

    fn add(&mut self, path: &Path) -> Result<(), LoadError> {
        let file = LevelFile::open(path)?;
        let kind = kind_of_file(&file.text);
        if !self.files.entry(kind).or_default().insert(file.id.to_lowercase()) {
            let cause = format!("the pack has another {} called `{}`\n  hint: rename one", kind.noun(), file.id);
            return Err(LoadError::Invalid(format!("{}: error: {cause}", file.label)));
        }
        let warnings = match kind {
            Library::Levels => load(&file, &[])?.warnings,
            Library::Campaigns => load_campaign(&file)?.1,
            Library::Operations => load_operation(&file)?.1,
            Library::Careers => load_career(&file)?.1,
        };
        self.warnings += &warnings;
        Ok(())
    }

    /// Such as "Deep Cuts 1.0: 3 levels, 1 operation".
    pub fn summary(&self) -> String {
        let counts: Vec<_> = self.files.iter().map(|(kind, ids)| count(ids.len(), kind.noun())).collect();
        format!("{}: {}", format!("{} {}", self.manifest.name, self.manifest.version).trim_end(), counts.join(", "))
    }
}
