//! Levels and dice, mangled at random.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::Square;
use crate::content::Dice;
use crate::dev::fuzzing::fuzz_cases;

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
id = "ann"
[[objective]]
kind = "kill"
figure = "ann"
at = [6, 1]
[[objective]]
kind = "retrieve"
at = [3, 1]
[[objective]]
kind = "escape"
survivors = 1
at = [10, 1]
[[entry]]
at = [1, 1]
side = "team1"
[[counter]]
at = [1, 2]
value = 50
[[vacuum]]
at = [6, 4]
[[event]]
round = 2
message = "Hello"
door = { at = [4, 1], state = "welded" }
[[event]]
enter = [5, 1]
figure = [{ side = "defender", kind = "imp", at = [5, 2] }]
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
            let slip = *slips.choose(random).unwrap();
            match edit {
                3 => {
                    letters.remove(column);
                }
                4 => letters.insert(column, slip),
                _ => letters[column] = slip,
            }
            lines[index] = letters.into_iter().collect();
        }
    }
    lines.join("\n")
}

#[test]
fn a_mangled_level_is_refused_with_a_place_and_a_hint_or_can_be_played() {
    let mut played = 0;
    for seed in 0..fuzz_cases(2500) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let text = (0..=seed % 3).fold(RICH.to_owned(), |text, _| mangle(&text, &mut random));
        if let Some(mut draft) = Draft::parse(&text) {
            draft.paint(&[(Square::new(-1, -1), '#')]);
            draft.apply(&[Place::of("door").item(9).key("at").set(square_value(Square::default()))]);
            assert!(Draft::parse(&draft.text()).is_some(), "editing broke {text}");
        }
        match load(&LevelFile::new("sample", "sample.toml", &text), &[]) {
            Ok(loaded) => {
                assert!(std::panic::catch_unwind(|| play(&loaded.level, seed, 20).outcome()).is_ok(), "{text}");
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

#[test]
fn mangled_dice_are_refused_or_read_back_and_have_odds() {
    let pieces = ["d", "D", "+", "-", " ", "0", "1", "6", "100", "101", "2147483647", "99999999999", ".", "é", "٣"];
    let mut read = 0;
    for seed in 0..fuzz_cases(2500) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let text: String = (0..=seed % 6).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        if let Ok(dice) = text.parse::<Dice>() {
            assert_eq!(dice.to_string().parse(), Ok(dice), "{text}");
            assert_eq!(dice.chance_of_at_least(dice.max() + 1), 0.0, "{text}");
            read += 1;
        }
    }
    assert!(read > 50, "only {read} were read");
}

#[test]
fn a_roll_of_no_dice_reads_back_as_it_was_written() {
    for text in ["0", "7", "0d10", "0d6-1", "0d1-3", "0d6+2"] {
        assert_eq!(text.parse::<Dice>().unwrap().to_string(), text);
    }
}
