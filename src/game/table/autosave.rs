//! Saving as the battle goes, off the main thread. Each battle has a file of its own, so a new one replaces nothing.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};

use super::Table;
use crate::game::screens::Screen;
use crate::game::theme::Toast;
use crate::save::{SaveError, Shelf};

const PREFIX: &str = "auto-";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, save_when_due.run_if(in_state(Screen::Battle)));
    app.add_systems(OnExit(Screen::Battle), save_now);
    app.add_systems(
        Last,
        save_now.after(bevy::window::ExitSystems).run_if(in_state(Screen::Battle).and_then(on_message::<AppExit>)),
    );
}

pub fn is_autosave(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
}

pub(super) struct Autosave {
    path: Option<PathBuf>,
    pub is_due: bool,
    /// One at a time, so that an older save never lands on a newer.
    writing: Option<Task<Result<(), SaveError>>>,
    has_failed: bool,
}

impl Autosave {
    pub fn to(path: Option<PathBuf>) -> Self {
        Self { path, is_due: false, writing: None, has_failed: false }
    }

    /// A failure is told once, and again only after a success.
    fn finish(&mut self, toast: &mut Toast) {
        let Some(result) = self.writing.take().map(block_on) else { return };
        if let Err(error) = &result
            && !self.has_failed
        {
            error!("autosave failed: {error}");
            toast.say(format!("Autosave failed: {error}"));
        }
        self.has_failed = result.is_err();
    }
}

fn begin(table: &mut Table) {
    if !std::mem::take(&mut table.autosave.is_due) || table.is_trial {
        return;
    }
    let save = table.session().save().clone();
    let path = table
        .autosave
        .path
        .clone()
        .map_or_else(|| Shelf::Saves.unused_path(&format!("{PREFIX}{}", save.setup.level.id)), Ok);
    table.autosave.path = path.as_ref().ok().cloned();
    table.autosave.writing = Some(IoTaskPool::get().spawn(async move { save.write(&path?) }));
}

fn save_when_due(mut table: ResMut<Table>, mut toast: ResMut<Toast>) {
    if table.thinking.is_none() && table.autosave.writing.as_ref().is_none_or(Task::is_finished) {
        table.autosave.finish(&mut toast);
        begin(&mut table);
    }
}

fn save_now(mut table: ResMut<Table>, mut toast: ResMut<Toast>) {
    table.autosave.finish(&mut toast);
    begin(&mut table);
    table.autosave.finish(&mut toast);
}

/// A save that later play leaves as it is.
pub(super) fn save_copy(table: &Table) -> Result<(), SaveError> {
    let mut session = table.session();
    let name = format!("saved-{}-round-{}", session.battle().level().id, session.battle().round());
    session.save().write(&Shelf::Saves.unused_path(&name)?)
}
