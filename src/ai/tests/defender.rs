//! Whom the defender attacks, in what order, and by which way.

use super::*;
use crate::battle::tests::orders::{at, id, shoot};
use crate::content::DoorState;

fn pack(map: &str, creatures: &str) -> Table {
    Table::new(map).with(creatures, "kind = 'cockroach', weapon = 'none'")
}

fn victim(mut table: Table, skill: Skill) -> Option<char> {
    let fight =
        |order: &Order| if let Order::Fight { target, .. } = order { target.as_str().chars().next() } else { None };
    activation(&mut table, 'z', skill).iter().find_map(fight)
}

#[test]
fn cheap_bodies_drain_a_watch_before_the_dear_ones_go_in() {
    for skill in WARY {
        let mut table = pack("a....y.\nb....zw", "zw").with("y", "kind = 'brute', weapon = 'none'");
        set_watch(&mut table, "ab");
        let movers: Vec<_> = activation(&mut table, 'z', skill).iter().filter_map(Order::figure).collect();
        let dear = movers.iter().position(|&mover| mover == id('y')).unwrap_or(movers.len());
        assert!(dear > 0 && movers[dear..].iter().all(|&mover| mover == id('y')), "{movers:?}");
    }
}

#[test]
fn it_picks_off_the_flamer_the_counters_the_tech_and_the_straggler() {
    const BETWEEN: &str = "a..z..b";
    for skill in WARY {
        for (letter, other) in [('a', 'b'), ('b', 'a')] {
            let name = letter.to_string();
            assert_eq!(victim(pack(BETWEEN, "z").with(&name, "weapon = 'torch'"), skill), Some(letter));
            assert_eq!(victim(pack(BETWEEN, "z").with(&name, "kind = 'fitter'"), skill), Some(letter));
            let mut table = pack(BETWEEN, "z");
            table.edit(other, |figure| figure.counters = vec![5]);
            assert_eq!(victim(table, skill), Some(other));
        }
        assert_eq!(victim(pack("ca..z..b", "z"), skill), Some('b'));
        assert_eq!(victim(pack("a..z..bc", "z"), skill), Some('a'));
    }
}

#[test]
fn it_guards_a_nest_against_whoever_could_burn_it() {
    for skill in WARY {
        for burner in ['a', 'b'] {
            let table = pack("a..z..b\n...N...", "z")
                .rules("scenario = 'infested'")
                .with(&burner.to_string(), "gear = ['bomb']");
            assert_eq!(victim(table, skill), Some(burner));
        }
    }
}

#[test]
fn it_comes_through_a_tunnel_when_that_is_the_short_way() {
    for skill in WARY {
        let mut table = pack("a.~~~.z\n..###..\n..###..\n.......", "z");
        let through = |order: &Order| matches!(order, Order::Move { path: Some(path), .. } if path.contains(&at(3, 0)));
        assert!(activation(&mut table, 'z', skill).iter().any(through));
    }
}

#[test]
fn it_goes_round_a_door_where_enough_already_wait() {
    const RING: &str = "...#t........
                        .a.+u.......z
                        .b.#v........
                        ...#.........
                        ...+.........";
    let goes_round = |skill| {
        let mut table = pack(RING, "tuvz").with("tuv", "squad = 'waiting'").with("ab", "armour = 4, quality = 'elite'");
        activation(&mut table, 'z', skill);
        table.figure('z').at.y >= 3
    };
    assert!(WARY.into_iter().all(goes_round) && !goes_round(Skill::Easy));
}

#[test]
fn it_works_on_a_welded_door_in_numbers() {
    for skill in WARY {
        let mut table = pack("a.+.z\n..+.y", "zy").door(2, 0, DoorState::Welded);
        let orders = activation(&mut table, 'z', skill);
        let batters =
            |letter| orders.iter().any(|order| matches!(order, Order::Break { figure, .. } if *figure == id(letter)));
        assert!(batters('z') && batters('y'), "{orders:?}");
    }
}

#[test]
fn a_blip_that_is_too_few_to_attack_lies_in_ambush() {
    for skill in WARY {
        let Played { orders, .. } = first_activation(behind_the_door(&[[9, 2]]), skill);
        assert!(orders.iter().any(|order| matches!(order, Order::Watch { .. })), "{orders:?}");
    }
}

#[test]
fn a_hard_gunman_fires_and_then_steps_behind_a_crate_where_an_easy_one_stands() {
    let takes_cover = |skill| {
        let mut table = Table::new("..x.....\na..z....\n........")
            .with("a", "kind = 'ox', armour = 4")
            .with("z", "kind = 'chief', weapon = 'cannon', quality = 'elite', armour = 2");
        table.activate('z');
        assert!(matches!(fresh_order(Mind::Skilled(skill), &table.view(Side::Defender)), Order::Shoot { .. }));
        for _ in 0..2 {
            table.roll(shoot('z', 'a'), &[1]);
        }
        let last = fresh_order(Mind::Skilled(skill), &table.view(Side::Defender));
        matches!(last, Order::Move { to, .. } if to == Square::new(3, 0))
    };
    assert_eq!([Skill::Easy, Skill::Hard].map(takes_cover), [false, true]);
}
