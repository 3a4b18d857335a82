//! The level's file: saving it, under its own name or another, renaming it, deleting it, and leaving it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::Editor;
use super::dialogs::Dialog;
use super::folder::operations_in;
use crate::content::{LevelFile, Library, MANIFEST, OperationPlan, PackFolder, Side, Subject, id_of, open_picture};
use crate::game::autosave::Exiting;
use crate::game::navigation::{Screen, TryOperation};
use crate::game::reload::BadSave;
use crate::play::{OperationSession, random_seed};
use crate::save::{Player, SaveError, UnsavedLevel};
use crate::storage::{self, UserFile};
use crate::workshop::Outline;
use crate::workshop::{Draft, Ids, Place};

/// In mebibytes.
const LARGEST_PICTURE: u64 = 64;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileAction {
    Menu,
    ChooseLevel,
    /// Goes somewhere else, after asking about any unsaved work.
    Leave(Exit),
    Discard(Exit),
    /// Saves, and then goes wherever the designer was going.
    Save(Option<Exit>),
    /// As `Save`, once the designer has agreed to replace the file.
    SaveAnyway(Option<Exit>),
    /// Asks for a name and a folder.
    Name(Purpose),
    /// Chooses a project by its name or, with `None`, the folder that the level is in.
    Put(Option<String>),
    /// Saves under the name that has been given.
    Named,
    AskToDelete,
    Delete,
    /// Chooses between unsaved work and what another program has saved.
    Resolve {
        takes_theirs: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Menu,
    Quit,
    New,
    Open(LevelFile),
    /// With its file.
    Draft(PathBuf, UnsavedLevel),
    Operation(Arc<OperationPlan>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Save(Option<Exit>),
    Rename,
    /// A rename into a project, on the way to its operations and its pack.
    Share,
}

/// The name and the folder that are being chosen.
pub struct Naming {
    pub purpose: Purpose,
    pub name: String,
    /// Empty for the designer's own levels, and `None` for the folder that the level is in.
    pub project: Option<String>,
}

pub fn stem(name: &str) -> String {
    let words = name.trim_end_matches(".toml").split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}

/// Whether a file lies among the designer's loose levels, where no operation or manifest may.
pub fn is_loose(path: &Path) -> bool {
    Library::Levels.folder().is_some_and(|levels| levels == storage::folder_of(path))
}

impl Editor {
    pub fn quit(&mut self, commands: &mut Commands) {
        let _ = self.file(FileAction::Leave(Exit::Quit), commands);
    }

    /// An error is anything to tell the designer.
    pub(super) fn file(&mut self, action: FileAction, commands: &mut Commands) -> Result<(), String> {
        match action {
            FileAction::Menu => self.dialog = Some(Dialog::File(self.backup.others())),
            FileAction::ChooseLevel => {
                let mut files: Vec<_> = Library::Levels.files().into_iter().filter_map(|(_, file)| file.ok()).collect();
                files.sort_by_key(|file| (file.path.is_none(), file.id.clone()));
                self.dialog = Some(Dialog::Open(files));
            }
            FileAction::Leave(exit) if self.document.is_unsaved => {
                self.dialog = Some(Dialog::Unsaved(exit));
                commands.queue(|world: &mut World| {
                    world.resource_mut::<NextState<Screen>>().as_mut().set_if_neq(Screen::Editor)
                });
            }
            FileAction::Leave(exit) | FileAction::Discard(exit) => self.leave(exit, commands),
            FileAction::Save(then) if self.document.path().is_none() => self.ask_for_name(Purpose::Save(then)),
            FileAction::Save(then) if self.document.is_file_broken => self.dialog = Some(Dialog::Replace(then)),
            FileAction::Save(then) | FileAction::SaveAnyway(then) => {
                let path = self.document.path().ok_or("The level has no file")?;
                self.save_to(&path, commands)?;
                self.leave(then.ok_or_else(|| format!("Saved to {}", path.display()))?, commands);
            }
            FileAction::Name(purpose) => self.ask_for_name(purpose),
            FileAction::Put(project) => {
                if let Some(Dialog::Name(naming)) = &mut self.dialog {
                    naming.project = project;
                }
            }
            FileAction::Named => self.save_as_named(commands)?,
            FileAction::AskToDelete => self.dialog = self.document.path().map(Dialog::Delete),
            FileAction::Delete => {
                let path = self.document.path().ok_or("The level has no file")?;
                storage::remove(&path).map_err(|error| format!("Cannot delete {}: {error}", path.display()))?;
                self.document.disown();
                self.dialog = None;
                return Err("Deleted. The level stays open, unsaved, until you leave".into());
            }
            FileAction::Resolve { takes_theirs } => self.document.resolve(takes_theirs),
        }
        Ok(())
    }

    pub(super) fn ask_for_name(&mut self, purpose: Purpose) {
        let path = self.document.path();
        let name = path.as_deref().map_or_else(|| stem(&self.document.level.name), id_of);
        let is_placed = path.is_some_and(|path| !is_loose(&path));
        self.dialog = Some(Dialog::Name(Naming { purpose, name, project: (!is_placed).then(String::new) }));
    }

    /// Where the level would go, or why it cannot.
    pub(super) fn path_for(&self, naming: &Naming) -> Result<PathBuf, String> {
        let known = |name: &str| {
            PackFolder::projects().into_iter().find(|project| project.id == name).map(|project| project.path)
        };
        let folder = match naming.project.as_deref().map(|name| (name, stem(name))) {
            None => self.document.file.folder().map(PathBuf::from),
            Some((_, stem)) if stem.is_empty() && naming.purpose == Purpose::Share => {
                return Err("Type a name for the project".into());
            }
            Some((_, stem)) if stem.is_empty() => Library::Levels.folder(),
            Some((name, stem)) => known(name).or_else(|| Some(PackFolder::projects_folder()?.join(stem))),
        };
        let stem = stem(&naming.name);
        let own = self.document.path();
        match folder.ok_or(SaveError::NoHome.to_string())?.join(format!("{stem}.toml")) {
            _ if stem.is_empty() => Err("Type a name for the file".into()),
            path if path.ends_with(MANIFEST) => Err("That name is kept for a pack's own file".into()),
            path if own.as_ref() == Some(&path) && naming.purpose == Purpose::Rename => {
                Err("Type another name, or choose another folder".into())
            }
            path if storage::is_taken(&path) => Err(format!("There is a file called {stem} there already")),
            path => {
                let is_copy = matches!(naming.purpose, Purpose::Save(_));
                let left = own.filter(|own| !is_copy && storage::folder_of(own) != storage::folder_of(&path));
                match left.and_then(|own| missions_of(&own).pop()) {
                    Some((operation, _)) => {
                        Err(format!("{} plays this level. Take it out of that first, or use Save as", operation.id))
                    }
                    None => Ok(path),
                }
            }
        }
    }

    fn save_to(&mut self, path: &Path, commands: &mut Commands) -> Result<(), String> {
        self.document.save_to(path).map_err(|error| format!("Not saved: {error}"))?;
        self.dialog = None;
        commands.insert_resource(BadSave(None));
        Ok(())
    }

    /// The old file goes only once the new one is written, and only if it holds nothing that the editor could not read.
    fn save_as_named(&mut self, commands: &mut Commands) -> Result<(), String> {
        let Some(Dialog::Name(naming)) = &self.dialog else { return Ok(()) };
        let path = self.path_for(naming)?;
        let purpose = naming.purpose.clone();
        let old = self.document.path().filter(|old| {
            !matches!(purpose, Purpose::Save(_)) && !self.document.is_file_broken && storage::is_taken(old)
        });
        self.copy_pictures(storage::folder_of(&path)).map_err(|error| format!("Not saved: {error}"))?;
        self.save_to(&path, commands)?;
        if let Some(old) = old {
            storage::remove(&old)
                .map_err(|error| format!("Saved to {}, but the old file is still there: {error}", path.display()))?;
            follow_rename(&old, &path)?;
        }
        match purpose {
            Purpose::Save(Some(exit)) => self.leave(exit, commands),
            Purpose::Share => self.open_folder()?,
            _ => return Err(format!("Saved to {}", path.display())),
        }
        Ok(())
    }

    /// A level takes its pictures with it to another folder.
    fn copy_pictures(&self, to: &Path) -> Result<(), String> {
        let outline = &self.document.outline;
        let Some(from) = self.document.file.folder() else { return Ok(()) };
        let entries = [Ids::Kinds, Ids::Weapons].into_iter().flat_map(|ids| outline.bearers(ids));
        let names = entries.filter_map(|entry| outline.text(&entry.key("picture")));
        let paths = names.filter_map(|name| storage::inside(from, &name).zip(storage::inside(to, &name)));
        paths.filter(|(old, _)| storage::is_plain_file(old)).try_for_each(|(old, new)| copy_picture(&old, &new))
    }

    /// Copies a picture that was dropped on the window into the level's folder, and says so.
    pub(super) fn take_picture(&mut self, dropped: &Path) -> Result<String, String> {
        let name = dropped.file_name().unwrap_or_default();
        open_picture(dropped, Subject::Figure).map_err(|cause| format!("{} {cause}", name.display()))?;
        let path = self.document.path().ok_or("Save the level first, so that its pictures have a folder")?;
        copy_picture(dropped, &path.with_file_name(name))?;
        Ok(format!("{} is now in the level's folder, to choose as the picture of a kind or a weapon", name.display()))
    }

    /// The work has been saved or given up by now, so its draft goes. What was copied can be pasted in the next level.
    fn leave(&mut self, exit: Exit, commands: &mut Commands) {
        self.dialog = None;
        self.backup.remove();
        match exit {
            Exit::Menu => commands.set_state(Screen::Menu),
            Exit::Operation(plan) => {
                let session = OperationSession::start(plan, random_seed(), [(Side::Team1, Player::Human)].into());
                commands.write_message(TryOperation(session));
                return;
            }
            Exit::Quit => {
                commands.write_message(Exiting::WhenSaved);
                return;
            }
            Exit::Draft(path, work) => return Self::restored(&path, work).open(commands),
            Exit::New => return Self { clipboard: self.clipboard.take(), ..Self::blank() }.open(commands),
            Exit::Open(file) => return Self { clipboard: self.clipboard.take(), ..Self::new(file) }.open(commands),
        }
        commands.remove_resource::<Self>();
    }
}

/// It replaces no other picture.
fn copy_picture(from: &Path, to: &Path) -> Result<(), String> {
    let bytes =
        storage::read(from, LARGEST_PICTURE).map_err(|error| format!("cannot read {}: {error}", from.display()))?;
    let file = UserFile::replacing(to, "the same picture", |there| there == bytes);
    file.and_then(|mut file| file.write(&bytes)).map_err(|error| error.to_string())
}

/// The operations beside a level that play it, each with the places that name it.
fn missions_of(level: &Path) -> Vec<(LevelFile, Vec<Place>)> {
    let folder = storage::folder_of(level);
    let names_it = |name: String| folder.join(&name) == level || name == id_of(level);
    let naming = |file: LevelFile| {
        let outline = Outline::of(&file.text);
        let levels = outline.tables(&["mission"]).into_iter().map(|mission| mission.key("level"));
        let places: Vec<_> = levels.filter(|place| outline.text(place).is_some_and(names_it)).collect();
        (!places.is_empty()).then_some((file, places))
    };
    operations_in(folder).into_iter().filter_map(naming).collect()
}

/// They go on naming a level that is renamed.
fn follow_rename(old: &Path, new: &Path) -> Result<(), String> {
    let new_name = format!("{}.toml", id_of(new));
    for (file, places) in missions_of(old) {
        let Some(mut draft) = Draft::parse(&file.text) else { continue };
        let Some(path) = file.path else { continue };
        draft.apply(&places.iter().map(|place| place.set(new_name.as_str())).collect::<Vec<_>>());
        let written = UserFile::open(&path).and_then(|mut file| file.write(draft.text().as_bytes()));
        written.map_err(|error| error.to_string())?;
    }
    Ok(())
}
