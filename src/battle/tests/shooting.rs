//! The roll to hit, its modifiers, and what blocks a line of fire.

use super::*;

/// The face that `a` needs to hit `z` with a single shot.
fn needed(mut table: Table) -> i32 {
    each!(table.roll(shoot('a', 'z'), &[1]), Event::Shot { needed, .. } => needed)[0]
}

fn with_z_down(mut table: Table) -> Table {
    table.play(keep_down('z'));
    table
}

#[test]
fn a_single_shot_costs_two_ap_and_an_aimed_shot_or_a_burst_three() {
    let mut table = Table::new("a..z");
    assert_eq!(FireMode::ALL.map(|mode| table.check(fire('a', 'z', mode))), [Ok(2), Ok(3), Ok(3)]);
    table.roll(shoot('a', 'z'), &[1]);
    assert_eq!(table.figure('a').ap, 4);
}

#[test]
fn range_gives_two_within_two_squares_one_within_short_and_nothing_out_to_long() {
    let at_range = |range: usize| Table::new(&format!("a{}z", ".".repeat(range - 1)));
    assert_eq!([2, 3, 4, 5, 8].map(|range| needed(at_range(range))), [4, 5, 5, 6, 6]);
    assert_eq!(at_range(9).check(shoot('a', 'z')), Err(Refusal::OutOfRange));
}

#[test]
fn a_shot_hits_on_the_face_needed_and_not_below() {
    let mut table = Table::new("a..z");
    assert_eq!(count!(table.roll(shoot('a', 'z'), &[4]), Event::Shot { hit: false, .. }), 1);
    assert_eq!(count!(table.roll(shoot('a', 'z'), &[5, 7]), Event::Shot { hit: true, .. }), 1);
}

#[test]
fn quality_adds_to_the_roll_to_hit() {
    let shooter = |quality| needed(Table::new("a..z").with("a", &format!("quality = '{quality}'")));
    assert_eq!(["green", "average", "veteran", "elite"].map(shooter), [6, 5, 4, 3]);
}

#[test]
fn a_one_always_misses() {
    let mut table = Table::new("a.z").with("a", "quality = 'elite'");
    let events = table.roll(fire('a', 'z', FireMode::Aimed), &[1]);
    assert_eq!(count!(events, Event::Shot { hit: false, needed: 2, .. }), 1);
}

#[test]
fn aiming_adds_one() {
    let events = Table::new("a..z").roll(fire('a', 'z', FireMode::Aimed), &[3]);
    assert_eq!(count!(events, Event::Shot { needed: 4, .. }), 1);
}

#[test]
fn a_burst_fires_the_weapons_shots_each_at_minus_one_until_the_target_is_out() {
    let mut table = Table::new("a..z");
    let burst = fire('a', 'z', FireMode::Burst);
    assert_eq!(count!(table.roll(burst.clone(), &[5, 5, 5]), Event::Shot { needed: 6, hit: false, .. }), 3);
    assert_eq!(count!(table.roll(burst.clone(), &[1, 6, 7]), Event::Shot { .. }), 2);
    assert_eq!(Table::new("a..z").with("a", "weapon = 'sidearm'").check(burst), Err(Refusal::NoBurst));
}

#[test]
fn seven_eight_or_nine_takes_a_six_and_then_a_four_five_or_six() {
    for (map, quality, second) in [("a...xz", "average", 4), ("ab..xz", "average", 5), ("ab..xz", "green", 6)] {
        let mut table = Table::new(map).with("a", &format!("quality = '{quality}'"));
        table.roll(shoot('a', 'z'), &[5]);
        assert_eq!(count!(table.roll(shoot('a', 'z'), &[6, second - 1]), Event::Shot { hit: false, .. }), 1);
        table.activate('a');
        assert_eq!(count!(table.roll(shoot('a', 'z'), &[6, second, 7]), Event::Shot { hit: true, .. }), 1);
    }
}

#[test]
fn a_shot_that_needs_ten_cannot_hit() {
    let mut table = with_z_down(Table::new("ab..xz").with("a", "quality = 'green'"));
    assert_eq!(table.check(shoot('a', 'z')), Err(Refusal::CannotHit));
    assert_eq!(table.check(fire('a', 'z', FireMode::Aimed)), Ok(3));
}

#[test]
fn a_target_keeping_down_is_one_harder_to_hit() {
    assert_eq!(needed(with_z_down(Table::new("a...z"))), 6);
}

#[test]
fn a_crate_covers_only_a_target_right_behind_it() {
    assert_eq!(["a..xz", "a.x.z", "a...zx"].map(|map| needed(Table::new(map))), [6, 5, 5]);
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
    assert_eq!(Table::new("a..z\ny...").with("a", "weapon = 'sidearm'").check(shoot('a', 'z')), Ok(2));
    assert_eq!(Table::new("a..z\n.y..").check(shoot('a', 'z')), Ok(2));
}

#[test]
fn a_shot_needs_a_loaded_gun_and_an_enemy_in_sight() {
    assert_eq!(Table::new("a#z").check(shoot('a', 'z')), Err(Refusal::NotInSight));
    assert_eq!(Table::new("a.b").check(shoot('a', 'b')), Err(Refusal::NotAnEnemy));
    assert_eq!(Table::new("a.z").with("a", "weapon = 'torch'").check(shoot('a', 'z')), Err(Refusal::NoGun));
    let mut table = Table::new("a.z").with("a", "weapon = 'cannon'");
    table.roll(shoot('a', 'z'), &[1]);
    table.roll(shoot('a', 'z'), &[1]);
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
    assert_eq!(table.check(shoot('a', 'z')), Ok(2));
}

#[test]
fn one_figure_blocks_a_narrow_doorway_but_not_a_wide_one() {
    assert_eq!(Table::new("a.b...z\n..+....").open_door_under("b").check(shoot('a', 'z')), Ok(2));
    assert_eq!(Table::new("a.b...z").open_door_under("b").check(shoot('a', 'z')), Err(Refusal::DoorwayBlocked));
}

#[test]
fn those_in_a_doorway_may_shoot_and_be_shot() {
    let mut table = full_doorway();
    for order in [shoot('b', 'z'), shoot('c', 'z'), shoot('z', 'b'), shoot('z', 'c')] {
        assert_eq!(table.check(order), Ok(2));
    }
}

#[test]
fn a_figure_in_a_tunnel_blocks_fire_even_when_keeping_down() {
    let mut table = Table::new("a~b~z").over("b", "~");
    table.play(keep_down('b'));
    assert_eq!(table.check(shoot('a', 'z')), Err(Refusal::TunnelBlocked));
    assert_eq!(table.check(shoot('b', 'z')), Ok(2));
}

#[test]
fn heavy_weapons_do_not_fire_from_a_tunnel() {
    let heavy = || Table::new("a~z").with("a", "weapon = 'cannon'");
    assert_eq!(heavy().over("a", "~").check(shoot('a', 'z')), Err(Refusal::HeavyInTunnel));
    assert_eq!(heavy().check(shoot('a', 'z')), Ok(2));
}
