//! Wound rolls, nerve and melee.

use super::*;

/// What a hit of this total does to `z`, an ox of toughness 7 with three wounds.
fn wound(keys: &str, total: i32) -> (WoundResult, i32) {
    let mut table = Table::new("a..z").with("z", "kind = 'ox'").with("z", keys);
    table.activate('a');
    let events = table.apply(Team1, shoot('a', 'z'), &[6, total]).unwrap();
    (each!(events, Event::WoundRoll { result, .. } => result)[0], table.figure('z').wounds)
}

/// Whether `z`, hit and unharmed, keeps its nerve on this face.
fn holds(mut table: Table, face: i32) -> bool {
    each!(table.roll(shoot('a', 'z'), &[6, 1, face]), Event::Nerve { passed, .. } => passed)[0]
}

#[test]
fn a_roll_equal_to_toughness_or_higher_wounds() {
    assert_eq!(wound("", 6), (WoundResult::Unharmed, 3));
    assert_eq!(wound("", 7), (WoundResult::Wound, 2));
}

#[test]
fn six_above_modified_toughness_is_instant_death_whatever_wounds_remain() {
    assert_eq!(wound("armour = 1", 13), (WoundResult::Wound, 2));
    assert_eq!(wound("armour = 1", 14), (WoundResult::InstantDeath, 0));
}

#[test]
fn a_roll_that_only_the_armour_stopped_is_an_armour_save() {
    use WoundResult::*;
    for (total, expected) in [(6, Unharmed), (7, ArmourSave), (8, ArmourSave), (9, Wound)] {
        let (result, _) = wound("armour = 2", total);
        assert_eq!(result, expected, "{total}");
    }
}

#[test]
fn the_better_of_armour_and_a_worn_suit_counts() {
    for (keys, toughness) in [
        ("armour = 1, suit = 3, suit_worn = true", 10),
        ("armour = 3, suit = 1, suit_worn = true", 10),
        ("armour = 1, suit = 3", 8),
    ] {
        assert_eq!(wound(keys, toughness - 1), (WoundResult::ArmourSave, 3), "{keys}");
        assert_eq!(wound(keys, toughness), (WoundResult::Wound, 2), "{keys}");
    }
}

#[test]
fn a_figure_falls_with_its_last_wound_and_frees_its_square() {
    let mut table = Table::new("a..z#y");
    assert_eq!(count!(table.roll(shoot('a', 'z'), &[6, 7]), Event::Fell { cause: Cause::Shot, .. }), 1);
    assert_eq!(table.check(go('a', 3, 0)), Ok(3));
}

#[test]
fn nerve_holds_on_four_or_more_with_quality() {
    for (quality, face) in [("green", 5), ("average", 4), ("veteran", 3), ("elite", 2)] {
        let table = || Table::new("a..z").with("z", &format!("quality = '{quality}'"));
        assert!(holds(table(), face) && !holds(table(), face - 1), "{quality}");
    }
}

#[test]
fn its_own_leader_within_four_squares_adds_one_to_nerve() {
    let led = |map| Table::new(map).with("y", "kind = 'chief'");
    assert!(holds(led("a..z...y"), 3));
    assert!(!holds(led("a..z...y"), 2));
    assert!(!holds(led("a..z....y"), 3));
    assert!(!holds(Table::new("a..z").with("a", "kind = 'chief'"), 3));
}

#[test]
fn machines_and_creatures_never_test_their_nerve() {
    for kind in ["kind = 'robot'", "kind = 'cockroach'"] {
        assert_eq!(count!(Table::new("a..z").with("z", kind).roll(shoot('a', 'z'), &[6, 1]), Event::Nerve { .. }), 0);
    }
}

#[test]
fn a_squad_tests_its_nerve_when_its_leader_falls() {
    let mut table = Table::new("a..zywv").with("z", "kind = 'chief'").with("v", "squad = 'other'");
    let events = table.roll(shoot('a', 'z'), &[6, 7, 4, 4]);
    assert_eq!(each!(events, Event::Nerve { figure, .. } => figure), [id('w'), id('y')]);
}

#[test]
fn panic_ends_a_watch_and_leaves_three_ap_for_the_next_activation_only() {
    let mut table = Table::new("a..z");
    table.play(watch('z', Reach::Any));
    table.roll(shoot('a', 'z'), &[6, 1, 3]);
    assert!(!table.figure('z').watching);
    for ap in [3, 6] {
        table.activate('z');
        assert_eq!(table.figure('z').ap, ap);
    }
}

#[test]
fn panic_in_an_activation_counts_the_ap_already_spent() {
    for (before, left) in [(0, 2), (3, 0)] {
        let mut table = Table::new("a.......z");
        table.play(watch('z', Reach::Short));
        table.edit('a', |figure| figure.at = at(3 - before, 0));
        table.roll(go('a', 4, 0), &[10, 1, 3]);
        assert_eq!(table.figure('a').ap, left);
        table.activate('a');
        assert_eq!(table.figure('a').ap, 6);
    }
}

#[test]
fn a_round_of_melee_costs_two_ap_and_a_creature_one() {
    let mut table = Table::new("az").with("z", "kind = 'cockroach'");
    assert_eq!(table.check(fight('a', 'z')), Ok(2));
    assert_eq!(table.check(fight('z', 'a')), Ok(1));
}

#[test]
fn melee_is_orthogonal() {
    assert_eq!(Table::new("a.\n.z").check(fight('a', 'z')), Err(Refusal::NotAdjacent));
}

#[test]
fn the_higher_roll_in_melee_wounds_attacker_or_not_and_a_tie_does_nothing() {
    let fallen =
        |faces: &[i32]| each!(Table::new("az").roll(fight('a', 'z'), faces), Event::Fell { figure, .. } => figure);
    assert_eq!(fallen(&[4, 4, 3, 4, 7]), [id('z')]);
    assert_eq!(fallen(&[3, 4, 4, 4, 7]), [id('a')]);
    assert_eq!(fallen(&[3, 4, 4, 3]), []);
}

#[test]
fn quality_and_the_melee_bonus_add_to_the_roll() {
    let mut table = Table::new("az").with("a", "kind = 'ox', quality = 'veteran'").with("z", "quality = 'green'");
    let events = table.roll(fight('a', 'z'), &[1, 1, 3, 3]);
    assert_eq!(each!(events, Event::Fight { attack, defence, .. } => (attack.total, defence.total)), [(5, 5)]);
}
