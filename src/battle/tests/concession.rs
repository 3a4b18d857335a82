//! Giving up a race, and leaving one.

use super::*;

fn three_teams() -> Table {
    let mut table = Table::new("Ea$.p.E\n$.....q\n#######\nz......")
        .rules("teams = 3, first = 'team1'")
        .with("q", "side = 'team3'");
    table.activate('a');
    table
}

#[test]
fn a_team_that_concedes_drops_what_it_carries_and_the_others_play_on() {
    let mut table = three_teams();
    table.play(go('a', 2, 0));
    table.play(pick_up('a'));
    let events = table.apply(Team1, Order::Concede, &[]).unwrap();
    assert_eq!(count!(events, Event::CounterDropped { .. } | Event::Left { .. }), 2);
    assert!(table.result().is_none() && !table.is_up('a') && table.battle().to_act() != Some(Team1));
}

#[test]
fn a_race_can_be_conceded_only_at_ones_own_prompt() {
    assert_eq!(three_teams().apply(Team2, Order::Concede, &[]), Err(Refusal::NotYourTurn));
}

#[test]
fn the_defender_wins_once_every_team_has_conceded() {
    let mut table = three_teams();
    for (letter, side) in [('a', Team1), ('p', Team2), ('q', Side::Team3)] {
        assert_eq!(table.result(), None);
        table.activate(letter);
        table.apply(side, Order::Concede, &[]).unwrap();
    }
    assert_eq!(table.result(), Some((Some(Defender), Ending::Conceded)));
}

#[test]
fn the_teams_race_on_when_the_defender_concedes() {
    let mut table = three_teams().with("z", "blip = true");
    table.activate('z');
    table.apply(Defender, Order::Concede, &[]).unwrap();
    assert!(table.result().is_none() && !table.is_up('z'));
}

#[test]
fn conceding_turns_down_the_fate_on_offer() {
    let mut table = Table::new("Ea$.p.E\n......q")
        .rules("teams = 3, fate = true")
        .with("q", "side = 'team3'")
        .with("a", "fate_points = 3");
    table.roll(shoot('a', 'p'), &[1]);
    assert!(matches!(table.view(Team1).prompt, Some(Prompt::Question(_))));
    let events = table.apply(Team1, Order::Concede, &[]).unwrap();
    assert!(count!(events, Event::FateBurnt { .. }) == 0 && table.battle().to_act().is_some_and(|side| side != Team1));
}

#[test]
fn a_squad_that_leaves_still_gives_the_defender_its_activation_and_one_that_falls_does_not() {
    let limit = |table: &Table| {
        let view = table.view(Team1);
        defender_limit(view.rules, &view.progress, view.figures.iter().map(|figure| (figure.side, figure.squad)))
    };
    let mut table = Table::new("a.b.c.z")
        .over("a", "E")
        .rules("defence = 'blips'")
        .with("b", "squad = 'b'")
        .with("c", "squad = 'c'");
    table.play(leave('a'));
    assert_eq!(limit(&table), Some(3));
    table.roll(shoot('z', 'c'), &[6, 7]);
    assert_eq!(limit(&table), Some(2));
}
