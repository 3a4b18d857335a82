//! A small bot for `derelict engine`: it attacks when it can, and otherwise walks towards the nearest enemy.
//!
//! Usage: `bot PATH_TO_DERELICT LEVEL [ENGINE OPTIONS]`

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let program = arguments.next().ok_or("usage: bot PATH_TO_DERELICT LEVEL [ENGINE OPTIONS]")?;
    let mut engine =
        Command::new(program).arg("engine").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = engine.stdin.take().ok_or("the engine has no input")?;
    let mut view = Value::Null;
    for line in BufReader::new(engine.stdout.take().ok_or("the engine has no output")?).lines() {
        let mut line: Value = serde_json::from_str(&line?)?;
        match line["type"].as_str() {
            Some("prompt") => {
                view = line["view"].take();
                writeln!(input, "{}", json!({ "ask": "orders" }))?;
            }
            Some("orders") => {
                let orders = line["orders"].as_array().into_iter().flatten();
                writeln!(input, "{}", orders.min_by_key(|order| rank(&view, order)).ok_or("no order is legal")?)?;
            }
            Some("refused") => return Err(format!("refused: {}", line["message"]).into()),
            Some("over") => println!("winner: {}", line["winner"]),
            // Later versions may add other lines.
            _ => {}
        }
    }
    if engine.wait()?.success() { Ok(()) } else { Err("the engine failed".into()) }
}

/// Lower is better. Of equals the first is taken, which for a question is its default.
fn rank(view: &Value, order: &Value) -> u8 {
    match order["order"].as_str() {
        Some("activate" | "choose" | "shoot") => 0,
        Some("fight" | "open") => 1,
        Some("move") if is_closer(view, order) => 2,
        Some("end") => 3,
        _ => 4,
    }
}

fn is_closer(view: &Value, order: &Value) -> bool {
    let list = |name: &str| view[name].as_array().into_iter().flatten();
    let gap = |from: &Value| {
        let along =
            |to: &Value, axis: usize| from[axis].as_i64().unwrap_or(0).abs_diff(to["at"][axis].as_i64().unwrap_or(0));
        let enemies = list("figures").filter(|figure| figure["side"] != view["side"]).chain(list("blips"));
        enemies.map(|enemy| along(enemy, 0) + along(enemy, 1)).min()
    };
    list("figures").any(|figure| figure["id"] == order["figure"] && gap(&order["to"]) < gap(&figure["at"]))
}
