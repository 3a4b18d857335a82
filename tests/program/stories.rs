//! Scripts, operations and careers that meet each other's rules, on the small files of tests/cases/stories.

use serde_json::{Value, json};

use crate::home::*;

fn home() -> Home {
    Home::holding("cases/stories")
}

/// The last line that the engine printed.
fn played(level: &str, orders: &str, flags: &str) -> Value {
    let home = home();
    let orders = home.read(&format!("{orders}.jsonl"));
    home.feed(&format!("engine {level}.toml --seed 1 {flags}"), &[&orders]).json().pop().unwrap()
}

fn simulated(kind: &str, name: &str) -> Value {
    home().run(&format!("{kind} simulate {name}/{kind}.toml --games 4 --seed 1 --json")).json().remove(0)
}

#[test]
fn one_judge_ends_a_scripted_battle() {
    for (level, winner, ending) in [
        ("already-there", "team1", "objectives_met"),
        ("waves-until-cleared", "team1", "objectives_met"),
        ("dead-ward-wins", "defender", "objective_failed"),
    ] {
        let over = played(level, level, "");
        assert_eq!(
            [&over["winner"], &over["ending"], &over["view"]["round"]],
            [&json!(winner), &json!(ending), &json!(1)],
            "{level}"
        );
    }
}

#[test]
fn a_side_that_has_conceded_never_wins_and_whoever_reveals_a_deed_scores_nothing() {
    let race = |level| played(level, level, "--seat team2=stdio");
    assert_eq!(race("quitter-wins")["winner"], "team2");
    assert_eq!(race("stolen-credit")["view"]["score"], json!({ "team1": 30, "team2": 0 }));
}

#[test]
fn each_salvager_that_an_event_brings_again_has_a_name_of_its_own() {
    let over = played("namesakes", "idle", "");
    let team = over["view"]["figures"].as_array().unwrap().iter().filter(|figure| figure["side"] == "team1");
    let names: std::collections::BTreeSet<_> = team.map(|figure| figure["name"].as_str().unwrap()).collect();
    assert_eq!(names.len(), 5);
}

#[test]
fn check_adds_up_the_delays_and_tries_an_operations_own_crew() {
    let home = home();
    home.run("check late-chain.toml").assert_fails(1, "can never happen");
    home.run("check late-hold.toml").assert_fails(1, "revealed too late");
    assert!(home.run("operation check short-handed/operation.toml").err.contains("buy a crew of 3"));
}

#[test]
fn an_id_means_the_players_own_level_in_any_letter_case() {
    let home = Home::holding("cases/stories/home");
    assert!(
        home.run("check scuttle").out.contains("222 points")
            && home.run("operation check mine").out.contains("222 points")
    );
    assert!(self::home().run("operation check capitals/operation.toml").out.contains("222 points"));
}

#[test]
fn a_careers_own_kinds_fight_its_battles() {
    assert_eq!(simulated("career", "iron-men")["deaths_mean"], 0.0);
    let limits = Home::holding("cases/limits");
    let second_week = |file| {
        limits.run(&format!("career simulate {file}.toml --games 10 --seed 1 --json")).json()[0]["weeks"][1]["won"]
            .as_u64()
    };
    assert!(second_week("career-tough-trooper") > second_week("career-plain"));
    for seed in [12, 15] {
        limits.run(&format!("career simulate career-own-kind.toml --games 1 --seed {seed} --json")).json();
    }
}

#[test]
fn no_career_is_lost_to_its_air_or_to_an_empty_chart() {
    for career in ["holed-dock", "no-suits", "empty-chart"] {
        let result = simulated("career", career);
        let is_won = |week: &Value| week["played"] == 4 && week["won"] == 4;
        assert!(result["won"] == 4 && result["weeks"].as_array().unwrap().iter().all(is_won), "{career}: {result}");
    }
}

#[test]
fn a_breach_that_is_nobodys_doing_keeps_the_clause() {
    assert!(simulated("career", "rigged-clause")["weeks"][1]["money_mean"].as_f64() > Some(2400.0));
}

#[test]
fn a_mission_that_is_lost_again_pays_nothing_more() {
    assert!(simulated("operation", "paid-to-lose")["missions"]["vault"]["crew_mean"].as_f64() < Some(13.0));
}

#[test]
fn a_readme_beside_a_packs_folder_is_in_nobodys_way() {
    assert_eq!(home().run("install with-readme.derelict").out, "installed Vault: 1 level\n  with-readme/vault\n");
}
