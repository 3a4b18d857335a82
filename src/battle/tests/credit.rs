//! Who did it: one answer for every kill, however long it took.

use super::*;

fn killers(events: &[Event]) -> Vec<(Cause, Option<String>)> {
    each!(events, Event::Fell { by, cause, .. } => (cause, by.map(|id| id.to_string())))
}

#[test]
fn gas_that_is_walked_into_or_lingers_kills_for_its_thrower() {
    let mut table = Table::new("a.....yz\n########\nt.......").with("a", "gear = ['gas']");
    table.roll(blast('a', "gas", 3, 0), &[6]);
    assert_eq!(killers(&table.roll(go('y', 4, 0), &[7])), [(Cause::Gas, Some("a".into()))]);
    table.edit('z', |figure| figure.at = at(3, 0));
    assert_eq!(killers(&table.end_round(&[7])), [(Cause::Gas, Some("a".into()))]);
}

#[test]
fn vacuum_kills_for_whoever_holed_the_hull() {
    let mut table = Table::new("a+.z").door(1, 0, DoorState::Open).rules("hull_toughness = 5");
    table.roll(shoot('a', 'z'), &[1, 6]);
    table.end_round(&[]);
    assert_eq!(killers(&table.end_round(&[])), [(Cause::Vacuum, Some("a".into()))]);
}

#[test]
fn vacuum_kills_for_whoever_tore_the_suit() {
    let mut table = Table::new("a.z").rules("atmosphere = 'vacuum'").with("az", "suit = 1");
    let just_short = toughness(table.battle().level(), &table.figure('z'), Cause::Shot) - 1;
    table.roll(shoot('a', 'z'), &[6, just_short, 6]);
    table.end_round(&[]);
    assert_eq!(killers(&table.end_round(&[])), [(Cause::Vacuum, Some("a".into()))]);
}
