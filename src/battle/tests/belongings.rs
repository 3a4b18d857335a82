//! Counters and weapons: picking up, handing over, dropping, banking and leaving.

use super::*;

/// `a` stands on its entry, holding counters worth 5 and 7. Enough others lie about for the battle to go on.
fn laden(map: &str) -> Table {
    let mut table = Table::new(&format!("{map}#$$$")).over("a", "E");
    table.edit('a', |figure| figure.counters = vec![5, 7]);
    table
}

#[test]
fn a_counters_value_is_secret_until_it_is_picked_up_for_one_ap() {
    let mut table = Table::new("a").over("a", "$");
    table.arrange(|state| state.counters[0].value = 13);
    assert_eq!([Team1, Defender].map(|side| table.view(side).counters[0].value), [None, None]);
    assert_eq!(count!(table.play(pick_up('a')), Event::CounterTaken { value: 13, .. }), 1);
    assert_eq!(table.figure('a').counters, [13]);
    assert_eq!(table.figure('a').ap, 5);
    assert_eq!(table.check(pick_up('a')), Err(Refusal::NothingHere));
}

#[test]
fn a_figure_carries_two_counters_at_most() {
    let mut table = Table::new("a$$").over("a", "$");
    for order in [pick_up('a'), go('a', 1, 0), pick_up('a'), go('a', 2, 0)] {
        table.play(order);
    }
    assert_eq!(table.check(pick_up('a')), Err(Refusal::HandsFull));
}

#[test]
fn defenders_pick_nothing_up() {
    assert_eq!(Table::new("a#z").over("z", "$").check(pick_up('z')), Err(Refusal::NothingHere));
}

#[test]
fn a_counter_is_handed_to_a_neighbour_with_room_for_one_ap() {
    let mut table = laden("abc");
    assert_eq!(table.check(give('a', 'c', None)), Err(Refusal::NotAdjacent));
    table.play(give('a', 'b', None));
    assert_eq!(table.figure('a').counters, [5]);
    assert_eq!(table.figure('b').counters, [7]);
    assert_eq!(table.figure('a').ap, 5);
    table.edit('b', |figure| figure.counters.push(2));
    assert_eq!(table.check(give('a', 'b', None)), Err(Refusal::HandsFull));
}

#[test]
fn a_gun_is_handed_only_to_empty_hands() {
    let mut table = Table::new("bac").with("c", "weapon = 'none'");
    assert_eq!(table.check(give('a', 'b', Some("gun"))), Err(Refusal::HandsFull));
    table.play(give('a', 'c', Some("gun")));
    assert!(table.figure('a').weapon.is_none() && table.figure('c').weapon.is_some());
}

#[test]
fn the_dead_drop_their_counters_and_weapons() {
    let mut table = laden("ba..z");
    table.roll(shoot('z', 'a'), &[6, 20]);
    let view = table.view(Team1);
    let dropped = view.counters.iter().filter(|counter| counter.at == at(1, 0));
    assert_eq!(dropped.map(|counter| counter.value).collect::<Vec<_>>(), [Some(5), Some(7)]);
    assert_eq!(view.weapons.len(), 1);
    assert_eq!(view.weapons[0].at, at(1, 0));
}

#[test]
fn a_weapon_picked_up_takes_the_place_of_the_one_in_hand() {
    let mut table = Table::new("a.z#y").with("z", "weapon = 'cannon'");
    table.roll(shoot('a', 'z'), &[6, 7]);
    table.play(go('a', 2, 0));
    table.play(pick_up('a'));
    assert_eq!(table.figure('a').weapon.unwrap().id.as_str(), "cannon");
    assert_eq!(table.figure('a').ap, 0);
    assert_eq!(table.view(Team1).weapons[0].weapon.id.as_str(), "gun");
}

#[test]
fn counters_score_only_once_banked_for_one_ap() {
    let mut table = laden("a");
    assert_eq!(table.view(Team1).progress.score[&Team1], 0);
    table.play(bank('a'));
    assert_eq!(table.view(Team1).progress.score[&Team1], 12);
    assert_eq!(table.figure('a').ap, 5);
    assert_eq!(table.check(bank('a')), Err(Refusal::NoCounters));
}

#[test]
fn banking_and_leaving_need_the_teams_own_entry() {
    let mut table = laden("a.E");
    for x in [1, 2] {
        table.play(go('a', x, 0));
        assert_eq!([table.check(bank('a')), table.check(leave('a'))], [Err(Refusal::NotAtEntry); 2]);
    }
}

#[test]
fn leaving_costs_one_ap_and_banks_what_is_carried() {
    let mut table = laden("ab");
    assert_eq!(table.check(leave('a')), Ok(1));
    table.play(leave('a'));
    assert_eq!(table.figure('a').presence, Presence::Left);
    assert_eq!(table.view(Team1).progress.score[&Team1], 12);
}
