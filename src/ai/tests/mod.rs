//! The AI's tactics, each pinned on a small board.

mod defender;
mod expert;
mod learned;
mod scripts;
mod team;

use super::orders_so_far::OrdersSoFar;
use super::{Mind, Skill};
use crate::battle::tests::orders::watch;
use crate::battle::tests::table::Table;
use crate::battle::{Battle, Event, Order, Reach, Setup, View};
use crate::board::Square;
use crate::content::{Level, LevelFile, Side};
use crate::workshop;

const NORMAL: Mind = Mind::Skilled(Skill::Normal);
const WARY: [Skill; 2] = [Skill::Normal, Skill::Hard];

const TWO_ROOMS: &str = "
############################
#E......#.........#........#
#.......+.........#........#
#.......+.........+......N.#
#.......#.........#........#
############################";

const HALL: &str = "
########################
#E.....................#
#......................#
#.....................N#
#......................#
#......................#
########################";

fn salvager(at: [i32; 2], kit: &str) -> String {
    format!("[[figure]]\nside = 'team1'\nkind = 'trooper'\nat = {at:?}\n{kit}\n")
}

fn cockroaches(squares: &[[i32; 2]], blip: bool) -> String {
    let one = |at| format!("[[figure]]\nside = 'defender'\nkind = 'cockroach'\nat = {at:?}\nblip = {blip}\n");
    squares.iter().map(one).collect()
}

/// An infested wreck whose nest hatches nothing, with `first` to act.
fn level(map: &str, first: Side, figures: &[String]) -> Level {
    let keys =
        format!("format = 1\nscenario = 'infested'\nnest_dice = '0'\ntemperament = 'stalking'\nfirst = '{first}'");
    let text = format!("{keys}\nmap = '''{map}\n'''\n{}", figures.concat());
    workshop::load(&LevelFile::new("test", "test", &text), &[]).unwrap_or_else(|error| panic!("{error}")).level
}

/// What a player orders when it remembers no order before.
fn fresh_order(mind: Mind, view: &View) -> Order {
    mind.decide(view, &OrdersSoFar::default(), 0).order
}

fn set_watch(table: &mut Table, letters: &str) {
    for letter in letters.chars() {
        table.play(watch(letter, Reach::Any));
    }
}

struct Played {
    battle: Battle,
    orders: Vec<Order>,
    /// As the acting side saw them.
    events: Vec<Event>,
}

fn first_activation(level: Level, skill: Skill) -> Played {
    let (mut battle, ..) = Battle::start(&Setup::new(level, 1));
    let side = battle.to_act().unwrap();
    let mut orders = Vec::new();
    let mut events = Vec::new();
    while orders.last() != Some(&Order::End) && battle.outcome().is_none() {
        let order = Mind::Skilled(skill).decide(&battle.view(side), &OrdersSoFar::of(&orders), 0).order;
        let logged = battle.apply(side, &order).unwrap();
        events.extend(logged.iter().filter_map(|logged| logged.seen_by(side)).cloned());
        orders.push(order);
    }
    Played { battle, orders, events }
}

/// The orders that the AI gives the squad of a figure on a table.
fn activation(table: &mut Table, letter: char, skill: Skill) -> Vec<Order> {
    table.activate(letter);
    let side = table.figure(letter).side;
    let mut orders = Vec::new();
    loop {
        let order = Mind::Skilled(skill).decide(&table.view(side), &OrdersSoFar::of(&orders), 0).order;
        if order == Order::End {
            return orders;
        }
        table.apply(side, order.clone(), &[]).unwrap();
        orders.push(order);
    }
}

fn behind_the_door(pack: &[[i32; 2]]) -> Level {
    let kit = "weapon = 'pistol'\nquality = 'elite'\narmour = 4\ngear = ['grenade']";
    let team = [[7, 1], [6, 2], [6, 3], [7, 4]].map(|at| salvager(at, kit)).concat();
    level(TWO_ROOMS, Side::Defender, &[team, cockroaches(pack, true)])
}

#[test]
fn a_lone_defender_creeps_up_but_stays_out_of_sight_behind_the_door() {
    for skill in WARY {
        let Played { battle, orders, .. } = first_activation(behind_the_door(&[[12, 2]]), skill);
        assert!(!orders.iter().any(|order| matches!(order, Order::Open { .. })), "{orders:?}");
        assert_eq!(battle.view(Side::Team1).blips.len(), 1);
    }
    let Played { battle, .. } = first_activation(behind_the_door(&[[17, 2]]), Skill::Normal);
    assert!(battle.view(Side::Team1).blips[0].at.x < 13);
}

#[test]
fn an_easy_defender_comes_alone() {
    let Played { battle, .. } = first_activation(behind_the_door(&[[10, 2]]), Skill::Easy);
    assert!(battle.view(Side::Team1).blips.is_empty());
}

#[test]
fn a_gathered_pack_opens_the_door_and_attacks_together() {
    for skill in WARY {
        let Played { orders, .. } =
            first_activation(behind_the_door(&[[9, 1], [9, 2], [9, 3], [9, 4], [10, 2], [10, 3]]), skill);
        let mut fighters: Vec<_> =
            orders.iter().filter(|order| matches!(order, Order::Fight { .. })).map(Order::figure).collect();
        fighters.sort();
        fighters.dedup();
        assert!(orders.iter().any(|order| matches!(order, Order::Open { .. })), "{orders:?}");
        // Only two squares beyond the door are free.
        assert!(fighters.len() >= 2, "{orders:?}");
    }
}

#[test]
fn a_lone_defender_does_not_hide_out_the_clock() {
    let (mut battle, ..) = Battle::start(&Setup::new(behind_the_door(&[[17, 2]]), 1));
    while !battle.view(Side::Team1).blips.is_empty() {
        assert!(battle.round() <= 6);
        let side = battle.to_act().unwrap();
        let view = battle.view(side);
        let sits_tight = side.is_team() && view.acting().next().is_some();
        let order = if sits_tight { Order::End } else { fresh_order(NORMAL, &view) };
        battle.apply(side, &order).unwrap();
    }
}

#[test]
fn two_hard_players_with_guns_do_not_wait_each_other_out() {
    let level = workshop::load(&LevelFile::find("night-shift").unwrap(), &[]).unwrap().level;
    let lasts = |&seed: &u64| {
        let (mut battle, ..) = Battle::start(&Setup::new(level.clone(), seed));
        while let Some(side) = battle.to_act() {
            let order = fresh_order(Mind::Skilled(Skill::Hard), &battle.view(side));
            battle.apply(side, &order).unwrap();
        }
        battle.round() == level.rounds
    };
    assert!((0..12).filter(lasts).count() <= 1);
}

#[test]
fn salvagers_burn_a_nest_in_reach() {
    for skill in WARY {
        let figures = [salvager([15, 3], "weapon = 'flamer'"), cockroaches(&[[2, 1]], false)];
        let Played { events, .. } = first_activation(level(HALL, Side::Team1, &figures), skill);
        assert!(events.iter().any(|event| matches!(event, Event::NestRoll { .. })), "{events:?}");
    }
}

#[test]
fn salvagers_throw_at_a_crowd_but_not_with_their_own_in_it() {
    let throws = |skill, friends: &[[i32; 2]]| {
        let mut figures =
            vec![salvager([3, 3], "weapon = 'pistol'\ngear = ['grenade', 'grenade', 'grenade', 'grenade']")];
        figures.extend(friends.iter().map(|&at| salvager(at, "weapon = 'carbine'\nsquad = 'bravo'")));
        figures.push(cockroaches(&[[7, 2], [8, 3], [7, 4], [8, 2], [8, 4]], false));
        let (mut battle, ..) = Battle::start(&Setup::new(level(HALL, Side::Team1, &figures), 1));
        let squad = battle.view(Side::Team1).figure_at(Square::new(3, 3)).unwrap().squad;
        battle.apply(Side::Team1, &Order::activate_squad(squad)).unwrap();
        loop {
            let order = fresh_order(Mind::Skilled(skill), &battle.view(Side::Team1));
            battle.apply(Side::Team1, &order).unwrap();
            match order {
                Order::End => return None,
                Order::Blast { at, .. } => return Some(at),
                _ => {}
            }
        }
    };
    for skill in WARY {
        assert!(throws(skill, &[]).is_some());
        assert_eq!(throws(skill, &[[7, 3], [9, 2], [9, 4]]), None, "{skill:?}");
    }
}

#[test]
fn salvagers_end_on_watch_with_the_enemy_near_unless_easy() {
    let watches = |skill| {
        let map = TWO_ROOMS
            .replace('N', ".")
            .replace('E', "N")
            .replace("#.......#.........#........#", "#E......#.........#........#");
        let team = [salvager([3, 2], "weapon = 'carbine'"), salvager([26, 1], "weapon = 'flamer'\nsquad = 'bravo'")];
        let figures = [team.concat(), cockroaches(&[[9, 2], [9, 3]], true)];
        let Played { battle, .. } = first_activation(level(&map, Side::Team1, &figures), skill);
        battle.view(Side::Team1).own().any(|figure| figure.watching)
    };
    assert!(WARY.into_iter().all(watches));
    assert!(!watches(Skill::Easy));
}

#[test]
fn every_order_of_every_player_is_legal_on_every_shipped_level() {
    let skilled = [Skill::Easy, Skill::Normal, Skill::Hard].map(Mind::Skilled);
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap() {
        let file = LevelFile::find(entry.unwrap().path().to_str().unwrap()).unwrap();
        let id = &file.id;
        let level = workshop::load(&file, &[]).unwrap().level;
        for (seed, mind) in (0..).zip(skilled.into_iter().chain([Mind::Rush, Mind::Random])) {
            let (mut battle, ..) = Battle::start(&Setup::new(level.clone(), seed));
            let most_turns = if mind == Mind::Random { 200 } else { 20_000 };
            for turn in 0..most_turns {
                let Some(side) = battle.to_act() else { break };
                let order = mind.decide(&battle.view(side), &OrdersSoFar::default(), turn).order;
                if let Err(refusal) = battle.apply(side, &order) {
                    panic!("{id}, {mind:?}, {side}: {order:?} was refused: {refusal:?}");
                }
            }
            assert!(mind == Mind::Random || battle.outcome().is_some(), "{id}: {mind:?} never finished");
        }
    }
}

/// The AI remembers the ways that it has surveyed, on each thread, and that must never show.
#[test]
fn a_battle_plays_the_same_whatever_was_played_before_it() {
    let play = |id: &'static str| {
        let level = workshop::load(&LevelFile::find(id).unwrap(), &[]).unwrap().level;
        let (mut battle, ..) = Battle::start(&Setup::new(level, 3));
        let mut next = |is_checked: bool| {
            let side = battle.to_act()?;
            let view = battle.view(side);
            let order = fresh_order(NORMAL, &view);
            if is_checked {
                let on_a_new_thread = std::thread::spawn(move || fresh_order(NORMAL, &view)).join().unwrap();
                assert_eq!(on_a_new_thread, order);
            }
            battle.apply(side, &order).ok()
        };
        (0..400).map_while(|turn| next(turn % 3 == 0)).count()
    };
    assert!(["first-contact", "the-tenants", "first-contact"].into_iter().all(|id| play(id) > 100));
}
