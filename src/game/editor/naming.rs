//! Choosing a name and a folder for the level's file.

use std::path::{Path, PathBuf};

use super::Editor;
use super::dialog::{Dialog, Naming};
use super::missions::operations_playing;
use super::requests::Purpose;
use crate::content::{Library, MANIFEST, PackFolder, id_of};
use crate::storage;

fn stem(name: &str) -> String {
    let words = name.trim_end_matches(".toml").split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}

/// Whether a file lies among the designer's loose levels, where no operation or manifest may.
pub fn is_loose(path: &Path) -> bool {
    Library::Levels.folder().is_some_and(|levels| levels == storage::folder_of(path))
}

/// It need not be there yet.
fn project_folder(name: &str) -> Option<PathBuf> {
    match PackFolder::projects().into_iter().find(|project| project.id == name) {
        Some(project) => Some(project.path),
        None => Some(PackFolder::projects_folder()?.join(stem(name))),
    }
}

impl Editor {
    pub(super) fn ask_for_name(&mut self, purpose: Purpose) {
        let path = self.document.path();
        let name = path.as_deref().map_or_else(|| stem(&self.document.level.name), id_of);
        let is_placed = path.is_some_and(|path| !is_loose(&path));
        self.dialog = Some(Dialog::Name(Naming { purpose, name, project: (!is_placed).then(String::new) }));
    }

    fn folder_for(&self, naming: &Naming) -> Result<PathBuf, String> {
        let folder = match naming.project.as_deref() {
            None => self.document.file.folder().map(PathBuf::from),
            Some(name) if !stem(name).is_empty() => project_folder(name),
            Some(_) if naming.purpose == Purpose::Share => return Err(say!(editor_needs_project_name)),
            Some(_) => Library::Levels.folder(),
        };
        folder.ok_or_else(|| say!(file_no_home))
    }

    /// Where the level would go, or why it cannot.
    pub(super) fn path_for(&self, naming: &Naming) -> Result<PathBuf, String> {
        let name = stem(&naming.name);
        let path = self.folder_for(naming)?.join(format!("{name}.toml"));
        let own = self.document.path();
        if name.is_empty() {
            return Err(say!(editor_needs_file_name));
        }
        if path.ends_with(MANIFEST) {
            return Err(say!(editor_name_reserved));
        }
        if own.as_ref() == Some(&path) && naming.purpose == Purpose::Rename {
            return Err(say!(editor_name_unchanged));
        }
        if storage::is_taken(&path) {
            return Err(say!(editor_name_taken, name));
        }
        let is_copy = matches!(naming.purpose, Purpose::Save(_));
        if !is_copy
            && let Some(own) = own
            && storage::folder_of(&own) != storage::folder_of(&path)
            && let Some(operation) = operations_playing(&own).last()
        {
            return Err(say!(editor_level_in_use, operation = operation.id));
        }
        Ok(path)
    }
}
