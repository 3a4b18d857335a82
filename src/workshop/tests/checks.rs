//! Each error and warning about a ship or its forces.

use super::*;
use crate::battle::Order;
use crate::content::Side;

#[track_caller]
fn assert_reports(map: &str, keys: &str, wanted: &str) {
    let loaded = load_text(map, keys);
    assert_eq!(loaded.is_ok(), wanted.contains("warning"), "{keys}: {wanted}");
    let report = loaded.map_or_else(|error| error.to_string(), |loaded| loaded.warnings);
    assert!(
        report.contains(&format!("sample.toml:{wanted}")) && report.contains("\n  hint: "),
        "{wanted}, in {report}"
    );
}

/// A robot wreck with one listed salvager, whose further keys are on line 12.
fn listed(keys: &str) -> String {
    format!("scenario = 'robot'\n[[figure]]\nside = 'team1'\nkind = 'trooper'\n{keys}")
}

#[test]
fn a_sound_level_has_no_warnings() {
    let wall = "#".repeat(34);
    let room = ".".repeat(10);
    let top = format!("#E{0}+{room}+{0}E#", &room[1..]);
    let bottom = format!("#{room}#{room}#{room}#");
    let ship = [wall.as_str(), &top, &bottom, &wall].join("\n");
    for scenario in ["cold", "robot", "inhabited", "infested", "last_stand"] {
        assert_eq!(load_text(&ship, &format!("scenario = '{scenario}'")).unwrap().warnings, "");
    }
}

#[test]
fn every_shipped_level_loads_without_warnings_and_starts() {
    let shipped = Library::Levels.files().into_iter().filter_map(|(_, file)| file.ok());
    let files: Vec<_> = shipped.filter(|file| file.label.starts_with("levels/")).collect();
    assert!(!files.is_empty());
    for file in files {
        let loaded = load(&file, &[]).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(loaded.warnings, "");
        assert_eq!(play(&loaded.level, 0, 10).outcome(), None, "{}", file.id);
    }
}

#[test]
fn faults_in_the_ship_are_placed_on_the_map() {
    for (map, wanted) in [
        ("###", "1:7: error: the map has no floor"),
        ("####\n#E..\n####", "3:4: error: there is a hole in the hull"),
        ("#######\n#E+++.#\n#######", "3:3: error: the door at [2, 1] is 3 squares wide"),
        ("#####\n#E+.#\n#...#\n#####", "3:3: warning: the door at [2, 1] stands in no wall"),
        ("####\n#..#\n####", "1:7: error: the map needs 1 entry"),
        ("#####\n#E#.#\n#####", "3:4: warning: nobody can reach the room"),
        ("#####\n#Ex.#\n#####", "3:4: warning: crates cut off the floor at [3, 1]"),
        ("#####\n#Ex$#\n#####", "3:4: error: nobody can reach the counter site"),
        ("#####\n#E#N#\n#####", "3:4: error: nobody can reach the nest site"),
    ] {
        assert_reports(map, "scenario = 'robot'", wanted);
    }
    assert_reports(
        "####\n#E.#\n####",
        "scenario = 'last_stand'",
        "1:7: error: a last stand needs a room with no entry",
    );
}

#[test]
fn keys_that_do_not_suit_the_scenario_are_placed_on_their_line() {
    for (scenario, key, wanted) in [
        ("cold", "teams = 1", "9:9: error: a cold wreck needs two or more teams"),
        ("cold", "teams = 3", "1:7: error: the map needs 3 entries"),
        ("cold", "nests = 1", "9:9: error: a cold wreck has no nests"),
        ("cold", "first = 'defender'", "9:9: error: that side is not in this battle"),
        ("cold", "counters = 0", "9:12: warning: there are no counters"),
        ("robot", "counters = 0\nteams = 2", "9:12: warning: there are no counters"),
        ("last_stand", "teams = 2", "9:9: error: a last stand has one team"),
        ("last_stand", "rounds = 10\nrescue = true", "9:10: error: the battle ends before rescue comes"),
        ("robot", "rescue = true", "9:10: error: only a last stand has a rescue"),
        ("robot", "door = [{ at = [1, 1], state = 'open' }]", "9:16: error: there is no door at [1, 1]"),
        ("robot", "hull_toughness = 9\natmosphere = 'vacuum'", "9:18: warning: a wreck with no air cannot be breached"),
        ("infested", "nests = 0", "9:9: warning: there is no nest"),
    ] {
        assert_reports(SHIP, &format!("scenario = '{scenario}'\n{key}"), wanted);
    }
}

#[test]
fn a_team_outside_two_to_five_hundred_points_plays_with_a_warning() {
    let warns = |points| {
        load_text(SHIP, &format!("scenario = 'robot'\nteam_points = {points}")).unwrap().warnings.contains("usual")
    };
    assert_eq!([199, 200, 500, 501].map(warns), [true, false, false, true]);
}

#[test]
fn a_listed_figure_must_be_able_to_stand_where_it_is_put() {
    for (keys, wanted) in [
        ("at = [0, 0]", "12:6: error: [0, 0] is in a wall"),
        ("at = [40, 1]", "12:6: error: [40, 1] is outside the ship"),
        ("at = [4, 1]", "12:6: error: [4, 1] is in a shut door"),
        ("at = [2, 1]\nblip = true", "12:6: error: only defenders can be blips"),
        ("at = [2, 1]\nsuit_worn = true", "12:6: error: `suit_worn` is set, but the figure has no suit"),
        ("at = [2, 1]\n[[figure]]\nside = 'team1'\nkind = 'tech'\nat = [2, 1]", "16:6: error: two figures stand on"),
        (
            "at = [2, 1]\n[[figure]]\nside = 'team2'\nkind = 'tech'\nat = [3, 1]",
            "16:6: error: team2 is not in this battle",
        ),
        (
            "at = [2, 1]\nid = 'a'\n[[figure]]\nid = 'a'\nside = 'team1'\nkind = 'tech'\nat = [3, 1]",
            "18:6: error: two figures have",
        ),
    ] {
        assert_reports(SHIP, &listed(keys), wanted);
    }
}

#[test]
fn a_reserve_in_a_last_stand_must_say_where_it_arrives() {
    assert_reports(
        SHIP,
        &listed("reserve = true").replace("robot", "last_stand"),
        "9:1: error: a last stand has no entry",
    );
}

#[test]
fn a_listed_team_that_cannot_breathe_burn_or_be_paid_for_is_a_warning() {
    let keys = listed("at = [2, 1]");
    assert_reports(SHIP, &format!("atmosphere = 'vacuum'\n{keys}"), "13:6: warning: this figure has no spacesuit");
    assert_reports(SHIP, &keys.replace("robot", "infested"), "8:12: warning: no salvager can destroy a nest");
    assert_reports(SHIP, &format!("team_points = 1\n{keys}"), "8:15: warning: team1 breaks the limits on buying");
}

#[test]
fn a_ship_with_no_place_for_its_defenders_or_nests_is_a_warning() {
    let screen = format!("{0}\n#E{1}#\n{0}", "#".repeat(33), ".".repeat(30));
    assert_reports(&screen, "scenario = 'robot'", "1:7: warning: there is no place for the defenders");
    assert_reports("###\n#E#\n###", "scenario = 'infested'", "1:7: warning: there is no place for a nest");
}

#[test]
fn faults_in_objectives_and_events_are_named() {
    let ship = format!("{SHIP}\n#.#\n###");
    for (table, wanted) in [
        ("objective = { kind = 'reach', at = [1, 5] }", "error: nobody can reach the objective at [1, 5]"),
        ("objective = { kind = 'retrieve', at = [0, 0] }", "error: the objective at [0, 0] is not on the floor"),
        ("objective = { kind = 'kill', figure = 'queen' }", "error: no figure has the id `queen`"),
        ("objective = { kind = 'kil', figure = 'queen' }", "hint: did you mean `kill`?"),
        ("objective = { kind = 'escape', at = [2, 1] }", "error: there is no entry at [2, 1]"),
        ("objective = { kind = 'escape', survivors = 99 }", "warning: 99 must get out"),
        ("objective = [{ kind = 'escape' }, { kind = 'escape', survivors = 2 }]", "error: this objective repeats"),
        ("event = { message = 'Hi' }", "error: an event needs exactly one thing to set it off"),
        ("event = { round = 31, message = 'Hi' }", "warning: the battle ends in round 30"),
        ("event = { enter = [4, 1], message = 'Hi' }", "error: [4, 1] is in no room"),
        ("event = { round = 2 }", "warning: this event does nothing"),
        ("event = { round = 2, door = { at = [1, 1], state = 'open' } }", "error: there is no door at [1, 1]"),
        (
            "event = { round = 2, figure = { side = 'defender', kind = 'drone', at = [0, 0] } }",
            "error: [0, 0] is in a wall",
        ),
        ("entry = { at = [1, 1], side = 'team2' }", "error: team2 is not in this battle"),
        ("entry = [{ at = [1, 1], side = 'team1' }, { at = [7, 1], side = 'team1' }]", "is given twice"),
        ("counter = { at = [1, 5], value = 9 }", "error: nobody can reach the counter"),
        ("lesson = { text = 'Go', at = [0, 0] }", "error: the lesson points at [0, 0], where nobody can stand"),
        ("vacuum = { at = [0, 0] }", "error: [0, 0] is in no room"),
    ] {
        let loaded = load_text(&ship, &format!("scenario = 'robot'\n{table}"));
        let report = loaded.map_or_else(|error| error.to_string(), |loaded| loaded.warnings);
        assert!(report.contains("sample.toml:11:") && report.contains(wanted), "{wanted}, in {report}");
    }
}

#[test]
fn weapons_and_forces_beyond_the_rules_limits_are_warned_of() {
    let warnings = |keys: &str| load_text(SHIP, &format!("scenario = 'robot'\n{keys}")).unwrap().warnings;
    let gun = |damage, traits| {
        warnings(&format!(
            "weapons.big = {{ points = 9, damage = '{damage}', short = 1, long = 2, traits = {traits} }}"
        ))
    };
    assert!(gun("3d6+1", "[]").contains("sample.toml:9:9: warning: the light weapon `big` can roll 19, above 18"));
    assert!(!gun("3d6", "[]").contains("light weapon") && !gun("3d6+1", "'heavy'").contains("light weapon"));
    assert!(warnings("defender_ratio = 12.5").contains("far outside the usual"));

    let force = |points| {
        let figure = "figure = { side = 'defender', kind = 'lump', squad = 'all', at = [1, 3] }";
        warnings(&format!("kinds.lump = {{ points = {points}, toughness = 7 }}\n{figure}"))
    };
    assert_eq!(
        [359, 360, 390, 391].map(|points| force(points).contains("the ratio is 125%")),
        [true, false, false, true]
    );
    assert_eq!([225, 226].map(|points| force(points).contains("more than 75% of one team")), [false, true]);
}

#[test]
fn a_script_that_names_nothing_runs_in_a_circle_or_cannot_finish_is_reported_where_it_goes_wrong() {
    let cases = [
        (
            "event = [{ id = 'alarm', round = 1 }, { after = 'alram', message = 'a' }]",
            "49: error: no event or objective has the id `alram`",
        ),
        ("event = { round = 1, message = 'a', unless = 'x' }", "46: error: no event or objective has the id `x`"),
        ("event = { falls = 'boss', message = 'a' }", "19: error: no figure has the id `boss`"),
        ("event = { round = 1, reveal = 'x' }", "31: error: no hidden objective has the id `x`"),
        ("event = [{ id = 'a', round = 1 }, { id = 'a', round = 2 }]", "42: error: the id `a` is given twice"),
        (
            "event = [{ id = 'a', after = 'b' }, { id = 'b', after = 'a' }]",
            "30: error: these wait on each other in a circle: `a` after `b` after `a`",
        ),
        (
            "event = { id = 'a', after = 'o' }\nobjective = { id = 'o', kind = 'trigger', event = 'a' }",
            "29: error: these wait on each other",
        ),
        (
            "event = [{ id = 'a', round = 99 }, { after = 'a', message = 'a' }]",
            "36: warning: this event can never happen: what it waits for",
        ),
        (
            "objective = { kind = 'trigger', event = 'a' }\nevent = { id = 'a', round = 20, delay = 20 }",
            "13: error: its event can never happen",
        ),
        (
            "objective = { kind = 'reach', at = [2, 3], hidden = true }",
            "36: warning: no event reveals this hidden objective",
        ),
        ("objective = { kind = 'hold', at = [2, 3], rounds = 31 }", "35: error: the room is to be held for 31 rounds"),
        ("event = { use = [0, 0], message = 'a' }", "17: error: the console at [0, 0] is not on floor"),
        ("event = { round = 1, countdown = 'Bomb', end = 'draw' }", "34: error: this countdown has no rounds to count"),
        ("event = { round = 1, name = 'Panel', message = 'a' }", "29: error: `name` belongs to a console"),
        ("event = { round = 1, blast = { at = [2, 3], weapon = 'rifle' } }", "30: error: `rifle` is a gun"),
        ("event = { round = 1, end = 'team2' }", "28: error: team2 is not in this battle"),
        (
            "event = { round = 1, repeat = 1, figure = { id = 'x', side = 'defender', kind = 'drone', at = [2, 3] } }",
            "31: error: a figure that comes again",
        ),
    ];
    for (keys, wanted) in cases {
        assert_reports(SHIP, &format!("scenario = 'robot'\n{keys}"), &format!("9:{wanted}"));
    }
}

#[test]
fn a_script_that_would_flood_the_ship_stops_at_the_limit() {
    let counters = ["{ at = [2, 3], value = 1 }"; 50].join(",");
    let keys = format!(
        "scenario = 'cold'\nrounds = 8\ncounters = 0\nevent = {{ round = 1, repeat = 1, counter = [{counters}] }}"
    );
    let mut battle = Battle::start(&Setup::new(load_text(SHIP, &keys).unwrap().level, 0)).0;
    while let Some(side) = battle.to_act() {
        let squad = battle.view(side).ready_squads(side)[0];
        battle.step(side, &Order::activate_squad(squad)).unwrap();
        battle.step(side, &Order::End).unwrap();
    }
    assert_eq!((battle.round(), battle.view(Side::Team1).counters.len()), (8, 200));
}
