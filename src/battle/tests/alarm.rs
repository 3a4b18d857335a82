//! The alarm, which brings more defenders.

use super::*;

const MAP: &str = "a...+.......\n....+.......\n############\nz...........";

fn table(keys: &str) -> Table {
    Table::new(MAP).rules("alarm = 3, team_points = 1000, defenders = [{ kind = 'robot' }]").rules(keys)
}

fn defenders(table: &Table) -> i32 {
    table.view(Defender).own().map(|one| one.points).sum()
}

#[test]
fn the_alarm_is_known_from_the_start_and_its_place_a_round_ahead() {
    let mut table = table("");
    let alarm = |table: &Table| table.view(Team1).progress.alarm.clone().unwrap();
    assert_eq!(alarm(&table), Alarm { round: 3, points: 120, at: Vec::new() });
    table.end_round(&[]);
    let [mark] = alarm(&table).at[..] else { panic!("one team has one mark") };
    assert!((5..=9).contains(&mark.steps_to(at(0, 0))) && mark.x > 4, "{mark} is near, and out of sight");
    table.end_round(&[]);
    assert!(table.view(Team1).occupancy.is_occupied(mark));
    assert_eq!(alarm(&table), Alarm { round: 5, points: 240, at: Vec::new() });
}

#[test]
fn each_alarm_brings_about_its_points_and_they_are_blips_in_a_defence_of_blips() {
    let mut table = table("defence = 'blips', defender_ratio = 0.5");
    let at_first = defenders(&table);
    table.skip_to_round(3);
    assert!((50..=70).contains(&(defenders(&table) - at_first)));
    assert_eq!(table.view(Team1).enemies().count(), 0);
}

#[test]
fn it_sounds_by_default_only_for_a_lone_team_against_a_drawn_force_with_no_nest() {
    let alarm = |keys| level(keys, "E...+...E\n....+..N.").alarm;
    assert_eq!(alarm("scenario = 'robot'"), Some(4));
    assert_eq!(alarm("scenario = 'infested', alarm = 6"), Some(6));
    for keys in [
        "scenario = 'robot', alarm = 'none'",
        "scenario = 'robot', teams = 2",
        "scenario = 'robot', defender_ratio = 0",
        "scenario = 'infested'",
        "scenario = 'cold', alarm = 3",
    ] {
        assert_eq!(alarm(keys), None, "{keys}");
    }
    assert_eq!(Table::new(MAP).view(Team1).progress.alarm, None);
}
