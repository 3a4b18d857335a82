//! Spacesuits and breathing gear.

use super::*;
use crate::content::{KindId, Recruit};

/// `a` wears a suit of value 2, for a modified toughness of 9.
fn suited(map: &str) -> Table {
    Table::new(map).with("a", "suit = 2, suit_worn = true").with("z", "kind = 'robot'")
}

fn torn(mut table: Table) -> Table {
    table.roll(shoot('z', 'a'), &[6, 8, 6]);
    table
}

#[test]
fn suits_start_worn_in_vacuum_and_carried_in_an_atmosphere() {
    let suit = |air| Table::new("a").rules(&format!("atmosphere = '{air}'")).with("a", "suit = 1").figure('a').suit;
    assert_eq!(["vacuum", "air", "alien"].map(suit), [SuitState::Worn, SuitState::Carried, SuitState::Carried]);
}

#[test]
fn with_no_air_every_salvager_needs_a_suit() {
    let mut table = Table::new("ab").rules("atmosphere = 'vacuum'").with("a", "suit = 1");
    table.end_round(&[]);
    assert!(table.is_up('a') && !table.is_up('b'));
}

#[test]
fn putting_on_a_suit_costs_four_ap() {
    let mut table = Table::new("ab").with("a", "suit = 1");
    table.play(wear_suit('a'));
    assert_eq!(table.figure('a').suit, SuitState::Worn);
    assert_eq!(table.figure('a').ap, 2);
    assert_eq!(table.check(wear_suit('b')), Err(Refusal::NoSuit));
}

#[test]
fn a_suit_costs_the_same_as_armour_of_the_same_value() {
    let level = level("scenario = 'robot'", ".");
    let plain = Recruit::plain(KindId::new("hand"));
    for (value, points) in [(1, 13), (2, 19), (3, 28), (4, 40)] {
        assert_eq!(level.catalogue.price(&Recruit { suit: value, ..plain.clone() }), points);
        assert_eq!(level.catalogue.price(&Recruit { armour: value, ..plain.clone() }), points);
    }
}

#[test]
fn a_roll_exactly_one_below_modified_toughness_damages_a_worn_suit() {
    let after = |total| {
        let mut table = suited("a..z").with("a", "kind = 'ox'");
        table.roll(shoot('z', 'a'), &[6, total, 6]);
        table.figure('a').suit
    };
    assert_eq!([7, 8, 9].map(after), [SuitState::Worn, SuitState::Damaged, SuitState::Worn]);
}

#[test]
fn a_carried_suit_is_not_damaged() {
    let mut table = Table::new("a..z").with("a", "suit = 2");
    table.roll(shoot('z', 'a'), &[6, 6, 6]);
    assert_eq!(table.figure('a').suit, SuitState::Carried);
}

#[test]
fn a_damaged_suit_gives_no_armour_and_cannot_be_put_on_again() {
    let mut table = torn(suited("a..z"));
    assert_eq!(table.check(wear_suit('a')), Err(Refusal::NoSuit));
    table.roll(shoot('z', 'a'), &[6, 7]);
    assert!(!table.is_up('a'));
}

#[test]
fn the_wearer_or_a_neighbour_repairs_a_suit_on_a_tech_test_of_twelve() {
    for mender in ['a', 'b'] {
        let mut table = torn(suited("cba..z"));
        assert_eq!(table.check(repair('c', 'a')), Err(Refusal::NotAdjacent));
        table.roll(repair(mender, 'a'), &[5, 6]);
        assert_eq!(table.figure('a').suit, SuitState::Damaged);
        assert_eq!(table.figure(mender).ap, 4);
        table.roll(repair(mender, 'a'), &[6, 6]);
        assert_eq!(table.figure('a').suit, SuitState::Worn);
        assert_eq!(table.check(repair(mender, 'a')), Err(Refusal::SuitNotDamaged));
    }
}

#[test]
fn a_wearer_whose_suit_fails_in_vacuum_has_until_the_end_of_the_next_round() {
    for is_repaired in [false, true] {
        let mut table = torn(suited("a..z").rules("atmosphere = 'vacuum'"));
        table.end_round(&[]);
        assert!(table.is_up('a'));
        table.roll(repair('a', 'a'), &[6, if is_repaired { 6 } else { 5 }]);
        table.end_round(&[]);
        assert_eq!(table.is_up('a'), is_repaired);
    }
}

#[test]
fn a_roll_exactly_one_below_removes_a_wearer_of_breathing_gear_on_one_to_three() {
    for (faces, survives) in [(&[6, 7, 3][..], false), (&[6, 7, 4, 6], true), (&[6, 6, 6], true), (&[6, 8, 6], true)] {
        let mut table = Table::new("a..z").rules("atmosphere = 'alien'").with("a", "kind = 'ox', armour = 1");
        table.roll(shoot('z', 'a'), faces);
        assert_eq!(table.is_up('a'), survives, "{faces:?}");
    }
}

#[test]
fn only_salvagers_wear_breathing_gear_and_only_in_an_alien_atmosphere() {
    for (air, order) in [("atmosphere = 'alien'", shoot('a', 'z')), ("atmosphere = 'air'", shoot('z', 'a'))] {
        assert_eq!(count!(Table::new("a..z").rules(air).roll(order, &[6, 6, 6]), Event::BreathingGear { .. }), 0);
    }
}

#[test]
fn breathing_gear_is_free() {
    assert_eq!(Table::new("a").rules("atmosphere = 'alien'").figure('a').points, Table::new("a").figure('a').points);
}

#[test]
fn a_working_suit_takes_the_place_of_breathing_gear() {
    let mut table = torn(suited("a..z").rules("atmosphere = 'alien'"));
    assert_eq!(table.figure('a').suit, SuitState::Damaged);
    assert_eq!(count!(table.roll(shoot('z', 'a'), &[6, 6, 1]), Event::Fell { cause: Cause::AlienAir, .. }), 1);
}
