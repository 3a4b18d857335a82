//! Burning Fate Points. `a` is the character.

use super::*;

fn table(map: &str, points: i32) -> Table {
    Table::new(map).rules("fate = true").with("a", &format!("fate_points = {points}"))
}

fn offered(table: &Table) -> Vec<Choice> {
    match &table.view(Team1).prompt {
        Some(Prompt::Question(question)) => question.options.clone(),
        _ => Vec::new(),
    }
}

fn fate_offer(table: &Table) -> FateOffer {
    let Some(Prompt::Question(question)) = &table.view(Team1).prompt else { panic!("nothing is asked") };
    question.fate_offer.unwrap()
}

#[track_caller]
fn burn(table: &mut Table, choice: Choice, faces: &[i32]) -> Vec<Event> {
    let option = offered(table).iter().position(|&other| other == choice).unwrap();
    table.apply(Team1, Order::Choose { option }, faces).unwrap()
}

fn points(table: &Table) -> i32 {
    table.figure('a').fate_points.unwrap()
}

#[test]
fn a_character_has_two_wounds_and_only_where_fate_is_played() {
    let figure = table("a..z", 3).figure('a');
    assert_eq!(figure.wounds, 2);
    assert_eq!(figure.fate_points, Some(3));
    let figure = table("a..z", 3).rules("fate = false").figure('a');
    assert_eq!(figure.wounds, 1);
    assert_eq!(figure.fate_points, None);
}

#[test]
fn a_bought_team_marks_three_characters_with_three_points_each() {
    let (battle, ..) =
        Battle::start(&Setup::new(level("scenario = 'cold', fate = true", "E.........E\n..........."), 1));
    let marked: Vec<_> = battle.view(Team1).own().filter_map(|figure| figure.fate_points).collect();
    assert_eq!(marked, [3, 3, 3]);
}

#[test]
fn a_failed_roll_is_rerolled_for_one_point_again_and_again_while_they_last() {
    let mut table = table("a..z", 2).with("a", "weapon = 'cannon'");
    table.roll(shoot('a', 'z'), &[1]);
    assert_eq!(offered(&table), [Choice::Accept, Choice::Reroll]);
    assert_eq!(fate_offer(&table), FateOffer { figure: id('a'), peril: Peril::MissedShot, deadly: false });
    burn(&mut table, Choice::Reroll, &[1]);
    assert_eq!(points(&table), 1);
    let events = burn(&mut table, Choice::Reroll, &[1]);
    assert_eq!(count!(events, Event::Shot { reroll: true, roll: ToHit { hit: false, .. }, .. }), 1);
    assert_eq!(points(&table), 0);
    assert_eq!(offered(&table), []);
    assert_eq!(table.figure('a').ap, 3);
    assert_eq!(table.figure('a').weapon.unwrap().uses, Some(1));
}

#[test]
fn accepting_a_roll_burns_nothing_and_a_success_is_never_offered() {
    let mut table = table("a..z.y", 3);
    table.roll(shoot('a', 'z'), &[1]);
    assert_eq!(count!(burn(&mut table, Choice::Accept, &[]), Event::FateBurnt { .. }), 0);
    table.roll(shoot('a', 'z'), &[6, 7]);
    assert_eq!(points(&table), 3);
    assert_eq!(offered(&table), []);
}

#[test]
fn a_failed_wound_roll_throw_nest_roll_tech_test_and_blow_at_a_door_can_be_rerolled() {
    let mut shot = table("a..z.y", 3);
    shot.roll(shoot('a', 'z'), &[6, 1]);
    assert_eq!(fate_offer(&shot).peril, Peril::FailedToWound);
    burn(&mut shot, Choice::Reroll, &[7]);
    assert!(!shot.is_up('z'));

    let mut thrown = table("a...N..z", 3).rules("scenario = 'infested'").with("a", "gear = ['bomb', 'bomb']");
    thrown.roll(blast('a', "bomb", 4, 0), &[1]);
    assert_eq!(count!(burn(&mut thrown, Choice::Reroll, &[6, 1]), Event::Scatter { .. }), 0);
    assert_eq!(fate_offer(&thrown).peril, Peril::FailedToBurnNest);
    assert_eq!(thrown.figure('a').gear.len(), 1);
    burn(&mut thrown, Choice::Reroll, &[9]);
    assert_eq!(thrown.result(), Some((Some(Team1), Ending::NestsDestroyed)));

    for (order, failure, success) in [(open('a', 1, 0), &[1, 1][..], &[6, 6][..]), (batter('a', 1, 0), &[1], &[8])] {
        let mut door = table("a+.z", 3).door(1, 0, DoorState::Sealed);
        door.roll(order, failure);
        burn(&mut door, Choice::Reroll, success);
        assert!(!door.door_state(1, 0).is_shut());
    }
}

#[test]
fn a_lost_melee_is_rerolled_against_the_same_roll() {
    let mut table = table("az.y", 3);
    table.roll(fight('z', 'a'), &[4, 4, 1, 1]);
    let events = burn(&mut table, Choice::Reroll, &[5, 4, 7]);
    assert_eq!(each!(events, Event::Fight { attack, defence, .. } => (attack.total, defence.total)), [(8, 9)]);
    assert!(!table.is_up('z'));
}

#[test]
fn a_rerolled_nerve_test_keeps_the_watch() {
    let mut table = table("a.......z", 3);
    table.play(watch('a', Reach::Short));
    table.roll(shoot('z', 'a'), &[10, 1, 1]);
    burn(&mut table, Choice::Reroll, &[6]);
    assert!(table.figure('a').watching && !table.figure('a').panicked);
}

#[test]
fn a_reserve_roll_can_be_rerolled() {
    let mut table = table("ab..z", 3).with("a", "reserve = true");
    table.end_round(&[3]);
    assert_eq!(fate_offer(&table).peril, Peril::FailedToArrive);
    burn(&mut table, Choice::Reroll, &[4]);
    assert!(table.is_up('a') && points(&table) == 2);
}

#[test]
fn a_shooting_hit_passes_to_a_friend_within_two_squares_for_one_point() {
    let mut table = table("cb.a..z", 3);
    table.roll(shoot('z', 'a'), &[6]);
    assert_eq!(offered(&table), [Choice::Accept, Choice::PassHit { to: id('b') }]);
    burn(&mut table, Choice::PassHit { to: id('b') }, &[7]);
    assert_eq!(points(&table), 2);
    assert_eq!(table.figure('a').wounds, 2);
    assert!(!table.is_up('b'));
}

#[test]
fn a_blast_cannot_be_passed_on() {
    let mut table = table("b.a...z", 3).with("z", "gear = ['bomb']");
    table.roll(blast('z', "bomb", 2, 0), &[6, 7, 6]);
    assert_eq!(offered(&table), []);
    assert_eq!(table.figure('a').wounds, 1);
}

#[test]
fn a_melee_wound_passes_to_a_friend_within_two_squares_for_two_points() {
    let wounded = |points| {
        let mut table = table("cb.az", points);
        table.roll(fight('z', 'a'), &[6, 6, 1, 1]);
        burn(&mut table, Choice::Accept, if points < 2 { &[7, 6] } else { &[7] });
        table
    };
    assert_eq!(offered(&wounded(1)), []);
    let mut table = wounded(2);
    assert_eq!(offered(&table), [Choice::Accept, Choice::PassWound { to: id('b') }]);
    burn(&mut table, Choice::PassWound { to: id('b') }, &[]);
    assert_eq!(points(&table), 0);
    assert_eq!(table.figure('a').wounds, 2);
    assert!(!table.is_up('b'));
}

#[test]
fn an_instant_death_is_cancelled_for_two_points_and_one_wound_once_a_battle() {
    let mut table = table("a..z....b", 5);
    table.roll(shoot('z', 'a'), &[6, 13]);
    assert_eq!(offered(&table), [Choice::CheatDeath, Choice::Accept]);
    assert_eq!(fate_offer(&table), FateOffer { figure: id('a'), peril: Peril::InstantDeath, deadly: true });
    burn(&mut table, Choice::CheatDeath, &[6]);
    assert_eq!(points(&table), 3);
    assert_eq!(table.figure('a').wounds, 1);
    assert!(table.is_up('a'));
    table.roll(shoot('z', 'a'), &[6, 13]);
    assert!(!table.is_up('a'));
}

#[test]
fn neither_one_point_nor_a_last_ordinary_wound_cheats_death() {
    let mut poor = table("a..z....b", 1);
    poor.roll(shoot('z', 'a'), &[6, 13]);
    let mut worn = table("a..z....b", 3);
    worn.edit('a', |figure| figure.wounds = 1);
    worn.roll(shoot('z', 'a'), &[6, 12]);
    assert!(!poor.is_up('a') && !worn.is_up('a'));
}

#[test]
fn vacuum_is_an_instant_death_that_can_be_cancelled() {
    let mut table = table("a..z", 2).rules("atmosphere = 'vacuum'").with("z", "kind = 'robot'");
    table.end_round(&[]);
    burn(&mut table, Choice::CheatDeath, &[]);
    assert!(table.is_up('a') && table.battle().round() == 2);
}

#[test]
fn a_life_is_at_stake_only_where_no_later_burn_could_save_it() {
    let is_deadly = |points, wounds| {
        let mut table = table("ba..z", points);
        table.edit('a', |figure| figure.wounds = wounds);
        table.roll(shoot('z', 'a'), &[6]);
        fate_offer(&table).deadly
    };
    assert_eq!([is_deadly(3, 2), is_deadly(1, 2), is_deadly(3, 1)], [false, true, true]);
}

#[test]
fn a_character_may_cancel_an_instant_death_that_was_passed_to_it() {
    let mut table = table("baz", 3).with("b", "fate_points = 2");
    table.roll(fight('z', 'a'), &[6, 6, 1, 1]);
    burn(&mut table, Choice::Accept, &[13]);
    burn(&mut table, Choice::PassWound { to: id('b') }, &[]);
    assert_eq!(offered(&table), [Choice::CheatDeath, Choice::Accept]);
    burn(&mut table, Choice::CheatDeath, &[6]);
    assert_eq!(['a', 'b'].map(|letter| table.figure(letter).wounds), [2, 1]);
}

#[test]
fn a_failed_roll_for_breathing_gear_can_be_rerolled() {
    let mut table = table("a..z", 1).rules("atmosphere = 'alien'");
    table.roll(shoot('z', 'a'), &[6, 6, 3]);
    assert_eq!(fate_offer(&table), FateOffer { figure: id('a'), peril: Peril::FailedBreathingGear, deadly: true });
    burn(&mut table, Choice::Reroll, &[4, 6]);
    assert!(table.is_up('a'));
}
