//! Files of every format still open, and none that was not loaded is overwritten.

use std::path::Path;

use super::battle::Save;
use super::campaign::CampaignSave;
use super::{Palette, Roster, SaveError, Settings, Stored, Trophies, disk};
use super::{Saved, Seating, UnsavedLevel};
use crate::battle::View;
use crate::content::{CitizenId, KindId, Name, Quality, Recruit, WeaponId};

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
        music: Settings::default().music,
        speed,
        auto_watch: false,
        reduced_motion: true,
        ui_scale,
        full_screen: true,
        palette,
        keys,
        layout_keys: [].into(),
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

/// The battle's own state, which format 1 did hold, is the check on what was worked out.
#[test]
fn the_replay_of_a_battle_of_format_1_shows_true_ap_watch_and_panic() {
    for name in ["cold", "robot", "inhabited", "infested", "last-stand", "rescue", "events", "mid-battle"] {
        let save = Save::read(&kept_examples().join(format!("format-1-{name}.json"))).unwrap();
        let events = save.opening_events.iter().chain(save.orders.iter().flat_map(|order| &order.events));
        for side in save.setup.level.sides() {
            let mut replayed = View::of(&save.opening(), side);
            events.clone().filter_map(|logged| logged.seen_by(side)).for_each(|event| replayed.follow(event));
            let pips = |view: &View| -> std::collections::BTreeMap<_, _> {
                view.figures
                    .iter()
                    .map(|one| (one.id, (one.at, one.ap, one.turn, one.watching, one.panicked)))
                    .collect()
            };
            assert_eq!(pips(&replayed), pips(&View::of(&save.current(), side)), "{name}, {side}");
        }
    }
}

#[test]
fn the_crew_of_a_campaign_of_format_1_in_mid_battle_are_known_by_id() {
    let save = CampaignSave::read(&kept_examples().join("format-1-expedition.json")).unwrap();
    let town = save.campaign.view(None);
    let battle = save.battle.unwrap();
    let citizens: Vec<_> = battle.current.figures().iter().filter(|figure| figure.crew.is_some()).collect();
    assert_eq!(
        citizens.len(),
        battle
            .current
            .figures()
            .iter()
            .filter(|figure| figure.side.is_team() && !figure.name.as_str().contains('#'))
            .count()
    );
    assert!(
        !citizens.is_empty()
            && citizens
                .iter()
                .all(|figure| town[CitizenId::from(figure.crew.unwrap())].recruit.name == Some(figure.name))
    );
}

#[test]
fn what_format_2_stored_is_written_back_with_nothing_changed() {
    let fixture =
        |name: &str| std::path::PathBuf::from(format!("{}/tests/saves/{name}.json", env!("CARGO_MANIFEST_DIR")));
    let json =
        |path: &std::path::Path| serde_json::from_slice::<serde_json::Value>(&std::fs::read(path).unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let games =
        ["battle", "match", "campaign", "career-chart", "career-battle", "operation-between", "operation-battle"];
    for name in games.into_iter().chain(["draft"]) {
        let old = fixture(&format!("format-2-{name}"));
        let new = folder.path().join(name);
        let mut file = crate::storage::UserFile::create(&new);
        match name {
            "draft" => UnsavedLevel::read(&old).unwrap().write(&mut file).unwrap(),
            _ => Saved::read(&old).unwrap().write(&mut file).unwrap(),
        }
        assert!(json(&old) == json(&new), "{name}");
    }
    let seating = Seating::read(&fixture("seating")).unwrap();
    assert_ne!(seating, Seating::default());
}

#[test]
fn a_file_too_large_to_be_read_again_does_not_replace_the_last() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = crate::storage::UserFile::create(&folder.path().join("save.json"));
    file.write(b"last").unwrap();
    assert!(file.write(&vec![0; (crate::storage::LARGEST << 20) as usize + 1]).is_err());
    assert_eq!(std::fs::read(file.path()).unwrap(), b"last");
}
