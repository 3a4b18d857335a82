//! Crashes, full disks and folders that cannot be written lose no earlier save.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Stdio;
use std::time::Duration;

use crate::home::*;

const PLAY_ON: &str = "engine save.json --seat team1=normal --save save.json";

/// A home with a battle just begun in save.json, and that file's text.
fn begun() -> (Home, String) {
    let home = Home::new();
    home.run("engine first-contact --seed 1 --save save.json").json();
    let text = home.read("save.json");
    (home, text)
}

#[test]
fn a_process_that_dies_in_the_middle_of_a_write_leaves_the_earlier_save() {
    let (home, earlier) = begun();
    let status = home.command_after("ulimit -c 0; ulimit -f 2", PLAY_ON).output().unwrap().status;
    assert_eq!((status.code(), home.read("save.json")), (None, earlier));
}

#[test]
fn a_process_killed_at_any_moment_leaves_a_save_that_verifies() {
    for moment in 0..12 {
        let (home, _) = begun();
        let mut game = home.command(PLAY_ON).stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(moment * moment * 3));
        game.kill().and(game.wait()).unwrap();
        assert_eq!(home.run("replay save.json --verify").code, 0);
    }
}

/// A limit on the size of files fails a write halfway, as a full disk does.
#[test]
fn a_full_disk_is_reported_and_leaves_the_earlier_save() {
    let (home, earlier) = begun();
    let run = Run::of(&mut home.command_after("trap '' XFSZ; ulimit -f 2", PLAY_ON));
    run.assert_fails(1, "cannot write save.json");
    assert_eq!(home.read("save.json"), earlier);
}

#[test]
fn a_read_only_folder_is_reported_and_keeps_the_earlier_save() {
    let (home, earlier) = begun();
    let lock = |mode| fs::set_permissions(home.path(""), fs::Permissions::from_mode(mode)).unwrap();
    // Root may write anywhere, until it gives up that right.
    let is_root = fs::metadata(home.path("")).unwrap().uid() == 0;
    let humbly = if is_root { r#"set -- setpriv --bounding-set -dac_override "$@""# } else { ":" };
    lock(0o555);
    let run = Run::of(&mut home.command_after(humbly, PLAY_ON));
    lock(0o755);
    run.assert_fails(1, "cannot write save.json");
    assert_eq!(home.read("save.json"), earlier);
}
