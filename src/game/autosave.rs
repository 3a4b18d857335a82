//! Saving as play goes on, off the main thread, and quitting. A save that fails is tried again until it is written,
//! whatever screen is open by then, and the game does not quit without it unless the player says so.

use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};

use super::Phase;
use super::ui::*;
use super::words::{save_error, write_error};
use crate::play::{PendingSave, Written};
use crate::save::SaveError;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Where what is due is handed in. It runs last in a frame, just before the writing.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HandIn;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exiting>()
        .init_resource::<Autosaves>()
        .add_systems(Update, (obey.in_set(Phase::Act), ask.in_set(Phase::Draw)));
    app.add_systems(Last, (notice_exit.after(bevy::window::ExitSystems).before(HandIn), write.after(HandIn)));
}

struct Attempt {
    save: PendingSave,
    result: Result<Written, SaveError>,
}

struct Failure {
    error: SaveError,
    when: Duration,
}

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
    writing: Option<Task<Vec<Attempt>>>,
    /// Of the last write.
    failure: Option<Failure>,
    leaving: Leaving,
}

impl Autosaves {
    pub fn keep(&mut self, save: PendingSave) {
        self.waiting.retain(|earlier| !save.replaces(earlier));
        self.waiting.push(save);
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
        let attempts = self.writing.take().map(block_on).unwrap_or_default();
        self.take_in(attempts, Duration::ZERO, toast);
        let attempts = write_all(std::mem::take(&mut self.waiting));
        self.take_in(attempts, Duration::ZERO, toast);
    }

    /// A failure is told once, and again only after a success.
    fn take_in(&mut self, attempts: Vec<Attempt>, now: Duration, toast: &mut Toast) {
        if attempts.is_empty() {
            return;
        }
        let had_failed = self.failure.take().is_some();
        for Attempt { save, result } in attempts {
            match result {
                Ok(written) => tell_of(written, toast),
                Err(error) => {
                    if !self.waiting.iter().any(|later| later.replaces(&save)) {
                        self.waiting.push(save);
                    }
                    self.failure = Some(Failure { error, when: now });
                }
            }
        }
        match &self.failure {
            Some(failure) if !had_failed => toast.say(say!(autosave_failed, error = save_error(&failure.error))),
            None if had_failed => toast.say(say!(autosave_works_again)),
            _ => {}
        }
    }
}

fn tell_of(written: Written, toast: &mut Toast) {
    match written {
        Written::Autosave | Written::Replay => {}
        Written::Elsewhere { path, why } => {
            toast.say(say!(autosave_moved, path = path.to_string_lossy(), why = write_error(&why)));
        }
        Written::Copy => toast.say(say!(copy_saved)),
        Written::NoCopy(error) => toast.say(say!(copy_not_saved, error = save_error(&error))),
        Written::NoReplay(error) => toast.say(say!(replay_not_kept, error = save_error(&error))),
    }
}

fn write_all(saves: Vec<PendingSave>) -> Vec<Attempt> {
    saves.into_iter().map(|save| Attempt { result: save.write(), save }).collect()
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
        if saves.failure.is_some() && saves.leaving == Leaving::WhenSaved {
            saves.leaving = Leaving::Asking;
            return;
        }
        if let Some(failure) = &saves.failure {
            error!("the last autosave failed: {}", failure.error);
        }
        exit.write(AppExit::Success);
        return;
    }
    if let Some(task) = saves.writing.take_if(|task| task.is_finished()) {
        saves.take_in(block_on(task), time.elapsed(), &mut toast);
    }
    let is_resting = saves.failure.as_ref().is_some_and(|failure| time.elapsed() < failure.when + RETRY_AFTER);
    if saves.is_idle() && !saves.waiting.is_empty() && !is_resting {
        let due = std::mem::take(&mut saves.waiting);
        // A page has one thread, and may not wait for a task. Its storage takes a file at once.
        if cfg!(target_family = "wasm") {
            saves.take_in(write_all(due), time.elapsed(), &mut toast);
        } else {
            saves.writing = Some(IoTaskPool::get().spawn(async move { write_all(due) }));
        }
    }
}

fn ask(saves: Res<Autosaves>, mut layers: ResMut<Layers>) {
    if saves.leaving != Leaving::Asking {
        return;
    }
    let words = match &saves.failure {
        Some(failure) => say!(unsaved_would_be_lost, error = save_error(&failure.error)),
        None => say!(unsaved_saved_now),
    };
    let buttons = row().gap(10.0).with_all([
        button(say!(button_cancel), Exiting::Cancel).key(KeyCode::Escape),
        spacer(),
        button(say!(unsaved_quit_anyway), Exiting::Regardless),
        primary(say!(unsaved_try_again), Exiting::WhenSaved),
    ]);
    layers.show(Layer::Alert, dialog(say!(unsaved_title), 560.0, [text(words, 15.0), buttons]));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Host, Keeping, summary_of};

    #[test]
    fn a_save_that_fails_is_kept_and_written_once_it_can_be() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("saves");
        let path = folder.join("auto-cold.json");
        std::fs::create_dir(&folder).unwrap();
        std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/format-1-cold.json"), &path).unwrap();
        let mut host = Host::resume(&path, Keeping::AsListed).unwrap();
        host.play_on();
        std::fs::remove_dir_all(&folder).unwrap();
        std::fs::write(&folder, "").unwrap();

        let mut toast = Toast::default();
        let mut saves = Autosaves::default();
        saves.keep(host.take_saves().remove(0));
        saves.flush(&mut toast);
        assert!(saves.failure.is_some() && toast.is_showing());

        std::fs::remove_file(&folder).unwrap();
        saves.flush(&mut toast);
        assert!(saves.failure.is_none() && summary_of(&path).is_ok());
    }
}
