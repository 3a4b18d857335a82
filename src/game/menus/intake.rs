//! Taking in a file that is dropped on the window, or picked. It is checked first, and replaces nothing.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::notice::Notice;
use super::packs::PackAction;
use crate::content::{Library, is_toml};
use crate::game::listing::file_name;
use crate::game::navigation::Screen;
use crate::game::ui::Toast;
use crate::game::words::{pack_error, save_error};
use crate::game::{Phase, profile};
use crate::play::{is_save, summary_of};
use crate::save::{self, Roster, SaveError, Seating, Settings, Trophies, UnsavedLevel, UserFolder};
use crate::storage::{self, LARGEST, Staged};
use crate::workshop::{self, PACK_ENDING, PackError, TakenIn, is_archive};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_drops.in_set(Phase::Act));
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, screen: Res<State<Screen>>, mut commands: Commands) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop.clone() else { continue };
        // The editor takes pictures.
        if **screen == Screen::Editor && !is_archive(&path) {
            continue;
        }
        commands.queue(move |world: &mut World| take_and_report(path, world));
        // These list what is stored as they open.
        if matches!(**screen, Screen::Menu | Screen::Saves) {
            commands.set_state(**screen);
        }
    }
}

fn take_and_report(path: PathBuf, world: &mut World) {
    match take(&path, world) {
        Ok(Some(report)) => {
            world.resource_mut::<Toast>().say(say!(intake_about_file, file = file_name(&path), report));
        }
        Ok(None) => {
            world.write_message(PackAction::Install(path));
        }
        Err(report) => {
            world.write_message(Notice::about(&path, say!(intake_refused), &report));
        }
    }
}

/// Says where it went. `None` for what can only be a pack.
fn take(path: &Path, world: &mut World) -> Result<Option<String>, String> {
    let home = storage::home().ok_or_else(|| save_error(&SaveError::NoHome))?;
    if is_archive(path) {
        restore(path, &home, world).map_err(|error| pack_error(&error))
    } else if is_save(path) {
        take_save(path, world).map(Some).map_err(|error| save_error(&error))
    } else if is_toml(path) {
        Ok(Some(where_it_went(workshop::take_in(path, &home)?)))
    } else {
        Err(say!(intake_unknown_ending, file = file_name(path), pack_ending = PACK_ENDING))
    }
}

fn where_it_went(taken: TakenIn) -> String {
    match taken {
        TakenIn::AlreadyThere { id } => say!(intake_already_there, id),
        TakenIn::Added { kind: Library::Levels, id } => say!(intake_level, id),
        TakenIn::Added { kind: Library::Operations, id } => say!(intake_operation, id),
        TakenIn::Added { kind: Library::Campaigns, id } => say!(intake_campaign, id),
        TakenIn::Added { kind: Library::Careers, id } => say!(intake_career, id),
    }
}

fn take_save(path: &Path, world: &mut World) -> Result<String, SaveError> {
    match save::kind_of(path)?.as_str() {
        "settings" => {
            profile::adopt::<Settings>(path, world)?;
            Ok(say!(intake_settings))
        }
        "progress" => {
            profile::adopt::<Trophies>(path, world)?;
            Ok(say!(intake_trophies))
        }
        "seating" => {
            profile::adopt::<Seating>(path, world)?;
            Ok(say!(intake_seating))
        }
        "roster" => {
            Roster::read(path)?;
            UserFolder::Rosters.copy_in(path)?;
            Ok(say!(intake_roster))
        }
        "draft" => {
            UnsavedLevel::read(path)?;
            UserFolder::Drafts.copy_in(path)?;
            Ok(say!(intake_draft))
        }
        _ => {
            summary_of(path)?;
            UserFolder::Saves.copy_in(path)?;
            Ok(say!(intake_save))
        }
    }
}

/// `None` if the archive is no backup.
fn restore(path: &Path, home: &Path, world: &mut World) -> Result<Option<String>, PackError> {
    if storage::has_ending(path, PACK_ENDING) {
        return Ok(None);
    }
    let Some(restored) = workshop::restore(&storage::read(path, LARGEST)?, home)? else { return Ok(None) };
    let staged = Staged::new(None)?;
    let mut sentences = vec![say!(intake_restored, files = restored.added)];
    for (name, bytes) in restored.to_merge.iter().filter(|(name, _)| name.ends_with(".json")) {
        staged.add(name, bytes)?;
        if take_save(&staged.path().join(name), world).is_err() {
            sentences.push(say!(intake_not_restored, file = name));
        }
    }
    Ok(Some(sentences.join(". ")))
}
