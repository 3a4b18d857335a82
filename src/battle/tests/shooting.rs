//! The roll to hit, its modifiers, and what blocks a line of fire.

use super::*;
use crate::content::FigureId;

/// The face that `a` needs to hit `z` with a single shot.
fn needed(mut table: Table) -> i32 {
    each!(table.roll(shoot('a', 'z'), &[1]), Event::Shot { roll, .. } => roll.needed)[0]
}

fn with_z_down(mut table: Table) -> Table {
    table.play(keep_down('z'));
    table
}

#[test]
fn a_single_shot_costs_three_ap_and_an_aimed_shot_or_a_burst_four() {
    let mut table = Table::new("a..z");
    assert_eq!(FireMode::ALL.map(|mode| table.check(fire('a', 'z', mode))), [Ok(3), Ok(4), Ok(4)]);
    table.roll(shoot('a', 'z'), &[1]);
    assert_eq!(table.figure('a').ap, 3);
}

#[test]
fn a_shot_needs_five_within_short_range_and_seven_out_to_long() {
    let at_range = |range: usize| Table::new(&format!("a{}z", ".".repeat(range - 1)));
    assert_eq!([2, 4, 5, 8].map(|range| needed(at_range(range))), [5, 5, 7, 7]);
    assert_eq!(at_range(9).check(shoot('a', 'z')), Err(Refusal::OutOfRange));
}

#[test]
fn a_shot_hits_on_the_face_needed_and_not_below() {
    let mut table = Table::new("a..z");
    assert_eq!(each!(table.roll(shoot('a', 'z'), &[4]), Event::Shot { roll, .. } => roll.hit), [false]);
    assert_eq!(each!(table.roll(shoot('a', 'z'), &[5, 7]), Event::Shot { roll, .. } => roll.hit), [true]);
}

#[test]
fn quality_adds_to_the_roll_to_hit() {
    let shooter = |quality| needed(Table::new("a..z").with("a", &format!("quality = '{quality}'")));
    assert_eq!(["green", "average", "veteran", "elite"].map(shooter), [6, 5, 4, 3]);
}

#[test]
fn a_one_always_misses_and_a_ten_always_hits() {
    let mut table = Table::new("a.z").with("a", "quality = 'elite'");
    let events = table.roll(fire('a', 'z', FireMode::Aimed), &[1]);
    assert_eq!(each!(events, Event::Shot { roll, .. } => (roll.needed, roll.hit)), [(2, false)]);
    let mut table = with_z_down(Table::new("ab...xz").with("a", "quality = 'green'"));
    let events = table.roll(shoot('a', 'z'), &[10, 7]);
    assert_eq!(each!(events, Event::Shot { roll, .. } => (roll.needed, roll.hit)), [(10, true)]);
}

#[test]
fn aiming_adds_two() {
    let events = Table::new("a..z").roll(fire('a', 'z', FireMode::Aimed), &[2]);
    assert_eq!(each!(events, Event::Shot { roll, .. } => roll.needed), [3]);
}

fn struck_by_a_burst(mut table: Table, faces: &[i32]) -> Vec<FigureId> {
    let events = table.roll(fire('a', 'z', FireMode::Burst), faces);
    assert_eq!(count!(events, Event::Shot { .. }), 1);
    each!(events, Event::WoundRoll { target, .. } => target)
}

#[test]
fn a_burst_is_one_roll_and_then_a_wound_roll_for_each_shot_until_the_target_is_out() {
    let lone = || Table::new("a..z").with("z", "kind = 'robot'");
    assert_eq!(struck_by_a_burst(lone(), &[4]), []);
    assert_eq!(struck_by_a_burst(lone(), &[5, 1, 1, 1]), [id('z'); 3]);
    assert_eq!(struck_by_a_burst(lone(), &[5, 1, 20]), [id('z'); 2]);
    let burst = fire('a', 'z', FireMode::Burst);
    assert_eq!(lone().with("a", "weapon = 'sidearm'").check(burst), Err(Refusal::NoBurst));
}

#[test]
fn a_burst_is_dealt_in_turn_to_the_enemies_that_touch_the_target_and_to_no_friend() {
    let table = Table::new("a..zy.w\n....b..").with("wyz", "kind = 'robot'");
    assert_eq!(struck_by_a_burst(table, &[5, 1, 1, 1]), [id('z'), id('y'), id('z')]);
}

#[test]
fn a_target_keeping_down_is_one_harder_to_hit() {
    assert_eq!(needed(with_z_down(Table::new("a...z"))), 6);
}

#[test]
fn a_crate_covers_only_a_target_right_behind_it() {
    assert_eq!(["a..xz", "a.x.z", "a...zx"].map(|map| needed(Table::new(map))), [7, 5, 5]);
}

#[test]
fn a_corner_gives_cover_and_a_wall_alongside_gives_none() {
    assert_eq!(needed(Table::new("...z\na..#")), 7);
    assert_eq!(needed(Table::new("a..z\n####")), 5);
}

#[test]
fn cover_is_lost_to_one_who_comes_level_with_it() {
    assert_eq!(["a...\n..xz", "...a\n....\n..xz"].map(|map| needed(Table::new(map))), [7, 5]);
}

#[test]
fn a_friend_who_sees_the_target_from_a_right_angle_or_more_makes_a_crossfire() {
    let maps = ["a..z\n....\n...b", "a..z..b", "a..z\n....\n..b.", "a..z#.b", "a..z........b"];
    assert_eq!(maps.map(|map| needed(Table::new(map))), [3, 3, 5, 5, 5]);
}

#[test]
fn standing_figures_on_the_line_take_off_one_and_those_keeping_down_nothing() {
    assert_eq!(["a.b.z", "abc.z"].map(|map| needed(Table::new(map))), [6, 6]);
    let mut table = Table::new("a.b.z");
    table.play(keep_down('b'));
    assert_eq!(needed(table), 5);
}

#[test]
fn with_an_enemy_adjacent_only_close_weapons_fire() {
    assert_eq!(Table::new("a..z\ny...").check(shoot('a', 'z')), Err(Refusal::Engaged));
    assert_eq!(Table::new("a..z\ny...").with("a", "weapon = 'sidearm'").check(shoot('a', 'z')), Ok(3));
    assert_eq!(Table::new("a..z\n.y..").check(shoot('a', 'z')), Ok(3));
}

#[test]
fn a_shot_needs_a_loaded_gun_and_an_enemy_in_sight() {
    assert_eq!(Table::new("a#z").check(shoot('a', 'z')), Err(Refusal::NotInSight));
    assert_eq!(Table::new("a.b").check(shoot('a', 'b')), Err(Refusal::NotAnEnemy));
    assert_eq!(Table::new("a.z").with("a", "weapon = 'torch'").check(shoot('a', 'z')), Err(Refusal::NoGun));
    let mut table = Table::new("a.z").with("a", "weapon = 'cannon'");
    table.roll(shoot('a', 'z'), &[1]);
    table.roll(shoot('a', 'z'), &[1]);
    table.activate('a');
    assert_eq!(table.check(shoot('a', 'z')), Err(Refusal::OutOfAmmo));
}

fn full_doorway() -> Table {
    Table::new(
        "a.b...z
         ..c....",
    )
    .open_door_under("bc")
}

#[test]
fn a_full_doorway_blocks_fire_both_ways_until_the_figure_on_the_line_keeps_down() {
    let mut table = full_doorway();
    assert_eq!(table.check(shoot('z', 'a')), Err(Refusal::DoorwayBlocked));
    assert_eq!(table.check(shoot('a', 'z')), Err(Refusal::DoorwayBlocked));
    table.play(keep_down('c'));
    assert_eq!(table.check(shoot('a', 'z')), Err(Refusal::DoorwayBlocked));
    table.play(keep_down('b'));
    assert_eq!(table.check(shoot('a', 'z')), Ok(3));
}

#[test]
fn one_figure_blocks_a_narrow_doorway_but_not_a_wide_one() {
    assert_eq!(Table::new("a.b...z\n..+....").open_door_under("b").check(shoot('a', 'z')), Ok(3));
    assert_eq!(Table::new("a.b...z").open_door_under("b").check(shoot('a', 'z')), Err(Refusal::DoorwayBlocked));
}

#[test]
fn those_in_a_doorway_may_shoot_and_be_shot() {
    let mut table = full_doorway();
    for order in [shoot('b', 'z'), shoot('c', 'z'), shoot('z', 'b'), shoot('z', 'c')] {
        assert_eq!(table.check(order), Ok(3));
    }
}

#[test]
fn a_figure_in_a_tunnel_blocks_fire_even_when_keeping_down() {
    let mut table = Table::new("a~b~z").over("b", "~");
    table.play(keep_down('b'));
    assert_eq!(table.check(shoot('a', 'z')), Err(Refusal::TunnelBlocked));
    assert_eq!(table.check(shoot('b', 'z')), Ok(3));
}

#[test]
fn heavy_weapons_do_not_fire_from_a_tunnel() {
    let heavy = || Table::new("a~z").with("a", "weapon = 'cannon'");
    assert_eq!(heavy().over("a", "~").check(shoot('a', 'z')), Err(Refusal::HeavyInTunnel));
    assert_eq!(heavy().check(shoot('a', 'z')), Ok(3));
}
