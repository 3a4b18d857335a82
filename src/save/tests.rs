//! Files are written whole or not at all, and those of every format still open.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Kept, Palette, Progress, Roster, SaveError, Settings, disk};
use crate::content::{KindId, Name, Quality, Recruit, WeaponId};

fn roster() -> Roster {
    let leader = Recruit {
        kind: KindId::new("leader"),
        name: Some(Name::new("Núñez")),
        quality: Quality::Veteran,
        fate_points: None,
        weapon: Some(WeaponId::new("shotgun")),
        armour: 2,
        suit: 1,
        gear: vec![WeaponId::new("grenade"), WeaponId::new("molotov")],
    };
    Roster { name: "Équipe".into(), figures: vec![leader] }
}

#[test]
fn a_roster_of_format_1_opens_whole() {
    assert_eq!(Roster::read(&kept_examples().join("roster.json")).unwrap(), roster());
}

#[test]
fn a_roster_with_an_impossible_number_is_refused() {
    let (file, mut edited) = (tempfile::NamedTempFile::new().unwrap(), roster());
    edited.figures[0].fate_points = Some(i32::MAX);
    disk::write(file.path(), "roster", &edited).unwrap();
    assert!(matches!(Roster::read(file.path()), Err(SaveError::Damaged { .. })));
}

#[test]
fn a_write_that_fails_halfway_leaves_the_earlier_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("team.json");
    disk::write(&path, "roster", &roster()).unwrap();
    // JSON has no keys that are pairs, so this fails once the file is begun.
    let unwritable = BTreeMap::from([("figures", BTreeMap::from([((1, 2), 3)]))]);
    assert!(matches!(disk::write(&path, "roster", &unwritable), Err(SaveError::Write { .. })));
    assert_eq!(Roster::read(&path).unwrap(), roster());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

fn kept_examples() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves"))
}

#[test]
fn settings_and_progress_of_format_1_open_whole() {
    let keys = [("undo".into(), "Q".into())].into();
    let (volume, effects, ambience, speed, ui_scale, palette) = (3, 9, 0, 4, Some(150), Palette::RedGreen);
    let chosen = Settings {
        volume,
        effects,
        ambience,
        speed,
        auto_watch: false,
        reduced_motion: true,
        ui_scale,
        full_screen: true,
        palette,
        keys,
    };
    assert_eq!(Settings::load(kept_examples()).0, chosen);
    let progress = Progress::load(kept_examples()).0;
    assert!(
        progress.levels.contains("first-contact")
            && progress.campaigns.contains("ash-town")
            && progress.has_been_offered_the_tutorial
    );
}

#[test]
fn damaged_settings_fall_back_to_the_defaults_say_so_and_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Settings::load(folder.path()).1.is_none());
    for text in ["", "{\"format\":1,\"kind\":\"sett", r#"{"format":1,"kind":"settings","speed":0}"#, r#"{"format":2}"#]
    {
        std::fs::write(folder.path().join("settings.json"), text).unwrap();
        let (settings, fault) = Settings::load(folder.path());
        assert!(settings == Settings::default() && fault.unwrap().to_string().contains("settings.json"), "{text}");
        let changed = Settings { volume: 1, ..settings };
        changed.store(folder.path()).unwrap();
        assert_eq!(Settings::load(folder.path()).0, changed);
        assert_eq!(std::fs::read_to_string(folder.path().join("settings.unread")).unwrap(), text);
    }
}
