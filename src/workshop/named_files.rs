//! Finding the level or the operation that another file names.

use std::path::{Path, PathBuf};

use crate::content::{LevelFile, Library, LoadError, PackFolder, id_of, kind_of_file, suggest};
use crate::storage;

/// The cause, and a hint.
pub type Fault = (String, String);

/// `name` is a path from the folder of the file that gives it, else an id. A pack has only its own files and the shipped ones.
pub fn named_file(kind: Library, by: &LevelFile, name: &str) -> Result<Result<LevelFile, LoadError>, Fault> {
    let pack = by.path.as_deref().and_then(PackFolder::around);
    let open = |path: &Path| {
        let label = Path::new(&by.label).with_file_name(name).display().to_string();
        LevelFile::open(path).map(|file| LevelFile { id: format!("{}/{}", by.id, file.id), label, ..file })
    };
    let outside =
        || (format!("the {} `{name}` is outside the pack's folder", kind.noun()), "move it into the pack".to_owned());
    for (spelling, folder) in [name.to_owned(), format!("{name}.toml")].iter().zip(by.folder().into_iter().cycle()) {
        let path = beside(folder, pack.as_ref(), spelling).ok_or_else(outside)?;
        if storage::is_plain_file(&path) {
            return Ok(open(&path));
        }
    }
    let is_of_kind = |file: &Result<LevelFile, _>| file.as_ref().is_ok_and(|file| kind_of_file(&file.text) == kind);
    let in_pack = pack.iter().flat_map(PackFolder::files).filter(|(_, path)| id_of(path) == name);
    let found = (in_pack.map(|(_, path)| open(&path)).find(is_of_kind))
        .or_else(|| kind.shipped().iter().find(|file| file.id.eq_ignore_ascii_case(name)).cloned().map(Ok))
        .or_else(|| (pack.is_none() && by.path.is_some()).then(|| kind.by_id(name))?);
    found.ok_or_else(|| {
        let neighbours = by.folder().into_iter().flat_map(|folder| storage::list(folder, "toml"));
        let names =
            neighbours.map(|(path, _)| id_of(&path) + ".toml").chain(kind.shipped().iter().map(|file| file.id.clone()));
        (format!("there is no {} `{name}`", kind.noun()), suggest(name, &names.collect::<Vec<_>>()))
    })
}

/// `None` if it would leave the pack.
fn beside(folder: &Path, pack: Option<&PackFolder>, name: &str) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let Some(pack) = pack else { return Some(folder.join(name)) };
    let below = storage::absolute(folder)?.strip_prefix(&pack.path).ok()?.join(name);
    storage::inside(&pack.path, &below.to_string_lossy())
}
