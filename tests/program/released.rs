//! What a release wrote opens whole, and plays on. The files of tests/saves were written by the releases, and never change.

use serde_json::Value;

use crate::home::*;

/// Whether every value of `old` is in `new`, which may have more.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, value)| is_within(value, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            let mut new = new.iter();
            old.iter().all(|old| new.any(|new| is_within(old, new)))
        }
        _ => old == new,
    }
}

#[test]
fn a_battle_of_format_1_in_each_scenario_opens_whole_and_plays_to_its_end() {
    for scenario in ["cold", "robot", "inhabited", "infested", "last-stand", "rescue", "events"] {
        let home = Home::new();
        let path = format!("saves/format-1-{scenario}.json");
        let name = home.copy(&path);
        let prompt = home.run(&format!("engine {name} --save again.json")).json().remove(0);
        assert!(prompt["question"] == "act" && prompt["view"]["round"] == 2, "{scenario}");
        let [mut old, mut again] =
            [name, "again.json"].map(|file| serde_json::from_str::<Value>(&home.read(file)).unwrap());
        assert_eq!(take_script(&mut old).len(), take_script(&mut again).len(), "{scenario}");
        for state in ["opening", "current"] {
            let copy = old[state].as_object_mut().unwrap().remove("level").unwrap();
            assert_eq!(copy["deck"], again["level"]["deck"]);
        }
        old["format"] = 2.into();
        assert!(is_within(&old, &again), "{scenario} lost something");

        home.run("engine again.json --seat team1=normal --save again.json").json();
        assert_eq!(home.run("engine again.json --seat team1=stdio").json()[0]["type"], "over", "{scenario}");
        home.run("replay again.json --verify").assert_fails(3, "revision 1");
    }
}

#[test]
fn a_battle_of_format_2_opens_whole_and_plays_to_its_end() {
    let home = Home::holding("saves");
    home.run("engine format-2-battle.json --seat team1=stdio --save again.json").json();
    let [mut old, again] =
        ["format-2-battle.json", "again.json"].map(|file| serde_json::from_str::<Value>(&home.read(file)).unwrap());
    old.as_object_mut().unwrap().remove("seats");
    assert!(is_within(&old, &again));
    home.run("engine again.json --seat team1=normal --save again.json").json();
    assert_eq!(home.run("engine again.json --seat team1=stdio").json()[0]["type"], "over");
}

#[test]
fn a_pack_that_format_2_installed_is_listed_and_plays() {
    let home = Home::holding("saves");
    let run = home.run("operation simulate vault-job/job --games 1 --json");
    assert!(
        run.json()[0]["refused_orders"] == 0
            && run.err.is_empty()
            && home.run("levels").out.contains("vault-job/vault")
    );
}

/// The events that are yet to happen, which format 2 holds in another shape.
fn take_script(save: &mut Value) -> Vec<Value> {
    let scripts = ["opening", "current"].map(|state| save[state].as_object_mut().unwrap().remove("script").unwrap());
    scripts.iter().flat_map(|script| script.as_array().unwrap().clone()).collect()
}
