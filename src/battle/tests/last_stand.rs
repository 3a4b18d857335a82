//! The last stand: its set-up, its fifteen rounds, and the rescue.

use super::forces::{recruit, team};
use super::*;
use crate::battle::Choice;

/// A room with five doors, in a ring of corridor with two entries, and a closet.
const KEEP: &str = "E.............E
                    ...............
                    ...#+#+#+##....
                    ...+......#....
                    ...#......+....
                    ...########.#+#
                    ............#.#";

fn begin(keys: &str, techs: usize) -> Battle {
    let mut setup = Setup::new(level(&format!("scenario = 'last_stand', {keys}"), KEEP), 0);
    setup.rosters.insert(Team1, [team(2), vec![recruit("fitter"); techs]].concat());
    table::start(&setup)
}

fn question(battle: &Battle) -> Option<Question> {
    match battle.view(battle.to_act()?).prompt.clone()? {
        Prompt::Question(question) => Some(question),
        _ => None,
    }
}

/// Gives the default answer to every question, and lists them.
fn set_up(battle: &mut Battle) -> Vec<(Side, Topic)> {
    let mut asked = Vec::new();
    while let Some(Question { side, topic, .. }) = question(battle) {
        battle.apply(side, &Order::Choose { option: 0 }).unwrap();
        asked.push((side, topic));
    }
    asked
}

fn holding_out(map: &str, keys: &str) -> Table {
    Table::new(map).rules("scenario = 'last_stand'").rules(keys)
}

#[test]
fn the_team_chooses_and_welds_then_the_defender_places_nests_and_goes_first() {
    let mut battle = begin("team_points = 250", 1);
    let room = (Team1, Topic::ChooseRoom);
    let weld = (Team1, Topic::WeldDoor);
    let nest = (Defender, Topic::PlaceNest);
    assert_eq!(set_up(&mut battle), [room, weld, weld, nest]);
    assert_eq!(battle.round(), 1);
    assert_eq!(battle.to_act(), Some(Defender));
    assert_eq!(battle.level().first, Some(Defender));
}

#[test]
fn the_team_sets_up_in_any_room_without_an_entry_that_it_fits_in() {
    let options = question(&begin("", 0)).unwrap().options;
    assert_eq!(options.len(), 1, "the closet holds only one");
    for (option, choice) in options.iter().enumerate() {
        let mut battle = begin("", 0);
        assert_eq!(battle.apply(Team1, &Order::End), Err(Refusal::QuestionPending));
        assert_eq!(battle.apply(Team1, &Order::Choose { option: 2 }), Err(Refusal::NoSuchOption));
        battle.apply(Team1, &Order::Choose { option }).unwrap();
        let view = battle.view(Team1);
        assert_eq!(view.own().count(), 2);
        assert!(matches!(*choice, Choice::Hold { at } if view.figure_at(at).is_some()));
    }
}

#[test]
fn two_of_the_rooms_own_doors_may_be_welded_for_each_tech() {
    for (techs, welds) in [(0, 0), (1, 2), (2, 4), (3, 5)] {
        let mut battle = begin("", techs);
        set_up(&mut battle);
        assert_eq!(battle.view(Team1).doors.iter().filter(|door| door.state == DoorState::Welded).count(), welds);
    }
}

#[test]
fn the_team_may_leave_its_doors_unwelded() {
    let mut battle = begin("", 1);
    battle.apply(Team1, &Order::Choose { option: 0 }).unwrap();
    let option = question(&battle).unwrap().options.iter().position(|&choice| choice == Choice::Done).unwrap();
    battle.apply(Team1, &Order::Choose { option }).unwrap();
    assert_eq!(question(&battle).unwrap().topic, Topic::PlaceNest);
}

#[test]
fn a_nest_goes_beside_an_entry_for_every_two_hundred_and_fifty_points_or_part() {
    for (points, nests) in [(250, 1), (251, 2), (500, 2), (501, 3)] {
        let mut battle = begin(&format!("team_points = {points}"), 0);
        set_up(&mut battle);
        let view = battle.view(Team1);
        assert_eq!(view.nests.len(), nests, "{points}");
        assert!(view.nests.iter().all(|nest| [at(0, 0), at(14, 0)].iter().any(|entry| entry.distance(nest.at) <= 3)));
    }
}

#[test]
fn a_burnt_nest_returns_three_rounds_later() {
    let mut table = holding_out("a..N", "").with("a", "weapon = 'torch'");
    table.roll(blast('a', "torch", 3, 0), &[9]);
    for (round, nests) in [(3, 0), (4, 1)] {
        table.skip_to_round(round);
        assert_eq!(table.view(Team1).nests.len(), nests);
    }
}

#[test]
fn nobody_leaves_before_rescue_comes() {
    assert_eq!(holding_out("a", "").over("a", "E").check(leave('a')), Err(Refusal::NoWayOut));
}

#[test]
fn anyone_surviving_fifteen_rounds_wins() {
    let mut table = holding_out("ba..z", "");
    table.roll(shoot('z', 'a'), &[6, 7]);
    table.skip_to_round(15);
    assert_eq!(table.result(), None);
    table.end_round(&[]);
    assert_eq!(table.result(), Some((Some(Team1), Ending::Survived)));
}

/// Round 11, with the first team of three beside the only entry.
fn rescued() -> Table {
    let mut table = holding_out("Eabc..z.........", "rescue = true, team_points = 50").over("abc", "E");
    table.skip_to_round(11);
    table
}

#[test]
fn after_ten_rounds_a_team_of_the_same_points_arrives_at_an_entry_without_a_nest() {
    let mut table = holding_out("EN.a..........................E", "rescue = true");
    table.skip_to_round(10);
    assert_eq!(table.view(Team1).own().count(), 1);
    table.end_round(&[]);
    let view = table.view(Team1);
    let level = table.battle().level();
    let price: i32 = hire(level).iter().map(|recruit| level.catalogue.price(recruit)).sum();
    assert_eq!(view.own().filter(|figure| figure.rescuer).map(|figure| figure.points).sum::<i32>(), price);
    assert_eq!(view.entry(Team1), [at(30, 0)]);
    assert!(view.figure_at(at(30, 0)).is_some());
}

#[test]
fn the_rescue_comes_by_a_random_entry() {
    let entry = |seed| {
        let mut table = holding_out("E....a....E", "rescue = true");
        table.arrange(|state| {
            state.dice = Roller::new(seed);
            state.progress.round = 10;
        });
        each!(table.end_round(&[]), Event::Rescue { entry, .. } => entry)[0]
    };
    assert_eq!((0..20).map(entry).collect::<std::collections::BTreeSet<_>>(), [0, 1].into());
}

#[test]
fn half_the_first_team_rounded_up_must_escape() {
    let mut table = rescued();
    table.play(leave('a'));
    assert_eq!(table.result(), None);
    table.play(leave('b'));
    assert_eq!(table.result(), Some((Some(Team1), Ending::Escaped)));
}

#[test]
fn a_rescuer_that_leaves_is_not_one_rescued() {
    let mut table = rescued();
    table.edit('b', |figure| figure.profile.rescuer = true);
    table.play(leave('b'));
    table.play(leave('a'));
    assert_eq!(table.result(), None);
}

#[test]
fn a_rescue_is_lost_once_too_few_are_left_to_escape() {
    let mut table = rescued();
    table.roll(shoot('z', 'c'), &[6, 20]);
    assert_eq!(table.result(), None);
    table.roll(shoot('z', 'b'), &[6, 20]);
    assert_eq!(table.result(), Some((Some(Defender), Ending::Decided)));
}

#[test]
fn merely_surviving_does_not_win_a_rescue() {
    let mut table = rescued();
    table.skip_to_round(30);
    table.end_round(&[]);
    assert_eq!(table.result(), Some((Some(Defender), Ending::RoundLimit)));
}
