//! How fast the AI plays, on one core, against its targets: `cargo bench --no-default-features`.

use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use serde_json::Value;

const FIRST_CONTACT: &str = include_str!("../levels/first-contact.toml");

fn simulation(level: &str, games: u32, player: &str, settings: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_derelict"));
    command.args(["simulate", level, "--games", &games.to_string(), "--seed", "1", "--jobs", "1", "--json"]);
    command.args(["team1", "defender"].map(|side| format!("--seat={side}={player}")));
    command.args(settings.iter().map(|setting| format!("--set={setting}")));
    command
}

fn report(mut simulation: Command) -> Value {
    let output = simulation.output().expect("the game was built");
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn number(report: &Value, pointer: &str) -> f64 {
    report.pointer(pointer).and_then(Value::as_f64).expect("a report has this field")
}

/// Ten copies of First Contact, two across and five down, joined by corridors.
fn tenfold() -> String {
    let rows: Vec<_> = FIRST_CONTACT.split("'''").nth(1).expect("it has a map").lines().skip(1).collect();
    let (width, height) = (rows.iter().map(|row| row.len()).max().unwrap_or(0), rows.len());
    let copy = |row: &str| format!("{row:width$}").repeat(2).chars().collect();
    let mut map: Vec<Vec<char>> = rows.iter().cycle().take(5 * height).map(|row| copy(row)).collect();
    let mut dig = |xs: std::ops::RangeInclusive<usize>, ys: std::ops::RangeInclusive<usize>| {
        for (x, y) in xs.flat_map(|x| ys.clone().map(move |y| (x, y))) {
            map[y][x] = '.';
            for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                map[y][x] = if map[y][x] == ' ' { '#' } else { map[y][x] };
            }
        }
    };
    for top in (0..5).map(|copy| copy * height) {
        dig(33..=width, top + 4..=top + 5);
        if top > 0 {
            [15, width + 15].into_iter().for_each(|x| dig(x..=x + 1, top - 1..=top));
        }
    }
    let map: Vec<String> = map.iter().map(|row| row.iter().collect()).collect();
    format!(
        "scenario = 'infested'\nhull_toughness = 17\nteam_points = 3000\nnests = 10\nmap = '''\n{}\n'''",
        map.join("\n")
    )
}

/// In MB, where the system tells.
fn peak_memory(mut simulation: Command) -> Option<f64> {
    let mut child = simulation.stdout(Stdio::null()).spawn().ok()?;
    let mut peak = None;
    while child.try_wait().ok()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak = kilobytes.map(|kilobytes: f64| kilobytes / 1000.0).or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    peak
}

fn main() -> ExitCode {
    let rate = |player| 200.0 / number(&report(simulation("first-contact", 200, player, &[])), "/timing/seconds");
    let hard = report(simulation("first-contact", 100, "hard", &[]));
    let slowest = |side| number(&hard, &format!("/timing/activation_ms_p99/{side}"));
    let large = tempfile::Builder::new().suffix(".toml").tempfile().expect("a temporary file");
    std::fs::write(large.path(), tenfold()).expect("a temporary file");
    let round = |level: &str, games, player| {
        let report = report(simulation(level, games, player, &["rounds=10"]));
        number(&report, "/timing/seconds") / number(&report, "/rounds")
    };
    let growth = |player| round(&large.path().to_string_lossy(), 10, player) / round("first-contact", 100, player);

    let at_least = [
        ("games a second, rush against rush", rate("rush"), 50.0),
        ("games a second, normal against normal", rate("normal"), 10.0),
    ];
    let mut at_most = vec![
        ("ms an activation of a hard team, 99th percentile", slowest("team1"), 250.0),
        ("ms an activation of a hard defender, 99th percentile", slowest("defender"), 250.0),
        ("times the cost of a round at ten times the size, rush", growth("rush"), 20.0),
        ("times the cost of a round at ten times the size, normal", growth("normal"), 20.0),
        ("times the cost of a round at ten times the size, hard", growth("hard"), 20.0),
    ];
    let campaign = |seed| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_derelict"));
        command.args(["campaign", "simulate", "--games=1", &format!("--seed={seed}"), "--jobs=1", "--json"]);
        number(&report(command), "/timing/seconds")
    };
    at_most.push((
        "seconds a campaign of normal factions, the slowest of 20",
        (1..=20).map(campaign).fold(0.0, f64::max),
        5.0,
    ));
    at_most.extend(
        peak_memory(simulation("first-contact", 20, "hard", &[]))
            .map(|peak| ("MB at the peak, hard against hard", peak, 50.0)),
    );
    let lower = at_least.iter().map(|&(what, found, target)| (what, found, "least", target, found >= target));
    let upper = at_most.iter().map(|&(what, found, target)| (what, found, "most", target, found <= target));
    let mut code = ExitCode::SUCCESS;
    for (what, found, bound, target, holds) in lower.chain(upper) {
        println!("{found:7.1} {what} (at {bound} {target}){}", if holds { "" } else { ": MISSED" });
        code = if holds { code } else { ExitCode::FAILURE };
    }
    code
}
