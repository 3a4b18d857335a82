//! Packs: a folder checked and zipped, and a stranger's zip checked and installed, whole or not at all.

mod archive;
mod contents;

use std::io;
use std::path::Path;

pub use contents::{Contents, manifest_of};

use crate::content::{Manifest, PackFolder, id_of, printable};
use crate::storage::{self, Staged, UserFile, WriteError};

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
    #[error("there is no such folder")]
    NoFolder,
    #[error("that is a folder. Make a pack of it with `derelict pack`, and install the file")]
    IsFolder,
    #[error("the pack has no level, operation or campaign")]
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

/// Any other file is left out, so that nothing private is packed and nothing that runs is installed.
fn belongs(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase());
    ["toml", "svg", "png", "md", "txt"].contains(&ending.as_str()) && !name.split('/').any(storage::is_hidden)
}

/// Checks a folder as `install` would check its pack, and writes that pack.
pub fn make_pack(folder: &Path, out: &Path) -> Result<Contents, PackError> {
    let files = gather(folder)?;
    let (_, contents) = stage(&files, None, &folder.display().to_string())?;
    let mut file = UserFile::replacing(out, "a pack", archive::is_pack)?;
    file.write(&archive::zip(&files)?)?;
    Ok(contents)
}

fn gather(folder: &Path) -> Result<Files, PackError> {
    if !storage::is_plain_file(&folder.join(crate::content::MANIFEST)) {
        return Err(if storage::is_folder(folder) { PackError::NoManifest } else { PackError::NoFolder });
    }
    let (mut found, mut size) = (Vec::new(), 0);
    for file in storage::walk(folder) {
        let file = file?;
        if file.is_link {
            return Err(PackError::Link(file.name));
        } else if belongs(&file.name) && storage::is_plain_file(&file.path) {
            size += file.bytes;
            found.push(file);
            check_limits(found.len(), size)?;
        }
    }
    archive::check_names(found.iter().map(|file| file.name.as_str()))?;
    found.into_iter().map(|file| Ok((file.name, storage::read(&file.path, LARGEST)?))).collect()
}

fn check_limits(files: usize, bytes: u64) -> Result<(), PackError> {
    match (files > MOST_FILES, bytes > LARGEST << 20) {
        (true, _) => Err(PackError::TooMany),
        (_, true) => Err(PackError::TooLarge),
        _ => Ok(()),
    }
}

/// Writes the files to a folder of their own and checks them there, so that they can reach nothing else.
fn stage(files: &Files, parent: Option<&Path>, label: &str) -> Result<(Staged, Contents), PackError> {
    let staged = Staged::new(parent)?;
    files.iter().try_for_each(|(name, bytes)| staged.add(name, bytes))?;
    let contents = Contents::check(&staged.path(), label)?;
    Ok((staged, contents))
}

/// Checks a pack's bytes as `install` does, and installs nothing.
pub fn check_pack(bytes: &[u8]) -> Result<Contents, PackError> {
    Ok(stage(&archive::unzip(bytes)?, None, "pack")?.1)
}

/// It replaces an earlier version of the same pack, and no other.
pub fn install(file: &Path) -> Result<(PackFolder, Contents), PackError> {
    if storage::is_folder(file) {
        return Err(PackError::IsFolder);
    }
    let (id, packs) = (id_of(file), PackFolder::packs_folder().ok_or(PackError::NoHome)?);
    if !archive::is_portable(&id) || storage::is_hidden(&id) || id.chars().count() > LONGEST_ID {
        return Err(PackError::BadName(id));
    }
    // A zip has a little of its own round each file.
    let bytes = storage::read(file, LARGEST + 2).map_err(|error| {
        if error.kind() == io::ErrorKind::FileTooLarge { PackError::TooLarge } else { error.into() }
    })?;
    let (staged, contents) = stage(&archive::unzip(&bytes)?, Some(storage::folder_of(&packs)), &id)?;
    let earlier = PackFolder::installed().into_iter().find(|pack| pack.id.eq_ignore_ascii_case(&id));
    let pack = earlier.unwrap_or_else(|| PackFolder::at(packs.join(&id)));
    if let Some(Manifest { name, .. }) =
        manifest_of(&pack.path).filter(|earlier| earlier.name != contents.manifest.name)
    {
        return Err(PackError::Taken(printable(&name)));
    }
    staged.replace(&pack.path)?;
    Ok((pack, contents))
}
