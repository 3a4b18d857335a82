//! The fallen: lying, patching up, carrying, and being dragged to a nest.

use super::*;

/// `z` shoots `b` down, with this wound roll.
fn fell(table: &mut Table, wound_roll: i32) -> Vec<Event> {
    table.roll(shoot('z', 'b'), &[10, wound_roll])
}

fn with_b_lying(mut table: Table) -> Table {
    fell(&mut table, 7);
    table
}

fn plight(table: &Table) -> Option<Plight> {
    table.figure('b').plight
}

#[test]
fn a_salvager_who_falls_lies_with_its_gun_and_drops_its_gear() {
    let table = with_b_lying(Table::new("ab..z").with("b", "gear = ['bomb']"));
    let view = table.view(Defender);
    assert_eq!(plight(&table), Some(Plight::Lying));
    assert_eq!(view.fallen.iter().map(|fallen| fallen.id).collect::<Vec<_>>(), [id('b')]);
    assert_eq!(view.weapons.iter().map(|lying| lying.weapon.id.as_str()).collect::<Vec<_>>(), ["bomb"]);
    assert!(view.occupancy.is_free(at(1, 0)));
}

#[test]
fn instant_death_leaves_nobody_to_save_and_no_defender_lies() {
    let mut table = Table::new("ab..z\n....y");
    fell(&mut table, 13);
    table.roll(shoot('a', 'y'), &[10, 7]);
    assert_eq!([plight(&table), table.figure('y').plight], [Some(Plight::Dead); 2]);
    assert_eq!(table.check(patch_up('a', 'b')), Err(Refusal::NotFallen));
}

#[test]
fn patching_up_costs_four_ap_or_a_tech_two_and_takes_an_adjacent_friend() {
    assert_eq!(with_b_lying(Table::new("ab..z")).check(patch_up('a', 'b')), Ok(4));
    assert_eq!(with_b_lying(Table::new("ab..z").with("a", "kind = 'fitter'")).check(patch_up('a', 'b')), Ok(2));
    assert_eq!(with_b_lying(Table::new("a.b.z")).check(patch_up('a', 'b')), Err(Refusal::NotAdjacent));
    assert_eq!(with_b_lying(Table::new("a.by\n...z")).check(patch_up('y', 'b')), Err(Refusal::NotAFriend));
}

#[test]
fn one_who_is_patched_up_acts_from_the_next_round_and_cannot_be_patched_up_again() {
    let mut table = with_b_lying(Table::new("ab..z"));
    table.play(patch_up('a', 'b'));
    let risen = table.figure('b');
    assert_eq!((risen.is_aboard(), risen.wounds, risen.turn, risen.weapon.is_some()), (true, 1, Turn::Done, true));
    assert_eq!(table.view(Team1).fallen, []);
    fell(&mut table, 7);
    table.activate('a');
    assert_eq!(table.check(patch_up('a', 'b')), Err(Refusal::PastPatching));
    assert_eq!(table.check(carry('a', 'b')), Ok(2));
}

#[test]
fn a_gun_that_is_taken_from_the_fallen_is_not_there_when_it_gets_up() {
    let mut table = with_b_lying(Table::new("ab..z").with("a", "weapon = 'none'"));
    table.play(go('a', 1, 0));
    table.play(pick_up('a'));
    table.play(patch_up('a', 'b'));
    assert_eq!([table.figure('a').weapon.is_some(), table.figure('b').weapon.is_some()], [true, false]);
    assert_eq!(table.view(Team1).loose_weapons().count(), 0);
}

#[test]
fn a_bearer_has_two_ap_fewer_and_brings_its_load_out_by_banking() {
    let mut table = with_b_lying(Table::new("E.ab..z"));
    table.play(carry('a', 'b'));
    table.activate('a');
    assert_eq!(table.figure('a').ap, 4);
    table.play(go('a', 0, 0));
    assert_eq!(table.figure('b').at, at(0, 0));
    table.play(bank('a'));
    assert_eq!((plight(&table), table.figure('a').carrying), (Some(Plight::BroughtOut), None));
}

#[test]
fn a_bearer_who_falls_lets_go() {
    let mut table = with_b_lying(Table::new("c#ab..z"));
    table.play(carry('a', 'b'));
    table.roll(shoot('z', 'a'), &[10, 7]);
    assert_eq!((plight(&table), table.figure('b').at), (Some(Plight::Lying), at(2, 0)));
}

#[test]
fn one_who_is_carried_out_counts_towards_an_escape() {
    let mut table = with_b_lying(Table::new("Eab..z").rules("objective = [{ kind = 'escape', survivors = 2 }]"));
    assert_eq!(table.result(), None);
    table.play(carry('a', 'b'));
    table.play(go('a', 0, 0));
    table.play(leave('a'));
    assert_eq!(table.result(), Some((Some(Team1), Ending::ObjectivesMet)));
}

/// `y` has dragged `b` to within two squares of the nest.
fn dragged_to_the_nest() -> Table {
    let table = Table::new("a#by....N\n.#..z....").rules("scenario = 'infested'");
    let mut table = with_b_lying(table.with("y", "kind = 'cockroach', weapon = 'none'").with("a", "weapon = 'torch'"));
    assert_eq!(table.check(carry('z', 'b')), Err(Refusal::NotAdjacent));
    table.play(carry('y', 'b'));
    table.play(go('y', 6, 0));
    table.play(put_down('y'));
    table
}

#[test]
fn a_nest_eats_one_who_lies_by_it_two_rounds_later_and_hatches_a_feeder() {
    let mut table = dragged_to_the_nest();
    table.skip_to_round(3);
    assert_eq!(plight(&table), Some(Plight::Nested { until: 3 }));
    table.skip_to_round(4);
    assert_eq!(plight(&table), Some(Plight::Dead));
    let view = table.view(Defender);
    assert_eq!(view.own().filter(|one| one.kind.as_str() == "feeder").count(), 1);
    assert_eq!(view.weapons.len(), 1);
}

#[test]
fn a_nest_that_is_burnt_eats_nobody() {
    let mut table = dragged_to_the_nest();
    table.end_round(&[]);
    table.arrange(|state| {
        state.nests[0].burnt = Some(2);
        state.nests.push(Nest { at: at(0, 1), burnt: None });
    });
    table.skip_to_round(5);
    assert_eq!(plight(&table), Some(Plight::Lying));
}

#[test]
fn one_who_lies_is_lost_unless_its_side_wins() {
    let fallen = with_b_lying(Table::new("a#b.\n.#.z")).figure('b');
    assert_eq!([Some(Team1), Some(Defender), None].map(|winner| fallen.is_lost(winner)), [false, true, true]);
}

#[test]
fn only_the_defenders_creatures_drag() {
    assert_eq!(with_b_lying(Table::new("a#by\n.#.z")).check(carry('y', 'b')), Err(Refusal::NotAFriend));
}

#[test]
fn vacuum_kills_one_who_lies_with_no_suit() {
    let mut table = Table::new("a+b..z").with("z", "kind = 'robot'").rules("vacuum = [{ at = [3, 0] }]");
    fell(&mut table, 7);
    table.end_round(&[]);
    assert_eq!(plight(&table), Some(Plight::Dead));
}
