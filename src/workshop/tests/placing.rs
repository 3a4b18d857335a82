//! The placing rule, on generated ships with welds, vacuum, tunnels and events, played at random.

use std::collections::BTreeMap;

use pathfinding::prelude::bfs_reach;

use super::*;
use crate::battle::{Event, Figure, Roller, SuitState, View, needs_air};
use crate::board::{Square, Tile};
use crate::content::{DoorState, KindTrait, Scenario, Side, Trigger};

/// A generated ship with doors in every state, an airless room, reserves, and events that slam doors and bring crowds.
fn rigged_ship(seed: u64) -> Level {
    let scenario = [Scenario::Robot, Scenario::Infested, Scenario::Inhabited][seed as usize % 3];
    let file = generate(Blueprint { size: [24, 14], ..Blueprint::new(scenario, seed) }).unwrap();
    let deck = load(&file, &[]).unwrap().level.deck;
    let mut dice = Roller::new(seed);
    let squares =
        |tile| deck.squares().filter(|&at| deck.tile(at) == tile && !deck.is_site(at, 'N')).collect::<Vec<_>>();
    let floor = squares(Tile::Floor);
    let doors = deck.doors().map(|door| deck.door_squares(door)[0]).collect::<Vec<_>>();
    let mut any = |squares: &[Square]| squares[dice.lot(squares.len())];

    let mut text = format!("{}\n[[vacuum]]\nat = {}\n", file.text, any(&floor));
    for (index, at) in doors.iter().enumerate() {
        let state = ["open", "welded", "open", "closed", "open", "sealed"][(index + seed as usize) % 6];
        text += &format!("[[door]]\nat = {at}\nstate = '{state}'\n");
        if state == "open" {
            let side = ["team1", "defender"][index / 2 % 2];
            text += &format!("[[figure]]\nside = '{side}'\nkind = 'trooper'\nat = {at}\nextra = true\n");
        }
    }
    text +=
        &format!("[[figure]]\nside = 'team1'\nkind = 'trooper'\nat = {}\nextra = true\nreserve = true\n", any(&floor));
    for index in 0..8 {
        let trigger = if index < 4 { format!("round = {}", index + 1) } else { format!("enter = {}", any(&floor)) };
        let (side, kind) = [("team1", "trooper"), ("defender", "feeder"), ("defender", "scavvy")][index % 3];
        let crowd = format!("{{ side = '{side}', kind = '{kind}', at = {} }},", any(&floor)).repeat(9);
        let door = format!("{{ at = {}, state = '{}' }}", any(&doors), ["sealed", "welded", "closed"][index % 3]);
        text += &format!("[[event]]\n{trigger}\nmessage = '{index}'\ndoor = {door}\nfigure = [{crowd}]\n");
    }
    load(&LevelFile::new("rigged", "rigged", &text), &[("rounds".into(), "5".into())]).unwrap().level
}

/// The squares that a figure could walk to from `starts`, through the doors that `opens` allows.
fn in_walk(view: &View, figure: &Figure, starts: &[Square], opens: impl Fn(Square) -> bool) -> Vec<Square> {
    let is_large = view.kind(figure).is(KindTrait::Large);
    let can_step = |&at: &Square| {
        let other = view.occupancy.side_at(at);
        match view.deck().tile(at) {
            Tile::Floor => !view.occupancy.has_nest(at) && other.is_none_or(|side| side == figure.side),
            Tile::Door => opens(at) && other.is_none_or(|side| side == figure.side),
            Tile::Tunnel => other.is_none() && !is_large,
            _ => false,
        }
    };
    let onward = |at: &Square| at.neighbours().into_iter().filter(can_step).collect::<Vec<_>>();
    starts.iter().flat_map(|&start| bfs_reach(start, onward)).collect()
}

/// Checks an event against the board as it stood, which the defender sees whole. Says which sort of placing it was.
fn check_placing(level: &Level, view: &View, marked: &[Square], event: &Event) -> Option<&'static str> {
    let is_airless = |at| view.hazards.airless_from(level, at).is_some();
    match event {
        &Event::Pushed { figure, to } => {
            let figure = view.figure(figure).unwrap();
            let mut reach =
                in_walk(view, figure, &[figure.at], |at| level.deck.door_at(at) == level.deck.door_at(figure.at));
            reach.retain(|&at| view.occupancy.is_free(at) && level.deck.tile(at) != Tile::Door);
            assert!(reach.contains(&to), "{event:?} is by no way that it could walk");
            assert!(!is_airless(to) || reach.iter().all(|&at| is_airless(at)), "{event:?} is into vacuum");
            Some(if reach.iter().any(|&at| is_airless(at)) { "a push beside vacuum" } else { "a push" })
        }
        Event::Arrived { profile: figure, .. } if figure.kind.as_str() != "cockroach" && view.progress.round > 0 => {
            let listed = level
                .figures
                .iter()
                .filter(|one| one.recruit.kind == figure.kind && (one.reserve || one.event.is_some()));
            let nests = view.nests.iter().map(|nest| nest.at);
            let starts: Vec<_> = listed
                .filter_map(|one| one.at)
                .chain(view.entry(figure.side).to_vec())
                .chain(nests)
                .chain(marked.to_vec())
                .collect();
            let opens =
                |at| view.door_at(at).is_some_and(|door| !matches!(door.state, DoorState::Welded | DoorState::Sealed));
            let reaches = |start: &Square| in_walk(view, figure, &[*start], opens).contains(&figure.at);
            let possible: Vec<_> = starts.into_iter().filter(reaches).collect();
            assert!(
                view.occupancy.is_free_floor(figure.at) && !possible.is_empty(),
                "{event:?} is by no way that it could walk"
            );
            if view.is_vacuum(figure.at) {
                assert!(figure.suit != SuitState::Carried, "{event:?} has its suit off");
                assert!(
                    !needs_air(level, figure) || possible.iter().any(|&at| is_airless(at)),
                    "{event:?} spilt into vacuum"
                );
            }
            Some(if view.is_vacuum(figure.at) { "an arrival in vacuum" } else { "an arrival" })
        }
        _ => None,
    }
}

/// Each room that holds a salvager has given its event's message.
fn check_rooms_set_off(level: &Level, view: &View, heard: &[String], seed: u64) {
    for event in &level.events {
        let Trigger::Enter(at) = event.trigger else { continue };
        let is_inside = |one: &Figure| one.side.is_team() && level.deck.section_at(one.at) == level.deck.section_at(at);
        if view.figures.iter().any(is_inside) {
            assert!(heard.contains(event.message.as_ref().unwrap()), "seed {seed}: {event:?}");
        }
    }
}

#[test]
fn every_figure_is_put_by_a_way_it_could_walk_towards_air_and_sets_off_its_room() {
    let mut met = BTreeMap::<_, usize>::new();
    for seed in 0..crate::dev::fuzzing::fuzz_cases(18) {
        let level = rigged_ship(seed);
        let (mut battle, opening, mut logged) = Battle::start(&Setup::new(level.clone(), seed));
        let mut view = View::clone(&Battle::restore(&opening).view(Side::Defender));
        let opens = |at| !matches!(level.door_state(at), DoorState::Welded | DoorState::Sealed);
        for figure in
            view.figures.iter().filter(|figure| figure.side.is_team() && level.deck.tile(figure.at) != Tile::Door)
        {
            assert!(
                in_walk(&view, figure, view.entry(figure.side), opens).contains(&figure.at),
                "seed {seed}: {figure:?}"
            );
        }
        let mut player = Dabbler::new(seed);
        let mut heard = Vec::new();
        let mut marked = Vec::new();
        for _ in 0..250 {
            for event in logged.iter().filter_map(|logged| logged.seen_by(Side::Defender)) {
                *met.entry(check_placing(&level, &view, &marked, event)).or_default() += 1;
                match event {
                    Event::Message { text } => heard.push(text.clone()),
                    Event::Alarm(alarm) => marked = alarm.at.clone(),
                    _ => {}
                }
                view.follow(event);
            }
            let Some(side) = battle.to_act() else { break };
            if view.progress.round > 0 {
                check_rooms_set_off(&level, &view, &heard, seed);
            }
            logged = battle.apply(side, &player.order(&battle.view(side))).unwrap();
        }
    }
    assert_eq!(met.len(), 5, "some sort of placing never came up: {met:?}");
}
