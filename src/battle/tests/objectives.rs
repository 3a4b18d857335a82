//! A level's own objectives, alone, with the scenario's, and in a race.

use super::*;

const WON: Option<(Option<Side>, Ending)> = Some((Some(Team1), Ending::ObjectivesMet));
/// Hits, and kills.
const KILL: [i32; 2] = [6, 20];

fn with_objectives(map: &str, objectives: &str) -> Table {
    Table::new(map).rules(&format!("objective = [{objectives}]"))
}

#[test]
fn only_the_named_figure_counts_as_a_kill() {
    let mut table = with_objectives("t.a.u.#v", "{ kind = 'kill', figure = 'u' }");
    table.roll(shoot('a', 't'), &KILL);
    assert_eq!(table.result(), None);
    table.roll(shoot('a', 'u'), &KILL);
    assert_eq!(table.result(), WON);
}

#[test]
fn objectives_replace_the_scenarios_victory_unless_they_list_it() {
    let reach = "{ kind = 'reach', at = [1, 0] }";
    let mut table = with_objectives("a..t", reach);
    table.roll(shoot('a', 't'), &KILL);
    assert_eq!(table.result(), None);
    table.play(go('a', 1, 0));
    assert_eq!(table.result(), WON);

    let mut table = with_objectives("a..t", &format!("{reach}, {{ kind = 'scenario' }}"));
    table.play(go('a', 1, 0));
    assert_eq!(table.result(), None);
    table.roll(shoot('a', 't'), &KILL);
    assert_eq!(table.result(), WON);
}

#[test]
fn a_defender_reaches_nothing_and_picks_nothing_up() {
    let mut table = with_objectives("a#t.", "{ kind = 'reach', at = [3, 0] }, { kind = 'retrieve', at = [3, 0] }");
    table.play(go('t', 3, 0));
    assert_eq!(table.check(pick_up('t')), Err(Refusal::NothingHere));
    assert_eq!(table.view(Team1).open_objectives().count(), 2);
}

#[test]
fn a_thing_is_carried_dropped_by_the_fallen_and_retrieved_when_banked() {
    let mut table = with_objectives("Eba..t", "{ kind = 'retrieve', at = [3, 0] }");
    table.play(go('a', 3, 0));
    assert_eq!(table.check(pick_up('a')), Ok(1));
    table.play(pick_up('a'));
    assert_eq!(table.check(bank('a')), Err(Refusal::NotAtEntry));
    table.roll(shoot('t', 'a'), &KILL);
    assert_eq!(table.view(Team1).thing_at(at(3, 0)), Some(0));
    for order in [go('b', 3, 0), pick_up('b'), go('b', 0, 0)] {
        table.play(order);
    }
    assert_eq!(table.result(), None);
    table.activate('b');
    table.play(bank('b'));
    assert_eq!(table.result(), WON);
}

#[test]
fn an_escape_comes_last_by_its_own_entry_and_needs_its_number() {
    let escape = "{ kind = 'escape', at = [4, 0], survivors = 2 }, { kind = 'reach', at = [2, 0] }";
    let mut table = with_objectives("ab..E", escape).over("a", "E");
    assert_eq!(table.check(leave('a')), Err(Refusal::WorkLeft));
    table.play(go('b', 4, 0));
    assert_eq!(table.check(leave('a')), Err(Refusal::NotAtExit));
    table.play(leave('b'));
    assert_eq!(table.result(), None);
    table.play(go('a', 4, 0));
    table.play(leave('a'));
    assert_eq!(table.result(), WON);
}

#[test]
fn a_team_loses_once_too_few_are_left_to_escape() {
    let mut table = with_objectives("Eba.t", "{ kind = 'escape', survivors = 2 }");
    table.roll(shoot('t', 'a'), &KILL);
    assert_eq!(table.result(), Some((Some(Defender), Ending::Decided)));
}

#[test]
fn in_a_race_each_objective_scores_for_the_first_team_to_meet_it() {
    let places = "{ kind = 'reach', at = [1, 0], points = 10 }, { kind = 'reach', at = [3, 0], points = 25 }";
    let mut table = with_objectives("a...p", places).rules("teams = 2");
    table.play(go('a', 1, 0));
    assert_eq!(table.view(Team1).progress.score[&Team1], 10);
    assert_eq!(table.result(), None);
    table.play(go('p', 3, 0));
    assert_eq!(table.result(), Some((Some(Team2), Ending::ObjectivesMet)));
}

#[test]
fn a_given_entry_is_the_teams_own_and_nobody_is_sent_in_by_the_way_out() {
    let entries = |keys: &str| {
        let level = level(&format!("scenario = 'robot', team_points = 30, {keys}"), "E..+..E..+..E");
        (0..12)
            .map(|seed| table::start(&Setup::new(level.clone(), seed)).view(Team1).entry(Team1)[0].x)
            .collect::<Vec<_>>()
    };
    assert_eq!(entries("entry = { at = [6, 0], side = 'team1' }"), [6; 12]);
    let spared = entries("objective = { kind = 'escape', at = [6, 0] }");
    assert!(spared.contains(&0) && spared.contains(&12) && !spared.contains(&6), "{spared:?}");
}

#[test]
fn a_set_counter_lies_face_up_among_the_others() {
    let level = level(
        "scenario = 'robot', team_points = 30, counters = 3, counter = { at = [5, 0], value = 75 }",
        "E..+......",
    );
    let view = table::start(&Setup::new(level, 0)).view(Team1);
    let known: Vec<_> = view.counters.iter().filter_map(|counter| Some((counter.at, counter.value?))).collect();
    assert_eq!(view.counters.len(), 3);
    assert_eq!(known, [(at(5, 0), 75)]);
}

#[test]
fn a_room_in_vacuum_starts_sealed_and_kills_in_the_first_round() {
    let mut table = Table::new("a.+bc").rules("vacuum = { at = [4, 0] }").with("c", "suit = 1");
    assert_eq!(table.door_state(2, 0), DoorState::Sealed);
    table.end_round(&[]);
    assert_eq!(['a', 'b', 'c'].map(|figure| table.is_up(figure)), [true, false, true]);
}
