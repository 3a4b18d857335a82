//! The operations beside a level, and their missions that play it.

use std::path::Path;

use crate::content::{LevelFile, Library, id_of, kind_of_file};
use crate::storage::{self, UserFile, WriteError};
use crate::workshop::{Draft, Outline, Place};

pub fn operations_in(folder: &Path) -> Vec<LevelFile> {
    let files = storage::list(folder, "toml").into_iter().filter_map(|(path, _)| LevelFile::open(&path).ok());
    files.filter(|file| kind_of_file(&file.text) == Library::Operations).collect()
}

pub fn operations_playing(level: &Path) -> Vec<LevelFile> {
    let mut operations = operations_in(storage::folder_of(level));
    operations.retain(|operation| !places_naming(level, operation).is_empty());
    operations
}

fn places_naming(level: &Path, operation: &LevelFile) -> Vec<Place> {
    let names_it = |name: String| storage::folder_of(level).join(&name) == level || name == id_of(level);
    let outline = Outline::of(&operation.text);
    let levels = outline.tables(&["mission"]).into_iter().map(|mission| mission.key("level"));
    levels.filter(|place| outline.text(place).is_some_and(names_it)).collect()
}

/// They go on naming a level that is renamed.
pub fn follow_rename(old: &Path, new: &Path) -> Result<(), WriteError> {
    let new_name = format!("{}.toml", id_of(new));
    for operation in operations_playing(old) {
        let Some(mut draft) = Draft::parse(&operation.text) else { continue };
        let Some(path) = &operation.path else { continue };
        let edits: Vec<_> = places_naming(old, &operation).iter().map(|place| place.set(new_name.as_str())).collect();
        draft.apply(&edits);
        UserFile::open(path)?.write(draft.text().as_bytes())?;
    }
    Ok(())
}
