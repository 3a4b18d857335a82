//! Saving as play goes on, off the main thread. Each battle or campaign has a file of its own, so a new one replaces nothing.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};

use super::{Table, lock};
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

pub struct Autosave {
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

    /// Its file, which is named after `name` if it has none yet.
    pub fn path(&mut self, name: &str) -> Result<PathBuf, SaveError> {
        let path = self.path.clone().map_or_else(|| Shelf::Saves.unused_path(&format!("{PREFIX}{name}")), Ok)?;
        Ok(self.path.insert(path).clone())
    }

    pub fn is_idle(&self) -> bool {
        self.writing.as_ref().is_none_or(Task::is_finished)
    }

    /// Waits for the last write. A failure is told once, and again only after a success.
    pub fn finish(&mut self, toast: &mut Toast) {
        let Some(result) = self.writing.take().map(block_on) else { return };
        if let Err(error) = &result
            && !self.has_failed
        {
            error!("autosave failed: {error}");
            toast.say(format!("Autosave failed: {error}"));
        }
        self.has_failed = result.is_err();
    }

    pub fn begin(&mut self, name: &str, write: impl FnOnce(&Path) -> Result<(), SaveError> + Send + 'static) {
        let path = self.path(name);
        (self.is_due, self.writing) = (false, Some(IoTaskPool::get().spawn(async move { write(&path?) })));
    }
}

fn begin(table: &mut Table) {
    if !table.autosave.is_due || table.is_trial() {
        return;
    }
    let mut session = lock(&table.session);
    let name = session.battle().level().id.clone();
    if let Some(saga) = &mut table.saga {
        saga.adjourn(&mut session);
        let record = saga.record.clone();
        table.autosave.begin(&name, move |path| record.write(path));
    } else {
        let save = session.save().clone();
        table.autosave.begin(&name, move |path| save.write(path));
    }
}

fn save_when_due(mut table: ResMut<Table>, mut toast: ResMut<Toast>) {
    if table.thinking.is_none() && table.autosave.is_idle() {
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
