//! How a salvage team moves, and what it fights for.

use super::*;
use crate::ai::orders_so_far::OrdersSoFar;
use crate::ai::thought::ReasonedOrder;
use crate::battle::tests::orders::{at, id, shoot};
use crate::battle::{Choice, Prompt, Reach, Turn};
use crate::content::{Contest, Dice, DoorState};

fn shoots(orders: &[Order]) -> bool {
    orders.iter().any(|order| matches!(order, Order::Shoot { .. }))
}

#[test]
fn hard_steps_out_to_fire_and_back_out_of_sight() {
    let mut table =
        Table::new(".......zy\n.########\na########").with("zy", "kind = 'ox'").with("a", "quality = 'elite'");
    table.edit('a', |figure| figure.at = at(0, 1));
    let orders = activation(&mut table, 'a', Skill::Hard);
    assert!(shoots(&orders) && table.figure('a').at.y > 0, "{orders:?}");
}

#[test]
fn it_skips_a_poor_shot_in_order_to_advance_but_takes_a_good_one() {
    let fires = |map| {
        let mut table = Table::new(map)
            .rules("scenario = 'infested'")
            .with("z", "kind = 'robot', weapon = 'none', armour = 2, gear = ['bomb', 'bomb', 'bomb', 'bomb', 'bomb']")
            .with("a", "quality = 'green', gear = ['bomb']");
        assert!(table.check(shoot('a', 'z')).is_ok());
        shoots(&activation(&mut table, 'a', Skill::Normal))
    };
    assert!(!fires("N....................a......xz") && fires("N....................a.z"));
}

#[test]
fn it_kneels_in_a_doorway_with_the_enemy_near() {
    let mut table = Table::new("###.......\n.ba......z\n###.......")
        .open_door_under("a")
        .with("z", "kind = 'robot', weapon = 'none'");
    table.activate('a');
    table.edit('a', |figure| figure.ap = 1);
    table.edit('b', |figure| {
        figure.ap = 2;
        figure.turn = Turn::Done;
        figure.watching = true;
    });
    let mut so_far = OrdersSoFar::default();
    so_far.follow(&ReasonedOrder::plain("watching", Order::Watch { figure: id('b'), reach: Reach::Short }));
    assert_eq!(NORMAL.decide(&table.view(Side::Team1), &so_far, 0).order, Order::KeepDown { figure: id('a') });
}

#[test]
fn it_leaves_a_room_that_is_losing_its_air() {
    for skill in WARY {
        let mut table = Table::new("$a.+...").rules("vacuum = { at = [0, 0] }").door(3, 0, DoorState::Open);
        let orders = activation(&mut table, 'a', skill);
        table.skip_to_round(3);
        assert!(table.is_up('a') && table.figure('a').at.x > 3, "{skill:?}: {orders:?}");
    }
}

#[test]
fn it_races_for_counters_and_fires_on_a_rival_in_its_way() {
    for skill in WARY {
        let race = |map| {
            let mut table = Table::new(map).rules("scenario = 'cold'");
            (shoots(&activation(&mut table, 'a', skill)), table.figure('a').counters.len())
        };
        assert_eq!(race("E..a..$\n#######\n..p...E"), (false, 1));
        let (fires, _) = race("E..a..$\n..p...E");
        assert!(fires);
    }
}

#[test]
fn it_keeps_the_peace_with_another_faction_unless_it_has_orders() {
    for skill in WARY {
        let fires = |plots: Vec<[Side; 2]>| {
            let mut table = Table::new("E.a.p.....$.E")
                .rules("teams = 2")
                .contest(Contest::Expedition { counter: Dice::D6, nest: 3 });
            table.edit('p', |figure| figure.counters = vec![6]);
            table.plot(plots);
            shoots(&activation(&mut table, 'a', skill))
        };
        assert!(!fires(vec![]) && !fires(vec![[Side::Team2, Side::Team1]]) && fires(vec![[Side::Team1, Side::Team2]]));
    }
}

#[test]
fn it_burns_fate_to_live_and_keeps_the_last_of_it_for_that() {
    let answer = |order, faces: &[i32]| {
        let mut table = Table::new("a..z").rules("fate = true").with("a", "fate_points = 2");
        table.roll(order, faces);
        let view = table.view(Side::Team1);
        let Some(Prompt::Question(question)) = &view.prompt else { panic!("nothing is asked") };
        let Order::Choose { option } = fresh_order(NORMAL, &view) else { panic!("it does not answer") };
        question.options[option]
    };
    assert_eq!(
        [answer(shoot('z', 'a'), &[6, 20]), answer(shoot('a', 'z'), &[1])],
        [Choice::CheatDeath, Choice::Accept]
    );
}
