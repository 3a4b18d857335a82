//! Opening, closing and breaking doors, and the tech tests that some take.

use super::*;

#[test]
fn opening_or_closing_a_door_costs_one_ap() {
    let mut table = Table::new("a+.");
    table.play(open('a', 1, 0));
    assert_eq!(table.door_state(1, 0), DoorState::Open);
    assert_eq!(table.figure('a').ap, 5);
    table.play(close('a', 1, 0));
    assert_eq!(table.door_state(1, 0), DoorState::Closed);
    assert_eq!(table.figure('a').ap, 4);
}

#[test]
fn two_door_squares_that_touch_open_as_one() {
    let mut table = Table::new("a+.\n.+.");
    table.play(open('a', 1, 1));
    assert_eq!(table.check(go('a', 1, 0)), Ok(1));
    assert_eq!(table.check(go('a', 1, 1)), Ok(2));
}

#[test]
fn door_work_is_orthogonal() {
    let mut table = Table::new("a#.\n.+.");
    assert_eq!(table.check(open('a', 1, 1)), Err(Refusal::NotAdjacent));
    assert_eq!(table.check(batter('a', 1, 1)), Err(Refusal::NotAdjacent));
}

#[test]
fn a_door_cannot_be_closed_on_a_figure() {
    let mut table = Table::new("a+.\n.b.").open_door_under("b");
    assert_eq!(table.check(close('a', 1, 0)), Err(Refusal::DoorOccupied));
    assert_eq!(table.check(close('b', 1, 0)), Err(Refusal::DoorOccupied));
}

#[test]
fn creatures_open_ordinary_doors_but_take_no_tech_tests() {
    let mut table = Table::new("+z+a").with("z", "kind = 'cockroach'").door(2, 0, DoorState::Sealed);
    assert_eq!(table.check(open('z', 0, 0)), Ok(1));
    assert_eq!(table.check(open('z', 2, 0)), Err(Refusal::NoTechTests));
}

#[test]
fn a_sealed_door_opens_on_a_tech_test_of_ten_for_two_ap() {
    let mut table = Table::new("a+.").door(1, 0, DoorState::Sealed);
    table.roll(open('a', 1, 0), &[4, 5]);
    assert_eq!(table.door_state(1, 0), DoorState::Sealed);
    assert_eq!(table.figure('a').ap, 4);
    table.roll(open('a', 1, 0), &[5, 5]);
    assert_eq!(table.door_state(1, 0), DoorState::Open);
}

#[test]
fn a_tech_adds_three_to_a_tech_test() {
    let mut table = Table::new("a+.").door(1, 0, DoorState::Sealed).with("a", "kind = 'fitter'");
    assert_eq!(count!(table.roll(open('a', 1, 0), &[3, 3]), Event::TechTest { passed: false, .. }), 1);
    assert_eq!(count!(table.roll(open('a', 1, 0), &[3, 4]), Event::TechTest { passed: true, .. }), 1);
}

#[test]
fn one_melee_wound_roll_of_eight_breaks_an_ordinary_or_sealed_door_for_three_ap() {
    for state in [DoorState::Closed, DoorState::Sealed] {
        let mut table = Table::new("a+.").door(1, 0, state);
        table.roll(batter('a', 1, 0), &[7]);
        assert_eq!(table.door_state(1, 0), state);
        assert_eq!(table.figure('a').ap, 3);
        table.roll(batter('a', 1, 0), &[8]);
        assert_eq!(table.door_state(1, 0), DoorState::Broken);
    }
}

#[test]
fn a_figure_that_smashes_always_succeeds_and_the_door_stays_open_for_good() {
    let mut table = Table::new("z+.a").with("z", "kind = 'brute'");
    table.play(batter('z', 1, 0));
    assert_eq!(table.check(close('z', 1, 0)), Err(Refusal::DoorBroken));
    assert_eq!(table.check(shoot('a', 'z')), Ok(3));
    assert_eq!(table.check(go('a', 1, 0)), Ok(2));
}

#[test]
fn a_welded_door_takes_four_successes_from_anyone_over_any_time() {
    let mut table = Table::new("a+z").door(1, 0, DoorState::Welded);
    for (figure, face) in [('a', 8), ('z', 20), ('z', 7), ('a', 8)] {
        table.roll(batter(figure, 1, 0), &[face]);
        table.end_round(&[]);
        assert_eq!(table.door_state(1, 0), DoorState::Welded);
        assert_eq!(table.check(go('a', 1, 0)), Err(Refusal::Blocked));
    }
    table.roll(batter('z', 1, 0), &[8]);
    assert_eq!(table.door_state(1, 0), DoorState::Broken);
}

#[test]
fn a_welded_door_opens_no_other_way() {
    let table = Table::new("a+z").rules("scenario = 'inhabited'");
    let mut table = table.with("a", "kind = 'fitter'").door(1, 0, DoorState::Welded);
    assert_eq!(table.check(open('a', 1, 0)), Err(Refusal::DoorWelded));
    assert_eq!(table.check(open('z', 1, 0)), Err(Refusal::DoorWelded));
}

#[test]
fn aliens_open_their_own_doors_for_nothing() {
    let mut table = Table::new("z+.#a").rules("scenario = 'inhabited'");
    table.play(open('z', 1, 0));
    assert_eq!(table.door_state(1, 0), DoorState::Open);
    assert_eq!(table.figure('z').ap, 6);
    assert_eq!(table.check(close('z', 1, 0)), Ok(1));
}

#[test]
fn salvagers_need_a_tech_test_of_nine_to_open_or_close_an_alien_door() {
    let mut table = Table::new("a+.").rules("scenario = 'inhabited'");
    for (order, state) in [(open('a', 1, 0), DoorState::Open), (close('a', 1, 0), DoorState::Closed)] {
        table.activate('a');
        table.roll(order.clone(), &[4, 4]);
        assert_ne!(table.door_state(1, 0), state);
        table.roll(order, &[4, 5]);
        assert_eq!(table.door_state(1, 0), state);
        assert_eq!(table.figure('a').ap, 2);
    }
}
