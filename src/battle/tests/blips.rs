//! Blips, and the limit on the defender's activations.

use super::*;

fn hidden(map: &str) -> Table {
    Table::new(map).rules("defence = 'blips', first = 'defender'")
}

/// Plays a round in which every activation ends at once, and counts the defender's.
fn defender_activations(table: &mut Table) -> usize {
    let round = table.battle().round();
    let mut count = 0;
    while table.battle().round() == round {
        let side = table.battle().to_act().unwrap();
        table.apply(side, Order::activate_squad(table.view(side).ready_squads(side)[0]), &[]).unwrap();
        table.apply(side, Order::End, &[]).unwrap();
        count += usize::from(side == Defender);
    }
    count
}

fn four_squads(table: Table) -> Table {
    table.with("v", "squad = 'v'").with("w", "squad = 'w'").with("y", "squad = 'y'")
}

fn roomful(table: &mut Table, x: i32) -> String {
    let events = table.apply(Defender, Order::activate_room(at(x, 0)), &[]).unwrap();
    each!(events, Event::Activated { figures, .. } => figures).concat().iter().map(|id| id.as_str()).collect()
}

#[test]
fn a_blip_shows_the_other_side_only_where_it_stands() {
    let view = hidden("a#z").view(Team1);
    assert_eq!(view.enemies().count(), 0);
    assert_eq!(view.blips.len(), 1);
    assert_eq!(view.blips[0].at, at(2, 0));
    assert_ne!(view.blips[0].id, id('z'));
}

#[test]
fn a_blip_has_six_ap_whatever_it_hides() {
    let mut table = hidden("a#yz").with("y", "kind = 'brute'").with("z", "kind = 'cockroach'");
    table.activate('z');
    assert_eq!(table.figure('y').ap, 6);
    assert_eq!(table.figure('z').ap, 6);
}

#[test]
fn a_blip_may_only_move_work_doors_and_go_on_watch() {
    let mut table = hidden("a+z.").with("z", "suit = 1, gear = ['bomb']");
    for order in [go('z', 3, 0), open('z', 1, 0), batter('z', 1, 0), watch('z', Reach::Any)] {
        assert!(table.check(order).is_ok());
    }
    for order in [keep_down('z'), wear_suit('z'), blast('z', "bomb", 3, 0)] {
        assert_eq!(table.check(order), Err(Refusal::BlipCannot));
    }
}

#[test]
fn a_blip_that_walks_into_sight_is_revealed_and_may_spend_the_ap_it_has_left() {
    let mut table = hidden("a....\n####.\n####.\n####z").with("z", "kind = 'brute'");
    assert_eq!(count!(table.play(go('z', 4, 1)), Event::Revealed { .. }), 0);
    assert_eq!(count!(table.play(go('z', 2, 0)), Event::Revealed { .. }), 1);
    assert_eq!(table.figure('z').at, at(4, 0));
    assert_eq!(table.figure('z').ap, 3);
    table.roll(shoot('z', 'a'), &[1]);
    table.activate('z');
    assert!(!table.figure('z').blip);
    assert_eq!(table.figure('z').ap, 4);
}

#[test]
fn a_salvager_that_sights_a_blip_reveals_it_and_stops() {
    let mut table = hidden("a....\n##.##\n##.##\n##z##");
    table.play(go('a', 4, 0));
    assert_eq!(table.figure('a').at, at(2, 0));
    assert_eq!(table.figure('a').ap, 4);
    assert!(table.view(Team1).figure(id('z')).is_some());
}

#[test]
fn a_blip_in_sight_at_the_start_is_revealed_at_once() {
    assert!(!hidden("a.xb.z").figure('z').blip);
}

#[test]
fn a_wound_roll_reveals_a_blip() {
    let mut table = hidden("a....\n####z").with("a", "gear = ['bomb']").with("z", "kind = 'robot'");
    assert!(table.figure('z').blip);
    table.roll(blast('a', "bomb", 4, 0), &[6, 1]);
    assert!(!table.figure('z').blip);
}

#[test]
fn a_blip_on_watch_reacts_to_the_action_that_reveals_it() {
    let mut table = hidden("a+..z");
    table.play(watch('z', Reach::Short));
    let events = table.roll(open('a', 1, 0), &[1]);
    assert!(matches!(events[..], [Event::Door { .. }, Event::Revealed { .. }, Event::Shot { opportunity: true, .. }]));
}

#[test]
fn the_other_side_is_not_told_what_a_blip_is_or_that_it_watches() {
    let mut table = hidden("a#z.+.");
    table.activate('z');
    let mut battle = Battle::restore(&table.battle().snapshot());
    let orders = [go('z', 3, 0), batter('z', 4, 0), watch('z', Reach::Any)];
    let logged: Vec<_> = orders.iter().flat_map(|order| battle.apply(Defender, order).unwrap()).collect();
    let seen: Vec<_> = logged.iter().filter_map(|logged| logged.seen_by(Team1)).collect();
    assert_eq!(count!(seen, Event::Watch { .. }), 0);
    assert_eq!(count!(seen, Event::DoorStruck { roll: None, .. }), 1);
    assert!(!serde_json::to_string(&seen).unwrap().contains("\"z\""));
}

#[test]
fn the_defender_has_as_many_activations_as_there_are_salvage_squads_in_play() {
    let mut table = four_squads(hidden("ab#p$#vwyz").rules("teams = 2").with("b", "squad = 'b'"));
    assert_eq!(defender_activations(&mut table), 3);
    table.edit('b', |figure| figure.presence = Presence::Fallen);
    assert_eq!(defender_activations(&mut table), 2);
}

#[test]
fn revealed_squads_count_against_the_limit_too() {
    assert_eq!(defender_activations(&mut four_squads(hidden("a.vwyz"))), 1);
}

#[test]
fn an_open_defence_and_a_last_stand_have_no_limit_on_activations() {
    assert_eq!(defender_activations(&mut four_squads(Table::new("a#vwyz"))), 4);
    assert_eq!(defender_activations(&mut four_squads(hidden("a#vwyz").rules("scenario = 'last_stand'"))), 4);
}

#[test]
fn a_roomful_is_everyone_in_the_room_and_its_doorways_and_may_differ_each_round() {
    let mut table = four_squads(hidden("a#v.wy.z").open_door_under("w"));
    assert_eq!(roomful(&mut table, 2), "vw");
    table.end_round(&[1, 6]);
    assert_eq!(roomful(&mut table, 7), "zyw");
}

#[test]
fn a_roomful_is_the_nearest_first_up_to_three_quarters_of_a_team() {
    // Each defender costs 15.
    assert_eq!(roomful(&mut hidden("a#vwyz").rules("team_points = 60"), 5), "zyw");
    assert_eq!(roomful(&mut hidden("a#vwyz").rules("team_points = 59"), 2), "vw");
}
