//! Orders for a whole squad: its formation, its way home, and who stands where.

use std::collections::BTreeSet;

use super::*;
use crate::board::line_between;
use crate::game::battle::homing::Homing;
use crate::game::battle::march::March;
use crate::game::battle::projection::after_orders;

#[test]
fn a_march_near_the_enemy_leaves_each_a_shot_and_a_clear_line_ahead() {
    let (_, view) = at_table(Table::new("...........#.\ncba........+z\n...........#.").with("b", "weapon = 'torch'"));
    let march = March::towards(&view, Square::new(10, 1)).unwrap();
    let there = after_orders(&view, &march.orders);
    for figure in there.own() {
        let before = view.figure(figure.id).unwrap();
        assert!(figure.at.x > before.at.x && figure.ap >= 2, "{figure:?}");
        let mut ahead = line_between(figure.at, Square::new(10, figure.at.y));
        assert!(ahead.all(|at| there.figure_at(at).is_none()), "{:?} is behind a friend", figure.id);
    }
}

#[test]
fn near_the_enemy_all_close_up_before_a_door_is_opened_and_nobody_opens_it_alone() {
    let marched = |map| {
        let (_, view) = at_table(Table::new(map));
        let orders = March::towards(&view, Square::new(11, 0)).unwrap().orders;
        let moves = orders.iter().filter(|order| matches!(order, Order::Move { .. }));
        let movers: BTreeSet<_> = moves.filter_map(Order::figure).collect();
        (movers.len(), matches!(orders.last(), Some(Order::Open { .. })))
    };
    assert_eq!(marched(".....ba..+..z\n.....c...#..."), (3, true));
    assert_eq!(marched("b.......a+..z\nc........#..."), (2, false));
}

#[test]
fn a_march_in_a_fight_does_not_stop_for_enemies_that_are_known() {
    let (_, view) = at_table(Table::new("y.ba.....\n#####.###\n#####z###"));
    let march = March::towards(&view, Square::new(8, 0)).unwrap();
    assert!(!march.makes_contact);
    assert!(after_orders(&view, &march.orders).own().all(|figure| figure.at.x > 3));
}

#[test]
fn one_order_takes_a_squad_home_over_several_rounds_and_banks_its_loot() {
    let map = "'''\n##################\n#E.............+.#\n#E.............#.#\n##################\n'''";
    let figures = "[{ id = 'ann', side = 'team1', kind = 'hand', weapon = 'gun', at = [14, 1] },
        { side = 'defender', kind = 'sentry', at = [16, 2] }]";
    let counters = "[{ at = [14, 1], value = 7 }, { at = [16, 1], value = 1 }]";
    let keys = [("map", map), ("figure", figures), ("counter", counters), ("counters", "2")];
    let mut battle = battle(&keys, Player::Rush);
    let pick_up = Order::PickUp { figure: FigureId::new("ann"), weapon: None };
    battle.act(|battle| battle.give(vec![pick_up]));
    battle.settle();
    assert_eq!(Homing::of(battle.screen.seat.view()), Some(Homing::Bank));

    battle.act(|battle| battle.begin_homing(Homing::Bank));
    for _ in 0..3 {
        battle.settle();
    }
    let view = battle.screen.seat.view();
    assert_eq!((view.progress.round, view.progress.score[&Side::Team1]), (3, 7));
    assert!(battle.selection.homing.is_empty());
}

#[test]
fn two_clicks_change_places_before_the_first_move_and_activate_nobody() {
    let mut battle = battle(&[], Player::Rush);
    battle.act(|battle| battle.line_up(true));
    battle.settle();
    for at in [Square::new(1, 1), Square::new(1, 2)] {
        battle.act(|battle| battle.click(at)).unwrap();
        battle.settle();
    }
    assert_eq!(ann(&battle).at, Square::new(1, 2));
    assert_eq!(battle.screen.seat.view().progress.activation, None);
}

#[test]
fn only_those_with_something_to_bank_head_home() {
    let mut table = Table::new("E.......ab#z");
    table.edit('a', |figure| figure.counters = vec![5]);
    let (_, view) = at_table(table);
    assert_eq!(Homing::Bank.orders(&view), [Order::move_to(FigureId::new("a"), Square::new(2, 0))]);
}
