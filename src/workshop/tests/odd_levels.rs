//! Levels that are odd but legal.

use super::*;
use crate::battle::Presence;

const MAPS: [&str; 6] = [
    "EE#E",
    "#####\n#E+.#\n#####",
    "#######\n#E~.+E#\n#######",
    "#######\n#E+x+E#\n#######",
    "#########\n#E+N$B+E#\n###~#####\n###~~+..#\n#########",
    SHIP,
];

const ODDITIES: [&str; 14] = [
    "",
    "team_points = 1",
    "team_points = 3000",
    "teams = 2\ndefence = 'open'",
    "nests = 5\nnest_dice = '10d10'",
    "nests = 1\nnest_dice = '1d2-5'\ncounters = 200",
    "defender_ratio = 0\ncounters = 0",
    "hull_toughness = 1\natmosphere = 'alien'",
    "atmosphere = 'vacuum'\nnest_kind = 'leader'",
    "defenders = [{ kind = 'statue', weapon = 'launcher' }]\nkinds.statue = { points = 0, ap = 0, toughness = 0 }",
    "kinds.leader = { points = 9, ap = 0, toughness = 1000 }\narmour.points = []",
    "figure = [{ side = 'team1', kind = 'tech', weapon = 'flamer', reserve = true }]",
    "figure = [{ side = 'defender', kind = 'feeder', at = [1, 1], reserve = true }]",
    "figure = [{ side = 'defender', kind = 'drone', at = [3, 1] }, { side = 'team1', kind = 'feeder', at = [1, 1] }]",
];

#[test]
fn every_odd_level_that_loads_plays_to_an_end() {
    let mut played = 0;
    for (map, oddity) in MAPS.iter().flat_map(|map| ODDITIES.map(|oddity| (map, oddity))) {
        for scenario in ["cold", "robot", "inhabited", "infested", "last_stand"] {
            let Ok(loaded) = load_text(map, &format!("scenario = '{scenario}'\nrounds = 2\n{oddity}")) else {
                continue;
            };
            let outcome = std::panic::catch_unwind(|| play(&loaded.level, 0, 5000).outcome());
            assert!(outcome.is_ok_and(|outcome| outcome.is_some()), "{scenario} with {oddity} on\n{map}");
            played += 1;
        }
    }
    assert!(played > 200, "only {played} loaded");
}

#[test]
fn salvagers_that_find_no_room_wait_in_reserve() {
    for (scenario, fitting) in [("robot", 2), ("last_stand", 1)] {
        let level =
            load_text("#####\n#E+.#\n#####", &format!("scenario = '{scenario}'\ndefender_ratio = 0")).unwrap().level;
        let state = play(&level, 0, 1).snapshot();
        let team = || state.figures().iter().filter(|figure| figure.side.is_team());
        let in_reserve = team().filter(|figure| figure.presence == Presence::Reserve).count();
        assert_eq!(in_reserve, team().count() - fitting, "{scenario}");
    }
}
