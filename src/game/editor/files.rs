//! The level's file: saving it, under its own name or another, renaming it, deleting it, and leaving it.

use std::path::Path;

use bevy::prelude::*;

use super::Editor;
use super::dialog::Dialog;
use super::missions::follow_rename;
use super::requests::{Exit, FileAction, Purpose};
use crate::content::{Library, Side, Subject, open_picture};
use crate::game::autosave::Exiting;
use crate::game::connection::connect;
use crate::game::navigation::Screen;
use crate::game::reload::BadSave;
use crate::game::words::write_error;
use crate::play::{Host, random_seed};
use crate::save::Player;
use crate::storage::{self, UserFile};
use crate::workshop::Ids;

/// In mebibytes.
const LARGEST_PICTURE: u64 = 64;
/// Not translated: `storage` makes a diagnostic of it.
const THE_SAME_PICTURE: &str = "the same picture";

impl Editor {
    pub fn quit(&mut self, commands: &mut Commands) {
        self.ask_to_leave(Exit::Quit, commands);
    }

    /// Gives any news for the designer.
    pub(super) fn work_on_file(
        &mut self,
        action: FileAction,
        commands: &mut Commands,
    ) -> Result<Option<String>, String> {
        match action {
            FileAction::Menu => self.dialog = Some(Dialog::File(self.backup.others())),
            FileAction::ChooseLevel => {
                let mut files: Vec<_> = Library::Levels.files().into_iter().filter_map(|(_, file)| file.ok()).collect();
                files.sort_by_key(|file| (file.path.is_none(), file.id.clone()));
                self.dialog = Some(Dialog::Open(files));
            }
            FileAction::Leave(exit) => self.ask_to_leave(exit, commands),
            FileAction::Discard(exit) => self.leave(exit, commands),
            FileAction::Save(then) if self.document.path().is_none() => self.ask_for_name(Purpose::Save(then)),
            FileAction::Save(then) if self.document.is_file_broken => self.dialog = Some(Dialog::Replace(then)),
            FileAction::Save(then) | FileAction::SaveAnyway(then) => {
                let path = self.document.path().ok_or_else(|| say!(editor_has_no_file))?;
                self.save_to(&path, commands)?;
                let Some(exit) = then else { return Ok(Some(say!(editor_saved_to, path = path.to_string_lossy()))) };
                self.leave(exit, commands);
            }
            FileAction::Name(purpose) => self.ask_for_name(purpose),
            FileAction::ChooseProject(project) => {
                if let Some(Dialog::Name(naming)) = &mut self.dialog {
                    naming.project = project;
                }
            }
            FileAction::Named => return self.save_as_named(commands),
            FileAction::AskToDelete => self.dialog = self.document.path().map(Dialog::Delete),
            FileAction::Delete => {
                self.delete_file()?;
                return Ok(Some(say!(editor_deleted)));
            }
            FileAction::Resolve { takes_theirs } => self.document.resolve(takes_theirs),
        }
        Ok(None)
    }

    fn delete_file(&mut self) -> Result<(), String> {
        let path = self.document.path().ok_or_else(|| say!(editor_has_no_file))?;
        storage::remove(&path)
            .map_err(|error| say!(editor_cannot_delete, path = path.to_string_lossy(), cause = error.to_string()))?;
        self.document.forget_file();
        self.dialog = None;
        Ok(())
    }

    fn save_to(&mut self, path: &Path, commands: &mut Commands) -> Result<(), String> {
        self.document.save_to(path).map_err(|error| say!(editor_not_saved, cause = write_error(&error)))?;
        self.dialog = None;
        commands.insert_resource(BadSave(None));
        Ok(())
    }

    /// The old file goes only once the new one is written, and only if it holds nothing that the editor could not read.
    fn save_as_named(&mut self, commands: &mut Commands) -> Result<Option<String>, String> {
        let Some(Dialog::Name(naming)) = &self.dialog else { return Ok(None) };
        let path = self.path_for(naming)?;
        let purpose = naming.purpose.clone();
        let is_move = !matches!(purpose, Purpose::Save(_)) && !self.document.is_file_broken;
        let old = self.document.path().filter(|old| is_move && storage::is_taken(old));
        self.copy_pictures(storage::folder_of(&path)).map_err(|cause| say!(editor_not_saved, cause))?;
        self.save_to(&path, commands)?;
        if let Some(old) = old {
            storage::remove(&old).map_err(|error| {
                say!(editor_old_file_stays, path = path.to_string_lossy(), cause = error.to_string())
            })?;
            follow_rename(&old, &path).map_err(|error| write_error(&error))?;
        }
        match purpose {
            Purpose::Save(Some(exit)) => self.leave(exit, commands),
            Purpose::Share => self.open_folder()?,
            Purpose::Save(None) | Purpose::Rename => {
                return Ok(Some(say!(editor_saved_to, path = path.to_string_lossy())));
            }
        }
        Ok(None)
    }

    /// A level takes its pictures with it to another folder.
    fn copy_pictures(&self, to: &Path) -> Result<(), String> {
        let outline = &self.document.outline;
        let Some(from) = self.document.file.folder() else { return Ok(()) };
        for entry in [Ids::Kinds, Ids::Weapons].into_iter().flat_map(|ids| outline.tables_with_ids(ids)) {
            if let Some(name) = outline.text(&entry.key("picture"))
                && let Some(old) = storage::inside(from, &name)
                && let Some(new) = storage::inside(to, &name)
                && storage::is_plain_file(&old)
            {
                copy_picture(&old, &new)?;
            }
        }
        Ok(())
    }

    /// Copies a picture that was dropped on the window into the level's folder, and says so.
    pub(super) fn take_picture(&self, dropped: &Path) -> Result<String, String> {
        let file_name = dropped.file_name().unwrap_or_default();
        let name = file_name.to_string_lossy();
        open_picture(dropped, Subject::Figure).map_err(|cause| say!(editor_picture_faulty, name, cause))?;
        let path = self.document.path().ok_or_else(|| say!(editor_picture_needs_folder))?;
        copy_picture(dropped, &path.with_file_name(file_name))?;
        Ok(say!(editor_picture_taken, name))
    }

    /// Unsaved work brings the editor back on screen, to ask about it.
    fn ask_to_leave(&mut self, exit: Exit, commands: &mut Commands) {
        if self.document.is_unsaved {
            self.dialog = Some(Dialog::Unsaved(exit));
            commands.queue(|world: &mut World| {
                world.resource_mut::<NextState<Screen>>().as_mut().set_if_neq(Screen::Editor);
            });
        } else {
            self.leave(exit, commands);
        }
    }

    /// The work has been saved or given up by now, so its draft goes. What was copied can be pasted in the next level.
    fn leave(&mut self, exit: Exit, commands: &mut Commands) {
        self.dialog = None;
        self.backup.remove();
        match exit {
            Exit::Menu => {
                commands.set_state(Screen::Menu);
                commands.remove_resource::<Self>();
            }
            Exit::Operation(plan) => {
                let host = Host::operation(plan, random_seed(), [(Side::Team1, Player::Human)].into());
                connect(commands, host.on_trial());
            }
            Exit::Quit => {
                commands.write_message(Exiting::WhenSaved);
            }
            Exit::Draft(path, work) => Self::restored(&path, work).open(commands),
            Exit::New => Self { clipboard: self.clipboard.take(), ..Self::blank() }.open(commands),
            Exit::Open(file) => Self { clipboard: self.clipboard.take(), ..Self::new(file) }.open(commands),
        }
    }
}

/// It replaces no other picture.
fn copy_picture(from: &Path, to: &Path) -> Result<(), String> {
    let bytes = storage::read(from, LARGEST_PICTURE)
        .map_err(|error| say!(file_unreadable, path = from.to_string_lossy(), cause = error.to_string()))?;
    let file = UserFile::replacing(to, THE_SAME_PICTURE, |there| there == bytes);
    file.and_then(|mut file| file.write(&bytes)).map_err(|error| write_error(&error))
}
