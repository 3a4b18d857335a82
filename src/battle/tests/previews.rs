//! What a view foretells is what the rules then allow.

use std::collections::BTreeSet;

use super::orders::{at, batter, fight, go, id, open, shoot, watch};
use super::table::Table;
use crate::battle::{Battle, Choice, Event, Order, Prompt, Prospect, Reach, Snapshot, vented_by};
use crate::board::Square;
use crate::content::{DoorState, Side};

const SHIP: &str = "....#..~~.
                    .x..+...#.
                    ....#.z.#.
                    ##+####+#.
                    ......#...";

fn ship(victim: Square, foe: &str) -> Table {
    let mut table = Table::new(&SHIP.replacen('.', "a", 1)).with("z", foe).door(7, 3, DoorState::Sealed);
    table.edit('a', |figure| figure.at = victim);
    table
}

/// Tries every run of steps and door work, with the best of dice. Gives where `z` got to, and whether it could attack.
fn play_out(mut table: Table) -> (BTreeSet<Square>, bool) {
    table.activate('z');
    let mut battle = Battle::restore(&table.battle().snapshot());
    let mut waiting: Vec<Snapshot> = vec![battle.snapshot()];
    let mut met = BTreeSet::new();
    let mut squares = BTreeSet::new();
    let mut can_attack = false;
    while let Some(position) = waiting.pop() {
        battle.reset(&position);
        let view = battle.view(Side::Defender);
        let foe = view.figure(id('z')).unwrap();
        let doors: Vec<_> = view.doors.iter().map(|door| door.state.is_shut()).collect();
        if !met.insert((foe.at, foe.ap, foe.down, doors)) {
            continue;
        }
        squares.insert(foe.at);
        let target = view.figure(id('a')).unwrap().at;
        let throws =
            view.area_weapons(foe).into_iter().map(|weapon| Order::Blast { figure: foe.id, weapon, at: target });
        can_attack |= throws.into_iter().any(|order| view.check(&order).is_ok());
        for order in view.legal_orders() {
            let dice: &[i32] = match order {
                Order::Shoot { .. } | Order::Fight { .. } => {
                    can_attack = true;
                    continue;
                }
                Order::Move { to, .. } if to.is_beside(foe.at) => &[],
                Order::Open { .. } if view.check(&order) == Ok(1) => &[],
                Order::Stand { .. } => &[],
                Order::Open { .. } => &[6, 6],
                Order::Break { .. } if foe.kind.as_str() == "brute" => &[],
                Order::Break { .. } => &[20],
                _ => continue,
            };
            battle.reset(&position);
            battle.load_dice(dice);
            battle.step(Side::Defender, &order).unwrap();
            waiting.push(battle.snapshot());
        }
    }
    (squares, can_attack)
}

#[test]
fn an_enemy_can_walk_to_and_strike_just_the_squares_that_its_threat_shows() {
    let foes = [
        ("kind = 'cockroach', weapon = 'none'", false),
        ("kind = 'brute', weapon = 'none'", false),
        ("weapon = 'gun'", false),
        ("weapon = 'gun'", true),
        ("weapon = 'torch'", false),
    ];
    for (foe, is_down) in foes {
        let placed = |victim| {
            let mut table = ship(victim, foe);
            table.edit('z', |figure| figure.down = is_down);
            table
        };
        let opening = placed(at(0, 0)).view(Side::Team1);
        let mut verdicts = BTreeSet::new();
        for victim in opening.deck().squares().filter(|&at| opening.occupancy.is_free(at)) {
            let view = placed(victim).view(Side::Team1);
            let threat = view.threats(|_| true).remove(0);
            let target = view.figure(id('a')).unwrap();
            let can_strike = threat.can_strike(target, victim);
            assert_eq!((threat.walk().collect(), can_strike), play_out(placed(victim)), "{foe} against {victim}");
            assert_eq!(view.who_can_strike(target).len(), usize::from(can_strike));
            verdicts.insert(can_strike);
        }
        assert_eq!(verdicts.len(), 2, "{foe} reaches some squares and not others");
    }
}

#[test]
fn a_blip_threatens_alike_whatever_it_hides() {
    let shown = |hidden| {
        let view = ship(at(0, 4), &format!("{hidden}, blip = true")).view(Side::Team1);
        view.threats(|_| true).iter().flat_map(|threat| threat.walk()).collect::<BTreeSet<_>>()
    };
    assert_eq!(shown("kind = 'cockroach'"), shown("kind = 'brute'"));
    assert!(shown("kind = 'brute'").contains(&at(2, 1)) && !shown("kind = 'cockroach'").contains(&at(1, 0)));
}

#[test]
fn a_watcher_answers_a_step_onto_just_the_squares_that_its_cover_shows() {
    const HALL: &str = "a..#.....z\n.x.#......\n..........\n~~~~......";
    for (weapon, reach) in [("gun", Reach::Short), ("gun", Reach::Any), ("torch", Reach::Short)] {
        let watching = || {
            let mut table = Table::new(HALL).with("a", &format!("weapon = '{weapon}'"));
            table.play(watch('a', reach));
            table
        };
        let view = watching().view(Side::Team1);
        let cover = view.cover_of(view.figure(id('a')).unwrap());
        assert!(!cover.is_empty());
        for to in view.deck().squares().filter(|&at| view.occupancy.is_free(at)) {
            let Some(from) = to.neighbours().into_iter().find(|&at| view.occupancy.is_free(at)) else { continue };
            let mut table = watching();
            table.edit('z', |figure| figure.at = from);
            let is_answer = |event: &Event| matches!(event, Event::Shot { .. } | Event::Fight { .. });
            table.activate('z');
            let events =
                Battle::restore(&table.battle().snapshot()).apply(Side::Defender, &go('z', to.x, to.y)).unwrap();
            let is_answered = events.iter().filter_map(|logged| logged.seen_by(Side::Team1)).any(is_answer);
            assert_eq!(cover.contains(&to), is_answered, "{weapon} at {to}");
        }
    }
}

#[test]
fn breaking_a_door_vents_the_room_in_the_round_that_was_foretold() {
    let mut table = Table::new(".a+..").rules("vacuum = [{ at = [4, 0] }]").with("a", "kind = 'robot'");
    let view = table.view(Side::Team1);
    let door = view.door_at(at(2, 0)).unwrap().id;
    let foretold = vented_by(view.deck(), &view.hazards, door, view.progress.round);
    table.roll(batter('a', 2, 0), &[20]);
    table.skip_to_round(2);
    let round = table.view(Side::Team1).hazards.airless_from(&view.level, at(0, 0)).unwrap();
    assert_eq!(foretold, [(view.deck().section_at(at(0, 0)).unwrap(), round)]);
}

#[test]
fn the_odds_of_a_reroll_are_the_share_of_the_dice_that_would_succeed() {
    let is_hit = |event: &Event| matches!(event, Event::Shot { roll, .. } if roll.hit);
    let is_safe =
        |event: &Event| matches!(event, Event::Fight { attack, defence, .. } if attack.total >= defence.total);
    let is_open = |event: &Event| matches!(event, Event::TechTest { passed: true, .. });
    let cases = [
        ("a...z", shoot('a', 'z'), &[1][..], is_hit as fn(&Event) -> bool),
        ("az...", fight('a', 'z'), &[1, 1, 4, 5], is_safe),
        ("a+..z", open('a', 1, 0), &[1, 1], is_open),
    ];
    for (map, order, failure, has_succeeded) in cases {
        let mut table = Table::new(map).rules("fate = true");
        if map.contains('+') {
            table = table.door(1, 0, DoorState::Sealed);
        }
        table.edit('a', |figure| figure.fate_points = Some(3));
        let events = table.roll(order.clone(), failure);
        let view = table.view(Side::Team1);
        let Some(Prompt::Question(question)) = &view.prompt else { panic!("no offer after {order:?}") };
        let option = question.options.iter().position(|&choice| choice == Choice::Reroll).unwrap();
        let Some(Prospect::Success(shown)) = view.prospect(question.fate_offer.unwrap(), Choice::Reroll, &events)
        else {
            panic!("no odds after {order:?}")
        };
        let succeeds = |throw: &i32| {
            let mut battle = Battle::restore(&table.battle().snapshot());
            let is_shot = matches!(order, Order::Shoot { .. });
            let first = if is_shot { throw % 10 } else { throw / 6 % 6 };
            battle.load_dice(&[first + 1, throw % 6 + 1]);
            let events = battle.apply(Side::Team1, &Order::Choose { option }).unwrap();
            events.iter().filter_map(|logged| logged.seen_by(Side::Team1)).any(has_succeeded)
        };
        assert!((shown - (0..180).filter(succeeds).count() as f64 / 180.0).abs() < 1e-9, "{order:?}");
    }
}
