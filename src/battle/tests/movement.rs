//! Steps, keeping down, and who fits where.

use super::*;

#[test]
fn a_step_costs_one_ap() {
    let mut table = Table::new("a........");
    assert_eq!(table.check(go('a', 7, 0)), Err(Refusal::NotEnoughAp { needed: 7, left: 6 }));
    assert_eq!(count!(table.play(go('a', 4, 0)), Event::Moved { .. }), 4);
    assert_eq!(table.figure('a').at, at(4, 0));
    assert_eq!(table.figure('a').ap, 2);
}

#[test]
fn moves_are_orthogonal() {
    let mut table = Table::new("a.\n..");
    assert_eq!(table.check(go('a', 1, 1)), Ok(2));
    let diagonal = Order::Move { figure: id('a'), to: at(1, 1), path: Some(vec![at(1, 1)]) };
    assert_eq!(table.check(diagonal), Err(Refusal::BadPath));
    assert_eq!(Table::new("a#\n#.").check(go('a', 1, 1)), Err(Refusal::NoPath));
}

#[test]
fn a_given_path_is_followed_square_by_square() {
    let path = vec![at(0, 1), at(1, 1), at(2, 1), at(2, 0)];
    let order = Order::Move { figure: id('a'), to: at(2, 0), path: Some(path.clone()) };
    assert_eq!(each!(Table::new("a..\n...").play(order), Event::Moved { to, .. } => to), path);
}

#[test]
fn nobody_stands_on_a_wall_a_crate_a_nest_or_a_shut_door() {
    for map in ["a#", "ax", "aN", "a+", "a"] {
        assert_eq!(Table::new(map).check(go('a', 1, 0)), Err(Refusal::Blocked), "{map}");
    }
}

#[test]
fn a_figure_passes_through_a_friend_but_never_stops_on_one() {
    let mut table = Table::new("ab.");
    assert_eq!(table.check(go('a', 1, 0)), Err(Refusal::Occupied));
    table.play(go('a', 2, 0));
    assert_eq!(table.figure('a').at, at(2, 0));
    assert_eq!(table.figure('b').at, at(1, 0));
}

#[test]
fn nobody_passes_through_an_enemy() {
    assert_eq!(Table::new("az.").check(go('a', 2, 0)), Err(Refusal::NoPath));
    assert_eq!(Table::new("ap.").rules("teams = 2").check(go('a', 2, 0)), Err(Refusal::NoPath));
}

#[test]
fn it_takes_two_figures_to_bar_a_corridor() {
    assert_eq!(Table::new("az.\n...").check(go('a', 2, 0)), Ok(4));
    assert_eq!(Table::new("az.\n.y.").check(go('a', 2, 0)), Err(Refusal::NoPath));
}

#[test]
fn a_tunnel_is_single_file_with_no_passing() {
    assert_eq!(Table::new("a~b~.").over("b", "~").check(go('a', 4, 0)), Err(Refusal::NoPath));
    assert_eq!(Table::new("a~~~.").check(go('a', 4, 0)), Ok(4));
}

#[test]
fn a_large_figure_does_not_fit_a_tunnel() {
    let mut table = Table::new("z~.#a").with("z", "kind = 'brute'");
    assert_eq!(table.check(go('z', 1, 0)), Err(Refusal::TooLarge));
    assert_eq!(table.check(go('z', 2, 0)), Err(Refusal::NoPath));
}

#[test]
fn keeping_down_and_standing_cost_one_ap_and_a_step_while_down_two() {
    let mut table = Table::new("a...");
    assert_eq!(table.check(stand('a')), Err(Refusal::AlreadyStanding));
    table.play(keep_down('a'));
    assert_eq!(table.figure('a').ap, 5);
    assert_eq!(table.check(keep_down('a')), Err(Refusal::AlreadyDown));
    table.play(go('a', 2, 0));
    assert_eq!(table.figure('a').ap, 1);
    table.play(stand('a'));
    assert_eq!(table.figure('a').ap, 0);
    assert!(!table.figure('a').down);
}
