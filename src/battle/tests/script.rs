//! A level's events.

use super::*;

const LURKER: &str = "figure = { id = 'z', side = 'defender', kind = 'hand', at = [5, 0], blip = true }";

#[test]
fn an_event_happens_at_the_start_of_its_round_and_only_once() {
    let mut table =
        Table::new("a.+...").rules("event = { round = 3, message = 'Now', door = { at = [2, 0], state = 'open' } }");
    let messages = [(); 3].map(|()| each!(table.end_round(&[]), Event::Message { text } => text));
    assert_eq!(messages, [vec![], vec!["Now".to_owned()], vec![]]);
    assert_eq!(table.door_state(2, 0), DoorState::Open);
}

#[test]
fn entering_a_room_halts_the_move_shuts_the_door_and_brings_the_ambush() {
    let event = format!("event = {{ enter = [4, 0], door = {{ at = [1, 0], state = 'welded' }}, {LURKER} }}");
    let mut table = Table::new("a+....").door(1, 0, DoorState::Open).rules(&event);
    assert!(!table.is_up('z'));
    let events = table.play(go('a', 4, 0));
    assert_eq!(table.figure('a').at, at(2, 0));
    assert_eq!(table.door_state(1, 0), DoorState::Welded);
    assert_eq!(count!(events, Event::BlipArrived { .. }), 1);
    assert_eq!(count!(events, Event::Revealed { .. }), 1);
}

#[test]
fn a_defender_sets_nothing_off_and_no_side_knows_what_is_to_come() {
    let event = format!("event = {{ enter = [4, 0], message = 'Boo', {LURKER} }}");
    let mut table = Table::new("a#t+..").door(3, 0, DoorState::Open).rules(&event);
    assert_eq!(count!(table.play(go('t', 5, 0)), Event::Message { .. }), 0);
    for side in [Team1, Defender] {
        let json = serde_json::to_string(&*table.view(side)).unwrap();
        assert!(!json.contains("Boo") && !json.contains("\"z\""));
    }
}

#[test]
fn a_door_that_shuts_pushes_out_whoever_stands_in_it_and_a_broken_one_stays_broken() {
    let event = "event = { round = 2, door = [{ at = [1, 0], state = 'sealed' }, { at = [3, 0], state = 'closed' }] }";
    let mut table = Table::new(".a.+.").open_door_under("a").rules(event);
    table.arrange(|state| state.doors[1].state = DoorState::Broken);
    assert_eq!(count!(table.end_round(&[]), Event::Pushed { .. }), 1);
    assert_eq!([1, 3].map(|x| table.door_state(x, 0)), [DoorState::Sealed, DoorState::Broken]);
}

#[test]
fn a_ship_is_not_clear_while_defenders_are_due_in_a_later_round() {
    let mut table = Table::new("a.t#..").rules(&format!("event = {{ round = 2, {LURKER} }}"));
    table.roll(shoot('a', 't'), &[6, 20]);
    assert_eq!(table.result(), None);
    table.end_round(&[]);
    assert!(table.is_up('z'));
}
