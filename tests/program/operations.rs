//! `operation check`, `operation simulate`, and starting one with `play`.

use super::home::Home;

pub const LEVEL: &str =
    "scenario = 'robot'\ndefender_ratio = 0\nmap = '''\n#########\n#E..+...#\n#E..+...#\n#########\n'''\n";

/// Its first mission is always lost, and its second always won.
fn home_with(missions: &str) -> Home {
    let home = Home::new();
    home.write("story/decks/lost.toml", format!("{LEVEL}event = {{ round = 1, end = 'defender' }}"));
    home.write("story/won.toml", format!("{LEVEL}event = {{ round = 1, end = 'team1' }}"));
    home.write("story/op.toml", format!("name = 'Story'\nteam_points = 200\nmission = [{missions}]"));
    home
}

const BRANCH: &str = "{ id = 'a', level = 'decks/lost.toml', won = 'c', lost = 'b', resupply = 100 },\n\
                      { id = 'b', level = 'won' }, { id = 'c', level = 'first-contact' }";

#[test]
fn a_defeat_takes_its_branch_and_the_resupply_is_spent() {
    let home = home_with(BRANCH);
    assert_eq!(home.run("operation check story/op.toml").out, "story/op.toml: ok: 3 missions, a crew of 200 points\n");
    let report = home.run("operation simulate story/op.toml --games 3 --seed 1 --player hard --json").json().remove(0);
    let mission = |id: &str| ["played", "won", "crew_mean"].map(|key| report["missions"][id][key].as_f64().unwrap());
    assert_eq!((&report["games"], &report["won"]), (&3.into(), &3.into()));
    assert_eq!([&mission("a")[..2], &mission("b")[..2], &mission("c")[..2]], [[3.0, 0.0], [3.0, 3.0], [0.0, 0.0]]);
    assert!(mission("b")[2] > mission("a")[2]);
    home.run("operation simulate story/op.toml --player human").assert_fails(2, "not one of");
}

#[test]
fn check_names_each_fault_of_an_operation_and_of_its_levels() {
    for (missions, words) in [
        ("", "has no mission"),
        ("{ id = 'a', level = 'won.toml', won = 'nowhere' }", "op.toml:3:50: error: unknown mission `nowhere`"),
        ("{ id = 'a', level = 'wan.toml' }", "did you mean `won.toml`"),
        ("{ id = 'a', level = 'won' }, { id = 'a', level = 'won' }", "two missions have the id `a`"),
        ("{ id = 'a', level = 'won', won = 'b' }, { id = 'b', level = 'won', won = 'a' }", "can never be won"),
        ("{ id = 'a', level = 'op.toml' }", "this is an operation, not a level"),
    ] {
        home_with(missions).run("operation check story/op.toml").assert_fails(1, words);
    }
    let home = home_with("{ id = 'a', level = 'won' }, { id = 'b', level = 'won' }");
    assert!(home.run("operation check story/op.toml").err.contains("warning: no way leads to the mission `b`"));
    assert!(home.run("check story/op.toml").out.contains("ok: 2 missions"));
    home.run("operation check story/won.toml").assert_fails(1, "this is a level, not an operation");
}

#[test]
fn play_takes_an_operation_by_its_file_or_its_id() {
    let home = home_with(BRANCH);
    home.run("play story/op.toml --seed 1").assert_fails(1, "cannot open the window");
    home.run("play the-drifter --seat defender=hard").assert_fails(1, "cannot open the window");
    home.run("play the-drifter --set rounds=3").assert_fails(2, "takes no --set");
}
