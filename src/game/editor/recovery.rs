//! Unsaved work is kept on disk as the designer goes, and offered at the next start if the game stopped without asking.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Editor;
use super::document::Document;
use crate::game::Phase;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::save_error;
use crate::save::{SaveError, UnsavedLevel, UserFolder};
use crate::storage::{self, UserFile, WriteError};
use crate::workshop::{Outline, Place};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DraftAnswer>().insert_resource(LeftOver(UnsavedLevel::all()));
    let may_offer = in_state(Screen::Menu).or_else(in_state(Screen::Editor));
    app.add_systems(Update, (obey.in_set(Phase::Act), offer.in_set(Phase::Draw).run_if(may_offer)));
    app.add_systems(PostUpdate, keep.run_if(resource_exists::<Editor>));
}

/// The copy on disk of one editor's unsaved work.
#[derive(Default)]
pub struct Backup {
    file: Option<UserFile>,
    /// The revision of the document that it was last brought up to.
    revision: u32,
    has_failed: bool,
}

impl Backup {
    /// Saved work needs no copy.
    fn update(&mut self, document: &Document) -> Result<(), SaveError> {
        let Some(work) = document.unsaved_work() else {
            self.remove();
            return Ok(());
        };
        let mut file = match self.file.take() {
            Some(file) => file,
            None => UserFolder::Drafts.create(&work.id)?,
        };
        let written = work.write(&mut file);
        // A file that another game has taken is left to it.
        if !matches!(written, Err(SaveError::Write(WriteError::Changed(_)))) {
            self.file = Some(file);
        }
        written
    }

    /// Every draft but this one.
    pub fn others(&self) -> Vec<(PathBuf, UnsavedLevel)> {
        let mut drafts = UnsavedLevel::all();
        drafts.retain(|(path, _)| self.file.as_ref().is_none_or(|own| own.path() != path));
        drafts
    }

    pub fn remove(&mut self) {
        if let Some(file) = self.file.take() {
            delete_draft(file.path());
        }
    }
}

/// One that cannot be deleted is only offered again at the next start, so the designer is not told.
fn delete_draft(path: &Path) {
    if let Err(error) = storage::remove(path) {
        warn!("{}: {error}", path.display());
    }
}

impl Editor {
    /// It goes on keeping its work in the draft's file.
    pub(super) fn restored(path: &Path, work: UnsavedLevel) -> Self {
        let backup = Backup { file: UserFile::open(path).ok(), ..default() };
        Self { backup, ..Self::of(Document::restore(work)) }
    }
}

pub fn name_of_draft(work: &UnsavedLevel) -> String {
    Outline::of(&work.text).text(&Place::of("name")).unwrap_or_else(|| work.id.clone())
}

fn keep(mut editor: ResMut<Editor>, mut toast: ResMut<Toast>) {
    let Editor { document, backup, .. } = &mut *editor;
    if backup.revision == document.revision {
        return;
    }
    backup.revision = document.revision;
    let updated = backup.update(document);
    if let Err(error) = &updated
        && !backup.has_failed
    {
        toast.say(say!(editor_no_draft_kept, cause = save_error(error)));
    }
    backup.has_failed = updated.is_err();
}

/// The drafts that were there at the start, and have not been answered for.
#[derive(Resource)]
struct LeftOver(Vec<(PathBuf, UnsavedLevel)>);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum DraftAnswer {
    Restore,
    Discard,
    /// From the File menu, or at the next start.
    Later,
}

fn offer(left_over: Res<LeftOver>, editor: Option<Res<Editor>>, mut layers: ResMut<Layers>) {
    if editor.is_some_and(|editor| editor.document.is_unsaved) {
        return;
    }
    let Some((_, work)) = left_over.0.first() else { return };
    let name = match &work.path {
        Some(path) => format!("{} ({})", name_of_draft(work), path.display()),
        None => name_of_draft(work),
    };
    let buttons = row().gap(10.0).with_all([
        button(say!(editor_later), DraftAnswer::Later).key(KeyCode::Escape).hint(say!(editor_later_hint)),
        spacer(),
        button(say!(editor_discard), DraftAnswer::Discard),
        primary(say!(editor_restore), DraftAnswer::Restore),
    ]);
    let words = text(say!(editor_was_stopped, name), 15.0);
    layers.show(Layer::Alert, dialog(say!(editor_restore_title), 520.0, [words, buttons]));
}

fn obey(mut answers: MessageReader<DraftAnswer>, mut left_over: ResMut<LeftOver>, mut commands: Commands) {
    for answer in answers.read().take(left_over.0.len()) {
        let (path, work) = left_over.0.remove(0);
        match answer {
            DraftAnswer::Restore => Editor::restored(&path, work).open(&mut commands),
            DraftAnswer::Discard => delete_draft(&path),
            DraftAnswer::Later => {}
        }
    }
}
