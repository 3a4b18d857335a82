//! Packs: a folder checked and zipped, and a stranger's zip checked and installed, whole or not at all.

mod archive;
mod backup;
mod contents;
mod selection;

use std::io;
use std::path::Path;

use version_compare::Cmp;

#[cfg(any(test, target_family = "wasm"))]
pub use backup::back_up;
pub use backup::restore;
pub use contents::{Contents, load_manifest, manifest_of};
use selection::{Candidate, Selection, is_portable, select};

use crate::content::{Manifest, PackFolder, id_of, printable};
use crate::storage::{self, Found, Staged, UserFile, WriteError, is_same_name};

pub const PACK_ENDING: &str = "derelict";
/// In mebibytes, unpacked.
const LARGEST: u64 = 64;
const MOST_FILES: usize = 2000;
/// In characters.
const LONGEST_ID: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("the pack is over the limit of 64 MiB unpacked")]
    TooLarge,
    #[error("the pack is over the limit of 2,000 files")]
    TooMany,
    #[error("`{}` points outside the pack's folder", printable(.0))]
    Outside(String),
    #[error("`{}` is a link, and a pack may hold none", printable(.0))]
    Link(String),
    #[error("`{}` is a name that not every system can give to a file", printable(.0))]
    BadName(String),
    #[error("the pack has `{}` twice", printable(.0))]
    Twice(String),
    #[error("it is damaged, or is not a pack: {0}")]
    Damaged(String),
    #[error("there is no pack.toml. It needs a `name`, and may have a `version` and a `description`")]
    NoManifest,
    #[error("it holds two packs, `{}` and `{}`. Zip each by itself", printable(.0), printable(.1))]
    TwoPacks(String, String),
    #[error(
        "the archive spells its files' names in an old encoding, not in UTF-8, so they cannot be told. \
         Make it again with `derelict pack`"
    )]
    Encoding,
    #[error("there is no such folder")]
    NoFolder,
    #[error("that is a folder. Make a pack of it with `derelict pack`, and install the file")]
    IsFolder,
    #[error("the pack has no level, operation, career or campaign")]
    Empty,
    /// The report of every problem in its files.
    #[error("its files have errors\n{}", .0.trim_end())]
    Invalid(String),
    #[error("another pack, {0}, is installed under this name. Remove that, or rename this file")]
    Taken(String),
    #[error("there is no folder for your files: set DERELICT_HOME")]
    NoHome,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Write(#[from] WriteError),
}

/// Each file's name within the pack, and its bytes.
type Files = Vec<(String, Vec<u8>)>;

/// Whether a file's name is a pack's, or that of a zip which may be one.
pub fn is_archive(path: &Path) -> bool {
    storage::has_ending(path, PACK_ENDING) || storage::has_ending(path, "zip")
}

/// Checks a folder as `install` would check its pack, and writes that pack.
pub fn make_pack(folder: &Path, out: &Path) -> Result<Contents, PackError> {
    let mut selection = gather(folder)?;
    selection.left_out.retain(|name| storage::absolute(&folder.join(name)) != storage::absolute(out));
    let (_, contents) = stage(&selection, None, &folder.display().to_string())?;
    let mut file = UserFile::replacing(out, "a pack", archive::is_pack)?;
    file.write(&archive::zip(&selection.files)?)?;
    Ok(contents)
}

/// Checks a folder as `make_pack` does, and writes nothing.
pub fn check_folder(folder: &Path) -> Result<Contents, PackError> {
    let (_, contents) = stage(&gather(folder)?, None, &folder.display().to_string())?;
    Ok(contents)
}

fn gather(folder: &Path) -> Result<Selection, PackError> {
    if !storage::is_plain_file(&PackFolder::manifest_in(folder)) {
        return Err(if storage::is_folder(folder) { PackError::NoManifest } else { PackError::NoFolder });
    }
    let mut found = storage::walk(folder).collect::<io::Result<Vec<_>>>()?;
    // A pipe would be waited on for ever.
    found.retain(|file| file.is_link || storage::is_plain_file(&file.path));
    let candidate = |file: &Found| Candidate { name: file.name.clone(), bytes: file.bytes, is_link: file.is_link };
    let candidates: Vec<_> = found.iter().map(candidate).collect();
    select(&candidates, |index, most| Ok(storage::read_start(&found[index].path, most)?))
}

/// Writes the files to a folder of their own and checks them there, so that they can reach nothing else.
fn stage(selection: &Selection, parent: Option<&Path>, label: &str) -> Result<(Staged, Contents), PackError> {
    let staged = Staged::new(parent)?;
    for (name, bytes) in &selection.files {
        staged.add(name, bytes)?;
    }
    let mut contents = Contents::check(&staged.path(), label)?;
    contents.left_out.clone_from(&selection.left_out);
    Ok((staged, contents))
}

/// Checks a pack's bytes as `install` does, and installs nothing.
pub fn check_pack(bytes: &[u8]) -> Result<Contents, PackError> {
    let (_, contents) = stage(&archive::unzip(bytes)?, None, "pack")?;
    Ok(contents)
}

pub struct Installed {
    pub pack: PackFolder,
    pub contents: Contents,
    /// The version that was there before.
    replaced: Option<String>,
}

impl Installed {
    /// The version that was there before, if it was another.
    pub fn replaced_version(&self) -> Option<&str> {
        self.replaced.as_deref().filter(|earlier| *earlier != self.contents.manifest.version && !earlier.is_empty())
    }

    pub fn is_older_than(&self, version: &str) -> bool {
        version_compare::compare(&self.contents.manifest.version, version) == Ok(Cmp::Lt)
    }

    /// Such as "Deep Cuts 1.0: 1 level, a step back from 1.1".
    pub fn summary(&self) -> String {
        let summary = self.contents.summary();
        match self.replaced_version() {
            None => summary,
            Some(earlier) if self.is_older_than(earlier) => format!("{summary}, a step back from the newer {earlier}"),
            Some(earlier) => format!("{summary}, in place of {earlier}"),
        }
    }
}

/// The stem of a pack's file, less the number that a browser gives a second download.
fn id_for(file: &Path) -> Result<String, PackError> {
    let stem = id_of(file);
    let copy = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let first = copy.filter(|(id, number)| !id.trim().is_empty() && number.parse::<u8>().is_ok());
    let id = first.map_or(stem.as_str(), |(id, _)| id.trim_end());
    if !is_portable(id) || storage::is_hidden(id) || id.chars().count() > LONGEST_ID {
        return Err(PackError::BadName(stem));
    }
    Ok(id.into())
}

/// A pack is known by its `name`. It replaces any other version of itself, keeping that one's id, and no other pack.
pub fn install(file: &Path) -> Result<Installed, PackError> {
    if storage::is_folder(file) {
        return Err(PackError::IsFolder);
    }
    let id = id_for(file)?;
    let packs = PackFolder::packs_folder().ok_or(PackError::NoHome)?;
    let bytes = storage::read(file, storage::LARGEST).map_err(|error| {
        if error.kind() == io::ErrorKind::FileTooLarge { PackError::TooLarge } else { error.into() }
    })?;
    let (staged, contents) = stage(&archive::unzip(&bytes)?, Some(storage::folder_of(&packs)), &id)?;

    let mut others = PackFolder::installed();
    others.sort_by_key(|pack| (!is_same_name(&pack.id, &id_of(file)), !is_same_name(&pack.id, &id)));
    let is_itself = |pack: &&PackFolder| {
        manifest_of(&pack.path).is_some_and(|earlier| is_same_name(&earlier.name, &contents.manifest.name))
    };
    let place = others.iter().find(is_itself).or(others.iter().find(|pack| is_same_name(&pack.id, &id)));
    let pack = place.cloned().unwrap_or_else(|| PackFolder::at(packs.join(&id)));
    let replaced = match manifest_of(&pack.path) {
        Some(Manifest { name, .. }) if !is_itself(&&pack) => return Err(PackError::Taken(printable(&name))),
        earlier => earlier.map(|earlier| earlier.version),
    };
    staged.replace(&pack.path)?;
    Ok(Installed { pack, contents, replaced })
}
