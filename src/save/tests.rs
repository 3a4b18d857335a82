//! Files of every format still open, and none that was not loaded is overwritten.

use std::path::Path;

use super::{Palette, Roster, SaveError, Settings, Stored, Trophies, disk};
use super::{Seating, UnsavedLevel};
use crate::content::{KindId, Name, Quality, Recruit, WeaponId};

fn roster() -> Roster {
    let leader = Recruit {
        kind: KindId::new("leader"),
        name: Some(Name::new("Núñez")),
        quality: Quality::Veteran,
        fate_points: None,
        crew: None,
        edge: Default::default(),
        face: None,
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
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut edited = roster();
    edited.figures[0].fate_points = Some(i32::MAX);
    std::fs::write(file.path(), disk::encode("roster", &edited)).unwrap();
    assert!(matches!(Roster::read(file.path()), Err(SaveError::Damaged { .. })));
}

fn kept_examples() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves"))
}

#[test]
fn settings_and_progress_of_format_1_open_whole() {
    let keys = [("undo".into(), "Q".into())].into();
    let volume = 3;
    let effects = 9;
    let ambience = 0;
    let speed = 4;
    let ui_scale = Some(150);
    let palette = Palette::RedGreen;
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
        layout_keys: [].into(),
        ..Settings::default()
    };
    assert_eq!(Settings::load(kept_examples()).0, chosen);
    let progress = Trophies::load(kept_examples()).0;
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
    let texts = ["", "{\"format\":1,\"kind\":\"sett", r#"{"format":1,"kind":"settings","speed":0}"#, r#"{"format":2}"#];
    let copies = ["settings.unread", "settings-2.unread", "settings-3.unread", "settings-4.unread"];
    for text in texts {
        std::fs::write(folder.path().join("settings.json"), text).unwrap();
        let (settings, fault) = Settings::load(folder.path());
        assert!(settings == Settings::default() && fault.unwrap().to_string().contains("settings.json"), "{text}");
        let changed = Settings { volume: 1, ..settings.clone() };
        changed.store(&settings, folder.path()).unwrap();
        assert_eq!(Settings::load(folder.path()).0, changed);
    }
    assert_eq!(copies.map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap()), texts);
}

#[test]
fn a_file_that_was_mended_or_changed_since_it_was_loaded_keeps_all_but_what_was_changed_here() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["settings.json", "progress.json"] {
        std::fs::copy(kept_examples().join(name), folder.path().join(name)).unwrap();
    }
    let changed = Settings { volume: 1, keys: [("end".into(), "E".into())].into(), ..Settings::default() };
    let mut wanted = Settings { volume: 1, ..Settings::load(kept_examples()).0 };
    wanted.keys.insert("end".into(), "E".into());
    assert_eq!(changed.store(&Settings::default(), folder.path()).unwrap(), wanted);
    assert_eq!(Settings::load(folder.path()).0, wanted);

    let reset = Settings { keys: [].into(), ui_scale: None, ..wanted.clone() };
    assert_eq!(reset.store(&wanted, folder.path()).unwrap(), reset);

    let won = Trophies { levels: ["eggshell".into()].into(), ..Trophies::default() };
    let both = won.store(&Trophies::default(), folder.path()).unwrap();
    assert!(
        both.levels.contains("eggshell")
            && both.levels.contains("first-contact")
            && both.campaigns.contains("ash-town")
    );
}

#[test]
fn a_draft_and_the_seating_of_format_2_open_whole() {
    let old = kept_examples().join("format-2-draft.json");
    let folder = tempfile::tempdir().unwrap();
    let new = folder.path().join("draft.json");
    UnsavedLevel::read(&old).unwrap().write(&mut crate::storage::UserFile::create(&new)).unwrap();
    let json = |path| serde_json::from_slice::<serde_json::Value>(&std::fs::read(path).unwrap()).unwrap();
    assert!(json(old) == json(new));
    assert_ne!(Seating::read(&kept_examples().join("seating.json")).unwrap(), Seating::default());
}

#[test]
fn a_file_too_large_to_be_read_again_does_not_replace_the_last() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = crate::storage::UserFile::create(&folder.path().join("save.json"));
    file.write(b"last").unwrap();
    assert!(file.write(&vec![0; (crate::storage::LARGEST << 20) as usize + 1]).is_err());
    assert_eq!(std::fs::read(file.path()).unwrap(), b"last");
}
