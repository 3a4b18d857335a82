//! Unsaved work is kept on disk as the designer goes, and offered at the next start if the game stopped without asking.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Editor;
use super::document::Document;
use crate::game::Phase;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::save::{SaveError, UnsavedLevel, UserFolder};
use crate::storage;
use crate::storage::UserFile;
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
        let mut file = self.file.take().map_or_else(|| UserFolder::Drafts.create(&work.id), Ok)?;
        let written = work.write(&mut file);
        // A file that another game has taken is left to it.
        self.file = Some(file).filter(|_| !matches!(written, Err(SaveError::Write(storage::WriteError::Changed(_)))));
        written
    }

    /// Every draft but this one.
    pub fn others(&self) -> Vec<(PathBuf, UnsavedLevel)> {
        let mut drafts = UnsavedLevel::all();
        drafts.retain(|(path, _)| self.file.as_ref().is_none_or(|own| own.path() != path));
        drafts
    }

    pub fn remove(&mut self) {
        self.file.take().into_iter().for_each(|file| _ = storage::remove(file.path()));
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
    if std::mem::replace(&mut backup.revision, document.revision) != document.revision {
        let failure = backup.update(document).err();
        if let (false, Some(error)) = (std::mem::replace(&mut backup.has_failed, failure.is_some()), failure) {
            toast.say(format!("Save often, as no draft of your work can be kept: {error}"));
        }
    }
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
    let is_busy = editor.is_some_and(|editor| editor.document.is_unsaved);
    let Some((_, work)) = left_over.0.first().filter(|_| !is_busy) else { return };
    let name = name_of_draft(work) + &work.path.as_ref().map_or(String::new(), |path| format!(" ({})", path.display()));
    let buttons = row().gap(10.0).with_all([
        button("Later", DraftAnswer::Later).key(KeyCode::Escape).hint("It stays in the editor's File menu"),
        spacer(),
        button("Discard", DraftAnswer::Discard),
        primary("Restore", DraftAnswer::Restore),
    ]);
    let words = text(format!("The editor was stopped with changes to {name} that had not been saved."), 15.0);
    layers.show(Layer::Alert, dialog("Restore your work?", 520.0, [words, buttons]));
}

fn obey(mut answers: MessageReader<DraftAnswer>, mut left_over: ResMut<LeftOver>, mut commands: Commands) {
    for answer in answers.read().take(left_over.0.len()) {
        let (path, work) = left_over.0.remove(0);
        match answer {
            DraftAnswer::Restore => Editor::restored(&path, work).open(&mut commands),
            DraftAnswer::Discard => _ = storage::remove(&path),
            DraftAnswer::Later => {}
        }
    }
}
