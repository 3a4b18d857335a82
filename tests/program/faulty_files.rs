//! Files with a fault get one message that names its cause, and nothing in a file can work the terminal or be lost.

use serde_json::Value;

use crate::home::*;

fn check(home: &Home, case: &str) -> Run {
    home.run(&format!("check {}", home.copy(&format!("cases/{case}"))))
}

#[test]
fn one_mistake_gets_one_error_that_names_it() {
    for (case, words) in [
        ("levels/x-walls.toml", ["`x`, which is a crate", "walls are `#`"]),
        ("levels/space-floor.toml", ["a space is outside", "floor is `.`"]),
        ("levels/dash-walls.toml", ["`-` is not a map letter", "walls are `#`"]),
        ("levels/row-list.toml", ["a list of rows", "'''"]),
        ("levels/bare-map.toml", ["only a map", "map = '''"]),
        ("levels/fenced.toml", ["code fence", "fenced.toml:1:1"]),
        ("levels/editor-odd-letter.toml", ["`?` is not a map letter", ":15:11:"]),
        ("levels/editor-bad-toml.toml", ["error", "toml:2:"]),
        ("tiled/plain.tmx", ["Tiled map", "derelict import"]),
        ("tiled/json.tmj", ["Tiled map", "derelict import"]),
    ] {
        let run = check(&Home::new(), case);
        for words in words {
            run.assert_fails(1, words);
        }
        assert_eq!(run.err.matches("hint:").count(), 1, "{}", run.err);
    }
}

#[test]
fn a_tiled_map_given_to_play_is_pointed_to_import() {
    let home = Home::new();
    for case in ["cases/tiled/plain.tmx", "cases/tiled/json.tmj"] {
        home.run(&format!("play {}", home.copy(case))).assert_fails(1, "derelict import");
    }
}

#[test]
fn a_missing_wall_is_one_hole() {
    let home = Home::new();
    home.write("open.toml", "scenario = 'robot'\nmap = '''\n#######\n#E....#\n#.....#\n'''");
    let run = home.run("check open.toml");
    run.assert_fails(1, "hole in the hull beside [1, 2], 5 squares long");
    assert_eq!(run.err.matches("hole").count(), 1);
}

#[test]
fn text_from_a_file_reaches_the_terminal_escaped_and_short() {
    let home = Home::new();
    let level = home.read("duel.toml");
    home.write("long.toml", format!("{} = 1\nnest_dice = '{}'\n{level}", "k".repeat(400_000), "9".repeat(400_000)));
    home.write("save.json", r#"{"format":1,"kind":"\u001b[7m"}"#);
    home.write("map.tmx", home.read(home.copy("cases/tiled/plain.tmx")).replace("\"wall\"", "\"\u{9b}7m\""));
    let mut runs = ["check long.toml", "engine save.json", "import map.tmx"]
        .map(|command| home.run(command))
        .into_iter()
        .collect::<Vec<_>>();
    runs.push(check(&home, "levels/escape-codes.toml"));
    if cfg!(unix) {
        home.write("levels/\u{1b}[7m\nodd.toml", "scenario = 'robot'\nmap = '''\n#######\n#E.+..#\n#######\n'''");
        runs.push(home.run("levels"));
        assert!(runs[4].out.contains("\\u{1b}[7m\\nodd"));
    }
    for Run { out, err, .. } in runs {
        let said = out + &err;
        assert!(
            (1..4000).contains(&said.len()) && !said.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{said}"
        );
    }
}

#[test]
fn a_flood_of_unknown_keys_is_counted_rather_than_listed() {
    let home = Home::new();
    home.write(
        "flood.toml",
        (0..20_000).map(|key| format!("k{key}a=1\n")).collect::<String>() + &home.read("duel.toml"),
    );
    home.run("check flood.toml").assert_fails(1, "and 19951 more");
    home.run("campaign check flood.toml").assert_fails(1, "this is a level");
}

#[test]
fn a_campaign_that_may_never_end_is_warned_of() {
    let home = Home::new();
    let run = home.run(&format!("campaign check {}", home.copy("cases/levels/endless-campaign.toml")));
    assert!(
        run.code == 0 && run.err.contains("endless-campaign.toml:3:") && run.err.contains("may never end"),
        "{run:?}"
    );
}

#[test]
fn a_users_level_hides_the_shipped_one_in_any_letter_case() {
    let home = Home::new();
    home.write("levels/First-Contact.toml", home.read("duel.toml"));
    let summary = |level| home.run(&format!("check {level}")).out.split_once("ok").unwrap().1.to_owned();
    assert_eq!([summary("First-Contact"), summary("first-contact")], [summary("duel.toml"), summary("duel.toml")]);
    assert_eq!(
        home.run("levels").out.to_lowercase().lines().filter(|line| line.starts_with("first-contact")).count(),
        1
    );
}

#[test]
fn a_save_replaces_only_a_saved_battle() {
    let home = Home::new();
    home.write("notes.txt", "Buy grenades");
    for name in ["duel.toml", "notes.txt", home.copy("saves/format-1-town.json"), home.copy("saves/settings.json")] {
        let before = home.read(name);
        home.run(&format!("engine duel.toml --save {name}")).assert_fails(1, "it is not a saved battle");
        assert_eq!(home.read(name), before);
    }
    home.write("level.svg", home.read("duel.toml"));
    home.run("render level.svg --out level.svg").assert_fails(1, "it is not a sheet that `render` wrote");
}

#[test]
fn a_seed_that_is_not_given_has_53_bits() {
    let seeds = [(); 4].map(|()| {
        let home = Home::new();
        home.run("engine duel.toml --save save.json").json();
        serde_json::from_str::<Value>(&home.read("save.json")).unwrap()["seed"].as_u64().unwrap()
    });
    assert!((1 << 40..1 << 53).contains(seeds.iter().max().unwrap()), "{seeds:?}");
}
