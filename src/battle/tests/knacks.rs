//! What knacks and old wounds change, and that a preview says the same.

use super::*;
use crate::battle::{aim, plan_throw};
use crate::content::StatChanges;

/// `a` has so much of one edge, by its key in a file.
fn gifted(mut table: Table, key: &str, by: i8) -> Table {
    give_edge(&mut table, 'a', key, by);
    table
}

fn give_edge(table: &mut Table, letter: char, key: &str, by: i8) {
    let edge: StatChanges = toml::from_str(&format!("{key} = {by}")).unwrap();
    assert_ne!(edge, StatChanges::default());
    table.edit(letter, |figure| figure.profile.edge = edge);
}

/// The face that `a` needs to hit `z`, which must be what it was told.
fn needed(mut table: Table, mode: FireMode) -> i32 {
    let view = table.view(Team1);
    let [a, z] = ['a', 'z'].map(|letter| table.figure(letter));
    let told = aim(&view.level, &view.occupancy, &a, &z, mode, false).unwrap();
    let events = table.roll(fire('a', 'z', mode), &[1]);
    assert_eq!(each!(events, Event::Shot { roll, .. } => roll.needed)[0], told.needed);
    told.needed
}

#[test]
fn a_knack_with_guns_helps_only_the_shots_that_it_names() {
    let gain = |key, by| {
        FireMode::ALL
            .map(|mode| needed(Table::new("a....z"), mode) - needed(gifted(Table::new("a....z"), key, by), mode))
    };
    let gains = [gain("shooting", 1), gain("aimed", 2), gain("aimed", -1), gain("burst", 1), gain("watch", 1)];
    assert_eq!(gains, [[1, 1, 1], [0, 2, 0], [0, -1, 0], [0, 0, 1], [0, 0, 0]]);
}

#[test]
fn angles_cancel_cover_and_no_more() {
    let with_angles = |map| needed(gifted(Table::new(map), "angles", 2), FireMode::Single);
    assert_eq!([needed(Table::new("a.xz"), FireMode::Single), with_angles("a.xz"), with_angles("a..z")], [7, 5, 5]);
}

#[test]
fn a_sentry_shoots_better_from_watch() {
    let from_watch = |mut table: Table| {
        table.play(watch('a', Reach::Any));
        table.activate('z');
        each!(table.apply(Defender, go('z', 3, 0), &[1]).unwrap(), Event::Shot { roll, .. } => roll.needed)[0]
    };
    assert_eq!(from_watch(Table::new("a...z")) - from_watch(gifted(Table::new("a...z"), "watch", 1)), 1);
}

#[test]
fn a_knack_for_throwing_is_in_the_preview_and_the_roll() {
    let mut table = gifted(Table::new("a.....").with("a", "gear = ['bomb']"), "throwing", 2);
    let view = table.view(Team1);
    let bomb = view.level.catalogue.weapon(crate::content::WeaponId::new("bomb"));
    assert_eq!(plan_throw(&view.occupancy, &table.figure('a'), bomb, at(4, 0)).unwrap().needed, Some(3));
    table.roll(blast('a', "bomb", 4, 0), &[3]);
}

#[test]
fn ap_are_gained_for_each_activation_and_for_each_kill() {
    let after_a_kill = |mut table: Table| {
        table.roll(shoot('a', 'z'), &[6, 20]);
        table.figure('a').ap
    };
    let table = || Table::new("a..z\n####\ny...");
    let left = [table(), gifted(table(), "ap", 1), gifted(table(), "ap", -1), gifted(table(), "kill_ap", 1)];
    assert_eq!(left.map(after_a_kill), [3, 4, 2, 4]);
}

#[test]
fn toughness_and_nerve_are_added_to_the_targets_own() {
    let hit = |key, by, faces: &[i32]| {
        let mut table = Table::new("a..z");
        give_edge(&mut table, 'z', key, by);
        let events = table.roll(shoot('a', 'z'), faces);
        (table.is_up('z'), each!(events, Event::Nerve { passed, .. } => passed))
    };
    assert_eq!(hit("toughness", 1, &[6, 7, 6]), (true, vec![true]));
    assert_eq!(hit("nerve", 3, &[6, 1, 2]), (true, vec![true]));
    assert_eq!(hit("nerve", -3, &[6, 1, 5]), (true, vec![false]));
}

#[test]
fn a_brawler_a_tinkerer_a_crawler_and_a_packhorse_each_have_their_way() {
    let brawler = gifted(Table::new("az"), "melee", 2);
    assert_eq!(crate::battle::melee_dice(&brawler.view(Team1).level, &brawler.figure('a')).mean(), 9.0);

    let mut tinkerer = gifted(Table::new("a+.").door(1, 0, DoorState::Sealed), "tech", 3);
    tinkerer.roll(open('a', 1, 0), &[3, 4]);
    assert_eq!(tinkerer.door_state(1, 0), DoorState::Open);

    let mut crawler = gifted(Table::new("a..."), "crawling", 1);
    crawler.play(keep_down('a'));
    assert_eq!(crawler.check(go('a', 2, 0)), Ok(2));

    let mut packhorse = gifted(Table::new("a$$$$\nE...."), "counters", 1);
    for x in 1..=3 {
        packhorse.play(go('a', x, 0));
        packhorse.play(pick_up('a'));
    }
    assert_eq!(packhorse.figure('a').counters.len(), 3);
    assert!(!packhorse.figure('a').has_a_free_hand());
}
