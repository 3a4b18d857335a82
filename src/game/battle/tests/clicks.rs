//! What one click does for a figure, beyond the square that it stands on.

use super::*;

fn intent_at(table: Table, x: i32, y: i32) -> Intent {
    let (battle, view) = at_table(table);
    Intent::of(&battle.selection, &view, Square::new(x, y)).unwrap()
}

#[test]
fn a_click_on_an_enemy_out_of_sight_steps_to_a_line_of_fire_if_that_leaves_a_shot() {
    let near = intent_at(Table::new(".a.....\n####.##\n####z##"), 4, 2);
    assert!(matches!(near.orders[..], [Order::Move { to: Square { x: 4, y: 0 }, .. }, Order::Shoot { .. }]));
    assert_eq!((near.ap, near.refusal), (6, None));
    let far = intent_at(Table::new("a......\n####.##\n####z##"), 4, 2);
    assert_eq!(far.refusal, Some(Refusal::NotInSight));
}

#[test]
fn a_flamer_steps_up_to_where_it_burns_no_friend() {
    let masked = intent_at(Table::new("a.....bz").with("a", "weapon = 'torch'"), 7, 0);
    assert_eq!(masked.refusal, Some(Refusal::OutOfRange));
    let clear = intent_at(Table::new("a......z").with("a", "weapon = 'torch'"), 7, 0);
    assert!(matches!(clear.orders[..], [Order::Move { to: Square { x: 2, y: 0 }, .. }, Order::Blast { .. }]));
}

#[test]
fn a_click_on_a_door_that_a_friend_stands_at_sends_nobody_round_the_ship() {
    let intent = intent_at(Table::new("..ab+..\n.#####.\n......."), 4, 0);
    assert_eq!((intent.refusal, intent.orders.len()), (Some(Refusal::Occupied), 0));
}

#[test]
fn a_counter_under_a_fallen_friend_is_taken_by_one_who_cannot_patch_it_up() {
    use crate::battle::tests::orders::shoot;

    let last_order = |map| {
        let mut table = Table::new(map);
        table.edit('b', |figure| figure.counters = vec![5]);
        table.roll(shoot('z', 'b'), &[10, 7]);
        intent_at(table, 4, 0).orders.pop()
    };
    assert!(matches!(last_order(".a..b.z"), Some(Order::PatchUp { .. })));
    assert!(matches!(last_order("a...b.z"), Some(Order::PickUp { .. })));
}
