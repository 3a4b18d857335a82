//! Crashes, full disks and folders that cannot be written lose no earlier save.

use std::fs;
use std::io::{BufRead, BufReader, Write};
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

#[test]
fn a_crash_in_the_middle_of_a_write_leaves_no_litter_once_the_folder_is_saved_to_again() {
    let (home, _) = begun();
    let files = || fs::read_dir(home.path("")).unwrap().count();
    let before = files();
    for _ in 0..2 {
        home.command_after("ulimit -c 0; ulimit -f 2", PLAY_ON).output().unwrap();
        assert_eq!(files(), before + 1);
    }
    home.run("engine duel.toml --save other.json").json();
    fs::remove_file(home.path("other.json")).unwrap();
    assert_eq!(files(), before);
}

#[test]
fn a_link_is_written_through_and_a_pipe_or_a_read_only_file_is_refused() {
    let (home, earlier) = begun();
    std::os::unix::fs::symlink("kept/real.json", home.path("link.json")).unwrap();
    home.run("engine duel.toml --save link.json").json();
    assert!(home.path("link.json").is_symlink() && home.read("kept/real.json").contains("\"battle\""));

    Run::of(&mut home.command_after("mkfifo pipe", "engine duel.toml --save pipe")).assert_fails(1, "not a plain file");
    assert!(!home.path("pipe").is_file());

    fs::set_permissions(home.path("save.json"), fs::Permissions::from_mode(0o444)).unwrap();
    home.run(PLAY_ON).assert_fails(1, "read-only");
    assert_eq!(home.read("save.json"), earlier);
}

#[test]
fn of_two_games_on_one_save_the_second_to_move_is_refused() {
    let home = Home::new();
    home.run("engine duel.toml --seed 1 --save save.json").json();
    let mut command = home.command("engine save.json --save save.json");
    let mut slow = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(slow.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    home.feed("engine save.json --save save.json", &[ACTIVATE, STEP, OPEN]).json();
    let further = home.read("save.json");

    writeln!(slow.stdin.take().unwrap(), "{ACTIVATE}").unwrap();
    let refused = slow.wait_with_output().unwrap();
    assert!(refused.status.code() == Some(1) && String::from_utf8_lossy(&refused.stderr).contains("another program"));
    assert_eq!(home.read("save.json"), further);
}

#[test]
fn a_fault_is_in_the_exit_code_even_when_nobody_reads_the_output() {
    let home = Home::new();
    home.write("bare.tmx", home.read(home.copy("cases/tiled/plain.tmx")).replace("infested", "nowhere"));
    for command in [format!("check first-contact {}", home.copy("cases/rules/no-map.toml")), "import bare.tmx".into()] {
        let (_, unread) = std::io::pipe().unwrap();
        assert_eq!(home.command(&command).stdout(unread).stderr(Stdio::null()).status().unwrap().code(), Some(1));
    }
}
