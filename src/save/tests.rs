//! Files are written whole or not at all, and those of every format still open.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Roster, SaveError, disk};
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
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/roster.json");
    assert_eq!(Roster::read(&kept).unwrap(), roster());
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
