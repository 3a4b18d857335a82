//! Saving as play goes on, off the main thread, and quitting. A save that fails is tried again until it is written,
//! whatever screen is open by then, and the game does not quit without it unless the player says so.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};

use super::Phase;
use super::ui::*;
use crate::save::{SaveError, SealedSave, UserFolder};
use crate::storage::{UserFile, WriteError};

pub const PREFIX: &str = "auto-";
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Where screens hand in what is due. It runs last in a frame, just before the writing.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HandIn;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exiting>()
        .init_resource::<Autosaves>()
        .add_systems(Update, (obey.in_set(Phase::Act), ask.in_set(Phase::Draw)));
    app.add_systems(Last, (notice_exit.after(bevy::window::ExitSystems).before(HandIn), write.after(HandIn)));
}

pub fn is_autosave(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
}

/// The file of one battle or campaign. Each has its own, so a new one replaces nothing. Clones share it.
#[derive(Clone)]
pub struct SaveFile {
    name: String,
    file: Arc<Mutex<Option<UserFile>>>,
}

impl SaveFile {
    /// It goes on saving to `file`, or else to a new one that is named after `name`.
    pub fn new(name: &str, file: Option<UserFile>) -> Self {
        Self { name: format!("{PREFIX}{name}"), file: Arc::new(Mutex::new(file)) }
    }

    fn lock(&self) -> MutexGuard<'_, Option<UserFile>> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, work: impl FnOnce(&mut UserFile) -> Result<T, SaveError>) -> Result<T, SaveError> {
        match &mut *self.lock() {
            Some(file) => work(file),
            none => work(none.insert(UserFolder::Saves.create(&self.name)?)),
        }
    }

    pub fn path(&self) -> Result<PathBuf, SaveError> {
        self.with(|file| Ok(file.path().into()))
    }

    /// If another game has taken the file, or it may not be replaced, a new one is begun. Then it says why.
    fn write(&self, saved: &SealedSave) -> Result<Option<String>, SaveError> {
        match self.with(|file| saved.write(file)) {
            Err(SaveError::Write(why @ (WriteError::Changed(_) | WriteError::Refused { .. }))) => {
                *self.lock() = None;
                self.with(|file| saved.write(file))?;
                Ok(Some(format!("This game now saves to {}, because it {why}", self.path()?.display())))
            }
            written => written.map(|()| None),
        }
    }
}

type PendingSave = (SaveFile, SealedSave);
type Finished = Vec<(PendingSave, Result<Option<String>, SaveError>)>;

#[derive(Clone, Copy, Default, PartialEq)]
enum Leaving {
    #[default]
    No,
    /// Once everything is written.
    WhenSaved,
    /// Something could not be written, and the player is being asked.
    Asking,
    Regardless,
}

#[derive(Resource, Default)]
pub struct Autosaves {
    /// The latest state for each file that lacks it.
    waiting: Vec<PendingSave>,
    /// One at a time, so that an older save never lands on a newer.
    writing: Option<Task<Finished>>,
    /// Why the last write failed, and when.
    failure: Option<(String, Duration)>,
    leaving: Leaving,
}

impl Autosaves {
    pub fn keep(&mut self, file: &SaveFile, saved: SealedSave) {
        self.waiting.retain(|(other, _)| !Arc::ptr_eq(&other.file, &file.file));
        self.waiting.push((file.clone(), saved));
    }

    /// Whether a state that is handed in now would be written at once.
    pub fn is_idle(&self) -> bool {
        self.writing.is_none()
    }

    /// Whether this is the last chance to hand anything in.
    pub fn is_closing(&self) -> bool {
        matches!(self.leaving, Leaving::WhenSaved | Leaving::Regardless)
    }

    /// Writes all that is waiting, before it returns.
    pub fn flush(&mut self, toast: &mut Toast) {
        let finished = self.writing.take().map(block_on).unwrap_or_default();
        self.take_in(finished, Duration::ZERO, toast);
        let finished = write_all(std::mem::take(&mut self.waiting));
        self.take_in(finished, Duration::ZERO, toast);
    }

    /// A failure is told once, and again only after a success.
    fn take_in(&mut self, finished: Finished, now: Duration, toast: &mut Toast) {
        let had_failed = self.failure.is_some();
        let is_news = !finished.is_empty();
        self.failure.take_if(|_| is_news);
        for ((file, saved), result) in finished {
            match result {
                Ok(notice) => notice.into_iter().for_each(|notice| toast.say(notice)),
                Err(error) => {
                    let is_outdated = self.waiting.iter().any(|(other, _)| Arc::ptr_eq(&other.file, &file.file));
                    self.waiting.extend((!is_outdated).then_some((file, saved)));
                    self.failure = Some((error.to_string(), now));
                }
            }
        }
        match (had_failed, &self.failure) {
            (false, Some((error, _))) => toast.say(format!("Autosave failed, and will be tried again: {error}")),
            (true, None) => toast.say("Autosave works again"),
            _ => {}
        }
    }
}

fn write_all(jobs: Vec<PendingSave>) -> Finished {
    let written = |job: PendingSave| {
        let result = job.0.write(&job.1);
        (job, result)
    };
    jobs.into_iter().map(written).collect()
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Exiting {
    WhenSaved,
    Regardless,
    Cancel,
}

fn obey(mut actions: MessageReader<Exiting>, mut saves: ResMut<Autosaves>) {
    for action in actions.read() {
        saves.leaving = match action {
            Exiting::WhenSaved => Leaving::WhenSaved,
            Exiting::Regardless => Leaving::Regardless,
            Exiting::Cancel => Leaving::No,
        };
    }
}

/// A signal, or a lost graphics device, leaves no time to ask.
fn notice_exit(exits: MessageReader<AppExit>, mut saves: ResMut<Autosaves>) {
    if !exits.is_empty() {
        saves.leaving = Leaving::Regardless;
    }
}

fn write(
    time: Res<Time<Real>>,
    mut saves: ResMut<Autosaves>,
    mut toast: ResMut<Toast>,
    mut exit: MessageWriter<AppExit>,
) {
    if saves.is_closing() {
        saves.flush(&mut toast);
        match (&saves.failure, saves.leaving) {
            (Some(_), Leaving::WhenSaved) => saves.leaving = Leaving::Asking,
            (failure, _) => {
                failure.iter().for_each(|(error, _)| error!("the last autosave failed: {error}"));
                exit.write(AppExit::Success);
            }
        }
        return;
    }
    if let Some(task) = saves.writing.take_if(|task| task.is_finished()) {
        saves.take_in(block_on(task), time.elapsed(), &mut toast);
    }
    let is_resting = saves.failure.as_ref().is_some_and(|(_, when)| time.elapsed() < *when + RETRY_AFTER);
    if saves.is_idle() && !saves.waiting.is_empty() && !is_resting {
        let jobs = std::mem::take(&mut saves.waiting);
        // A page has one thread, and may not wait for a task. Its storage takes a file at once.
        if cfg!(target_family = "wasm") {
            saves.take_in(write_all(jobs), time.elapsed(), &mut toast);
        } else {
            saves.writing = Some(IoTaskPool::get().spawn(async move { write_all(jobs) }));
        }
    }
}

fn ask(saves: Res<Autosaves>, mut layers: ResMut<Layers>) {
    if saves.leaving != Leaving::Asking {
        return;
    }
    let words = saves
        .failure
        .as_ref()
        .map_or("They are saved now.".into(), |(error, _)| format!("Quitting now would lose them: {error}."));
    let buttons = row().gap(10.0).with_all([
        button("Cancel", Exiting::Cancel).key(KeyCode::Escape),
        spacer(),
        button("Quit anyway", Exiting::Regardless),
        primary("Try again", Exiting::WhenSaved),
    ]);
    layers.show(Layer::Alert, dialog("Your last moves are not saved", 560.0, [text(words, 15.0), buttons]));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::{Save, Saved};

    #[test]
    fn a_save_that_fails_is_kept_and_written_once_it_can_be() {
        let folder = tempfile::tempdir().unwrap();
        let mut toast = Toast::default();
        let mut saves = Autosaves::default();
        let blocker = folder.path().join("saves");
        let path = folder.path().join("saves/auto.json");
        let saved =
            Saved::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/format-1-cold.json").as_ref()).unwrap();
        std::fs::write(&blocker, "").unwrap();
        saves.keep(&SaveFile::new("cold", Some(UserFile::create(&path))), saved.into());
        saves.flush(&mut toast);
        assert!(saves.failure.is_some() && toast.is_showing());

        std::fs::remove_file(&blocker).unwrap();
        saves.flush(&mut toast);
        assert!(saves.failure.is_none() && Save::read(&path).is_ok());
    }
}
