//! How fast the AI plays, on one core, against its targets. `scripts/bench` runs it beside earlier releases.

mod support;

use std::ops::RangeInclusive;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use derelict::dev::scratch::Scratch;
use support::{GAME, Home, Report, Table, peak_memory};

const FIRST_CONTACT: &str = include_str!("../levels/first-contact.toml");
const SCENARIOS: [&str; 5] = ["cold", "robot", "inhabited", "infested", "last_stand"];

/// Any side but the first team and the defender is played by `normal`.
fn simulation(level: &str, games: u32, player: &str) -> String {
    let seats =
        if player == "normal" { String::new() } else { format!("--seat=team1={player} --seat=defender={player}") };
    format!("simulate {level} --games={games} --seed=1 --jobs=1 --json {seats}")
}

/// In seconds for each of a report's `rounds` or `orders`.
fn cost(command: Command, unit: &str) -> f64 {
    let report = Report::of(command);
    report.number("/timing/seconds") / report.number(unit)
}

/// The least of three tries.
fn round_cost(home: &Home, arguments: &str) -> f64 {
    (0..3).map(|_| cost(home.game(arguments), "/rounds")).fold(f64::MAX, f64::min)
}

fn dig(map: &mut [Vec<char>], xs: RangeInclusive<usize>, ys: RangeInclusive<usize>) {
    for y in ys {
        for x in xs.clone() {
            map[y][x] = '.';
            for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                if map[y][x] == ' ' {
                    map[y][x] = '#';
                }
            }
        }
    }
}

/// Ten copies of First Contact, two across and five down, joined by corridors.
fn tenfold() -> String {
    let rows: Vec<_> = FIRST_CONTACT.split("'''").nth(1).expect("it has a map").lines().skip(1).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let height = rows.len();
    let doubled = |row: &&str| format!("{row:width$}").repeat(2).chars().collect();
    let mut map: Vec<Vec<char>> = rows.iter().cycle().take(5 * height).map(doubled).collect();
    for top in (0..5).map(|copy| copy * height) {
        dig(&mut map, 33..=width, top + 4..=top + 5);
        if top > 0 {
            for x in [15, width + 15] {
                dig(&mut map, x..=x + 1, top - 1..=top);
            }
        }
    }
    let map = map.iter().map(String::from_iter).collect::<Vec<_>>().join("\n");
    format!("scenario = 'infested'\nhull_toughness = 17\nteam_points = 3000\nnests = 10\nmap = '''\n{map}\n'''")
}

/// For a generated ship of this size, with so many points a team.
fn generated_round(home: &Home, scenario: &str, size: &str, points: u32) -> f64 {
    let ship = home.output(&format!("generate --seed=3 --mirrored --job=plain --scenario={scenario} --size={size}"));
    home.write("ship.toml", ship);
    round_cost(home, &format!("{} --set=rounds=4 --set=team_points={points}", simulation("ship.toml", 10, "normal")))
}

/// For so many troopers with rifles in one open room, half a side at each end.
fn crowded_round(home: &Home, troopers: usize) -> f64 {
    let wall = "#".repeat(64) + "\n";
    let floor = format!("#{}#\n", ".".repeat(62)).repeat(40);
    let mut level = format!("scenario = 'robot'\ndefence = 'open'\nmap = '''\n{wall}{floor}{wall}'''\n");
    for index in 0..troopers {
        let side = ["team1", "defender"][index % 2];
        let depth = index / 2 / 40;
        let x = if index.is_multiple_of(2) { 1 + depth } else { 62 - depth };
        let y = 1 + index / 2 % 40;
        level += &format!("[[figure]]\nside = '{side}'\nkind = 'trooper'\nweapon = 'rifle'\nat = [{x}, {y}]\n");
    }
    home.write("room.toml", level);
    round_cost(home, &format!("{} --set=rounds=1", simulation("room.toml", 1, "normal")))
}

/// An order of `normal`, here and in each earlier release that is given. They take turns, and each has its best of five.
fn orders(home: &Home, table: &mut Table) {
    let releases = [("DERELICT_FIRST", "the first release", 1.0 / 3.0), ("DERELICT_LAST", "the last release", 1.0)];
    for (variable, release, share) in releases {
        let Ok(earlier) = std::env::var(variable) else { continue };
        let mut least = [f64::MAX; 2];
        for _ in 0..5 {
            for (least, program) in least.iter_mut().zip([GAME, &earlier]) {
                let command = home.program(program, &simulation("first-contact", 200, "normal"));
                *least = least.min(1e6 * cost(command, "/orders"));
            }
        }
        let [now, before] = least;
        table.at_most(&format!("µs an order of normal; {release} takes {before:.2}"), now, share * before);
    }
}

/// Resetting a scratch battle to a position of First Contact, and stepping it from there.
fn scratch(table: &mut Table) {
    let mut scratch = Scratch::of("first-contact").expect("it is shipped");
    let mut resetting = Duration::ZERO;
    let mut stepping = Duration::ZERO;
    let tries = 20 * scratch.positions();
    for attempt in 0..tries {
        // Far apart, so that no position is much like the last.
        let position = attempt * 97 % scratch.positions();
        let started = Instant::now();
        scratch.reset(position);
        let reset = started.elapsed();
        assert!(scratch.step(position));
        stepping += started.elapsed() - reset;
        resetting += reset;
    }
    let mean = |spent: Duration| spent.as_secs_f64() * 1e6 / tries as f64;
    table.at_most("µs to reset a scratch battle", mean(resetting), 50.0);
    table.note("µs to step it", mean(stepping));
}

fn growth(home: &Home, table: &mut Table) {
    for player in ["rush", "normal", "hard"] {
        let round = |level, games| round_cost(home, &format!("{} --set=rounds=10", simulation(level, games, player)));
        let what = format!("times the cost of a round on ten First Contacts, {player}");
        table.at_most(&what, round("tenfold.toml", 5) / round("first-contact", 50), 20.0);
    }
    for scenario in SCENARIOS {
        let times = generated_round(home, scenario, "128x82", 3000) / generated_round(home, scenario, "40x26", 300);
        let what = format!("times the cost of a round on a generated ship ten times the size, {scenario}");
        table.at_most(&what, times, 20.0);
    }
    let times = crowded_round(home, 1000) / crowded_round(home, 200);
    table.at_most("times the cost of a round with 1,000 troopers in one room, against 200", times, 25.0);
}

fn activations(home: &Home, table: &mut Table) {
    let runs = [
        ("hard", "first-contact", 100, 20.0),
        ("expert", "first-contact", 2, 500.0),
        ("expert", "dead-reckoning", 2, 500.0),
        ("expert", "night-shift", 2, 500.0),
    ];
    for (player, level, games, target) in runs {
        let report = Report::of(home.game(&simulation(level, games, player)));
        for side in ["team1", "defender"] {
            let what = format!("ms an activation of {player} as {side} on {level}, 99th percentile");
            table.at_most(&what, report.number(&format!("/timing/activation_ms_p99/{side}")), target);
        }
    }
}

fn main() -> ExitCode {
    let home = Home::new();
    home.write("tenfold.toml", tenfold());
    let mut table = Table::default();
    for (player, target) in [("rush", 50.0), ("normal", 10.0)] {
        let seconds = Report::of(home.game(&simulation("first-contact", 200, player))).number("/timing/seconds");
        table.at_least(&format!("games a second, {player} against {player}"), 200.0 / seconds, target);
    }
    orders(&home, &mut table);
    scratch(&mut table);
    growth(&home, &mut table);
    activations(&home, &mut table);
    for series in ["campaign", "career"] {
        let whole = |seed| home.game(&format!("{series} simulate --games=1 --seed={seed} --jobs=1 --json"));
        let slowest = (1..=20).map(|seed| Report::of(whole(seed)).number("/timing/seconds")).fold(0.0, f64::max);
        table.at_most(&format!("seconds a {series} of normal, the slowest of 20"), slowest, 5.0);
    }
    let runs =
        [("hard", "first-contact", 20, 50.0), ("hard", "tenfold.toml", 1, 50.0), ("expert", "first-contact", 1, 100.0)];
    for (player, level, games, target) in runs {
        if let Some(peak) = peak_memory(home.game(&simulation(level, games, player))) {
            table.at_most(&format!("MB at the peak, {player} on {level}"), peak, target);
        }
    }
    table.finish()
}
