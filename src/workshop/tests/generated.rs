//! Random wrecks.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::board::{FAR, Square, Tile};
use crate::content::Scenario;
use crate::play::default_seats;
use crate::play::play_out;
use crate::save::Player;

/// Every scenario and number of teams, at sizes from the smallest up.
fn blueprint(seed: u64) -> Blueprint {
    let number = seed as usize;
    let scenario = Scenario::VARIANTS[seed as usize % 5];
    let counts: Vec<_> = Blueprint::team_counts(scenario).collect();
    let size = [20 + (number * 7 % 45) as i32, 12 + (number * 11 % 23) as i32];
    Blueprint {
        strains: scenario.has_hive() && seed % 2 == 1,
        scenario,
        seed,
        size,
        teams: counts[number / 5 % counts.len()],
        mirrored: seed.is_multiple_of(7),
        job: None,
    }
}

fn level_of(blueprint: Blueprint) -> Level {
    load(&generate(blueprint).unwrap(), &[]).unwrap().level
}

fn check_and_play(seed: u64, player: Player) {
    let blueprint = blueprint(seed);
    let Loaded { level, warnings } = load(&generate(blueprint).unwrap(), &[]).unwrap();
    assert_eq!((warnings.as_str(), [level.deck.width(), level.deck.height()]), ("", blueprint.size));
    let seats = default_seats(&level, player).into_keys().map(|side| (side, player)).collect();
    assert!(play_out(&Setup::new(level, seed), &seats).outcome.is_some(), "{blueprint:?}");
}

#[test]
fn a_sample_of_ships_pass_check_and_play_to_an_end() {
    for seed in 0..20 {
        check_and_play(seed, Player::Rush);
    }
}

#[test]
#[ignore = "a thousand battles"]
fn a_thousand_ships_pass_check_and_play_to_an_end() {
    rayon::scope(|scope| {
        for seed in 0..1000 {
            scope.spawn(move |_| check_and_play(seed, Player::Normal));
        }
    });
}

#[test]
fn a_ship_is_whole_has_a_tunnel_and_is_the_same_from_a_pair_of_entries() {
    for blueprint in (0..40).map(blueprint) {
        let deck = level_of(blueprint).deck;
        let floor = || deck.squares().filter(|&at| deck.tile(at).is_walkable());
        let mean_walk = |entry: &Vec<_>| {
            let walk = deck.steps_from(entry.clone());
            assert!(floor().all(|at| walk[at] < FAR), "{blueprint:?}");
            f64::from(floor().map(|at| walk[at]).sum::<i32>()) / floor().count() as f64
        };
        let walks: Vec<_> = deck.entries().iter().map(mean_walk).collect();
        assert!(
            walks.iter().all(|one| walks.iter().filter(|other| (one - *other).abs() < 1.0).count() >= 2),
            "{walks:?}"
        );
        assert!(floor().any(|at| deck.tile(at) == Tile::Tunnel));
    }
}

#[test]
fn a_seed_gives_one_ship_and_an_impossible_blueprint_is_refused() {
    let usual = Blueprint::new(Scenario::Cold, 7);
    assert_eq!(generate(usual), generate(usual));
    assert_ne!(generate(usual).unwrap().text, generate(Blueprint { seed: 8, ..usual }).unwrap().text);
    assert!(generate(Blueprint { size: [19, 300], ..usual }).unwrap_err().contains("20x12 to 256x256"));
    assert!(generate(Blueprint { teams: 1, ..usual }).unwrap_err().contains("2 to 4 teams"));
}

#[test]
fn the_sides_of_a_ship_differ_unless_it_is_mirrored() {
    for seed in 0..10 {
        let mirrored = seed % 2 == 0;
        let deck = level_of(Blueprint { mirrored, ..Blueprint::new(Scenario::Robot, seed) }).deck;
        let is_wall = |at: Square| deck.tile(at) == Tile::Wall;
        let unlike =
            deck.squares().filter(|&at| is_wall(at) != is_wall(Square::new(at.x, deck.height() - 1 - at.y))).count();
        assert!(if mirrored { unlike == 0 } else { unlike > 20 }, "seed {seed}: {unlike}");
    }
}

#[test]
fn every_job_is_drawn_and_has_objectives_and_a_briefing_of_its_own() {
    let usual = |seed| Blueprint::new(Scenario::Inhabited, seed);
    let drawn: Vec<_> = (0..40).map(|seed| level_of(usual(seed))).collect();
    let shape = |level: &Level| {
        (level.objectives.iter().map(|one| std::mem::discriminant(&one.goal)).collect::<Vec<_>>(), level.events.len())
    };
    for &job in WreckJob::VARIANTS {
        let given = level_of(Blueprint { job: Some(job), ..usual(1) });
        assert_eq!(given.objectives.is_empty(), job == WreckJob::Plain);
        assert!(drawn.iter().any(|level| shape(level) == shape(&given)), "{job} is never drawn");
    }
    let stories: BTreeSet<_> =
        drawn.iter().map(|level| level.briefing.split_once(&level.name[4..]).unwrap().1).collect();
    assert!(stories.len() >= 35, "{stories:?}");
    assert!(
        generate(Blueprint { job: Some(WreckJob::Vault), teams: 2, ..usual(1) }).unwrap_err().contains("for one team")
    );
}
