//! Throws, scatter, blasts, flamers and gas.

use super::*;

fn armed(map: &str) -> Table {
    Table::new(map).with("a", "weapon = 'torch', gear = ['bomb', 'bottle', 'gas']")
}

fn victims(events: &[Event]) -> String {
    each!(events, Event::WoundRoll { target, .. } => target.as_str()).concat()
}

#[test]
fn a_throw_costs_three_ap_and_uses_the_grenade_up() {
    let mut table = armed("a.....");
    table.roll(blast('a', "bomb", 4, 0), &[5]);
    assert_eq!(table.figure('a').ap, 3);
    assert_eq!(table.check(blast('a', "bomb", 4, 0)), Err(Refusal::NoSuchWeapon));
}

#[test]
fn a_throw_is_aimed_at_a_square_in_sight_and_range() {
    assert_eq!(armed("a#.").check(blast('a', "bomb", 2, 0)), Err(Refusal::NotInSight));
    assert_eq!(armed("a........").check(blast('a', "bomb", 7, 0)), Ok(3));
    assert_eq!(armed("a........").check(blast('a', "bomb", 8, 0)), Err(Refusal::OutOfRange));
}

#[test]
fn only_range_and_quality_bear_on_a_throw() {
    let events = armed("ab.x..").with("a", "quality = 'veteran'").roll(blast('a', "bomb", 4, 0), &[4]);
    assert_eq!(count!(events, Event::Throw { roll: ToHit { needed: 4, hit: true, .. }, .. }), 1);
}

#[test]
fn a_miss_scatters_by_a_d8_and_the_throwers_die() {
    for (quality, sides) in [("green", 6), ("average", 4), ("veteran", 4), ("elite", 2)] {
        let mut table = armed("a..........").with("a", &format!("quality = '{quality}'"));
        let throw = table.view(Team1).throw(&table.figure('a'), table.figure('a').gear[0].id, at(3, 0)).unwrap();
        assert_eq!(throw.scatter.max(), sides);
        let events = table.roll(blast('a', "bomb", 3, 0), &[1, 3, sides]);
        assert_eq!(each!(events, Event::Blast { at, .. } => at), [at(3 + sides, 0)]);
    }
}

#[test]
fn a_scatter_bounces_off_a_shut_door_and_flies_through_an_open_one() {
    let path =
        |mut table: Table| each!(table.roll(blast('a', "bomb", 4, 0), &[1, 3, 3]), Event::Scatter { path, .. } => path);
    assert_eq!(path(armed("a.....+..")), [[at(5, 0), at(4, 0), at(3, 0)]]);
    assert_eq!(path(armed("a.....+..").door(6, 0, DoorState::Open)), [[at(5, 0), at(6, 0), at(7, 0)]]);
}

#[test]
fn a_blast_rolls_against_friend_and_foe_within_its_radius() {
    let mut table = armed(
        "...b...
         a...z.w
         .....y.",
    );
    assert_eq!(victims(&table.roll(blast('a', "bomb", 4, 1), &[6, 7, 7, 7])), "bzy");
}

#[test]
fn a_blast_does_not_reach_round_a_closed_corner() {
    let mut table = armed(
        "a...z#
         ....#y",
    );
    assert_eq!(victims(&table.roll(blast('a', "bomb", 4, 0), &[6, 7])), "z");
}

#[test]
fn a_blast_gets_two_to_wound_in_a_tunnel() {
    let events = armed("a..zy").over("y", "~").roll(blast('a', "bomb", 3, 0), &[6, 8, 8]);
    assert_eq!(each!(events, Event::WoundRoll { roll, .. } => roll.total), [8, 10]);
}

#[test]
fn a_flamer_hits_every_square_on_its_line_with_no_roll_to_hit() {
    let mut table = armed("ab.zyw");
    assert_eq!(victims(&table.roll(blast('a', "torch", 4, 0), &[7, 7, 7])), "bzy");
    table.play(blast('a', "torch", 1, 0));
    table.activate('a');
    assert_eq!(table.check(blast('a', "torch", 1, 0)), Err(Refusal::OutOfAmmo));
}

#[test]
fn an_adjacent_enemy_stops_a_flamer_but_not_a_throw() {
    assert_eq!(armed("za...").check(blast('a', "torch", 4, 0)), Err(Refusal::Engaged));
    assert_eq!(armed("za...").check(blast('a', "bomb", 4, 0)), Ok(3));
}

#[test]
fn a_molotov_does_not_light_in_vacuum() {
    let mut table = armed("a....").rules("atmosphere = 'vacuum'");
    assert_eq!(table.check(blast('a', "bottle", 4, 0)), Err(Refusal::NeedsAir));
    assert_eq!(table.check(blast('a', "bomb", 4, 0)), Ok(3));
    assert_eq!(armed("a....").rules("atmosphere = 'alien'").check(blast('a', "bottle", 4, 0)), Ok(3));
}

#[test]
fn gas_ignores_armour() {
    let mut table = armed("a...z").with("z", "armour = 4");
    table.roll(blast('a', "gas", 4, 0), &[6, 7]);
    assert!(!table.is_up('z'));
}

#[test]
fn gas_rolls_at_most_once_a_round_on_anyone_entering_it() {
    let mut table = armed("a.....z").with("z", "kind = 'cockroach'");
    table.roll(blast('a', "gas", 4, 0), &[6]);
    assert_eq!(victims(&table.roll(go('z', 5, 0), &[1])), "z");
    assert_eq!(victims(&table.play(go('z', 3, 0))), "");
    assert_eq!(victims(&table.end_round(&[])), "");
}

#[test]
fn gas_lasts_to_the_end_of_the_next_round() {
    let mut table = armed("a...z").with("z", "kind = 'cockroach'");
    table.roll(blast('a', "gas", 4, 0), &[6, 1]);
    table.end_round(&[]);
    assert_eq!(victims(&table.end_round(&[1])), "z");
    assert_eq!(table.view(Team1).hazards.gas, []);
}

#[test]
fn a_working_suit_breathing_gear_and_machines_are_immune_to_gas() {
    let is_gassed = |mut table: Table| {
        table.activate('a');
        victims(&table.apply(Team1, blast('a', "gas", 4, 0), &[6]).unwrap()) == "b"
    };
    assert!(!is_gassed(armed("a...b").with("b", "suit = 1, suit_worn = true")));
    assert!(!is_gassed(armed("a...b").rules("atmosphere = 'alien'")));
    assert!(!is_gassed(armed("a...b").with("b", "kind = 'robot'")));
    assert!(is_gassed(armed("a...b").with("b", "suit = 1")));
    let mut torn = armed("a...b").with("b", "suit = 1");
    torn.edit('b', |figure| figure.suit = SuitState::Damaged);
    assert!(is_gassed(torn));
}
