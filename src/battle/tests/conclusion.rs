//! Battles that end because they are decided: a defence that breaks, and a clear run home.

use super::*;

/// These fall, and the round ends.
fn after_losses(mut table: Table, fallen: &str) -> Table {
    for letter in fallen.chars() {
        table.edit(letter, |figure| figure.presence = Presence::Fallen);
    }
    table.end_round(&[]);
    table
}

const FIGHT: &str = "Eabc+.$.vwyz";

#[test]
fn a_defence_breaks_once_it_has_lost_three_quarters_and_is_worth_a_third_of_the_team() {
    assert_eq!(after_losses(Table::new(FIGHT), "vw").result(), None);
    assert_eq!(after_losses(Table::new(FIGHT), "vwyc").result(), None);
    assert_eq!(after_losses(Table::new(FIGHT), "vwy").result(), Some((Some(Team1), Ending::ShipCleared)));
}

#[test]
fn the_wreck_that_is_taken_gives_what_is_only_a_walk_away() {
    let fetch = "objective = [{ kind = 'retrieve', at = [7, 0] }, { kind = 'escape', survivors = 2 }]";
    assert_eq!(
        after_losses(Table::new(FIGHT).rules(fetch), "vwy").result(),
        Some((Some(Team1), Ending::ObjectivesMet))
    );
}

#[test]
fn no_defence_breaks_while_it_has_a_nest_a_quarry_or_trouble_in_store() {
    let nested = Table::new("Eabc+.N.vwyz").rules("scenario = 'infested'").with("a", "weapon = 'torch'");
    let hunted = Table::new(FIGHT).rules("objective = [{ kind = 'kill', figure = 'z' }]");
    let trapped = Table::new(FIGHT).rules("event = [{ enter = [5, 0], end = 'defender' }]");
    for table in [nested, hunted, trapped] {
        assert_eq!(after_losses(table, "vwy").result(), None);
    }
}

#[test]
fn a_ship_that_never_had_a_defender_fall_is_not_taken() {
    let table = Table::new("Eabcdefgh...").rules("objective = [{ kind = 'reach', at = [11, 0] }]");
    assert_eq!(after_losses(table, "").result(), None);
}

#[test]
fn the_last_team_of_a_race_has_every_counter_that_is_left() {
    let table = after_losses(Table::new("Ea.$.$.pE").rules("scenario = 'cold'"), "p");
    assert_eq!(table.result(), Some((Some(Team1), Ending::CountersBanked)));
    assert_eq!(table.view(Team1).progress.banked[&Team1], 2);
}

/// `a` holds the only counter as the round ends.
fn laden(mut table: Table) -> Table {
    table.play(pick_up('a'));
    table.end_round(&[]);
    table
}

#[test]
fn a_walk_home_that_nobody_can_stop_is_taken_as_made() {
    let table = laden(Table::new("E.........a+..z").over("a", "$"));
    assert_eq!(table.result(), Some((Some(Team1), Ending::CountersBanked)));
}

#[test]
fn nobody_has_a_clear_run_who_is_seen_or_has_an_enemy_nearer_home_or_a_barred_door_on_the_way() {
    let seen = Table::new("E.........a.....z");
    let headed_off = Table::new("E.........a+\n+###########\nz...........");
    let shut_in = Table::new("E....+....a+..z").door(5, 0, DoorState::Sealed);
    for table in [seen, headed_off, shut_in] {
        assert_eq!(laden(table.over("a", "$")).result(), None);
    }
}

#[test]
fn a_clear_run_is_made_only_if_it_ends_the_battle() {
    let table = laden(Table::new("E$........a+..z").over("a", "$"));
    assert_eq!((table.result(), table.figure('a').counters.len()), (None, 1));
}

#[test]
fn a_clear_run_must_beat_the_countdown() {
    let escape = |round: i32| {
        let keys = format!("objective = [{{ kind = 'escape' }}], event = [{{ round = {round}, end = 'defender' }}]");
        after_losses(Table::new("E.........a+..z").rules(&keys), "").result()
    };
    assert_eq!([escape(3), escape(6)], [None, Some((Some(Team1), Ending::ObjectivesMet))]);
}
