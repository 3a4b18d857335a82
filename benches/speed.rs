//! How fast the AI plays, on one core, against its targets. `scripts/bench` runs it beside the first release.

use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use derelict::dev::scratch::Scratch;

use serde_json::Value;

const FIRST_CONTACT: &str = include_str!("../levels/first-contact.toml");

const GAME: &str = env!("CARGO_BIN_EXE_derelict");
const SCENARIOS: [&str; 5] = ["cold", "robot", "inhabited", "infested", "last_stand"];

fn simulation(level: &str, games: u32, player: &str, settings: &[&str]) -> Command {
    simulation_by(GAME, level, games, player, settings)
}

/// Sides that are not named are played by `normal`.
fn simulation_by(game: &str, level: &str, games: u32, player: &str, settings: &[&str]) -> Command {
    let mut command = Command::new(game);
    command.args(["simulate", level, "--games", &games.to_string(), "--seed", "1", "--jobs", "1", "--json"]);
    command.args(
        ["team1", "defender"].iter().filter(|_| player != "normal").map(|side| format!("--seat={side}={player}")),
    );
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
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let height = rows.len();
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

fn level_file(text: impl AsRef<[u8]>) -> tempfile::TempPath {
    let file = tempfile::Builder::new().suffix(".toml").tempfile().expect("a temporary file").into_temp_path();
    std::fs::write(&file, text).expect("a temporary file");
    file
}

/// The least of three tries, in seconds for each of a report's `rounds` or `orders`.
fn cost(simulation: impl Fn() -> Command, unit: &str) -> f64 {
    (0..3)
        .map(|_| report(simulation()))
        .map(|report| number(&report, "/timing/seconds") / number(&report, unit))
        .fold(f64::MAX, f64::min)
}

/// A generated ship of 128×82 with 3,000 points a team, against one of 40×26 with 300.
fn generated_growth(scenario: &str) -> f64 {
    let round = |size, games, points: &str| {
        let ship = Command::new(GAME)
            .args(["generate", "--seed=3", "--mirrored", "--job=plain", "--scenario", scenario, "--size", size])
            .output();
        let ship = level_file(ship.expect("the game was built").stdout);
        cost(|| simulation(&ship.to_string_lossy(), games, "normal", &["rounds=4", points]), "/rounds")
    };
    round("128x82", 10, "team_points=3000") / round("40x26", 10, "team_points=300")
}

/// So many troopers with rifles in one open room, half a side at each end. In seconds, for one round.
fn crowd(troopers: usize) -> f64 {
    let trooper = |index: usize| {
        let side = ["team1", "defender"][index % 2];
        let depth = index / 2 / 40;
        let y = index / 2 % 40;
        let x = if index.is_multiple_of(2) { depth } else { 61 - depth };
        format!("[[figure]]\nside = '{side}'\nkind = 'trooper'\nweapon = 'rifle'\nat = [{}, {}]\n", x + 1, y + 1)
    };
    let wall = "#".repeat(64) + "\n";
    let row = format!("#{}#\n", ".".repeat(62));
    let map = format!("{wall}{}{wall}", row.repeat(40));
    let figures = (0..troopers).map(trooper).collect::<String>();
    let room = level_file(format!("scenario = 'robot'\ndefence = 'open'\nmap = '''\n{map}'''\n{figures}"));
    cost(|| simulation(&room.to_string_lossy(), 1, "normal", &["rounds=1"]), "/rounds")
}

/// The mean µs to reset a scratch battle to a position of First Contact, and to step it from there.
fn scratch_costs() -> [f64; 2] {
    let mut scratch = Scratch::of("first-contact").expect("it is shipped");
    let mut spent = [Duration::ZERO; 2];
    let tries = 20 * scratch.positions();
    // Far apart, so that no position is much like the last.
    for position in (0..tries).map(|attempt| attempt * 97) {
        let position = position % scratch.positions();
        let started = Instant::now();
        scratch.reset(position);
        let reset = started.elapsed();
        assert!(scratch.step(position));
        spent = [spent[0] + reset, spent[1] + started.elapsed() - reset];
    }
    spent.map(|spent| spent.as_secs_f64() * 1e6 / tries as f64)
}

fn main() -> ExitCode {
    let rate = |player| 200.0 / number(&report(simulation("first-contact", 200, player, &[])), "/timing/seconds");
    let hard = report(simulation("first-contact", 100, "hard", &[]));
    let slowest = |side| number(&hard, &format!("/timing/activation_ms_p99/{side}"));
    let large = level_file(tenfold());
    let round = |level: &str, games, player, settings: &[&str]| {
        cost(|| simulation(level, games, player, &[settings, &["rounds=10"]].concat()), "/rounds")
    };
    let growth = |player| round(&large.to_string_lossy(), 5, player, &[]) / round("first-contact", 50, player, &[]);
    let at_least = [
        ("games a second, rush against rush", rate("rush"), 50.0),
        ("games a second, normal against normal", rate("normal"), 10.0),
    ];
    let mut at_most: Vec<(String, f64, f64)> = Vec::new();
    let mut add = |what: &str, found, target| at_most.push((what.into(), found, target));
    let order = |game: &str| 1e6 * cost(|| simulation_by(game, "first-contact", 200, "normal", &[]), "/orders");
    if let Ok(baseline) = std::env::var("DERELICT_BASELINE") {
        let before = order(&baseline);
        add(
            &format!("µs an order, normal against normal; the first release takes {before:.1}"),
            order(GAME),
            before / 3.0,
        );
    }
    let [reset, step] = scratch_costs();
    add(&format!("µs to reset a scratch battle; a step then takes {step:.1}"), reset, 50.0);
    add("ms an activation of a hard team, 99th percentile", slowest("team1"), 250.0);
    add("ms an activation of a hard defender, 99th percentile", slowest("defender"), 250.0);
    for player in ["rush", "normal", "hard"] {
        add(&format!("times the cost of a round on ten First Contacts, {player}"), growth(player), 20.0);
    }
    for scenario in SCENARIOS {
        add(
            &format!("times the cost of a round on a generated ship ten times the size, {scenario}"),
            generated_growth(scenario),
            20.0,
        );
    }
    add("times the cost of a round with 1,000 troopers in one room, against 200", crowd(1000) / crowd(200), 25.0);
    let whole = |what: &str, seed: i32| {
        let mut command = Command::new(GAME);
        command.args([what, "simulate", "--games=1", &format!("--seed={seed}"), "--jobs=1", "--json"]);
        number(&report(command), "/timing/seconds")
    };
    add(
        "seconds a campaign of normal factions, the slowest of 20",
        (1..=20).map(|seed| whole("campaign", seed)).fold(0.0, f64::max),
        5.0,
    );
    add(
        "seconds a career of normal, the slowest of 20",
        (1..=20).map(|seed| whole("career", seed)).fold(0.0, f64::max),
        5.0,
    );
    for (level, games) in [("first-contact", 20), (&*large.to_string_lossy(), 1)] {
        let what =
            if games > 1 { "MB at the peak, hard against hard" } else { "MB at the peak, on ten First Contacts" };
        peak_memory(simulation(level, games, "hard", &[])).into_iter().for_each(|peak| add(what, peak, 50.0));
    }
    for level in ["first-contact", "dead-reckoning", "night-shift"] {
        let expert = report(simulation(level, 2, "expert", &[]));
        for side in ["team1", "defender"] {
            let slowest = number(&expert, &format!("/timing/activation_ms_p99/{side}"));
            add(&format!("ms an activation of an expert {side} on {level}, 99th percentile"), slowest, 500.0);
        }
    }
    let peak = peak_memory(simulation("first-contact", 1, "expert", &[]));
    peak.into_iter().for_each(|peak| add("MB at the peak, expert against expert", peak, 100.0));
    let lower = at_least.iter().map(|&(what, found, target)| (what, found, "least", target, found >= target));
    let upper =
        at_most.iter().map(|&(ref what, found, target)| (what.as_str(), found, "most", target, found <= target));
    let mut code = ExitCode::SUCCESS;
    for (what, found, bound, target, holds) in lower.chain(upper) {
        println!("{found:7.1} {what} (at {bound} {target:.1}){}", if holds { "" } else { ": MISSED" });
        code = if holds { code } else { ExitCode::FAILURE };
    }
    code
}
