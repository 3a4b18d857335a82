//! What the window costs, against its targets: `cargo bench --profile dev --bench frames`, on a display.

mod support;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::thread::sleep;
use std::time::Duration;

use support::{Home, Report, Table};

const IDLE: Duration = Duration::from_secs(10);

/// The game draws so many frames, and says how long they took.
fn timed(home: &Home, arguments: &str, frames: usize) -> Report {
    let mut game = home.game(arguments);
    game.env("DERELICT_TIMING", frames.to_string());
    Report::of(game)
}

fn squares_in(level: &Path) -> usize {
    let text = std::fs::read_to_string(level).unwrap_or_default();
    text.split("'''").nth(1).unwrap_or_default().chars().filter(|letter| !letter.is_whitespace()).count()
}

/// The shipped level with the most squares.
fn largest_level() -> String {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).expect("the levels are there");
    let largest =
        files.flatten().map(|file| file.path()).max_by_key(|path| squares_in(path)).expect("there is a level");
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

/// Each screen that a command can open, on a small and a large input.
fn screens(home: &Home, table: &mut Table) {
    let mut openings = Vec::new();
    for (size, squares, points) in [("small", "40x22", 300), ("large", "256x256", 3000)] {
        let ship = home.output(&format!("generate --scenario=robot --job=plain --seed=100 --size={squares}"));
        home.write(&format!("{size}.toml"), ship);
        let battle = format!("{size}.toml --seed=1 --set=team_points={points} --set=rounds=10");
        home.output(&format!("engine {battle} --seat=team1=normal --save={size}.json"));
        openings.push((format!("a {size} battle"), format!("play {battle}")));
        openings.push((format!("a {size} replay"), format!("replay {size}.json")));
        openings.push((format!("the editor on a {size} level"), format!("edit {size}.toml")));
    }
    for (series, save) in
        [("an operation", "operation-between"), ("a career", "career-chart"), ("a campaign", "campaign")]
    {
        home.copy(&format!("tests/saves/format-2-{save}.json"), &format!("{save}.json"));
        openings.push((series.into(), format!("play {save}.json")));
    }
    for (what, arguments) in openings {
        let report = timed(home, &arguments, 100);
        table.note(&format!("seconds from launch to {what}"), report.number("/first_screen_seconds"));
        table.note("ms a frame there, median", report.number("/ms_median"));
    }
}

fn main() -> ExitCode {
    let home = Home::new();
    let mut table = Table::default();
    table.at_most("seconds from launch to the menu", timed(&home, "", 4).number("/first_screen_seconds"), 2.0);
    let level = largest_level();
    let played = format!("play {level} --seed=1");
    let watched = format!("{played} --seat=team1=normal");
    for (who, arguments, frames) in [("with a person seated", &played, 300), ("as the AI plays", &watched, 600)] {
        let what = format!("ms a frame in the game's own systems, median, on {level} {who}");
        table.at_most(&what, timed(&home, arguments, frames).number("/ms_median"), 1.0);
    }
    screens(&home, &mut table);
    for (what, arguments) in [("on an idle menu", ""), ("in an idle battle", &played)] {
        if let Some(load) = idle_load(home.game(arguments)) {
            table.at_most(&format!("% of a core {what}"), load, 25.0);
        }
    }
    table.finish()
}
