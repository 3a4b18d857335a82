//! The engine protocol, as a bot would speak it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::home::*;

fn duel(lines: &[&str]) -> Vec<Value> {
    Home::new().feed("engine duel.toml --seed 1", lines).json()
}

/// One field of each item, as text.
fn each<'a>(items: impl IntoIterator<Item = &'a Value>, field: &str) -> Vec<&'a str> {
    items.into_iter().map(|item| item[field].as_str().unwrap_or("")).collect()
}

#[test]
fn the_first_prompt_shows_the_sides_view_and_the_end_of_input_exits_zero() {
    let lines = duel(&[]);
    assert_eq!(
        (each(&lines, "type"), each(&lines, "side"), each(&lines, "question")),
        (vec!["prompt"], vec!["team1"], vec!["activate"])
    );
    let view = &lines[0]["view"];
    for (field, value) in [
        ("/round", json!(1)),
        ("/map/1", json!("#E.+...B$#")),
        ("/active_squad", Value::Null),
        ("/score", json!({ "team1": 0, "defender": 0 })),
        ("/blips/0/at", json!([7, 1])),
        ("/doors/0/at", json!([[3, 1]])),
        ("/doors/0/state", json!("closed")),
        ("/counters/0/at", json!([8, 1])),
        ("/nests", json!([])),
        ("/breaches", json!([])),
    ] {
        assert_eq!(view.pointer(field), Some(&value), "{field}");
    }
    let ann = json!({ "id": "ann", "side": "team1", "squad": "a", "kind": "dummy", "at": [1, 1], "ap": 0, "wounds": 1,
        "down": false, "watching": false, "suit": "none" });
    for (field, value) in ann.as_object().unwrap() {
        assert_eq!(&view["figures"][0][field], value, "{field}");
    }
    assert!(!lines[0].to_string().contains("rex"));
}

#[test]
fn each_order_is_answered_by_its_events_and_the_last_by_the_result() {
    let lines = duel(&[ACTIVATE, STEP, OPEN, BURN, END]);
    assert_eq!(each(&lines, "type"), ["prompt", "prompt", "prompt", "prompt", "over"]);
    assert!(lines[1]["question"] == "act" && lines[1]["view"]["active_squad"] == "a");
    assert_eq!(each(lines[3]["events"].as_array().unwrap(), "event"), ["door", "revealed"]);
    assert_eq!(lines[3]["events"][1]["blip"], lines[0]["view"]["blips"][0]["id"]);
    let wound = &lines[4]["events"][1];
    assert!(
        wound["event"] == "wound_roll" && wound["target"] == "rex" && wound["total"] == 9 && wound["toughness"] == 1
    );
    assert_eq!(lines[4]["winner"], "team1");
}

#[test]
fn a_refusal_gives_its_reason_and_changes_nothing() {
    let down = r#"{"order":"keep_down","figure":"ann"}"#;
    let lines = duel(&[STEP, ACTIVATE, OPEN, down, STEP, OPEN, BURN, END]);
    let refusals = lines.iter().filter(|line| line["type"] == "refused");
    assert_eq!(each(refusals.clone(), "reason"), ["no_active_squad", "not_adjacent", "not_enough_ap"]);
    assert!(each(refusals, "message").iter().all(|message| !message.is_empty()));
    assert_eq!(lines.last(), duel(&[ACTIVATE, down, STEP, OPEN, END]).last());
}

#[test]
fn a_line_that_cannot_be_read_is_a_bad_request() {
    let long = "x".repeat(2 << 20);
    let bad = [
        "hello",
        "[]",
        "{}",
        r#"{"order":"dance"}"#,
        r#"{"ask":"secrets"}"#,
        r#"{"order":"activate"}"#,
        r#"{"order":"move","figure":"ann"}"#,
        r#"{"order":"move","figure":"ann","to":[99999999999,1]}"#,
        r#"{"order":"choose","option":-1}"#,
        &long,
    ];
    let lines = duel(&[&bad[..], &[ACTIVATE]].concat());
    assert_eq!(each(&lines[1..=bad.len()], "reason"), ["bad_request"; 10]);
    assert_eq!(lines[bad.len() + 1]["question"], "act");
}

#[test]
fn blank_lines_line_endings_and_unknown_fields_are_ignored() {
    assert_eq!(duel(&["", "\u{feff}{\"order\":\"activate\",\"squad\":\"a\",\"why\":1}\r", " "]), duel(&[ACTIVATE]));
}

#[test]
fn every_order_listed_on_asking_is_accepted() {
    let lines = duel(&[ACTIVATE, STEP, r#"{"ask":"orders"}"#]);
    let orders = lines[3]["orders"].as_array().unwrap();
    assert!([OPEN, END].iter().all(|order| orders.contains(&serde_json::from_str(order).unwrap())));
    for order in orders {
        assert_ne!(duel(&[ACTIVATE, STEP, &order.to_string()])[3]["type"], "refused", "{order}");
    }
}

#[test]
fn a_question_lists_options_and_is_answered_by_choosing() {
    let orders = [END, r#"{"order":"choose","option":99}"#, CHOOSE];
    let lines = Home::new().feed("engine first-contact --seed 1 --set scenario=last_stand", &orders).json();
    assert!(lines[0]["question"] == "choose_room" && lines[0]["options"][0]["at"].is_array());
    assert_eq!(each(&lines[1..], "reason"), ["question_pending", "no_such_option", ""]);
    assert!(lines[3]["view"]["figures"][0].is_object());
}

#[test]
fn fate_is_offered_at_the_moment_of_the_roll_and_burnt_by_choosing() {
    let home = Home::new();
    let duel = home
        .read("duel.toml")
        .replace(r#"damage = "9""#, r#"damage = "1d2""#)
        .replace("toughness = 1", "toughness = 2");
    home.write("fate.toml", format!("fate = true\n{}", duel.replace(r#"id = "ann""#, "id = 'ann'\nfate_points = 3")));
    let orders = [ACTIVATE, STEP, OPEN, BURN, r#"{"order":"choose","option":1}"#];
    let play = |seed| home.feed(&format!("engine fate.toml --seed {seed}"), &orders).json();
    let lines = (0..20).map(play).find(|lines| lines[4]["question"] == "burn_fate").expect("some roll fails");
    assert_eq!(each(lines[4]["options"].as_array().unwrap(), "choice"), ["accept", "reroll"]);
    assert!(each(lines[5]["events"].as_array().unwrap(), "event").contains(&"fate_burnt"), "{}", lines[5]);
}

#[test]
fn several_seats_each_get_their_own_prompts_secrets_and_result() {
    let orders = [ACTIVATE, END, r#"{"order":"activate","room":[5,1]}"#, r#"{"order":"concede"}"#];
    let lines = Home::new().feed("engine duel.toml --seat defender=stdio", &orders).json();
    assert_eq!(each(&lines, "side"), ["team1", "team1", "defender", "defender", "team1", "defender"]);
    assert_eq!(each(&lines[4..], "winner"), ["team1"; 2]);
    assert!(lines[2]["view"]["figures"][1]["id"] == "rex" && lines[2]["view"]["figures"][1]["blip"] == true);
    assert!(!lines[4].to_string().contains("rex"));
}

#[test]
fn the_same_seed_and_orders_give_the_same_battle() {
    let play = |seed| Home::new().feed(&format!("engine first-contact --seed {seed}"), &[r#"{"ask":"orders"}"#]).json();
    assert!(play(3) == play(3) && play(3) != play(4));
}

#[test]
fn a_bot_plays_a_whole_battle_a_line_at_a_time() {
    let home = Home::new();
    let mut command = home.command("engine first-contact --seed 2 --set rounds=2");
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let output = BufReader::new(engine.stdout.take().unwrap());
    let mut last = Value::Null;
    for (turn, line) in output.lines().enumerate() {
        last = serde_json::from_str(&line.unwrap()).unwrap();
        match last["type"].as_str().unwrap() {
            "prompt" => writeln!(input, r#"{{"ask":"orders"}}"#).unwrap(),
            "orders" => {
                let orders = last["orders"].as_array().unwrap().iter().filter(|order| order["order"] != "concede");
                writeln!(input, "{}", orders.cycle().nth(turn * 7).unwrap()).unwrap();
            }
            other => assert_eq!(other, "over", "{last}"),
        }
    }
    assert!(engine.wait().unwrap().success() && last["type"] == "over");
}

#[test]
fn the_example_bot_plays_a_battle_to_its_end() {
    let home = Home::new();
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_derelict"));
    let mut bot = std::process::Command::new(program.with_file_name("examples").join("bot"));
    bot.arg(program).args(["first-contact", "--seed", "1", "--save"]).arg(home.path("save.json"));
    let output = bot.env("DERELICT_HOME", home.path("")).output().expect("a plain `cargo test` builds the examples");
    // It never throws or flames, so it cannot burn the nest.
    assert_eq!(String::from_utf8_lossy(&output.stdout), "winner: \"defender\"\n", "{output:?}");
    assert!(home.read("save.json").contains(r#""side":"team1","order":"shoot""#));
}

/// `FUZZ_CASES` asks for a longer run.
#[test]
fn every_mangled_line_gets_one_answer() {
    let cases: u64 = std::env::var("FUZZ_CASES").map_or(1500, |cases| cases.parse().unwrap());
    let pieces =
        ["", "\"", "{", "}", "[", "]", ",", ":", "-", "9999999999", "32767", "1e999", "null", "\\ud800", "\0", "é"];
    let mangled = |seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut line = [ACTIVATE, STEP, OPEN, CHOOSE].choose(&mut random).unwrap().to_string();
        let start = random.random_range(1..line.len());
        let end = random.random_range(start..=line.len().min(start + 3));
        line.replace_range(start..end, pieces.choose(&mut random).unwrap());
        line
    };
    let lines: Vec<String> = (0..cases).map(mangled).collect();
    assert_eq!(duel(&lines.iter().map(String::as_str).collect::<Vec<_>>()).len(), 1 + lines.len());
}
