//! Inputs that are large, or cut short: the files of tests/cases/limits.

use crate::home::*;

fn home() -> Home {
    Home::holding("cases/limits")
}

#[test]
fn a_listing_reads_no_picture() {
    let home = Home::holding("cases/packs/job");
    home.write("levels/vault.toml", home.read("vault.toml"));
    home.write("levels/art/crawler.png", "no picture at all");
    assert!(home.run("levels").out.contains("\nvault "));
    home.run("check vault").assert_fails(1, "crawler.png");
}

#[test]
fn a_prompt_leaves_pictures_out() {
    let run = home().run("engine picture-in-prompts/level.toml --seed 1");
    assert!(run.out.contains("\"prompt\"") && run.out.len() < 20_000);
}

#[test]
fn a_search_for_a_ratio_that_fails_says_so() {
    let out = home().run("simulate cannot-be-balanced.toml --games 20 --seed 1 --balance 60").out;
    assert!(out.contains("no ratio came near 60%") && !out.contains("nearest"), "{out}");
}

#[test]
fn a_race_is_measured_by_entry_too() {
    let home = Home::new();
    let map = "map = '''\n####################\n#E.......+........E#\n####################\n'''";
    home.write(
        "near.toml",
        format!("scenario = 'cold'\nteam_points = 50\n{map}\nobjective = {{ kind = 'reach', at = [2, 1] }}"),
    );
    let result = home.run("simulate near.toml --games 20 --seed 1 --json").json().remove(0);
    assert_eq!([&result["entries"][0]["wins"], &result["entries"][1]["wins"]], [20, 0]);
}

#[test]
fn the_rules_refuse_none_of_the_ais_orders() {
    let home = home();
    for run in ["refused-order.toml --games 60 --seed 1", "refused-order-2.toml --games 30 --seed 1 --seat team1=hard"]
    {
        assert_eq!(home.run(&format!("simulate {run} --json")).json()[0]["refused_orders"], 0, "{run}");
    }
}

#[test]
fn a_crew_too_large_for_its_ship_and_a_job_on_a_cold_wreck_are_explained() {
    assert!(home().run("operation check huge-crew.toml").err.contains("a crew of 400 is too large"));
    assert!(home().run("generate --scenario cold --job hunt").err.contains("a cold wreck has no jobs"));
}

#[test]
fn a_chain_of_events_plays_the_same_in_whichever_order_it_is_listed() {
    let rounds = |order| {
        home().run(&format!("simulate chain-listed-{order}.toml --games 2 --seed 1 --json")).json()[0]["orders"].clone()
    };
    assert_eq!(rounds("backwards"), rounds("forwards"));
}

#[test]
fn an_install_sweeps_up_after_one_that_was_killed_and_puts_back_what_that_set_aside() {
    let home = home();
    home.write(".tmpAAAAAA/lock", "");
    home.write(".tmpAAAAAA/new/pack.toml", "half");
    home.write(".tmpAAAAAA/old/packs/earlier/pack.toml", "name = 'Earlier'");
    std::fs::create_dir(home.path("packs")).unwrap();
    assert_eq!(home.run("install small.derelict").code, 0);
    assert!(!home.path(".tmpAAAAAA").exists() && home.read("packs/earlier/pack.toml") == "name = 'Earlier'");
}
