//! Levels that are odd but legal, and levels mangled at random.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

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
    for scenario in ["robot", "last_stand"] {
        let level =
            load_text("#####\n#E+.#\n#####", &format!("scenario = '{scenario}'\ndefender_ratio = 0")).unwrap().level;
        let state = play(&level, 0, 1).snapshot();
        let team = || state.figures().iter().filter(|figure| figure.side.is_team());
        assert_eq!(
            team().filter(|figure| figure.presence == Presence::Reserve).count(),
            team().count() - 2,
            "{scenario}"
        );
    }
}

const RICH: &str = r#"scenario = "infested"
teams = 2
team_points = 200
hull_toughness = 12
defender_ratio = 0.5
nest_dice = "1d6+1"
rounds = 3
defenders = [{ kind = "imp", weapon = "zapper", weight = 2 }]
map = '''
############
#E..+..B.$E#
#E..+.x....#
##~####++###
##~~..N..$.#
############
'''
[[door]]
at = [4, 1]
state = "open"
[[figure]]
side = "team1"
kind = "imp"
at = [2, 1]
weapon = "zapper"
suit = 1
[kinds.imp]
points = 20
ap = 5
toughness = 6
traits = ["large"]
[weapons.zapper]
points = 5
damage = "2d6"
short = 3
long = 6
radius = 1
traits = ["destroys_nests"]
"#;

/// Makes one slip: a character or a line lost, doubled or replaced, or another value for a key.
fn mangle(text: &str, random: &mut Xoshiro256PlusPlus) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let index = random.random_range(0..lines.len());
    let mut letters: Vec<_> = lines[index].chars().chain([' ']).collect();
    let column = random.random_range(0..letters.len());
    let slips: Vec<_> = "#.+~xEN$B 019-'\"[]=\t\né".chars().collect();
    let values = [
        "0",
        "1",
        "4",
        "-1",
        "50",
        "1e99",
        "''",
        "[]",
        "{}",
        "true",
        "'none'",
        "[1, 1]",
        "'cold'",
        "'last stand'",
        "'defender'",
    ];
    match random.random_range(0..6) {
        0 => lines[index].clear(),
        1 => lines.insert(index, lines[index].clone()),
        2 => {
            lines[index] = format!("{} = {}", lines[index].split(" = ").next().unwrap(), values.choose(random).unwrap())
        }
        edit => {
            let slip = slips.choose(random).copied().filter(|_| edit != 3);
            letters.splice(column..column + usize::from(edit != 4), slip);
            lines[index] = letters.into_iter().collect();
        }
    }
    lines.join("\n")
}

#[test]
fn a_mangled_level_is_refused_with_a_place_and_a_hint_or_can_be_played() {
    let mut played = 0;
    for seed in 0..1500 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let text = (0..=seed % 3).fold(RICH.to_owned(), |text, _| mangle(&text, &mut random));
        match load(&LevelFile::new("sample", "sample.toml", &text), &[]) {
            Ok(loaded) => {
                assert!(std::panic::catch_unwind(|| drop(play(&loaded.level, seed, 20))).is_ok(), "{text}");
                played += 1;
            }
            Err(error) => {
                let report = error.to_string();
                let place: Vec<_> = report.split(':').skip(1).take(2).map(str::parse::<usize>).collect();
                assert!(place.iter().all(Result::is_ok) && report.contains("\n  hint: "), "{report}");
            }
        }
    }
    assert!(played > 100, "only {played} loaded");
}
