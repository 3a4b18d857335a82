//! How each kind of wreck is won, alone and in a race.

use super::*;

/// `a` and `p` each stand on their team's entry, and on the far side lie the map's counters.
fn race(scenario: &str, rest: &str) -> Table {
    Table::new(&format!("a#p#{rest}")).over("ap", "E").rules(&format!("teams = 2, rounds = 1, scenario = '{scenario}'"))
}

/// Takes a counter off the board, makes it worth `value`, and has the figure bank it.
fn bank_one(table: &mut Table, figure: char, value: i32) {
    table.arrange(|state| {
        state.counters.pop().unwrap();
    });
    table.edit(figure, |figure| figure.counters.push(value));
    table.play(bank(figure));
}

fn at_the_limit(mut table: Table) -> Option<(Option<Side>, Ending)> {
    assert_eq!(table.result(), None);
    table.end_round(&[]);
    table.result()
}

#[test]
fn a_lone_team_loses_at_the_round_limit_which_is_thirty() {
    let mut table = Table::new("a#z");
    table.skip_to_round(30);
    assert_eq!(at_the_limit(table), Some((Some(Defender), Ending::RoundLimit)));
}

#[test]
fn a_battle_ends_when_no_salvager_is_left_aboard_or_in_reserve() {
    let mut table = Table::new("a..z");
    table.roll(shoot('z', 'a'), &[6, 7]);
    assert_eq!(table.result(), Some((Some(Defender), Ending::NoSalvagers)));
    assert_eq!(table.apply(Defender, Order::End, &[]), Err(Refusal::BattleOver));
    let mut table = Table::new("ba..z").with("b", "reserve = true");
    table.roll(shoot('z', 'a'), &[6, 7]);
    assert_eq!(table.result(), None);
}

#[test]
fn a_side_that_concedes_loses_even_out_of_turn() {
    for (side, winner) in [(Team1, Defender), (Defender, Team1)] {
        let mut table = Table::new("a#z").rules("first = 'team1'");
        table.apply(side, Order::Concede, &[]).unwrap();
        assert_eq!(table.result(), Some((Some(winner), Ending::Conceded)));
    }
    let mut table = race("cold", "$$$");
    bank_one(&mut table, 'a', 9);
    table.apply(Team1, Order::Concede, &[]).unwrap();
    assert_eq!(table.result(), Some((Some(Team2), Ending::Conceded)));
}

#[test]
fn a_lone_team_wins_a_robot_or_inhabited_wreck_by_clearing_it() {
    for scenario in ["scenario = 'robot'", "scenario = 'inhabited'"] {
        let mut table = Table::new("y.a.z$").rules(scenario);
        table.roll(shoot('a', 'y'), &[6, 7]);
        assert_eq!(table.result(), None);
        table.roll(shoot('a', 'z'), &[6, 7]);
        assert_eq!(table.result(), Some((Some(Team1), Ending::ShipCleared)));
    }
}

#[test]
fn a_lone_team_wins_by_banking_more_than_half_the_counters() {
    for scenario in ["scenario = 'robot'", "scenario = 'inhabited'"] {
        let mut table = Table::new("a#$$$$").over("a", "E").rules(scenario);
        bank_one(&mut table, 'a', 20);
        bank_one(&mut table, 'a', 20);
        assert_eq!(table.result(), None);
        bank_one(&mut table, 'a', 2);
        assert_eq!(table.result(), Some((Some(Team1), Ending::CountersBanked)));
    }
}

#[test]
fn an_infested_wreck_is_won_the_moment_its_last_nest_burns() {
    let mut table = Table::new("N.a.N").rules("scenario = 'infested'").with("a", "weapon = 'torch'");
    table.roll(blast('a', "torch", 0, 0), &[9]);
    assert_eq!(table.result(), None);
    table.roll(blast('a', "torch", 4, 0), &[9]);
    assert_eq!(table.result(), Some((Some(Team1), Ending::NestsDestroyed)));
}

#[test]
fn an_infested_wreck_is_lost_once_nothing_can_burn_a_nest() {
    let mut table = Table::new("a..N").rules("scenario = 'infested'").with("a", "gear = ['bomb']");
    table.roll(blast('a', "bomb", 3, 0), &[6, 8]);
    assert_eq!(table.result(), Some((Some(Defender), Ending::NothingToBurnWith)));
}

#[test]
fn a_molotov_in_vacuum_is_nothing_to_burn_with() {
    let table = Table::new("a..N").rules("scenario = 'infested', atmosphere = 'vacuum'");
    let mut table = table.with("a", "suit = 1, gear = ['bomb', 'bottle']");
    table.roll(blast('a', "bomb", 3, 0), &[6, 8]);
    assert_eq!(table.result(), Some((Some(Defender), Ending::NothingToBurnWith)));
}

#[test]
fn a_dropped_flamer_keeps_the_battle_going() {
    let mut table = Table::new("ba..zN").rules("scenario = 'infested'").with("a", "weapon = 'torch'");
    table.roll(shoot('z', 'a'), &[6, 7]);
    assert_eq!(table.result(), None);
}

#[test]
fn the_most_points_win_a_cold_wreck_which_ends_when_all_are_banked() {
    let mut table = race("cold", "$$$");
    bank_one(&mut table, 'a', 4);
    bank_one(&mut table, 'a', 4);
    assert_eq!(table.result(), None);
    bank_one(&mut table, 'p', 9);
    assert_eq!(table.result(), Some((Some(Team2), Ending::CountersBanked)));
}

#[test]
fn a_race_ends_as_soon_as_no_rival_could_draw_level() {
    for (lead, result) in [(20, None), (21, Some((Some(Team1), Ending::Decided)))] {
        let mut table = race("cold", "$$");
        bank_one(&mut table, 'a', lead);
        assert_eq!(table.result(), result);
    }
}

#[test]
fn a_tied_race_goes_to_the_more_surviving_points_and_then_is_a_draw() {
    assert_eq!(at_the_limit(race("cold", "$").with("p", "armour = 1")), Some((Some(Team2), Ending::RoundLimit)));
    assert_eq!(at_the_limit(race("cold", "$")), Some((None, Ending::RoundLimit)));
}

#[test]
fn teams_may_fire_on_each_other_even_with_no_counters_to_race_for() {
    let mut table = Table::new("a..pq").rules("scenario = 'cold', rounds = 1");
    table.roll(shoot('a', 'p'), &[6, 7]);
    table.roll(shoot('a', 'q'), &[6, 1, 6]);
    assert_eq!(at_the_limit(table), Some((None, Ending::RoundLimit)));
}

#[test]
fn the_defender_wins_a_robot_or_inhabited_race_only_if_nobody_banked() {
    for scenario in ["robot", "inhabited"] {
        assert_eq!(at_the_limit(race(scenario, "$$")), Some((Some(Defender), Ending::RoundLimit)));
        let mut table = race(scenario, "$$");
        bank_one(&mut table, 'p', 2);
        assert_eq!(at_the_limit(table), Some((Some(Team2), Ending::RoundLimit)));
        let mut table = race(scenario, "$");
        bank_one(&mut table, 'p', 2);
        assert_eq!(table.result(), Some((Some(Team2), Ending::CountersBanked)));
    }
}

#[test]
fn in_a_race_a_nest_is_worth_twenty_and_the_defender_wins_if_one_survives() {
    for (map, winner) in [("a..N#p#$$", Team1), ("a..N#p#$$N", Defender)] {
        let mut table =
            Table::new(map).rules("scenario = 'infested', teams = 2, rounds = 1").with("a", "weapon = 'torch'");
        table.roll(blast('a', "torch", 3, 0), &[9]);
        assert_eq!(table.view(Team1).progress.score[&Team1], 20);
        assert_eq!(at_the_limit(table), Some((Some(winner), Ending::RoundLimit)));
    }
}
