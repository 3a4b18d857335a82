//! Breaches, doors that seal, and death in vacuum.

use super::*;
use crate::content::{Catalogue, WeaponTrait};

/// `a` misses `z` and holes the hull of the room that `z` is in.
fn breached(table: Table) -> Table {
    let mut table = table.rules("hull_toughness = 12");
    assert_eq!(count!(table.roll(shoot('a', 'z'), &[1, 12]), Event::Breach(_)), 1);
    table
}

fn through_a_door(map: &str) -> Table {
    Table::new(map).door(2, 0, DoorState::Open)
}

fn is_breached(table: &Table, x: i32) -> bool {
    let view = table.view(Team1);
    view.hazards.breach_of(view.deck().section_at(at(x, 0)).unwrap()).is_some()
}

#[test]
fn a_miss_breaches_on_an_unmodified_roll_equal_to_the_hull_or_higher() {
    let mut table = Table::new("a..z").rules("hull_toughness = 12").with("a", "quality = 'elite'").over("z", "~");
    table.roll(shoot('a', 'z'), &[1, 11]);
    assert!(!is_breached(&table, 3));
    table.roll(shoot('a', 'z'), &[1, 12]);
    assert!(is_breached(&table, 3));
}

#[test]
fn a_hit_does_not_roll_against_the_hull() {
    let events = Table::new("a..z").rules("hull_toughness = 1").roll(shoot('a', 'z'), &[6, 20]);
    assert_eq!(count!(events, Event::HullRoll { .. }), 0);
}

#[test]
fn breaches_are_optional_and_need_an_atmosphere() {
    for (keys, faces) in [
        ("", &[1][..]),
        ("hull_toughness = 12, atmosphere = 'vacuum'", &[1]),
        ("hull_toughness = 12, atmosphere = 'alien'", &[1, 20]),
    ] {
        let events = Table::new("a..z").rules(keys).roll(shoot('a', 'z'), faces);
        assert_eq!(count!(events, Event::Breach(_)), faces.len() - 1, "{keys}");
    }
}

#[test]
fn above_eighteen_only_heavy_weapons_breach() {
    for (hull, weapon, faces) in [(18, "gun", &[1, 20][..]), (19, "gun", &[1]), (19, "cannon", &[1, 20])] {
        let table = Table::new("a..z").rules(&format!("hull_toughness = {hull}"));
        let events = table.with("a", &format!("weapon = '{weapon}'")).roll(shoot('a', 'z'), faces);
        assert_eq!(count!(events, Event::Breach(_)), faces.len() - 1, "{weapon} against {hull}");
    }
}

#[test]
fn no_shipped_weapon_but_a_heavy_one_can_roll_above_eighteen() {
    for (id, weapon) in Catalogue::shipped().weapons.iter() {
        assert!(weapon.is(WeaponTrait::Heavy) || weapon.damage.max() <= 18, "{id}");
    }
}

#[test]
fn a_burst_that_misses_rolls_once_against_the_hull() {
    let mut table = Table::new("a..z").rules("hull_toughness = 12");
    assert_eq!(count!(table.roll(fire('a', 'z', FireMode::Burst), &[1; 2]), Event::HullRoll { .. }), 1);
}

#[test]
fn a_scatter_breaches_the_section_where_it_lands() {
    let table = Table::new("a...+...").door(4, 0, DoorState::Open).with("a", "gear = ['bomb']");
    let mut table = table.rules("hull_toughness = 12");
    table.roll(blast('a', "bomb", 3, 0), &[1, 3, 3, 12]);
    assert!(!is_breached(&table, 0));
    assert!(is_breached(&table, 6));
}

#[test]
fn a_miss_at_a_doorway_breaches_the_section_beyond_it() {
    for (map, near, far) in [("a.z..", 0, 4), ("..z.a", 4, 0)] {
        let table = breached(Table::new(map).open_door_under("z"));
        assert!(!is_breached(&table, near));
        assert!(is_breached(&table, far));
    }
}

#[test]
fn no_one_can_pass_through_a_breach() {
    let mut table = breached(Table::new("a..z#."));
    assert_eq!(table.view(Team1).hazards.breaches[0].at, at(4, 0));
    assert_eq!(table.check(go('z', 4, 0)), Err(Refusal::Blocked));
    assert_eq!(table.check(go('z', 5, 0)), Err(Refusal::NoPath));
}

#[test]
fn every_door_of_the_section_seals_at_the_end_of_that_round() {
    let mut table = breached(through_a_door("a.+.z+.+."));
    assert_eq!([2, 5].map(|x| table.door_state(x, 0)), [DoorState::Open, DoorState::Closed]);
    table.end_round(&[]);
    assert_eq!([2, 5, 7].map(|x| table.door_state(x, 0)), [DoorState::Sealed, DoorState::Sealed, DoorState::Closed]);
}

#[test]
fn an_opened_door_seals_again_each_round_and_a_welded_one_stays_welded() {
    let mut table = breached(through_a_door("a.+.z+.").door(5, 0, DoorState::Welded).with("z", "kind = 'robot'"));
    table.end_round(&[]);
    table.play(go('a', 1, 0));
    table.roll(open('a', 2, 0), &[5, 5]);
    table.end_round(&[]);
    assert_eq!([2, 5].map(|x| table.door_state(x, 0)), [DoorState::Sealed, DoorState::Welded]);
}

#[test]
fn a_sealing_door_pushes_a_figure_out_of_the_section_if_there_is_room() {
    let mut table = breached(through_a_door("a.+.z"));
    table.play(go('z', 2, 0));
    table.end_round(&[]);
    assert_eq!(table.figure('z').at, at(1, 0));
    let mut table = breached(through_a_door("ba+.z"));
    table.play(go('z', 2, 0));
    table.end_round(&[]);
    assert_eq!(table.figure('z').at, at(3, 0));
}

#[test]
fn anyone_in_the_section_without_a_suit_dies_at_the_end_of_the_following_round() {
    let mut table = breached(through_a_door("a.+.zy").with("z", "kind = 'ox'").with("y", "suit = 1"));
    table.end_round(&[]);
    assert!(table.is_up('z') && table.is_up('y'));
    assert_eq!(count!(table.end_round(&[]), Event::Fell { cause: Cause::Vacuum, .. }), 2);
    assert!(table.is_up('a') && !table.is_up('z') && !table.is_up('y'));
}

#[test]
fn suits_machines_airless_creatures_and_nests_are_spared() {
    let table = through_a_door("a.+.zywN").with("z", "suit = 1, suit_worn = true");
    let mut table = breached(table.with("y", "kind = 'robot'").with("w", "kind = 'cockroach'"));
    table.skip_to_round(4);
    assert!("zyw".chars().all(|letter| table.is_up(letter)));
    assert_eq!(table.view(Team1).nests.len(), 1);
}

#[test]
fn a_breached_section_kills_at_the_end_of_every_later_round() {
    let mut table = breached(through_a_door("ab+.z").with("z", "kind = 'robot'"));
    table.skip_to_round(5);
    table.roll(open('b', 2, 0), &[6, 6]);
    table.play(go('b', 3, 0));
    assert!(table.is_up('b'));
    table.end_round(&[]);
    assert!(!table.is_up('b'));
}

#[test]
fn a_breach_spreads_through_a_broken_door_a_round_later() {
    let mut table = breached(through_a_door("a.+.z+y+.").with("z", "kind = 'robot'"));
    table.roll(batter('z', 5, 0), &[8]);
    table.end_round(&[]);
    assert_eq!(table.door_state(7, 0), DoorState::Closed);
    table.end_round(&[]);
    assert_eq!(table.door_state(7, 0), DoorState::Sealed);
    assert!(table.is_up('y'));
    table.end_round(&[]);
    assert!(!table.is_up('y'));
}

#[test]
fn a_molotov_that_scatters_into_vacuum_is_a_dud() {
    let mut table = breached(through_a_door("a.+.z").with("a", "gear = ['bottle']").with("z", "kind = 'robot'"));
    table.end_round(&[]);
    table.play(go('z', 3, 0));
    table.roll(open('z', 2, 0), &[6, 6]);
    assert_eq!(count!(table.roll(blast('a', "bottle", 1, 0), &[1, 3, 2]), Event::Dud { .. }), 1);
}
