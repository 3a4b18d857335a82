//! Finding the level or the operation that another file names.

use std::path::{Path, PathBuf};

use crate::content::{Fault, LevelFile, Library, LoadError, PackFolder, id_of, kind_of_file, suggest};
use crate::storage;

/// `name` is a path from the folder of the file that gives it, else an id, which means what it does anywhere.
/// A pack must play the same for everyone, so it has only its own files and the shipped ones.
pub fn named_file(kind: Library, by: &LevelFile, name: &str) -> Result<Result<LevelFile, LoadError>, Fault> {
    let found = match nearby(kind, by, name)? {
        Some(path) => {
            let label = Path::new(&by.label).with_file_name(name).display().to_string();
            Some(LevelFile::open(&path).map(|file| LevelFile { id: format!("{}/{}", by.id, file.id), label, ..file }))
        }
        None if pack_of(by).is_some() => shipped(kind, name).map(Ok),
        None => kind.by_id(name),
    };
    let found = found.ok_or_else(|| unknown(kind, by, name))?;
    Ok(found.map(|file| LevelFile { skips_pictures: by.skips_pictures, ..file }))
}

fn unknown(kind: Library, by: &LevelFile, name: &str) -> Fault {
    let neighbours = by.folder().map_or(Vec::new(), |folder| storage::list(folder, "toml"));
    let mut names: Vec<_> = neighbours.iter().map(|(path, _)| id_of(path) + ".toml").collect();
    names.extend(kind.shipped().iter().map(|file| file.id.clone()));
    Fault::new(format!("there is no {} `{name}`", kind.noun()), suggest(name, &names))
}

/// A warning, if a pack plays a shipped file where its id would otherwise mean one of the player's own.
pub fn passed_over(kind: Library, by: &LevelFile, name: &str) -> Option<String> {
    let plays_shipped = pack_of(by).is_some() && shipped(kind, name).is_some() && nearby(kind, by, name) == Ok(None);
    if !plays_shipped {
        return None;
    }
    let own = kind.by_id(name)?.ok().filter(|file| file.path.is_some())?;
    let cause = format!("a pack plays the shipped `{name}`, and not your own {}", own.label);
    Some(format!("{}: warning: {cause}\n  hint: to play yours, copy it into the pack\n", by.label))
}

fn pack_of(file: &LevelFile) -> Option<PackFolder> {
    file.path.as_deref().and_then(PackFolder::around)
}

fn shipped(kind: Library, name: &str) -> Option<LevelFile> {
    kind.shipped().iter().find(|file| storage::is_same_name(&file.id, name)).cloned()
}

/// The file of that path, or else the one of that id in the same pack.
pub(super) fn nearby(kind: Library, by: &LevelFile, name: &str) -> Result<Option<PathBuf>, Fault> {
    let Some(folder) = by.folder() else { return Ok(None) };
    let pack = pack_of(by);
    let outside =
        || Fault::new(format!("the {} `{name}` is outside the pack's folder", kind.noun()), "move it into the pack");
    // An operation may be called after its level.
    let is_of_kind = |path: &Path| LevelFile::open(path).map_or(true, |file| kind_of_file(&file.text) == kind);
    let path = beside(folder, pack.as_ref(), name).ok_or_else(outside)?;
    if storage::is_plain_file(&path) {
        return Ok(Some(path));
    }
    let path = beside(folder, pack.as_ref(), &format!("{name}.toml")).ok_or_else(outside)?;
    if storage::is_plain_file(&path) && is_of_kind(&path) {
        return Ok(Some(path));
    }
    let Some(pack) = pack else { return Ok(None) };
    let id = format!("{}/{name}", pack.id);
    let namesakes = pack.files_where(|other| storage::is_same_name(other, &id));
    Ok(namesakes.into_iter().map(|(_, path)| path).find(|path| is_of_kind(path)))
}

/// `None` if it would leave the pack.
fn beside(folder: &Path, pack: Option<&PackFolder>, name: &str) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let Some(pack) = pack else { return Some(storage::as_stored(folder, Path::new(&name))) };
    let below = storage::absolute(folder)?.strip_prefix(&pack.path).ok()?.join(name);
    storage::inside(&pack.path, &below.to_string_lossy())
}
