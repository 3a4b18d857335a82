//! What the search finds, the worlds that it searches, and the hive's temperaments.

use super::*;
use crate::ai::stance::Stance;
use crate::ai::thought::ReasonedOrder;
use crate::battle::tests::properties::sample;
use crate::battle::{Figure, Prompt};
use crate::content::HiveTemperament;

/// The defender is to choose whom to activate, with every squad yet to act.
fn to_choose(mut table: Table) -> Table {
    table.give_turn(Side::Defender);
    table
}

fn plans(table: &Table) -> Vec<ReasonedOrder> {
    (0..3).map(|seed| Mind::Expert.decide(&table.view(Side::Defender), &OrdersSoFar::default(), seed)).collect()
}

fn hive(map: &str, creatures: &str) -> Table {
    Table::new(map)
        .rules("scenario = 'infested', defence = 'blips', team_points = 60, temperament = 'swarming'")
        .with(creatures, "kind = 'cockroach', weapon = 'none', blip = false")
        .with("a", "gear = ['bomb']")
}

#[test]
fn it_sends_the_one_that_can_kill_the_flamer_before_the_pack_that_the_script_would() {
    let map = "N....a.z#........\n........#.b...wuv";
    let table = hive(map, "zwuv")
        .with("z", "squad = 'lone'")
        .with("a", "weapon = 'torch'")
        .with("b", "armour = 4, kind = 'ox'");
    let table = to_choose(table);
    let wakes_the_lone_one = |order: &Order| match *order {
        Order::Activate { room: Some(room), .. } => room.x < 8,
        _ => *order == Order::activate_squad(table.figure('z').squad),
    };
    assert!(!wakes_the_lone_one(&fresh_order(NORMAL, &table.view(Side::Defender))));
    assert!(plans(&table).iter().all(|plan| wakes_the_lone_one(&plan.order)), "{:?}", plans(&table));
}

#[test]
fn a_pack_that_holds_back_stays_out_of_a_watched_lane_that_one_which_storms_runs_down() {
    let runs = |stance| {
        let mut table = hive("a....+zy#N\nb....+wu#.", "zywu").with("ab", "quality = 'elite'");
        set_watch(&mut table, "ab");
        table.activate('z');
        let order =
            Mind::Expert.decide(&table.view(Side::Defender), &OrdersSoFar::default().in_stance(stance), 0).order;
        matches!(order, Order::Open { .. })
    };
    assert_eq!([Stance::Storm, Stance::HoldBack].map(runs), [true, false]);
}

#[test]
fn a_guarding_hive_falls_back_on_its_nest_where_a_swarming_one_comes_on() {
    let ends_at = |temperament: &str| {
        let map = format!("a+{}z{}N", ".".repeat(20), ".".repeat(25));
        let mut table = hive(&map, "z").rules(&format!("temperament = '{temperament}'"));
        activation(&mut table, 'z', Skill::Normal);
        table.figure('z').at.x
    };
    assert!(ends_at("guarding") > 22 && ends_at("swarming") < 22);
}

#[test]
fn a_salvager_backs_off_before_shooting_one_that_bursts() {
    for skill in WARY {
        let mut table =
            Table::new("....az").with("a", "weapon = 'sidearm'").with("z", "kind = 'popper', weapon = 'none'");
        assert!(matches!(activation(&mut table, 'a', skill)[0], Order::Move { .. }));
    }
}

#[test]
fn an_imagined_battle_looks_just_as_the_real_one_did_and_can_be_played_on() {
    let mut tried = 0;
    for moment in sample(3).filter(|moment| moment.view.prompt == Some(Prompt::Activate)) {
        let view = &moment.view;
        let mut battle = Battle::restore(&moment.view.imagine(1));
        let seen = battle.view(view.side);
        let blameless: Vec<_> =
            view.figures.iter().map(|figure| Figure { suit_torn_by: None, ..figure.clone() }).collect();
        assert!(seen.figures == blameless && seen.blips == view.blips, "{}", moment.name);
        assert!(seen.counters == view.counters && seen.occupancy == view.occupancy, "{}", moment.name);
        for _ in 0..30 {
            let Some(side) = battle.to_act() else { break };
            let order = fresh_order(NORMAL, &battle.view(side));
            assert_eq!(battle.step(side, &order), Ok(()), "{}", moment.name);
        }
        tried += 1;
    }
    assert!(tried > 100);
}

#[test]
fn it_keeps_a_pack_out_of_a_watched_lane_that_the_script_would_send_it_down() {
    let comes_out = |mind: Mind| {
        let kit = "weapon = 'rifle'\nquality = 'elite'\ngear = ['grenade']";
        let team = [1, 2, 3, 4].map(|y| salvager([1, y], kit)).concat();
        let pack = cockroaches(&[[9, 2], [9, 3], [10, 2], [10, 3]], true);
        let temperament = Some(HiveTemperament::Swarming);
        let level = Level { temperament, ..level(TWO_ROOMS, Side::Team1, &[team, pack]) };
        let (mut battle, ..) = Battle::start(&Setup::new(level, 1));
        let watchers: Vec<_> = battle.view(Side::Team1).own().cloned().collect();
        battle.apply(Side::Team1, &Order::activate_squad(watchers[0].squad)).unwrap();
        for watcher in watchers {
            battle.apply(Side::Team1, &Order::Watch { figure: watcher.id, reach: Reach::Any }).unwrap();
        }
        battle.apply(Side::Team1, &Order::End).unwrap();
        let mut so_far = OrdersSoFar::default();
        loop {
            let decision = mind.decide(&battle.view(Side::Defender), &so_far, 0);
            match decision.order {
                Order::End => return false,
                Order::Open { .. } => return true,
                _ => so_far.follow(&decision),
            }
            battle.apply(Side::Defender, &decision.order).unwrap();
        }
    };
    assert_eq!([NORMAL, Mind::Expert].map(comes_out), [true, false]);
}
