//! Taking in a file that is dropped on the window, or picked in a browser. It is checked first, and replaces nothing.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::notice::Notice;
use super::packs::PackAction;
use crate::content::{LevelFile, Library, id_of, kind_of_file, one};
use crate::game::navigation::Screen;
use crate::game::ui::Toast;
use crate::game::{Phase, profile};
use crate::save::{self, Roster, Saved, Seating, Settings, Shelf, Trophies, UnsavedLevel};
use crate::storage::{self, UserFile};
use crate::workshop::{self, PACK_ENDING};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_drops.in_set(Phase::Act));
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, screen: Res<State<Screen>>, mut commands: Commands) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop.clone() else { continue };
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(PACK_ENDING)) {
            commands.write_message(PackAction::Install(path));
        // The editor takes pictures.
        } else if **screen != Screen::Editor {
            commands.queue(move |world: &mut World| match take(&path, world) {
                Ok(done) => world.resource_mut::<Toast>().say(done),
                Err(report) => _ = world.write_message(Notice::about(&path, "That file cannot be opened", &report)),
            });
            // These list what is stored as they open.
            if matches!(**screen, Screen::Menu | Screen::Saves) {
                commands.set_state(**screen);
            }
        }
    }
}

/// Says where it went.
fn take(path: &Path, world: &mut World) -> Result<String, String> {
    if !save::is_save(path) {
        return take_toml(path, Library::folder);
    }
    let taken = save::kind_of(path).and_then(|kind| match kind.as_str() {
        "settings" => profile::adopt::<Settings>(path, world).map(|()| "Your settings now follow that file"),
        "progress" => profile::adopt::<Trophies>(path, world).map(|()| "What you won there is added to your record"),
        "seating" => profile::adopt::<Seating>(path, world).map(|()| "The seats are remembered from that file"),
        "roster" => {
            Roster::read(path).and_then(|_| Shelf::Rosters.copy_in(path)).map(|()| "The team is now in the builder")
        }
        "draft" => UnsavedLevel::read(path)
            .and_then(|_| Shelf::Drafts.copy_in(path))
            .map(|()| "The draft is offered at the next start"),
        _ => Saved::read(path).and_then(|_| Shelf::Saves.copy_in(path)).map(|()| "It is now under Saves and replays"),
    });
    taken.map(String::from).map_err(|error| error.to_string())
}

fn take_toml(path: &Path, folder_of: impl Fn(Library) -> Option<PathBuf>) -> Result<String, String> {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
        let name = path.file_name().unwrap_or_default().display();
        return Err(format!("{name} is not a save (.json), a level or the like (.toml), or a pack (.{PACK_ENDING})."));
    }
    let file = LevelFile::open(path).map_err(|error| error.to_string())?;
    let library = kind_of_file(&file.text);
    let checked = match library {
        Library::Levels => workshop::load(&file, &[]).map(drop),
        Library::Operations => workshop::load_operation(&file).map(drop),
        Library::Campaigns => workshop::load_campaign(&file).map(drop),
        Library::Careers => workshop::load_career(&file).map(drop),
    };
    checked.map_err(|error| error.to_string())?;
    let wanted = folder_of(library).ok_or(save::SaveError::NoHome.to_string())?.join(format!("{}.toml", file.id));
    if LevelFile::open(&wanted).is_ok_and(|there| there.text == file.text) {
        return Ok(format!("You have {} already", file.id));
    }
    let target = storage::unused_path(&wanted);
    UserFile::create(&target).write(file.text.as_bytes()).map_err(|error| error.to_string())?;
    Ok(format!("You now have {}: {}", one(library.noun()), id_of(&target)))
}

#[test]
fn a_dropped_level_is_checked_and_replaces_nothing() {
    let (outside, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let drop = |name: &str, text: &str| {
        std::fs::write(outside.path().join(name), text).unwrap();
        take_toml(&outside.path().join(name), |library| Some(home.path().join(library.noun())))
    };
    let level = include_str!("../../../levels/first-contact.toml");
    assert_eq!(drop("mine.toml", level).unwrap(), "You now have a level: mine");
    assert_eq!(drop("mine.toml", level).unwrap(), "You have mine already");
    assert_eq!(drop("mine.toml", &format!("# Changed\n{level}")).unwrap(), "You now have a level: mine-2");
    assert!(drop("bad.toml", "scenario = 3").unwrap_err().contains("bad.toml:1"));
    assert!(drop("photo.jpg", level).unwrap_err().contains("is not a save"));
    assert_eq!(storage::list(&home.path().join("level"), "toml").len(), 2);
    assert_eq!(std::fs::read_to_string(home.path().join("level/mine.toml")).unwrap(), level);
}
