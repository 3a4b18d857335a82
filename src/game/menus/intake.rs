//! Taking in a file that is dropped on the window, or picked. It is checked first, and replaces nothing.

use std::path::Path;

use bevy::prelude::*;

use super::notice::Notice;
use super::packs::PackAction;
use crate::content::{count, is_toml};
use crate::game::listing::file_name;
use crate::game::navigation::Screen;
use crate::game::ui::Toast;
use crate::game::{Phase, profile};
use crate::save::{self, Roster, SaveError, Saved, Seating, Settings, Trophies, UnsavedLevel, UserFolder};
use crate::storage::{self, LARGEST, Staged};
use crate::workshop::{self, PACK_ENDING, PackError, is_archive};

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
        commands.queue(move |world: &mut World| match take(&path, world) {
            Ok(Some(done)) => world.resource_mut::<Toast>().say(format!("{}: {done}", file_name(&path))),
            Ok(None) => {
                world.write_message(PackAction::Install(path));
            }
            Err(report) => {
                world.write_message(Notice::about(&path, "That file cannot be opened", &report));
            }
        });
        // These list what is stored as they open.
        if matches!(**screen, Screen::Menu | Screen::Saves) {
            commands.set_state(**screen);
        }
    }
}

/// Says where it went. `None` for what can only be a pack.
fn take(path: &Path, world: &mut World) -> Result<Option<String>, String> {
    let home = storage::home().ok_or(SaveError::NoHome.to_string())?;
    if is_archive(path) {
        restore(path, &home, world).map_err(|error| error.to_string())
    } else if save::is_save(path) {
        take_save(path, world).map(|done| Some(done.into())).map_err(|error| error.to_string())
    } else if is_toml(path) {
        workshop::take_in(path, &home).map(Some)
    } else {
        Err(format!(
            "{} is not a save (.json), a level or the like (.toml), or a pack (.{PACK_ENDING}).",
            file_name(path)
        ))
    }
}

fn take_save(path: &Path, world: &mut World) -> Result<&'static str, SaveError> {
    match save::kind_of(path)?.as_str() {
        "settings" => profile::adopt::<Settings>(path, world).map(|()| "Your settings now follow that file"),
        "progress" => profile::adopt::<Trophies>(path, world).map(|()| "What you won there is added to your record"),
        "seating" => profile::adopt::<Seating>(path, world).map(|()| "The seats are remembered from that file"),
        "roster" => Roster::read(path)
            .and_then(|_| UserFolder::Rosters.copy_in(path))
            .map(|()| "The team is now in the builder"),
        "draft" => UnsavedLevel::read(path)
            .and_then(|_| UserFolder::Drafts.copy_in(path))
            .map(|()| "The draft is in the editor's File menu"),
        _ => Saved::read(path)
            .and_then(|_| UserFolder::Saves.copy_in(path))
            .map(|()| "It is now under Saves and replays"),
    }
}

/// `None` if the archive is no backup.
fn restore(path: &Path, home: &Path, world: &mut World) -> Result<Option<String>, PackError> {
    if storage::has_ending(path, PACK_ENDING) {
        return Ok(None);
    }
    let Some(restored) = workshop::restore(&storage::read(path, LARGEST)?, home)? else { return Ok(None) };
    let staged = Staged::new(None)?;
    let mut words = format!("{} added, and nothing replaced", count(restored.added, "file"));
    for (name, bytes) in restored.to_merge.iter().filter(|(name, _)| name.ends_with(".json")) {
        staged.add(name, bytes)?;
        if take_save(&staged.path().join(name), world).is_err() {
            words += &format!(". Its {name} cannot be read");
        }
    }
    Ok(Some(words))
}
