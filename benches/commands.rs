//! How long each command takes, on a small and a large input. `scripts/bench` runs it.
//!
//! The ships come from `DERELICT_SEED`, so that a run can be on inputs that nothing was tuned to.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::{ExitCode, Stdio};
use std::time::Instant;

use serde_json::Value;
use support::{Home, Table, peak_memory};

struct Size {
    name: &'static str,
    squares: &'static str,
    /// Of the team in its battles.
    points: u32,
    /// In its pack.
    levels: usize,
}

const SIZES: [Size; 2] = [
    Size { name: "small", squares: "40x22", points: 300, levels: 2 },
    Size { name: "large", squares: "256x256", points: 3000, levels: 20 },
];

fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

/// The level's map, as Tiled would save it with the shipped tiles.
fn tiled_map(level: &str) -> String {
    let rows: Vec<_> = level.split("'''").nth(1).expect("it has a map").lines().skip(1).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let letters = " #.+E";
    let tile = |letter| letters.find(letter).unwrap_or(2);
    let data: Vec<_> =
        rows.iter().flat_map(|row| format!("{row:width$}").chars().map(tile).collect::<Vec<_>>()).collect();
    let tiles: Vec<_> = (0..)
        .zip(["wall", "floor", "door", "entry"])
        .map(|(id, kind)| serde_json::json!({ "id": id, "type": kind }))
        .collect();
    let map = serde_json::json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "infinite": false,
        "width": width, "height": rows.len(), "tilewidth": 32, "tileheight": 32,
        "properties": [{ "name": "scenario", "type": "string", "value": "robot" }],
        "tilesets": [{ "firstgid": 1, "name": "ship", "tilewidth": 32, "tileheight": 32, "tilecount": 4, "columns": 0, "tiles": tiles }],
        "layers": [{ "type": "tilelayer", "id": 1, "name": "deck", "width": width, "height": rows.len(), "data": data }],
    });
    map.to_string()
}

/// A bot that only ever ends its activations, for as long as it is asked. It says how many prompts it got.
fn play_idly(home: &Home, arguments: &str) -> usize {
    let mut engine = home.game(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it was built");
    let mut input = engine.stdin.take().expect("it is piped");
    let mut prompts = 0;
    for line in BufReader::new(engine.stdout.take().expect("it is piped")).lines() {
        let line: Value = serde_json::from_str(&line.expect("it prints text")).expect("it prints JSON");
        let reply = match (line["type"].as_str(), line["question"].as_str()) {
            (Some("prompt"), Some("act")) => r#"{"order":"end"}"#.into(),
            (Some("prompt"), _) => r#"{"ask":"orders"}"#.into(),
            (Some("orders"), _) => line["orders"][0].to_string(),
            _ => continue,
        };
        prompts += usize::from(line["type"] == "prompt");
        writeln!(input, "{reply}").expect("it is listening");
    }
    assert!(engine.wait().expect("it was started").success());
    prompts
}

fn time_commands(size: &Size, seed: u64, table: &mut Table) {
    let home = Home::new();
    let Size { name, squares, points, levels } = *size;
    let generate = |seed| format!("generate --scenario=robot --job=plain --size={squares} --seed={seed}");
    let level = String::from_utf8(home.output(&generate(seed))).expect("a level is text");
    home.write("ship.toml", &level);
    home.write("ship.json", tiled_map(&level));
    home.write("mine/pack.toml", "name = 'Mine'\nversion = '1.0'\n");
    for number in 1..=levels as u64 {
        home.write(&format!("mine/ship-{number}.toml"), home.output(&generate(seed + number)));
    }
    let battle = format!("ship.toml --seed={seed} --set=team_points={points} --set=rounds=10");
    let commands = [
        ("generate", generate(seed)),
        ("check", "check ship.toml".into()),
        ("import", "import ship.json".into()),
        ("render to SVG", "render ship.toml --out=ship.svg".into()),
        ("render to PNG", "render ship.toml --out=ship.png".into()),
        ("pack", "pack mine --out=mine.derelict".into()),
        ("install", "install mine.derelict".into()),
        ("levels, with that pack", "levels".into()),
        ("simulate one game of ten rounds", format!("simulate {battle} --games=1")),
        ("engine, the AI playing that game to a save", format!("engine {battle} --seat=team1=normal --save=ai.json")),
        ("replay --verify of that save", "replay ai.json --verify".into()),
    ];
    for (what, arguments) in commands {
        table.note(&format!("ms to {what}, {name}"), milliseconds(|| drop(home.output(&arguments))));
    }
    for (what, flag) in [("", ""), (" with --save", "--save=bot.json")] {
        let mut prompts = 0;
        let spent = milliseconds(|| prompts = play_idly(&home, &format!("engine {battle} {flag}")));
        table.note(&format!("ms a prompt of engine{what}, the AI's turns included, {name}"), spent / prompts as f64);
    }
    if let Some(peak) = peak_memory(home.game("render ship.toml --out=again.png")) {
        table.at_most(&format!("MB at the peak of render to PNG, {name}"), peak, 200.0);
    }
}

fn main() -> ExitCode {
    let seed = std::env::var("DERELICT_SEED").map_or(100, |seed| seed.parse().expect("DERELICT_SEED is a number"));
    let mut table = Table::default();
    for size in &SIZES {
        time_commands(size, seed, &mut table);
    }
    let home = Home::new();
    for scenario in ["cold", "robot", "inhabited", "infested"] {
        let generate = |seed| format!("generate --scenario={scenario} --size=256x256 --teams=4 --seed={seed}");
        let slowest =
            (seed..seed + 10).map(|seed| milliseconds(|| drop(home.output(&generate(seed))))).fold(0.0, f64::max);
        table.at_most(
            &format!("ms to generate for four teams at 256×256, the slowest of 10, {scenario}"),
            slowest,
            1000.0,
        );
    }
    for series in ["operation", "career", "campaign"] {
        let file = match series {
            "operation" => "the-drifter",
            "career" => "the-scramble",
            _ => "ash-town",
        };
        table.note(
            &format!("ms to {series} check"),
            milliseconds(|| drop(home.output(&format!("{series} check {file}")))),
        );
        for games in [1, 20] {
            let arguments = format!("{series} simulate {file} --games={games} --seed={seed}");
            table.note(
                &format!("ms to {series} simulate --games={games}"),
                milliseconds(|| drop(home.output(&arguments))),
            );
        }
    }
    table.finish()
}
