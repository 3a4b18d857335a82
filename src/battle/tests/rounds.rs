//! The round: reserves, initiative, alternating squads and action points.

use super::*;
use crate::content::SquadId;

fn squad(name: &str) -> Order {
    Order::activate_squad(SquadId::new(name))
}

fn initiative(table: &mut Table, faces: &[i32]) -> Vec<Side> {
    each!(table.end_round(faces), Event::Initiative { order, .. } => order).concat()
}

#[test]
fn quality_gives_the_ap_unless_the_kind_has_its_own() {
    for (keys, ap) in [
        ("quality = 'green'", 5),
        ("quality = 'average'", 6),
        ("quality = 'veteran'", 6),
        ("quality = 'elite'", 7),
        ("quality = 'elite', kind = 'brute'", 4),
    ] {
        let mut table = Table::new("a").with("a", keys);
        table.activate('a');
        assert_eq!(table.figure('a').ap, ap, "{keys}");
    }
}

#[test]
fn the_highest_initiative_goes_first_and_ties_roll_again() {
    let mut table = Table::new("a#z");
    assert_eq!(initiative(&mut table, &[4, 3]), [Team1, Defender]);
    assert_eq!(initiative(&mut table, &[3, 4]), [Defender, Team1]);
    assert_eq!(table.battle().to_act(), Some(Defender));
    assert_eq!(initiative(&mut table, &[3, 3, 5, 5, 2, 1]), [Team1, Defender]);
}

#[test]
fn only_the_tied_sides_roll_again() {
    let mut table = Table::new("a#p#z$").rules("teams = 2");
    assert_eq!(initiative(&mut table, &[2, 2, 3, 5, 6]), [Defender, Team2, Team1]);
}

#[test]
fn a_leader_in_play_adds_one_to_initiative() {
    let mut table = Table::new("ab#z").with("a", "kind = 'chief'");
    assert_eq!(initiative(&mut table, &[3, 3]), [Team1, Defender]);
    assert_eq!(initiative(&mut table, &[3, 4, 1, 6]), [Defender, Team1]);
    table.edit('a', |leader| leader.presence = Presence::Fallen);
    assert_eq!(initiative(&mut table, &[3, 3, 1, 6]), [Defender, Team1]);
}

#[test]
fn a_level_may_give_the_initiative_of_the_first_round_only() {
    for side in [Team1, Defender] {
        let mut table = Table::new("a#z").rules(&format!("first = '{side}'"));
        assert_eq!(table.battle().to_act(), Some(side));
        assert_eq!(initiative(&mut table, &[1, 6]), [Defender, Team1]);
        assert_eq!(initiative(&mut table, &[6, 1]), [Team1, Defender]);
    }
}

#[test]
fn sides_take_turns_by_squad_until_none_is_left() {
    let mut table = Table::new("abc#z").rules("first = 'team1'").with("b", "squad = 'b'").with("c", "squad = 'c'");
    for (side, name) in [(Team1, "b"), (Defender, "defender"), (Team1, "team1"), (Team1, "c")] {
        assert_eq!(table.battle().round(), 1);
        assert_eq!(table.battle().to_act(), Some(side));
        table.apply(side, squad(name), &[]).unwrap();
        table.apply(side, Order::End, &[]).unwrap();
    }
    assert_eq!(table.battle().round(), 2);
}

#[test]
fn no_figure_activates_twice_in_a_round() {
    let mut table = Table::new("a#yz").rules("first = 'defender'").with("y", "squad = 'y'");
    for (side, name) in [(Defender, "y"), (Team1, "team1")] {
        table.apply(side, squad(name), &[]).unwrap();
        table.apply(side, Order::End, &[]).unwrap();
    }
    assert_eq!(table.apply(Defender, squad("y"), &[]), Err(Refusal::AlreadyActed));
    let events = table.apply(Defender, Order::activate_room(at(2, 0)), &[]).unwrap();
    assert_eq!(each!(events, Event::Activated { figures, .. } => figures), [[id('z')]]);
}

#[test]
fn orders_out_of_turn_are_refused() {
    let mut table = Table::new("ab.#z.").rules("first = 'team1'").with("b", "squad = 'b'");
    assert_eq!(table.apply(Defender, squad("defender"), &[]), Err(Refusal::NotYourTurn));
    assert_eq!(table.apply(Team1, go('a', 2, 0), &[]), Err(Refusal::NoActiveSquad));
    assert_eq!(table.apply(Team1, squad("defender"), &[]), Err(Refusal::UnknownSquad));
    assert_eq!(table.apply(Team1, Order::activate_room(at(0, 0)), &[]), Err(Refusal::RoomsAreForDefenders));
    table.apply(Team1, squad("team1"), &[]).unwrap();
    assert_eq!(table.apply(Team1, squad("b"), &[]), Err(Refusal::AlreadyActive));
    assert_eq!(table.apply(Team1, go('b', 2, 0), &[]), Err(Refusal::NotActive));
    assert_eq!(table.apply(Team1, go('z', 5, 0), &[]), Err(Refusal::NotActive));
}

#[test]
fn a_squad_interleaves_its_figures_and_never_ends_unasked() {
    let mut table = Table::new("a......\nb......");
    for order in [go('a', 3, 0), go('b', 6, 1), go('a', 6, 0)] {
        table.play(order);
    }
    assert_eq!(table.figure('a').ap, 0);
    assert_eq!(table.figure('b').ap, 0);
    assert_eq!(table.view(Team1).prompt, Some(Prompt::Act));
}

#[test]
fn a_reserve_enters_on_four_or_more_from_the_second_round() {
    let mut table = Table::new("ab.").with("b", "reserve = true");
    assert!(!table.is_up('b'));
    table.end_round(&[3]);
    assert!(!table.is_up('b'));
    table.end_round(&[4]);
    assert!(table.is_up('b'));
    assert_eq!(table.figure('b').at, at(1, 0));
}

#[test]
fn a_reserve_whose_square_is_taken_enters_beside_it() {
    let mut table = Table::new("ab").with("b", "reserve = true");
    table.play(go('a', 1, 0));
    table.end_round(&[6]);
    assert_eq!(table.figure('b').at, at(0, 0));
}

#[test]
fn nests_hatch_then_reserves_arrive_then_initiative_is_rolled() {
    let mut table = Table::new("ab#N.").with("b", "reserve = true");
    let events = table.end_round(&[1]);
    let [.., hatch, reserve, initiative] = &events[..] else { panic!("{events:?}") };
    assert!(matches!(
        (hatch, reserve, initiative),
        (Event::Hatched { .. }, Event::ReserveRoll { .. }, Event::Initiative { .. })
    ));
}
