//! Going on watch, and opportunity fire.

use super::*;

fn watched(mut table: Table, reach: Reach) -> Table {
    table.play(watch('z', reach));
    table
}

fn shots(events: &[Event]) -> usize {
    count!(events, Event::Shot { opportunity: true, .. })
}

#[test]
fn going_on_watch_is_free_banks_the_ap_left_and_ends_the_figures_activation() {
    let mut table = Table::new("a..");
    table.play(go('a', 1, 0));
    table.play(watch('a', Reach::Short));
    assert_eq!(table.check(go('a', 2, 0)), Err(Refusal::OnWatch));
    table.apply(Team1, Order::End, &[]).unwrap();
    assert!(table.figure('a').watching);
    assert_eq!(table.figure('a').ap, 5);
}

#[test]
fn a_watcher_takes_one_shot_at_minus_two_after_each_step_while_its_ap_last() {
    let mut table = watched(Table::new("a.......z"), Reach::Any);
    let events = table.roll(go('a', 5, 0), &[1, 1, 1]);
    assert_eq!(each!(events, Event::Shot { roll, opportunity, .. } => (roll.needed, opportunity)), [(9, true); 3]);
    assert_eq!(table.figure('z').ap, 0);
    assert_eq!(table.figure('a').at, at(5, 0));
}

#[test]
fn one_banked_ap_buys_no_shot() {
    let mut table = watched(Table::new("a...z"), Reach::Any);
    table.edit('z', |watcher| watcher.ap = 1);
    assert_eq!(shots(&table.play(go('a', 1, 0))), 0);
}

#[test]
fn a_watcher_holds_its_fire_until_short_range_by_default() {
    let mut table = watched(Table::new("a.......z"), Reach::default());
    assert_eq!(shots(&table.play(go('a', 3, 0))), 0);
    assert_eq!(shots(&table.roll(go('a', 4, 0), &[1])), 1);
}

#[test]
fn every_kind_of_action_draws_the_same_fire() {
    for (order, faces) in [
        (go('a', 2, 0), &[1][..]),
        (keep_down('a'), &[1]),
        (open('a', 0, 0), &[1]),
        (batter('a', 0, 0), &[1, 1]),
        (shoot('a', 'z'), &[1, 1]),
        (fire('a', 'z', FireMode::Burst), &[1, 1]),
        (wear_suit('a'), &[1]),
        (give('a', 'b', Some("bomb")), &[1]),
        (watch('a', Reach::Any), &[1]),
    ] {
        let mut table = watched(Table::new("+a...z\n#b....").with("a", "suit = 1, gear = ['bomb']"), Reach::Any);
        assert_eq!(shots(&table.roll(order.clone(), faces)), 1, "{order:?}");
    }
}

#[test]
fn opening_a_door_on_a_watcher_draws_fire_and_closing_it_does_not() {
    let mut table = watched(Table::new("a+..z"), Reach::Any);
    assert_eq!(shots(&table.roll(open('a', 1, 0), &[1])), 1);
    assert_eq!(shots(&table.play(close('a', 1, 0))), 0);
}

#[test]
fn watchers_fire_nearest_first_and_stop_once_the_target_is_out() {
    let mut table = Table::new("w....\n.....\na..z.\n.....\n...y.").with("a", "at = [1, 2]");
    for watcher in ['w', 'y', 'z'] {
        table.play(watch(watcher, Reach::Any));
    }
    table.edit('y', |watcher| watcher.at = at(4, 4));
    let events = table.roll(keep_down('a'), &[1, 10, 7]);
    assert_eq!(each!(events, Event::Shot { figure, .. } => figure), [id('z'), id('w')]);
    assert_eq!(table.figure('y').ap, 6);
}

#[test]
fn a_watcher_does_not_fire_on_its_own_side() {
    assert_eq!(shots(&watched(Table::new("y..z#a"), Reach::Any).play(go('y', 1, 0))), 0);
}

#[test]
fn a_watcher_with_no_gun_fights_an_enemy_that_steps_adjacent() {
    let mut table = watched(Table::new("a..z").with("z", "weapon = 'none'"), Reach::Any);
    let events = table.roll(go('a', 2, 0), &[1, 1, 1, 1]);
    assert_eq!(count!(events, Event::Fight { opportunity: true, .. }), 1);
    assert_eq!(table.figure('z').ap, 4);
    assert_eq!(count!(table.play(keep_down('a')), Event::Fight { .. }), 0);
}

#[test]
fn area_weapons_never_watch() {
    for weapon in ["weapon = 'torch'", "weapon = 'mortar'"] {
        let mut table = watched(Table::new("a...z").with("z", weapon), Reach::Any);
        assert_eq!(table.play(go('a', 1, 0)).len(), 1);
    }
}

#[test]
fn a_watch_lasts_into_the_next_round_until_the_figure_activates() {
    let mut table = watched(Table::new("a...z"), Reach::Any);
    table.end_round(&[]);
    assert_eq!(shots(&table.roll(go('a', 1, 0), &[1])), 1);
    table.activate('z');
    assert_eq!(shots(&table.play(go('a', 0, 0))), 0);
}

#[test]
fn a_mover_that_is_hit_stops_and_keeps_its_unspent_ap() {
    let mut table = watched(Table::new("a....z"), Reach::Any);
    assert_eq!(count!(table.roll(go('a', 3, 0), &[10, 1, 6]), Event::Halted { .. }), 1);
    assert_eq!(table.figure('a').at, at(1, 0));
    assert_eq!(table.figure('a').ap, 5);
}

#[test]
fn a_mover_hit_while_passing_a_friend_goes_on_to_the_next_free_square() {
    let mut table = watched(Table::new("ab...z"), Reach::Any);
    table.roll(go('a', 3, 0), &[10, 1, 6, 1]);
    assert_eq!(table.figure('a').at, at(2, 0));
}
