//! A campaign's battles: the truce, sentry guns, and how an expedition and a wall battle go.

use super::*;
use crate::content::{Contest, Dice};

const EXPEDITION: Contest = Contest::Expedition { counter: Dice::new(0, 1).plus(2), nest: 3 };

fn shared(map: &str) -> Table {
    Table::new(map).rules("teams = 2").contest(EXPEDITION)
}

#[test]
fn factions_are_at_peace_until_one_opens_fire() {
    let mut table = shared("a...p$\n.....q\n######\nz.....");
    table.play(watch('q', Reach::Any));
    table.play(go('a', 1, 0));
    table.edit('a', |figure| figure.ap = 6);
    let events = table.apply(Team1, shoot('a', 'p'), &[1, 1]).unwrap();
    assert_eq!(each!(events, Event::OpenedFire { side, victim } => (side, victim)), [(Team1, Team2)]);
    assert_eq!(count!(events, Event::Shot { opportunity: true, .. }), 1);
    assert_eq!(count!(table.apply(Team1, shoot('a', 'p'), &[1, 1]).unwrap(), Event::OpenedFire { .. }), 0);
}

#[test]
fn a_neighbour_at_peace_does_not_stop_a_gun_from_firing() {
    assert!(shared("pa..z$").check(shoot('a', 'z')).is_ok());
    assert_eq!(Table::new("pa..z$").rules("teams = 2").check(shoot('a', 'z')), Err(Refusal::Engaged));
}

#[test]
fn a_blast_aimed_at_a_neighbour_breaks_the_peace_and_one_that_scatters_there_does_not() {
    let opens_fire = |x, faces: &[i32]| {
        let mut table = shared("a.....p.$.z\n..........q").with("a", "gear = ['bomb']");
        count!(table.roll(blast('a', "bomb", x, 0), faces), Event::OpenedFire { .. }) == 1
    };
    assert!(opens_fire(5, &[10, 7]));
    assert!(!opens_fire(4, &[1, 3, 2, 7]));
}

#[test]
fn a_faction_that_has_lost_a_character_tests_its_nerve_at_minus_one() {
    let holds = |shaken| {
        let mut table = Table::new("a..z$").contest(EXPEDITION);
        table.arrange(|state| {
            let town_battle = std::sync::Arc::make_mut(&mut state.level).town_battle.as_mut().unwrap();
            town_battle.parties.get_mut(&Team1).unwrap().shaken = shaken;
        });
        each!(table.roll(shoot('z', 'a'), &[6, 1, 4]), Event::Nerve { passed, .. } => passed)[0]
    };
    assert!(holds(false) && !holds(true));
}

#[test]
fn a_sentry_gun_fires_and_never_moves() {
    let mut table = Table::new("a..z.").with("z", "kind = 'sentry'");
    assert_eq!(table.check(go('z', 4, 0)), Err(Refusal::Immobile));
    assert!(table.check(shoot('z', 'a')).is_ok());
}

#[test]
fn a_lone_party_that_clears_the_field_gathers_every_counter() {
    let mut table = Table::new("a..z$$").contest(EXPEDITION);
    table.roll(shoot('a', 'z'), &[6, 7]);
    assert_eq!(table.result(), Some((Some(Team1), Ending::ShipCleared)));
    assert_eq!(table.view(Team1).progress.score[&Team1], 4);
    let mut table = shared("a..z$$p");
    table.roll(shoot('a', 'z'), &[6, 7]);
    assert_eq!(table.result(), None);
}

#[test]
fn a_nest_counts_towards_holding_an_area() {
    let mut table = Table::new("a...N.$z")
        .rules("scenario = 'infested', rounds = 1")
        .with("a", "gear = ['bomb']")
        .contest(EXPEDITION);
    table.roll(blast('a', "bomb", 4, 0), &[6, 9]);
    table.end_round(&[]);
    assert_eq!(table.result(), Some((Some(Team1), Ending::RoundLimit)));
    assert_eq!(table.view(Team1).progress.score[&Team1], 3);
}

#[test]
fn whoever_banks_the_most_wins_and_nobody_on_a_tie() {
    let winner = |scores: [i32; 2]| {
        let mut table = shared("a#p#z$").rules("rounds = 1");
        table.arrange(|state| state.progress.score.extend([Team1, Team2].into_iter().zip(scores)));
        table.end_round(&[]);
        table.battle().outcome().unwrap().winner
    };
    assert_eq!([[3, 2], [2, 3], [2, 2], [0, 0]].map(winner), [Some(Team1), Some(Team2), None, Some(Defender)]);
}

#[test]
fn a_withdrawal_loses_those_in_sight_of_the_enemy_and_the_others_fight_on() {
    let mut table = shared("a..z$#b#p");
    table.activate('a');
    table.apply(Team1, Order::Concede, &[]).unwrap();
    assert_eq!(['a', 'b'].map(|letter| table.figure(letter).presence), [Presence::Fallen, Presence::Left]);
    assert!(table.result().is_none() && table.battle().to_act().is_some_and(|side| side != Team1));
}

fn wall(raiders: usize) -> Battle {
    let map = format!("{}{}E....................", "BBBBBBBBBBBBBBBBBBBBB\n", ".....................\n".repeat(3));
    let mut level = level("scenario = 'robot', defence = 'open', defender_ratio = 0, counters = 0, rounds = 3", &map);
    level.town_battle = Some(table::town_battle(&level, Contest::Wall { raiders, wave: 20 }));
    table::start(&Setup::new(level, 1))
}

#[test]
fn raiders_come_in_waves_of_at_most_twenty() {
    let standing =
        |battle: &Battle| (battle.view(Team1).enemies().count(), battle.view(Team1).progress.raid.unwrap().due);
    assert_eq!(standing(&wall(7)), (7, 0));
    let mut battle = wall(45);
    assert_eq!(standing(&battle), (20, 25));
    while let Some(side) = battle.to_act() {
        let order = battle.view(side).legal_orders().into_iter().rfind(|order| *order != Order::Concede).unwrap();
        battle.apply(side, &order).unwrap();
    }
    assert_eq!(standing(&battle), (40, 5));
    assert_eq!(battle.outcome(), Some(Outcome { winner: Some(Defender), ending: Ending::RoundLimit }));
}

#[test]
fn a_raider_that_reaches_a_way_into_town_is_gone_and_the_wall_is_lost() {
    let table = || Table::new("a..zE").contest(Contest::Wall { raiders: 0, wave: 20 });
    let mut lost = table();
    let mut held = table();
    lost.play(go('z', 4, 0));
    assert_eq!(lost.result(), Some((Some(Defender), Ending::BrokeIn)));
    assert_eq!(lost.view(Team1).progress.raid.unwrap().through, 1);
    held.roll(shoot('a', 'z'), &[6, 7]);
    assert_eq!(held.result(), Some((Some(Team1), Ending::Repelled)));
    assert_eq!(held.view(Team1).progress.score[&Team1], 1);
}
