//! Random wrecks.

use rayon::prelude::*;
use strum::VariantArray;

use super::*;
use crate::board::{FAR, Tile};
use crate::content::Scenario;
use crate::play::default_seats;
use crate::play::play_out;
use crate::save::Player;

/// Every scenario and number of teams, at sizes from the smallest up.
fn blueprint(seed: u64) -> Blueprint {
    let (number, scenario) = (seed as usize, Scenario::VARIANTS[seed as usize % 5]);
    let counts: Vec<_> = Blueprint::team_counts(scenario).collect();
    let size = [20 + (number * 7 % 45) as i32, 12 + (number * 11 % 23) as i32];
    Blueprint {
        strains: scenario.has_hive() && seed % 2 == 1,
        scenario,
        seed,
        size,
        teams: counts[number / 5 % counts.len()],
    }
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
    (0..20).for_each(|seed| check_and_play(seed, Player::Rush));
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_ships_pass_check_and_play_to_an_end() {
    (0..1000).into_par_iter().for_each(|seed| check_and_play(seed, Player::Normal));
}

#[test]
fn a_ship_is_whole_has_a_tunnel_and_is_the_same_from_a_pair_of_entries() {
    for blueprint in (0..40).map(blueprint) {
        let deck = load(&generate(blueprint).unwrap(), &[]).unwrap().level.deck;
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
