//! The AI plays a level's script from what its view shows.

use super::*;
use crate::battle::Ending;

/// Both sides are played to the end.
fn played(table: Table, team: Mind) -> Battle {
    let mut battle = Battle::restore(&table.battle().snapshot());
    let mut so_far = OrdersSoFar::default();
    while let Some(side) = battle.to_act() {
        let mind = if side.is_team() { team } else { NORMAL };
        let decision = mind.decide(&battle.view(side), &so_far, 0);
        so_far.follow(&decision);
        battle.step(side, &decision.order).unwrap();
    }
    battle
}

#[test]
fn a_team_works_the_console_of_a_locked_vault_and_runs_from_the_countdown_that_it_starts() {
    for team in [NORMAL, Mind::Skilled(Skill::Hard), Mind::Expert] {
        let table = Table::new("E.ab...+...\nE.....##...").door(7, 0, crate::content::DoorState::Locked).rules(
            "objective = [{ id = 'vault', kind = 'reach', at = [10, 1] }, { id = 'out', kind = 'escape', hidden = true }],
            event = [{ use = [6, 1], door = { at = [7, 0], state = 'open' } }, { id = 'in', after = 'vault', reveal = 'out' },
            { after = 'in', delay = 4, countdown = 'Charges', end = 'defender' }]",
        );
        let battle = played(table, team);
        assert_eq!(battle.outcome().map(|outcome| outcome.ending), Some(Ending::ObjectivesMet), "{team:?}");
        assert!(battle.view(Side::Team1).progress.consoles[0].used);
    }
}

#[test]
fn a_team_goes_to_the_room_that_it_must_hold_and_stays_there() {
    let table = Table::new("ab..+...\n....#...").rules("objective = { kind = 'hold', at = [7, 0], rounds = 3 }");
    let battle = played(table, NORMAL);
    let outcome = battle.outcome().unwrap();
    assert_eq!(outcome.winner, Some(Side::Team1));
    assert_eq!(outcome.ending, Ending::ObjectivesMet);
    assert!(battle.round() <= 5);
}

#[test]
fn a_ward_keeps_with_its_escort_and_is_the_defenders_first_target() {
    let guarded = |map| {
        Table::new(map).rules("objective = [{ kind = 'protect', figure = 'b' }, { kind = 'reach', at = [15, 0] }]")
    };
    let battle = played(guarded("ab..............\n................"), NORMAL);
    let place = |letter| battle.view(Side::Team1).figure(crate::battle::tests::orders::id(letter)).unwrap().at.x;
    assert!(place('a') == 15 && (6..15).contains(&place('b')), "{} {}", place('a'), place('b'));

    let orders = activation(&mut guarded("a...t...b.......").with("ab", "kind = 'ox'"), 't', Skill::Normal);
    let target = orders
        .iter()
        .find_map(|order| if let Order::Shoot { target, .. } = order { Some(target.as_str()) } else { None });
    assert_eq!(target, Some("b"));
}
