//! What the window costs, against its targets: `cargo bench --profile dev --bench frames`, on a display.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

const IDLE: Duration = Duration::from_secs(10);

fn game(home: &Path, arguments: &[&str]) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_derelict"));
    game.env("DERELICT_HOME", home).args(arguments);
    game
}

fn timed(mut game: Command, frames: usize, field: &str) -> f64 {
    let output = game.env("DERELICT_TIMING", frames.to_string()).output().expect("the game was built");
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    report[field].as_f64().expect("a report has this field")
}

/// The shipped level with the most squares.
fn largest_level() -> String {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).expect("the levels are there").flatten();
    let squares = |path: &Path| {
        let text = std::fs::read_to_string(path).unwrap_or_default();
        text.split("'''").nth(1).unwrap_or_default().chars().filter(|letter| !letter.is_whitespace()).count()
    };
    let largest = files.map(|file| file.path()).max_by_key(|path| squares(path)).expect("there is a level");
    largest.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// In per cent of one core, with the drawing included, where the system tells.
fn idle_load(mut game: Command) -> Option<f64> {
    let mut child = game.spawn().ok()?;
    let ticks = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).ok()?;
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<f64>>()
    };
    sleep(2 * IDLE);
    let before = ticks();
    sleep(IDLE);
    let load = ticks().zip(before).map(|(after, before)| (after - before) / IDLE.as_secs_f64());
    child.kill().and(child.wait()).ok().and(load)
}

fn main() -> ExitCode {
    let home = tempfile::tempdir().expect("a temporary folder");
    let level = largest_level();
    let game = |arguments: &[&str]| game(home.path(), arguments);
    let played = ["play", &level, "--seed=1"];
    let watched = ["play", &level, "--seed=1", "--seat=team1=normal"];
    let figures = [
        ("seconds from launch to the menu".into(), Some(timed(game(&[]), 3, "first_screen_seconds")), 2.0),
        (
            format!("ms a frame in the game's own systems, median, on {level} with a person seated"),
            Some(timed(game(&played), 300, "ms_median")),
            2.0,
        ),
        (
            format!("ms a frame in the game's own systems, median, on {level} as the AI plays"),
            Some(timed(game(&watched), 600, "ms_median")),
            2.0,
        ),
        ("% of a core on an idle menu".into(), idle_load(game(&[])), 25.0),
        ("% of a core in an idle battle".into(), idle_load(game(&played)), 25.0),
    ];
    let mut code = ExitCode::SUCCESS;
    for (what, found, target) in figures.into_iter().filter_map(|(what, found, target)| Some((what, found?, target))) {
        println!("{found:7.2} {what} (at most {target}){}", if found <= target { "" } else { ": MISSED" });
        code = if found <= target { code } else { ExitCode::FAILURE };
    }
    code
}
