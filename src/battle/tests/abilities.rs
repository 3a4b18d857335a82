//! Creatures, and what kinds and weapons do besides fight.

use super::orders::*;
use super::table::Table;
use super::*;

#[test]
fn a_creature_that_attacks_is_struck_back_only_if_it_loses_by_five() {
    let duel = || Table::new("az").with("z", "kind = 'cockroach'");
    assert_eq!(count!(duel().roll(fight('z', 'a'), &[1, 1, 3, 3]), Event::WoundRoll { .. }), 0);
    let events = duel().roll(fight('z', 'a'), &[1, 1, 3, 4, 1]);
    assert_eq!(each!(events, Event::WoundRoll { target, .. } => target), [id('z')]);
    let events = duel().with("a", "kind = 'robot'").roll(fight('a', 'z'), &[1, 1, 1, 2, 1]);
    assert_eq!(each!(events, Event::WoundRoll { target, .. } => target), [id('a')]);
}

#[test]
fn a_watcher_fires_two_worse_unless_at_a_creature() {
    for (kind, needed) in [("cockroach", 5), ("robot", 7)] {
        let mut table = Table::new("a....z").with("z", &format!("kind = '{kind}'"));
        table.play(watch('a', Reach::Short));
        assert_eq!(each!(table.roll(go('z', 4, 0), &[1]), Event::Shot { roll, .. } => roll.needed), [needed]);
        assert_eq!(table.figure('a').ap, 4);
    }
}

#[test]
fn one_that_bursts_catches_its_neighbours_and_sets_off_another() {
    let mut table = Table::new("a...zyw.v").with("zy", "kind = 'popper'").with("wv", "kind = 'robot'");
    let events = table.roll(shoot('a', 'z'), &[6, 20, 20, 20]);
    assert_eq!(each!(events, Event::Burst { figure, .. } => figure), [id('z'), id('y')]);
    assert_eq!(['z', 'y', 'w', 'v'].map(|letter| table.is_up(letter)), [false, false, false, true]);
}

#[test]
fn a_brood_spills_out_where_it_could_walk_and_keeps_the_battle_going() {
    let mut table = Table::new("a.z+..").with("z", "kind = 'mother'");
    let events = table.roll(shoot('a', 'z'), &[6, 20, 3]);
    assert_eq!(each!(events, Event::Arrived { profile, .. } => profile.at), [at(2, 0), at(1, 0)]);
    assert_eq!(table.result(), None);
}

#[test]
fn each_round_a_breeder_breeds_and_a_mender_mends_no_further_than_whole() {
    let mut table = Table::new("a.#..y..z").with("y", "kind = 'breeder'").with("z", "kind = 'mender'");
    table.edit('z', |mender| mender.wounds = 1);
    let before = table.view(Defender).own().count();
    for wounds in [2, 3, 3] {
        table.end_round(&[]);
        assert_eq!(table.figure('z').wounds, wounds);
    }
    assert_eq!(table.view(Defender).own().count(), before + 3);
}

#[test]
fn a_kind_that_dies_as_fast_as_it_breeds_stops_at_the_limit() {
    let mut table = Table::new("a....z").with("a", "gear = ['gas']").with("z", "kind = 'phoenix'");
    table.activate('a');
    table.apply(Team1, blast('a', "gas", 5, 0), &[10]).unwrap();
    assert_eq!(table.battle().snapshot().figures().len(), 4000);
}

#[test]
fn a_hit_that_slows_takes_its_ap_from_the_next_activation_alone_and_does_not_add_up() {
    let mut table = Table::new("a..z").with("a", "weapon = 'glue'").with("z", "kind = 'robot'");
    table.roll(shoot('a', 'z'), &[6, 1]);
    table.roll(shoot('a', 'z'), &[6, 1]);
    for ap in [3, 6] {
        table.activate('z');
        assert_eq!(table.figure('z').ap, ap);
    }
}

#[test]
fn a_hit_that_pushes_stops_at_the_first_square_that_is_not_free() {
    for (map, x) in [("a.z...", 4), ("a.z.y.", 3), ("a.z#..", 2), ("a.z+..", 2)] {
        let mut table = Table::new(map).with("a", "weapon = 'ram'").with("z", "kind = 'robot'");
        table.roll(shoot('a', 'z'), &[6, 1]);
        assert_eq!(table.figure('z').at, at(x, 0), "{map}");
    }
}

#[test]
fn a_natural_weapon_is_not_dropped() {
    let mut table = Table::new("a..zy").with("z", "weapon = 'glue'");
    assert_eq!(count!(table.roll(shoot('a', 'z'), &[6, 20]), Event::WeaponDropped { .. }), 0);
}

#[test]
fn only_the_defender_knows_the_hives_temperament() {
    let table = Table::new("a..#z.N").rules("scenario = 'infested', temperament = 'guarding'");
    let told = [Team1, Defender].map(|side| serde_json::to_string(&*table.view(side)).unwrap().contains("guarding"));
    assert_eq!(told, [false, true]);
}
