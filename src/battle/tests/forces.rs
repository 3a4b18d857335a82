//! Buying a team, and the size of the defence.

use std::collections::BTreeMap;

use super::*;
use crate::content::{KindId, Library, Name, Recruit, WeaponId};

/// Three airlocks, and two halls behind doors.
pub const SHIP: &str = "E....#..........#..........#....E
                        .....+..........+..........+.....
                        .....+..........+..........+.....
                        .....#..........#..........#.....
                        ######..........#..........######
                        E....+..........+..........#
                        .....+..........+..........#
                        .....#..........#..........#";

pub fn recruit(kind: &str) -> Recruit {
    Recruit { weapon: Some(WeaponId::new("gun")), ..Recruit::plain(KindId::new(kind)) }
}

/// A leader of 25 points, and hands of 15.
pub fn team(size: usize) -> Vec<Recruit> {
    (0..size).map(|index| recruit(if index == 0 { "chief" } else { "hand" })).collect()
}

pub fn opening(keys: &str, seed: u64) -> Snapshot {
    let draws = "defenders = [{ kind = 'cockroach', weight = 5 }, { kind = 'brute' }]";
    Setup::new(level(&format!("{keys}, {draws}"), SHIP), seed).opening()
}

pub fn defender_points(state: &Snapshot) -> i32 {
    squads(state, Defender, |figure| figure.points).iter().sum()
}

/// A measure of each of the side's squads.
fn squads(state: &Snapshot, side: Side, measure: fn(&Figure) -> i32) -> Vec<i32> {
    let mut squads = BTreeMap::new();
    for figure in state.figures.iter().filter(|figure| figure.side == side) {
        *squads.entry(figure.squad).or_default() += measure(figure);
    }
    squads.into_values().collect()
}

fn faults(keys: &str, team: &[Recruit]) -> usize {
    buying_faults(&level(&format!("scenario = 'robot', {keys}"), SHIP), team).len()
}

#[test]
fn a_team_may_not_cost_more_than_its_points() {
    let team = [Recruit { armour: 4, ..recruit("chief") }];
    assert_eq!(["team_points = 55", "team_points = 54"].map(|keys| faults(keys, &team)), [0, 1]);
}

#[test]
fn a_team_has_one_leader_and_everyone_armed() {
    assert_eq!(faults("team_points = 100", &team(2)), 0);
    for pair in [["hand", "hand"], ["chief", "chief"]] {
        assert_eq!(faults("team_points = 100", &pair.map(recruit)), 1);
    }
    assert_eq!(faults("team_points = 100", &[recruit("chief"), Recruit { weapon: None, ..recruit("hand") }]), 1);
}

#[test]
fn a_team_has_at_most_one_figure_for_every_twenty_five_points() {
    assert_eq!(["team_points = 200", "team_points = 199"].map(|keys| faults(keys, &team(8))), [0, 1]);
}

#[test]
fn a_team_has_a_squad_for_every_hundred_and_seventy_five_points_or_part() {
    assert_eq!([175, 176, 350, 351].map(|points| squad_count(points, 4)), [1, 2, 2, 3]);
    assert_eq!(["team_points = 175", "team_points = 176"].map(|keys| faults(keys, &team(1))), [0, 1]);
}

#[test]
fn squads_have_up_to_six_figures_and_differ_by_at_most_one() {
    for (points, size, expected) in [(175, 6, &[6][..]), (175, 7, &[4, 3]), (500, 8, &[3, 3, 2])] {
        let mut setup = Setup::new(level(&format!("scenario = 'robot', team_points = {points}"), SHIP), 0);
        setup.rosters.insert(Team1, team(size));
        assert_eq!(squads(&setup.opening(), Team1, |_| 1), expected);
    }
}

#[test]
fn a_hired_team_keeps_the_limits_on_buying_in_any_air() {
    for (points, air) in [(200, "air"), (300, "vacuum"), (425, "alien"), (500, "air")] {
        let level = level(&format!("scenario = 'robot', team_points = {points}, atmosphere = '{air}'"), SHIP);
        assert_eq!(buying_faults(&level, &hire(&level)), [], "{points} in {air}");
    }
    assert_eq!(faults("team_points = 100, atmosphere = 'vacuum'", &team(1)), 1);
}

#[test]
fn a_team_sets_up_on_the_free_squares_nearest_its_entry() {
    let mut setup = Setup::new(level("scenario = 'robot'", "...E...+."), 0);
    setup.rosters.insert(Team1, team(3));
    let mut columns: Vec<_> =
        setup.opening().figures.iter().filter(|one| one.side == Team1).map(|one| one.at.x).collect();
    columns.sort();
    assert_eq!(columns, [2, 3, 4]);
}

#[test]
fn blips_are_worth_120_to_130_per_cent_of_all_the_teams() {
    for scenario in ["robot", "inhabited", "infested"] {
        for (seed, teams) in (0..12).zip([1, 2].into_iter().cycle()) {
            let state = opening(&format!("scenario = '{scenario}', teams = {teams}, team_points = 400"), seed);
            assert!((480 * teams..=520 * teams).contains(&defender_points(&state)), "{scenario}, seed {seed}");
            assert!(state.figures.iter().all(|figure| figure.blip != figure.side.is_team()));
        }
    }
}

#[test]
fn the_ratio_can_be_turned_up_or_down() {
    for (ratio, points) in [("0.5", 144..=156), ("2", 576..=624)] {
        let state = opening(&format!("scenario = 'robot', defender_ratio = {ratio}"), 0);
        assert!(points.contains(&defender_points(&state)));
    }
}

#[test]
fn defending_squads_start_at_about_forty_per_cent_of_a_team() {
    for seed in 0..12 {
        let mut points = squads(&opening("scenario = 'robot', teams = 2", seed), Defender, |figure| figure.points);
        points.sort();
        assert!(points[1..].iter().all(|points| (105..=135).contains(points)), "{points:?}");
    }
}

#[test]
fn blips_start_out_of_sight_of_the_entries_in_use() {
    for seed in 0..12 {
        let level =
            level("scenario = 'robot', teams = 2", "E.......#E...\n........#....\n######.####.#\n.............");
        let state = Setup::new(level, seed).opening();
        let entries: Vec<_> = state.level.deck.entries().concat();
        let blips: Vec<_> = state.figures.iter().filter(|figure| figure.blip).collect();
        assert!(!blips.is_empty());
        assert!(blips.iter().all(|blip| entries.iter().all(|&entry| !state.occupancy().sees(entry, blip.at))));
    }
}

#[test]
fn a_defender_fields_the_force_that_it_bought_and_may_not_overspend() {
    let level = level("scenario = 'infested'", "E....+.......\n.....+......N");
    let (feeder, _) = force_list(&level).pop().unwrap();
    let most = (force_points(&level) / level.catalogue.price(&feeder)) as usize;
    let faults = |count| roster_faults(&level, Side::Defender, &vec![feeder.clone(); count]).len();
    assert_eq!([0, most, most + 1].map(faults), [1, 0, 1]);

    let setup = Setup { rosters: [(Side::Defender, vec![feeder.clone(); 2])].into(), ..Setup::new(level, 1) };
    let opening = setup.opening();
    let defenders = opening.figures().iter().filter(|figure| !figure.side.is_team());
    assert_eq!(defenders.map(|figure| figure.kind).collect::<Vec<_>>(), [feeder.kind; 2]);
}

#[test]
fn a_seed_gives_the_same_enemy_whatever_the_team() {
    for id in ["first-contact", "the-tenants", "night-shift"] {
        let file = Library::Levels.shipped().iter().find(|file| file.id == id).unwrap();
        let level = crate::workshop::load(file, &[]).unwrap().level;
        let mut named = hire(&level).split_off(1);
        for (number, recruit) in named.iter_mut().enumerate() {
            recruit.name = Some(Name::new(&format!("Own {number}")));
        }
        let enemy = |team| {
            let setup = Setup { rosters: [(Side::Team1, team)].into(), ..Setup::new(level.clone(), 7) };
            let opening = setup.opening();
            let defenders = opening.figures().iter().filter(|figure| !figure.side.is_team());
            (defenders.map(|figure| (figure.kind, figure.at)).collect::<Vec<_>>(), opening.temperament())
        };
        assert_eq!(enemy(hire(&level)), enemy(named), "{id}");
    }
}
