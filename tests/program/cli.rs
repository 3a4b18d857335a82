//! `levels`, `check`, `simulate` and `play`, and the exit codes.

use serde_json::Value;

use crate::home::Home;

fn ids(listing: &str) -> Vec<&str> {
    listing.lines().filter_map(|line| line.split(' ').next()).collect()
}

/// The reports of `simulate --json`, less their timing.
fn simulate(home: &Home, arguments: &str) -> Vec<Value> {
    let mut reports = home.run(&format!("simulate --json {arguments}")).json();
    for report in &mut reports {
        assert!(report["timing"].take()["activation_ms_p99"]["team1"].is_number());
    }
    reports
}

#[test]
fn levels_lists_shipped_and_user_levels_and_names_a_bad_one() {
    let home = Home::new();
    home.write("levels/mine.toml", home.read("duel.toml"));
    home.write("levels/bad.toml", "scenario =");
    let run = home.run("levels");
    let ids = ids(&run.out);
    assert!(
        run.code == 0 && ids.contains(&"first-contact") && ids.contains(&"mine") && !ids.contains(&"bad"),
        "{run:?}"
    );
    assert!(run.err.contains("bad.toml:1:"), "{run:?}");
}

#[test]
fn every_listed_level_passes_check_by_its_id() {
    let home = Home::new();
    let listing = home.run("levels").out;
    let run = home.run(&format!("check {}", ids(&listing).join(" ")));
    assert_eq!((run.code, run.err.as_str(), run.out.lines().count()), (0, "", listing.lines().count()));
}

#[test]
fn a_file_comes_before_a_users_level_and_that_before_a_shipped_one() {
    let home = Home::new();
    home.write("levels/first-contact.toml", home.read("duel.toml"));
    assert!(home.run("check first-contact").out.contains("robot wreck"));
    home.write("first-contact", home.read("duel.toml").replace("robot", "inhabited"));
    assert!(home.run("check first-contact").out.contains("inhabited wreck"));
}

#[test]
fn check_exits_zero_on_a_warning_and_one_on_an_error() {
    let home = Home::new();
    home.write("small.toml", format!("team_points = 50\n{}", home.read("duel.toml")));
    let run = home.run("check small.toml");
    assert!(run.code == 0 && run.err.contains("small.toml:1:15: warning:"), "{run:?}");
    home.write("typo.toml", home.read("duel.toml").replace("robot", "robbot"));
    home.run("check typo.toml").assert_fails(1, "typo.toml:2:12: error:");
    let run = home.run("check typo.toml duel.toml");
    assert!(run.code == 1 && run.out.contains("duel.toml: ok"), "{run:?}");
}

#[test]
fn an_unknown_level_suggests_the_nearest() {
    for command in ["check", "simulate", "engine", "play"] {
        Home::new().run(&format!("{command} frist-contact")).assert_fails(1, "did you mean `first-contact`?");
    }
}

#[test]
fn simulate_reports_each_level_the_same_for_any_number_of_jobs() {
    let home = Home::new();
    let games = "first-contact duel.toml --games 4 --seed 7 --set rounds=3";
    let reports = simulate(&home, &format!("{games} --jobs 1"));
    assert_eq!(reports, simulate(&home, &format!("{games} --jobs 3")));
    for (report, level) in reports.iter().zip(["first-contact", "duel"]) {
        let ends = [&report["wins"]["team1"], &report["wins"]["defender"], &report["draws"]];
        assert_eq!(ends.iter().map(|games| games.as_u64().unwrap()).sum::<u64>(), 4);
        assert!(report["level"] == level && report["games"] == 4 && report["rounds_median"].is_number(), "{report}");
    }
}

#[test]
fn simulate_counts_each_event_and_objective_and_finds_the_ratio_for_a_win_rate() {
    let home = Home::new();
    let report = simulate(&home, "scuttle --games 4 --seed 1 --set defender_ratio=0 --set rounds=40").remove(0);
    let games = |list: &str| {
        report[list].as_array().unwrap().iter().map(|one| one["games"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let won = report["wins"]["team1"].as_u64().unwrap();
    assert_eq!((games("events")[..2].to_vec(), games("objectives")[2]), (vec![4, 4 - won], won), "{report}");
    assert!(won > 0 && report["objectives"][2]["id"] == "out");

    let ratio = |wanted| {
        simulate(&home, &format!("second-wave --games 6 --seed 1 --balance {wanted}"))[0]["defender_ratio"].as_f64()
    };
    assert!(ratio(85) < ratio(15));
    home.run("simulate finders-keepers --balance 50").assert_fails(2, "draws no defenders");
}

#[test]
fn game_i_uses_seed_n_plus_i() {
    let home = Home::new();
    let orders =
        |games| simulate(&home, &format!("duel.toml --seat team1=random {games}"))[0]["orders"].as_u64().unwrap();
    assert_eq!(orders("--seed 5 --games 2"), orders("--seed 5 --games 1") + orders("--seed 6 --games 1"));
}

#[test]
fn set_overrides_a_key_and_games_that_run_out_of_rounds_are_counted() {
    let home = Home::new();
    home.write(
        "idle.toml",
        home.read("duel.toml")
            .replace("toughness = 1", "toughness = 1\nap = 0")
            .replace("[7, 1]", "[7, 1]\nblip = false"),
    );
    let report = &simulate(&home, "idle.toml --games 2 --seed 1 --set rounds=4")[0];
    assert!(report["rounds_median"] == 4 && report["round_limit"] == 2 && report["wins"]["team1"] == 0, "{report}");
}

#[test]
fn simulate_shows_a_table_and_no_progress_bar_in_a_pipe() {
    let run = Home::new().run("simulate duel.toml --games 2 --seat defender=rush --set defender_ratio=0");
    assert!(run.code == 0 && run.err.is_empty() && run.out.contains("2 games") && run.out.contains("rush"), "{run:?}");
}

#[test]
fn bad_input_exits_one() {
    let home = Home::new();
    home.run("simulate duel.toml --set rounds=0").assert_fails(1, "--set rounds=0");
    home.run("simulate duel.toml --set ronds=3").assert_fails(1, "did you mean `rounds`?");
    home.run("simulate duel.toml --seat team3=easy").assert_fails(1, "team3");
    home.run("replay nothing.json --verify").assert_fails(1, "nothing.json");
}

#[test]
fn bad_usage_exits_two() {
    let home = Home::new();
    for (arguments, words) in [
        ("simulat", "simulate"),
        ("check", "FILE"),
        ("simulate duel.toml --games 0", "--games"),
        ("simulate duel.toml --set rounds", "`=`"),
        ("simulate duel.toml --seat team1=genius", "normal"),
        ("simulate duel.toml --seat team1=human", "human"),
        ("engine duel.toml --seed many", "--seed"),
    ] {
        home.run(arguments).assert_fails(2, words);
    }
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "window")))]
fn with_no_display_it_names_the_commands_that_work_without_one() {
    for arguments in ["", "play first-contact"] {
        let run = Home::new().run(arguments);
        for command in ["levels", "check", "simulate", "engine", "replay --verify"] {
            run.assert_fails(1, command);
        }
    }
}
