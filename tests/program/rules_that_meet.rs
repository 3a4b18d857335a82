//! Rules that meet each other, on the small levels of tests/cases/rules.

use serde_json::{Value, json};

use crate::home::*;

/// What the engine printed.
struct Played(Vec<Value>);

/// Plays a level with seed 1, giving it a file of orders.
fn go(level: &str, orders: &str) -> Played {
    go_with(level, orders, "")
}

fn go_with(level: &str, orders: &str, flags: &str) -> Played {
    let home = Home::new();
    let orders =
        if orders.is_empty() { String::new() } else { home.read(home.copy(&format!("cases/rules/{orders}.jsonl"))) };
    home.copy(&format!("cases/rules/{level}.toml"));
    Played(home.feed(&format!("engine {level}.toml --seed 1 {flags}"), &[&orders]).json())
}

impl Played {
    fn events(&self, name: &str) -> Vec<&Value> {
        let all = self.0.iter().filter_map(|line| line["events"].as_array()).flatten();
        all.filter(|event| event["event"] == name).collect()
    }

    fn last(&self) -> &Value {
        self.0.iter().rfind(|line| line["view"].is_object()).unwrap()
    }

    fn list(&self, field: &str) -> &[Value] {
        self.last()["view"][field].as_array().unwrap()
    }

    fn team(&self) -> Vec<&Value> {
        self.list("figures").iter().filter(|figure| figure["side"] == "team1").collect()
    }
}

fn x(piece: &Value) -> i64 {
    piece["at"][0].as_i64().unwrap()
}

#[test]
fn a_door_that_shuts_pushes_its_figure_one_square_towards_air() {
    for (level, to) in [("tunnel-door", [5, 1]), ("tunnel-leap", [13, 1]), ("slammed-door", [5, 1])] {
        let played = go(level, "idle");
        assert_eq!(played.events("pushed")[0]["to"], json!(to), "{level}");
        assert!(played.events("fell").is_empty(), "{level}");
    }
}

#[test]
fn nobody_arrives_or_sets_up_beyond_a_weld() {
    let arrivals = go("through-the-weld", "idle");
    assert_eq!(arrivals.events("arrived").iter().map(|event| x(&event["profile"])).collect::<Vec<_>>(), [6, 6]);
    let rolls: Vec<_> = arrivals.events("reserve_roll").iter().map(|roll| roll["arrives"] == true).collect();
    assert_eq!(
        rolls.iter().position(|&arrives| arrives),
        Some(rolls.len() - 1),
        "the second waits until there is room"
    );
    let airlock = go("welded-airlock", "");
    assert!(airlock.team().iter().all(|figure| x(figure) < 3));
    assert_eq!([airlock.team().len(), airlock.list("reserves").len()], [4, 4]);
}

#[test]
fn a_last_stand_sets_up_in_its_room_and_the_rest_wait() {
    let played = go("small-hold", "first-option");
    assert_eq!(played.team().iter().map(|figure| x(figure)).collect::<std::collections::BTreeSet<_>>(), [6, 7].into());
    assert_eq!(played.list("reserves").len(), 6);
}

#[test]
fn no_nest_is_put_in_the_teams_room() {
    let played = go("nest-in-the-hold", "first-option");
    assert!(played.list("nests").len() == 2 && played.list("nests").iter().all(|nest| !(6..12).contains(&x(nest))));
}

#[test]
fn a_door_that_starts_open_can_be_welded() {
    assert!(go("open-hold-door", "first-option").list("doors").iter().all(|door| door["state"] == "welded"));
}

#[test]
fn whoever_starts_or_hatches_in_vacuum_wears_a_suit() {
    let hold = go("airless-hold", "first-option");
    assert!(hold.team().len() == 8 && hold.team().iter().all(|figure| figure["suit"] == "worn"));
    let nest = go("airless-nest", "idle");
    let feeder = nest.list("figures").iter().find(|figure| figure["kind"] == "feeder").unwrap();
    assert!(feeder["suit"] == "worn" && nest.events("fell").is_empty());
}

#[test]
fn rescue_lets_nobody_leave_with_work_left() {
    assert_eq!(go("early-exit", "early-exit").0.last().unwrap()["reason"], "work_left");
}

#[test]
fn a_kill_by_gas_is_its_throwers() {
    let played = go("gassed-quarry", "gassed-quarry");
    assert_eq!((&played.events("fell")[0]["by"], &played.last()["winner"]), (&json!("a"), &json!("team1")));
    assert_eq!(played.last()["view"]["score"]["team1"], 30);
}

#[test]
fn a_team_gains_nothing_by_killing_its_own_quarry() {
    let played = go("own-quarry", "own-quarry");
    assert_eq!(played.last()["view"]["score"], json!({ "team1": 0, "team2": 0 }));
    assert_eq!(played.last()["winner"], "team2");
}

#[test]
fn gas_rolls_its_own_dice_on_those_that_it_lands_on() {
    let last_rolls = |orders| {
        let line = go("two-clouds", orders).last().clone();
        Played(vec![line]).events("wound_roll").iter().map(|roll| roll["total"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(last_rolls("far-cloud"), [0; 0]);
    assert_eq!(last_rolls("strong-cloud"), [17]);
}

#[test]
fn a_banked_thing_is_something_banked() {
    assert_eq!(go("banked-prize", "banked-prize").last()["winner"], "team1");
}

#[test]
fn a_tie_counts_only_figures_that_came() {
    assert_eq!(go("absent-tiebreak", "idle").last()["winner"], "team2");
}

#[test]
fn a_reserve_sets_off_the_event_of_the_room_that_it_arrives_in() {
    assert_eq!(go("silent-arrival", "idle").events("message").len(), 1);
}

#[test]
fn a_molotov_is_nothing_to_burn_an_airless_nest_with() {
    assert_eq!(go("molotov-in-vacuum", "idle").last()["ending"], "nothing_to_burn_with");
    let home = Home::new();
    let checked = home.run(&format!("check {}", home.copy("cases/rules/molotov-in-vacuum.toml")));
    assert!(checked.err.contains("no salvager can destroy a nest"), "{checked:?}");
}

#[test]
fn a_hit_cannot_be_passed_through_a_wall() {
    let played = go_with("hit-through-wall", "hit-through-wall", "--seat defender=stdio");
    assert!(played.events("shot")[0]["hit"] == true && played.events("fate_burnt").is_empty());
    assert!(played.events("wound_roll").iter().all(|roll| roll["target"] == "a"));
}

#[test]
fn nothing_shows_that_an_event_is_to_come() {
    let home = Home::new();
    let level = home.read(home.copy("cases/rules/counted-ambush.toml"));
    let friend = r#"{ side = "team1", kind = "trooper", at = [2, 1] }, "#;
    let first_prompt = |text: &str| {
        home.write("level.toml", text);
        home.run("engine level.toml --seed 1 --seat defender=stdio").json().remove(0)
    };
    let without = first_prompt(level.split("event =").next().unwrap());
    assert_eq!(without["view"]["blips"][0]["id"], "blip#1");
    assert_eq!(first_prompt(&level), without);
    assert_eq!(first_prompt(&level.replace("figure = [ {", &format!("figure = [ {friend}{{"))), without);
}

#[test]
fn a_blip_gives_no_bonus_to_initiative() {
    let played = go("hidden-leader", "");
    assert!(played.events("initiative")[0]["rolls"].as_array().unwrap().iter().all(|roll| roll["bonus"] == 0));
}

#[test]
fn a_race_goes_on_without_a_team_that_concedes() {
    let lines = Home::new().feed("engine four-claims --seed 1", &[r#"{"order":"concede"}"#]).json();
    let end = lines.last().unwrap();
    assert!(end["type"] == "over" && end["view"]["round"].as_i64() > Some(1) && end["winner"] != "team1");
    assert!(end["view"]["figures"].as_array().unwrap().iter().all(|figure| figure["side"] != "team1"));
}

#[test]
fn levels_whose_way_to_victory_is_roundabout_are_won() {
    for level in ["freed-prisoners", "hold-then-leave", "wave-after-the-end", "ambush-boss", "nest-in-the-way"] {
        for player in ["normal", "hard"] {
            let home = Home::new();
            let path = format!("cases/levels/{level}.toml");
            let simulate = format!("simulate {} --games 10 --seed 1 --json --seat team1={player}", home.copy(&path));
            let report = home.run(&simulate).json().remove(0);
            assert!(report["wins"]["team1"].as_i64() >= Some(7), "{level}, {player}: {report}");
        }
    }
}

#[test]
fn a_quarry_that_never_comes_is_an_error() {
    let home = Home::new();
    let level = home.read(home.copy("cases/levels/ambush-boss.toml"));
    home.write("late.toml", level.replace("enter = [15, 2]", "round = 31"));
    home.run("check late.toml").assert_fails(1, "never comes aboard");
    home.write("walled.toml", level.replace("+.....+", "+.....#").replace("at = [17, 3]", "at = [9, 3]"));
    home.run("check walled.toml").assert_fails(1, "never comes aboard");
}
