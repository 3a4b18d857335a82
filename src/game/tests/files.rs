//! Files that are brought in, taken back and deleted.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::rig::Rig;
use crate::game::navigation::Screen;
use crate::save::{Stored, Trophies};
use crate::{storage, workshop};

fn drop_on(rig: &mut Rig, paths: &[PathBuf]) {
    for path in paths {
        rig.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.clone() });
    }
    rig.frames(3);
}

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = storage::walk(folder).map(|found| found.unwrap().name).collect();
    names.sort();
    names
}

#[test]
fn a_dropped_level_is_checked_replaces_nothing_and_is_named_among_others() {
    let mut rig = Rig::new();
    let level = super::battles::STROLL;
    for (text, said) in [(level, "a level: mine"), (level, "mine already"), (&format!("# New\n{level}"), "mine-2")] {
        let path = rig.write("outside/mine.toml", text);
        drop_on(&mut rig, &[path]);
        rig.assert_shows(said);
    }
    let paths = [rig.write("outside/bad.toml", "scenario = 3"), rig.write("outside/good.toml", level)];
    drop_on(&mut rig, &paths);
    assert!(rig.shows("bad.toml:1") && rig.shows("good.toml: You now have"));
    assert_eq!(names(&rig.home.path().join("levels")), ["good.toml", "mine-2.toml", "mine.toml"]);
}

#[test]
fn a_dropped_operation_brings_its_level_and_that_its_picture() {
    let mut rig = Rig::new();
    drop_on(&mut rig, &[case("packs/job/job.toml")]);
    assert_eq!(names(&rig.home.path().join("projects/job")), ["art/crawler.png", "job.toml", "vault.toml"]);
}

#[test]
fn an_archive_of_everything_is_taken_back_and_replaces_nothing() {
    let archive = {
        let rig = Rig::new();
        rig.adopt("format-2-campaign");
        rig.write("saves/auto-format-2-campaign.replays/day-1-wall.json", "replay");
        rig.write("levels/mine.toml", "theirs");
        workshop::install(&case("packs/vault-job.derelict")).unwrap();
        Trophies { levels: ["there".into()].into(), ..default() }.store(&default(), rig.home.path()).unwrap();
        workshop::back_up(rig.home.path()).unwrap()
    };
    let mut rig = Rig::new();
    let mine = rig.write("levels/mine.toml", "mine");
    rig.write("saves/auto-format-2-campaign.json", "another");
    rig.app.world_mut().resource_mut::<Trophies>().levels.insert("here".into());
    rig.settle();
    let path = rig.write("all.zip", archive);
    drop_on(&mut rig, &[path]);
    let [levels, saves, packs] = ["levels", "saves", "packs"].map(|folder| names(&rig.home.path().join(folder)));
    assert_eq!((levels.len(), packs.len(), std::fs::read_to_string(mine).unwrap().as_str()), (2, 4, "mine"));
    assert_eq!(saves[..2], ["auto-format-2-campaign-2.json", "auto-format-2-campaign-2.replays/day-1-wall.json"]);
    assert_eq!(Vec::from_iter(rig.trophies().levels), ["here", "there"]);
}

#[test]
fn a_campaign_that_cannot_be_deleted_keeps_its_replays() {
    let mut rig = Rig::new();
    let save = rig.adopt("format-2-campaign");
    let replay = rig.write("saves/auto-format-2-campaign.replays/day-1-wall.json", "replay");
    rig.click("Saves and replays");
    rig.click("Delete");
    std::fs::remove_file(&save).unwrap();
    std::fs::create_dir(&save).unwrap();
    rig.click("Delete");
    assert!(replay.exists());
}

#[test]
fn a_draft_that_is_put_off_is_in_the_file_menu_by_its_name() {
    let mut rig = Rig::new();
    let draft = std::fs::read(case("../saves/format-2-draft.json")).unwrap();
    rig.write("drafts/new-level.json", draft);
    rig.reload();
    for label in ["Later", "Level editor", "File", "Restore "] {
        rig.click(label);
    }
    assert!(rig.screen() == Screen::Editor && !rig.shows("New Wreck") && !rig.shows("new-level"));
}
