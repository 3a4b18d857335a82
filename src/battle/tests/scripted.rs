//! Consoles, chained, delayed and repeating events, their effects, and the objectives that hang on them.

use super::orders::{at, batter, go, id, open, shoot};
use super::table::Table;
use crate::battle::{Battle, Ending, Event, Order, Refusal};
use crate::content::DoorState;
use crate::content::Side::{self, Defender, Team1, Team2};

fn work(figure: char, x: i32, y: i32) -> Order {
    Order::Use { figure: id(figure), at: at(x, y) }
}

fn said(events: Vec<Event>) -> String {
    events.into_iter().filter_map(|event| if let Event::Message { text } = event { Some(text) } else { None }).collect()
}

/// What is said at the start of each of the next rounds.
fn said_over<const ROUNDS: usize>(table: &mut Table) -> [String; ROUNDS] {
    [(); ROUNDS].map(|()| said(table.end_round(&[])))
}

fn json(table: &Table, side: Side) -> serde_json::Value {
    serde_json::to_value(&*table.view(side)).unwrap()
}

#[test]
fn a_console_is_used_once_from_beside_it_by_a_salvager_and_unlocks_what_no_hand_can() {
    let event = "event = { use = [0, 0], name = 'Vault', door = { at = [4, 0], state = 'open' } }";
    let mut table = Table::new("#a.b+.\nt.####").door(4, 0, DoorState::Locked).rules(event);
    let refusals = [open('b', 4, 0), work('b', 0, 0), work('a', 2, 0), work('t', 0, 0)]
        .map(|order| table.check(order).unwrap_err());
    assert_eq!(refusals, [Refusal::DoorLocked, Refusal::NotAdjacent, Refusal::NoConsole, Refusal::NotASalvager]);

    assert_eq!(table.check(work('a', 0, 0)), Ok(2));
    assert!(table.view(Team1).legal_orders().contains(&work('a', 0, 0)));
    table.play(work('a', 0, 0));
    assert_eq!(table.door_state(4, 0), DoorState::Open);
    assert_eq!(table.check(work('a', 0, 0)), Err(Refusal::ConsoleUsed));
    assert_eq!(
        json(&table, Defender)["consoles"],
        serde_json::json!([{ "at": [0, 0], "name": "Vault", "used": true }])
    );
}

#[test]
fn a_hard_console_takes_a_tech_test_and_a_locked_door_four_hits() {
    let mut table = Table::new("#a+.")
        .door(2, 0, DoorState::Locked)
        .rules("event = { use = [0, 0], difficulty = 9, message = 'in' }");
    assert_eq!([[4, 4], [4, 5]].map(|dice| said(table.roll(work('a', 0, 0), &dice))), ["", "in"]);
    for state in [DoorState::Locked, DoorState::Locked, DoorState::Locked, DoorState::Broken] {
        table.end_round(&[]);
        table.roll(batter('a', 2, 0), &[20]);
        assert_eq!(table.door_state(2, 0), state);
    }
}

#[test]
fn an_event_waits_for_all_that_it_comes_after_be_they_events_falls_or_objectives() {
    let rules = "objective = [{ id = 'there', kind = 'reach', at = [1, 0] }, { kind = 'reach', at = [0, 1] }], event = [
        { after = ['there', 'dead'], message = 'both' }, { id = 'dead', falls = 't', message = 'fell,' }, { after = 'there', message = 'one' }]";
    let mut table = Table::new("a..t#z\n..####").rules(rules);
    assert_eq!(said(table.play(go('a', 1, 0))), "one");
    assert_eq!(said(table.roll(shoot('a', 't'), &[6, 20])), "fell,both");
}

#[test]
fn a_delay_counts_down_in_the_open_only_if_it_is_named() {
    let rules = "event = [{ use = [0, 0], delay = 2, countdown = 'Reactor', message = 'boom' }, { use = [0, 0], delay = 1, message = 'hiss' }]";
    let mut table = Table::new("#a.").rules(rules);
    table.play(work('a', 0, 0));
    let shown = |table: &Table| json(table, Defender)["countdowns"].to_string();
    assert_eq!(shown(&table), r#"[{"name":"Reactor","rounds":2}]"#);
    for (words, countdowns) in [("hiss", r#"[{"name":"Reactor","rounds":1}]"#), ("boom", "[]"), ("", "[]")] {
        assert_eq!(said(table.end_round(&[])), words);
        assert_eq!(shown(&table), countdowns);
    }
}

#[test]
fn unless_stops_an_event_its_countdown_and_its_repeats() {
    let rules = "event = [{ id = 'off', use = [0, 0] }, { round = 2, repeat = 2, unless = 'off', message = 'again' },
        { round = 1, delay = 5, countdown = 'Bomb', unless = 'off', message = 'boom' }, { round = 7, unless = 'off', message = 'late' }]";
    let mut table = Table::new("#a.").rules(rules);
    assert_eq!(said_over(&mut table), ["again", "", "again"]);
    assert!(
        table.play(work('a', 0, 0)).iter().any(|event| matches!(event, Event::CountdownOver { stopped: true, .. }))
    );
    assert!(table.view(Team1).progress.countdowns.is_empty());
    assert_eq!(said_over(&mut table), ["", "", "", ""]);
}

#[test]
fn a_repeating_event_brings_new_figures_each_time_and_keeps_the_ship_from_being_clear() {
    let mut table = Table::new("a.t#....")
        .rules("event = { round = 2, repeat = 1, figure = { side = 'defender', kind = 'hand', at = [6, 0] } }");
    table.roll(shoot('a', 't'), &[6, 20]);
    said_over::<3>(&mut table);
    let squads: std::collections::BTreeSet<_> = table.view(Defender).own().map(|figure| figure.squad).collect();
    assert_eq!(squads.len(), 3);
    assert_eq!(table.result(), None);
}

#[test]
fn an_event_can_blast_hole_the_hull_and_place_a_nest_and_a_counter() {
    let effects = "blast = { at = [5, 0], weapon = 'bomb' }, breach = [5, 0], nest = [[1, 0]], counter = { at = [2, 0], value = 7 }";
    let mut table = Table::new("#a.+.t.#z").rules(&format!("event = {{ use = [0, 0], {effects} }}"));
    let events = table.roll(work('a', 0, 0), &[20]);
    let view = table.view(Team1);
    assert!(events.iter().any(|event| matches!(*event, Event::Fell { figure, by: None, .. } if figure == id('t'))));
    assert_eq!(view.hazards.airless_from(&view.level, at(4, 0)), Some(2));
    assert_eq!(view.nests[0].at, at(2, 0), "the nest gives way to whoever stands there");
    assert_eq!(view.counters[0].value, Some(7), "the nest gives way to whoever stands there");
}

#[test]
fn an_event_ends_the_battle_as_it_says_even_for_a_team_that_could_not_have_won() {
    for (end, winner) in [("team1", Some(Team1)), ("defender", Some(Defender)), ("draw", None)] {
        let mut table = Table::new("#a.").rules(&format!("event = {{ use = [0, 0], end = '{end}' }}"));
        table.play(work('a', 0, 0));
        assert_eq!(table.result(), Some((winner, Ending::Scripted)));
    }
    let mut table = Table::new("a..N").rules("scenario = 'infested', event = { round = 3, end = 'team1' }");
    table.play(go('a', 1, 0));
    said_over::<2>(&mut table);
    assert_eq!(table.result(), Some((Some(Team1), Ending::Scripted)), "it had nothing to burn the nest with");
}

#[test]
fn a_hidden_objective_is_a_secret_until_it_is_revealed_and_victory_then_waits_for_it() {
    let rules = "event = { after = 'first', reveal = 'twist' }, objective = [
        { id = 'twist', hidden = true, kind = 'reach', at = [3, 0], name = 'the vault' }, { id = 'first', kind = 'reach', at = [1, 0] }]";
    let mut table = Table::new("a....").rules(rules);
    let plain = Table::new("a....").rules("objective = { id = 'first', kind = 'reach', at = [1, 0] }");
    assert_eq!([Team1, Defender].map(|side| json(&table, side)), [Team1, Defender].map(|side| json(&plain, side)));

    table.play(go('a', 1, 0));
    assert!(json(&table, Defender).to_string().contains("the vault") && table.result().is_none());
    assert_eq!(Battle::restore(&table.battle().snapshot()).view(Team1), table.view(Team1));
    table.play(go('a', 3, 0));
    assert_eq!(table.result(), Some((Some(Team1), Ending::ObjectivesMet)));
}

#[test]
fn a_ward_must_live_but_is_no_task_and_an_optional_objective_only_scores() {
    let guarded = |optional| {
        let objective = format!("objective = {{ kind = 'protect', figure = 'b', optional = {optional}, points = 9 }}");
        Table::new("ab.t").rules(&objective)
    };
    for (optional, result) in [(false, Some((Some(Defender), Ending::ObjectiveFailed))), (true, None)] {
        let mut table = guarded(optional);
        table.roll(shoot('t', 'b'), &[6, 20]);
        assert_eq!(table.result(), result);
    }
    let mut table = guarded(true);
    table.roll(shoot('b', 't'), &[6, 20]);
    assert_eq!(table.result(), Some((Some(Team1), Ending::ShipCleared)));
    assert_eq!(table.view(Team1).progress.score[&Team1], 9);
}

#[test]
fn a_room_is_held_for_rounds_running_and_leaving_it_starts_the_count_again() {
    let mut table =
        Table::new(".+a.").door(1, 0, DoorState::Open).rules("objective = { kind = 'hold', at = [3, 0], rounds = 2 }");
    for x in [0, 2] {
        table.end_round(&[]);
        table.play(go('a', x, 0));
        assert_eq!(table.result(), None);
    }
    table.end_round(&[]);
    assert_eq!(table.result(), None);
    table.end_round(&[]);
    assert_eq!(table.result(), Some((Some(Team1), Ending::ObjectivesMet)));
}

#[test]
fn a_trigger_objective_scores_for_whoever_set_its_chain_off_and_is_lost_with_its_event() {
    let rules = "objective = { kind = 'trigger', event = 'sent' }, event = [{ id = 'on', use = [2, 0] }, { id = 'jam', use = [0, 0] },
        { id = 'sent', after = 'on', delay = 1, unless = 'jam' }]";
    let mut race = Table::new("#a#p").rules(rules).rules("teams = 2");
    race.play(work('p', 2, 0));
    race.end_round(&[]);
    assert_eq!(race.result(), Some((Some(Team2), Ending::ObjectivesMet)));
    assert_eq!(race.view(Team1).progress.score[&Team2], 30);

    let mut alone = Table::new("#a#.").rules(rules);
    alone.play(work('a', 0, 0));
    assert_eq!(alone.result(), Some((Some(Defender), Ending::Decided)));
}
