//! Where figures and nests are put, and what that sets off.

use super::*;

#[test]
fn a_pushed_figure_sets_off_the_event_of_the_room_that_it_is_pushed_into() {
    let rules = "vacuum = { at = [0, 0] }, event = { enter = [2, 0], message = 'Alarm' }";
    let events = Table::new(".a.").open_door_under("a").rules(rules).end_round(&[]);
    assert_eq!(count!(events, Event::Pushed { .. } | Event::Message { .. }), 2);
}

#[test]
fn a_push_goes_past_a_friend_but_not_past_an_enemy_or_into_a_tunnel_that_is_too_narrow() {
    let pushed = |table: Table| {
        let mut table = table.open_door_under("a").rules("vacuum = { at = [0, 0] }").with("a", "suit = 1");
        each!(table.end_round(&[]), Event::Pushed { to, .. } => to)
    };
    assert_eq!(pushed(Table::new(".ab.")), [at(3, 0)]);
    assert_eq!(pushed(Table::new(".az.")), [at(0, 0)]);
    assert_eq!(pushed(Table::new(".a~.").with("a", "kind = 'feeder'")), [at(0, 0)]);
}

#[test]
fn those_who_set_up_in_a_room_are_the_first_in_it() {
    let table = Table::new("a.+.").rules("event = { enter = [1, 0], door = { at = [2, 0], state = 'open' } }");
    assert_eq!(table.door_state(2, 0), DoorState::Open);
}

#[test]
fn an_arrival_breathes_the_gas_that_it_comes_into() {
    let event = "event = { round = 2, figure = { side = 'team1', kind = 'hand', at = [4, 0] } }";
    let mut table = Table::new("a....").with("a", "gear = ['gas']").rules(event);
    table.roll(blast('a', "gas", 4, 0), &[6]);
    assert_eq!(each!(table.end_round(&[7]), Event::Fell { cause, .. } => cause), [Cause::Gas]);
}

#[test]
fn a_burnt_nest_whose_square_is_taken_returns_on_time_at_the_edge() {
    let mut table = Table::new("E....+.a\n.....#..\n.N...#..").rules("scenario = 'last_stand'");
    table.arrange(|state| state.nests[0].burnt = Some(1));
    table.edit('a', |figure| figure.at = at(1, 2));
    table.skip_to_round(3);
    assert_eq!(count!(table.end_round(&[]), Event::NestPlaced { from: Some(_), .. }), 1);
    let view = table.view(Team1);
    assert!(view.burnt_nests.is_empty() && view.nests.len() == 1 && view.nests[0].at != at(1, 2));
}

#[test]
fn only_those_who_can_walk_count_towards_a_rescue() {
    let rules = "scenario = 'last_stand', rescue = true";
    let mut table = Table::new("E.+abcd").rules(rules).with("bcd", "kind = 'sentry'");
    table.skip_to_round(RESCUE_ROUND);
    assert_eq!(table.view(Team1).progress.rescue.map(|rescue| rescue.needed), Some(1));
}

#[test]
fn flame_passes_the_figures_in_a_tunnel() {
    let mut table = Table::new("a~yz\n####\nt...").over("yz", "~").with("a", "weapon = 'torch'");
    let events = table.roll(blast('a', "torch", 3, 0), &[7, 7]);
    assert_eq!(count!(events, Event::Fell { .. }), 2);
}

#[test]
fn salvagers_change_places_within_a_room_until_their_first_activation() {
    let mut table = Table::new("a.b+c").with("b", "squad = 'second'");
    table.give_turn(Team1);
    assert_eq!(table.apply(Team1, swap('a', 'c'), &[]), Err(Refusal::CannotSwap));
    table.apply(Team1, swap('a', 'b'), &[]).unwrap();
    assert_eq!([table.figure('a').at, table.figure('b').at], [at(2, 0), at(0, 0)]);
    table.activate('a');
    table.apply(Team1, Order::End, &[]).unwrap();
    table.give_turn(Team1);
    assert_eq!(table.apply(Team1, swap('a', 'b'), &[]), Err(Refusal::CannotSwap));
}
