//! Saving, continuing and verifying, and files that have gone bad.

use serde_json::{Value, json};

use crate::home::*;

/// A home with duel.toml saved as save.json, two orders in.
fn saved() -> Home {
    let home = Home::new();
    home.feed("engine duel.toml --seed 1 --save save.json", &[ACTIVATE, STEP]).json();
    home
}

fn edited(home: &Home, pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(&home.read("save.json")).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

#[test]
fn a_save_continues_where_it_stopped_even_without_its_level() {
    let home = saved();
    home.feed("engine duel.toml --seed 1 --save whole.json", &[ACTIVATE, STEP, OPEN, END]).json();
    std::fs::remove_file(home.path("duel.toml")).unwrap();
    let lines = home.feed("engine save.json --save save.json", &[OPEN, END]).json();
    assert_eq!(lines[0]["view"]["figures"][0]["at"], json!([2, 1]));
    assert_eq!(home.read("save.json"), home.read("whole.json"));
}

#[test]
fn a_save_is_known_by_its_content_and_keeps_its_seats_unless_told() {
    let home = Home::new();
    home.feed("engine duel.toml --seat defender=stdio --save odd.toml", &[ACTIVATE, END]).json();
    assert_eq!(home.run("engine odd.toml").json()[0]["side"], "defender");
    assert_eq!(home.run("engine odd.toml --seat defender=rush").json()[0]["side"], "team1");
    home.run("engine odd.toml --set rounds=3").assert_fails(2, "--set");
}

#[test]
fn a_random_seed_is_recorded() {
    let home = Home::new();
    let first = home.run("engine first-contact --save save.json").json();
    let save: Value = serde_json::from_str(&home.read("save.json")).unwrap();
    assert!(save["format"] == 2 && save["kind"] == "battle");
    assert!(first == home.run(&format!("engine first-contact --seed {}", save["seed"])).json());
}

#[test]
fn a_finished_battle_is_saved_and_verifies() {
    let home = Home::new();
    home.run("engine first-contact --seed 1 --set rounds=3 --seat team1=rush --save save.json").json();
    let run = home.run("replay save.json --verify");
    assert!(run.code == 0 && run.out.contains("ok"), "{run:?}");
    assert_eq!(home.run("engine save.json --seat team1=stdio").json()[0]["type"], "over");
}

#[test]
fn a_save_that_was_changed_does_not_verify() {
    let home = saved();
    for (pointer, value, words) in [
        ("/orders/1/to", json!([5, 1]), "order 2 is refused"),
        ("/orders/1/events", json!([]), "the events of order 2"),
        ("/current/figures/0/ap", json!(6), "saved position"),
    ] {
        home.write("changed.json", edited(&home, pointer, value));
        home.run("replay changed.json --verify").assert_fails(1, words);
    }
}

#[test]
fn a_save_from_other_rules_exits_three_on_verifying_but_can_be_continued() {
    let home = saved();
    home.write("old.json", edited(&home, "/rules", json!(0)));
    home.run("replay old.json --verify").assert_fails(3, "revision 0");
    assert_eq!(home.feed("engine old.json", &[OPEN, BURN]).json()[2]["winner"], "team1");
}

#[test]
fn a_bad_save_gets_a_clear_message_and_stays_untouched() {
    let home = saved();
    let whole = home.read("save.json");
    for (text, words) in [
        (whole[..whole.len() / 2].to_owned(), "bad.json is damaged"),
        ("{}".into(), "bad.json is damaged"),
        (edited(&home, "/format", json!(3)), "newer version"),
        (r#"{"format":3}"#.into(), "newer version"),
        (edited(&home, "/kind", json!("roster")), "holds a roster"),
        (edited(&home, "/current/figures/0/kind", json!("ghost")), "ghost"),
        (edited(&home, "/current/figures/0/at", json!([0, 0])), "bad.json is damaged"),
        (edited(&home, "/current/doors", json!([])), "bad.json is damaged"),
        (edited(&home, "/current/progress/turn", Value::Null), "bad.json is damaged"),
        (edited(&home, "/seats", json!({})), "bad.json is damaged"),
        (edited(&home, "/current/progress/defender_activations", json!(u64::MAX)), "impossible number"),
        (edited(&home, "/current/dice/generator/s", json!([0, 0, 0, 0])), "always show the same face"),
    ] {
        home.write("bad.json", &text);
        for command in ["engine bad.json --save bad.json", "replay bad.json --verify", "play bad.json"] {
            home.run(command).assert_fails(1, words);
        }
        assert_eq!(home.read("bad.json"), text);
    }
}

#[test]
fn a_save_cut_short_to_nothing_is_said_to_be_empty() {
    let home = Home::new();
    for text in ["", "\0\0\0\0"] {
        home.write("bad.json", text);
        home.run("engine bad.json --save bad.json").assert_fails(1, "the file is empty");
        assert_eq!(home.read("bad.json"), text);
    }
}

#[test]
fn a_save_that_cannot_be_written_is_an_error_and_leaves_nothing_behind() {
    let home = Home::new();
    home.write("taken/file", "");
    home.run("engine duel.toml --save taken").assert_fails(1, "cannot write taken");
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 3);
}

/// Lets the AI finish a kept save, and returns the result.
fn finish(home: &Home) -> Value {
    home.run("engine kept.json --seat team1=rush --save done.json").json();
    home.run("engine done.json --seat team1=stdio").json().remove(0)
}

#[test]
fn a_save_of_format_1_in_mid_battle_loads_and_plays_on() {
    let home = Home::new();
    home.write("kept.json", include_str!("../saves/format-1-mid-battle.json"));
    let prompt = &home.run("engine kept.json").json()[0];
    assert!(prompt["question"] == "act" && prompt["view"]["round"] == 3, "{prompt}");
    assert_eq!(finish(&home)["type"], "over");
}

#[test]
fn a_save_of_format_1_stopped_at_a_question_loads_and_plays_on() {
    let home = Home::new();
    home.write("kept.json", include_str!("../saves/format-1-question.json"));
    let lines = home.feed("engine kept.json", &[CHOOSE]).json();
    assert_eq!(lines[0]["question"], "weld_door");
    assert!(lines[1]["view"]["doors"].as_array().unwrap().iter().any(|door| door["state"] == "welded"));
    assert_eq!(finish(&home)["type"], "over");
}

#[test]
fn a_save_whose_question_cannot_be_answered_is_refused() {
    let home = Home::new();
    for (place, value) in [("", json!([])), ("/0/left", json!(-1)), ("/0/at", json!([0, 0]))] {
        let mut save: Value = serde_json::from_str(include_str!("../saves/format-1-question.json")).unwrap();
        *save.pointer_mut(&format!("/current/steps/question/options{place}")).unwrap() = value;
        home.write("bad.json", save.to_string());
        home.run("engine bad.json").assert_fails(1, "impossible question");
    }
}

/// Once the rules have moved on, they are merely said to be from other rules.
#[test]
fn the_kept_saves_verify_under_the_rules_that_they_were_played_with() {
    let home = Home::new();
    for kept in [include_str!("../saves/format-1-mid-battle.json"), include_str!("../saves/format-1-question.json")] {
        home.write("kept.json", kept);
        let run = home.run("replay kept.json --verify");
        assert!(matches!(run.code, 0 | 3), "the rules have changed, so raise their revision: {}", run.err);
    }
}
