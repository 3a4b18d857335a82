//! How each kind of wreck is set up: entries, counters, nests and open forces.

use std::collections::BTreeSet;

use super::forces::{SHIP, defender_points, opening};
use super::*;
use crate::battle::Choice;
use crate::content::KindTrait;

#[test]
fn each_team_enters_at_a_random_entry_and_no_two_at_the_same() {
    let draws = (0..60).map(|seed| opening("scenario = 'cold'", seed).state.progress.entries);
    let pairs: BTreeSet<_> = draws.map(|entries| (entries[&Team1], entries[&Team2])).collect();
    assert_eq!(Vec::from_iter(pairs), [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]);
}

#[test]
fn a_cold_wreck_has_two_teams_and_no_defenders() {
    let state = opening("scenario = 'cold'", 0);
    assert_eq!(Vec::from_iter(state.level.sides()), [Team1, Team2]);
    assert_eq!(defender_points(&state), 0);
    assert_eq!(state.nests.len(), 0);
}

#[test]
fn there_are_twelve_counters_but_in_an_infested_wreck_only_for_a_race() {
    for (keys, counters) in [
        ("scenario = 'cold'", 12),
        ("scenario = 'robot'", 12),
        ("scenario = 'inhabited'", 12),
        ("scenario = 'infested', teams = 2", 12),
        ("scenario = 'infested'", 0),
        ("scenario = 'last_stand'", 0),
    ] {
        assert_eq!(opening(keys, 0).counters.len(), counters, "{keys}");
    }
}

#[test]
fn a_counter_is_worth_two_d10() {
    let counters = (0..20).flat_map(|seed| opening("scenario = 'cold', counters = 100", seed).state.counters);
    assert_eq!(counters.map(|counter| counter.value).collect::<BTreeSet<_>>(), (2..=20).collect());
    assert_eq!(COUNTER_VALUE.to_string(), "2d10");
}

#[test]
fn no_teams_walk_to_the_counters_is_a_tenth_longer_than_anothers() {
    for seed in 0..20 {
        let state = opening(&format!("scenario = 'cold', teams = {}", 2 + seed % 2), seed);
        let deck = &state.level.deck;
        let walks = state.progress.entries.values().map(|&entry| {
            let walk = deck.steps_from(deck.entries()[entry].clone());
            state.counters.iter().map(|counter| walk[counter.at]).sum::<i32>()
        });
        assert!(walks.clone().max().unwrap() * 10 < walks.min().unwrap() * 11, "seed {seed}");
    }
}

#[test]
fn an_open_force_is_one_teams_points_and_half_as_much_again_for_robots_in_a_race() {
    for (scenario, teams, points) in [
        ("robot", 1, 300),
        ("robot", 2, 450),
        ("robot", 3, 450),
        ("inhabited", 1, 300),
        ("inhabited", 3, 300),
        ("infested", 1, 0),
    ] {
        let state = opening(&format!("scenario = '{scenario}', teams = {teams}, defence = 'open'"), 0);
        assert_eq!(defender_points(&state), points, "{scenario} against {teams}");
        assert!(state.figures.iter().all(|figure| !figure.blip));
    }
}

#[test]
fn robots_are_machines_and_an_infestation_is_cockroaches_and_feeders() {
    let robots = level("scenario = 'robot'", SHIP);
    assert!(robots.defenders.iter().all(|draw| robots.catalogue.kind(draw.kind).is(KindTrait::Machine)));
    assert!(robots.defenders.iter().any(|draw| draw.kind.as_str() == "replicant"));
    let brood = level("scenario = 'infested'", SHIP).defenders;
    assert_eq!(BTreeSet::from_iter(brood.iter().map(|draw| draw.kind.as_str())), ["cockroach", "feeder"].into());
}

#[test]
fn an_infested_wreck_has_a_nest_for_every_five_hundred_points_or_part_of_all_the_teams() {
    for (teams, points, nests) in [(1, 500, 1), (1, 501, 2), (2, 250, 1), (2, 251, 2), (3, 400, 3)] {
        let state = opening(&format!("scenario = 'infested', teams = {teams}, team_points = {points}"), 0);
        assert_eq!(state.nests.len(), nests, "{teams} of {points}");
    }
}

#[test]
fn nests_counters_and_defenders_go_to_their_sites_first() {
    let keys = "scenario = 'infested', counters = 1, defenders = [{ kind = 'brute' }], defender_ratio = 0.1";
    let state = Setup::new(level(keys, "E...........+..N..$..B.."), 0).opening();
    assert_eq!(state.nests[0].at.x, 15);
    assert_eq!(state.counters[0].at.x, 18);
    assert_eq!(state.figures.last().unwrap().at.x, 21);
}

#[test]
fn aliens_set_up_in_whichever_room_the_defender_likes() {
    let start = opening("scenario = 'inhabited'", 0);
    let (asking, _) = Battle::open(&start);
    let Some(Prompt::Question(question)) = asking.view(Defender).prompt.clone() else { panic!() };
    assert_eq!(question.topic, Topic::PlaceSquad);
    assert_eq!(question.options.len(), 4);
    for (option, choice) in question.options.iter().enumerate() {
        let (mut battle, _) = Battle::open(&start);
        battle.apply(Defender, &Order::Choose { option }).unwrap();
        let view = battle.view(Team1);
        let deck = &start.level.deck;
        assert!(!view.blips.is_empty());
        let Choice::Deploy { at } = *choice else { panic!("{choice:?} names no room") };
        assert!(view.blips.iter().all(|blip| deck.section_at(blip.at) == deck.section_at(at)));
    }
}
