//! What is true after every order, and of every refusal, reload and replay.

use std::collections::BTreeSet;

use super::*;
use crate::battle::steps::Step;
use crate::board::Tile;
use crate::content::KindTrait;

#[test]
fn random_play_always_ends_within_the_round_limit() {
    for record in records() {
        let end = record.moments.last().map_or(&record.opening, |last| &last.after);
        assert!(end.progress.outcome.is_some() && end.progress.round <= end.level.rounds, "{}", record.name);
    }
}

/// Without this, the other properties might hold only because nothing happened.
#[test]
fn random_play_meets_every_mechanic() {
    let name = |event: Event| serde_json::to_value(event).unwrap()["event"].as_str().unwrap().to_owned();
    let seen: BTreeSet<_> = moments().flat_map(Moment::events).map(name).collect();
    let wanted = "halted pushed watch door door_struck tech_test shot fight fell nerve scatter blast flame gas nest_placed \
        nest_roll hatched reserve_roll revealed breach suit breathing_gear counter_taken counter_dropped weapon_taken gave \
        banked left rescue fate_burnt wound_passed opened_fire wave";
    assert_eq!(wanted.split(' ').filter(|&event| !seen.contains(event)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_figure_stands_alone_on_a_square_that_fits_it() {
    for Moment { name, after, views, .. } in whole_orders() {
        let (occupancy, mut taken) = (after.occupancy(), BTreeSet::new());
        assert!(views[0].occupancy == occupancy, "the field is stale after {name}");
        for figure in after.figures.iter().filter(|figure| figure.is_aboard()) {
            let is_large = after.level.catalogue.kind(figure.kind).is(KindTrait::Large);
            assert!(taken.insert(figure.at) && occupancy.is_open(figure.at), "{name}");
            assert!(!is_large || occupancy.deck.tile(figure.at) != Tile::Tunnel, "{name}");
        }
    }
}

#[test]
fn ap_wounds_and_counters_stay_in_bounds() {
    for Moment { name, before, after, .. } in moments() {
        for figure in after.figures.iter().filter(|figure| figure.is_aboard()) {
            assert!(
                (0..=8).contains(&figure.ap)
                    && (figure.wounds > 0 || after.steps.fork.is_some())
                    && figure.counters.len() <= 2,
                "{name}"
            );
        }
        let counters = |state: &Snapshot| {
            let carried: usize = state.figures.iter().map(|figure| figure.counters.len()).sum();
            carried + state.counters.len() + state.progress.banked.values().sum::<usize>()
        };
        assert_eq!(counters(before), counters(after), "{name}");
    }
}

#[test]
fn no_blip_stays_hidden_in_sight_of_a_salvager() {
    for Moment { name, views, .. } in moments().filter(|moment| moment.after.progress.round > 0) {
        let view = &views[0];
        let salvagers = || view.figures.iter().filter(|figure| figure.side.is_team());
        assert!(view.blips.iter().all(|blip| salvagers().all(|one| !view.occupancy.sees(one.at, blip.at))), "{name}");
    }
}

#[test]
fn no_order_leaves_a_victory_unnoticed() {
    for Moment { name, after, .. } in sample(5).filter(|moment| moment.after.progress.round > 0 && moment.is_whole()) {
        let mut state = after.clone();
        state.steps.push(Step::Judge { round_over: false });
        assert!(after.progress.outcome.is_some() || Battle::open(state).0.outcome().is_none(), "{name}");
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let others: Vec<_> = sample(50).collect();
    for (index, Moment { name, before, view, side, .. }) in sample(20).enumerate() {
        let mut battle = Battle::restore(before.clone());
        for other in others.iter().cycle().skip(index).take(20) {
            if let Err(refusal) = view.check(&other.order) {
                assert_eq!(battle.apply(*side, &other.order), Err(refusal), "{name}");
            }
        }
        let idle = before.level.sides().find(|other| other != side).unwrap();
        assert_eq!(battle.apply(idle, &Order::End), Err(Refusal::NotYourTurn));
        assert!(battle.snapshot() == *before, "{name}");
    }
}

#[test]
fn saving_and_loading_at_any_prompt_changes_nothing() {
    for Moment { name, before, side, order, logged, after, view, .. } in sample(7) {
        let loaded: Snapshot = serde_json::from_str(&serde_json::to_string(before).unwrap()).unwrap();
        assert_eq!(loaded.audit(&before.level).and(loaded.audit_prompt()), Ok(()), "{name}");
        let mut battle = Battle::restore(loaded);
        assert!(battle.view(*side) == *view, "{name}");
        assert_eq!(battle.apply(*side, order).as_ref(), Ok(logged), "{name}");
        assert!(battle.snapshot() == *after, "{name}");
    }
}

/// All that a view shows of the board, in an order that does not hang on how it came about.
fn board(view: &View) -> Vec<String> {
    let figures = view.figures.iter().map(|figure| {
        let Figure { profile, at, wounds, down, watching, weapon, gear, counters, suit, blip, fate_points, .. } =
            figure;
        format!("{:?}", (profile, at, wounds, down, watching, weapon, gear, counters, suit, blip, fate_points))
    });
    let mut lines: Vec<_> = figures.collect();
    lines.extend(view.blips.iter().map(|blip| format!("{blip:?}")));
    lines.extend(view.doors.iter().map(|door| format!("{door:?}")));
    lines.extend(view.nests.iter().chain(&view.burnt_nests).map(|nest| format!("{nest:?}")));
    lines.extend(view.counters.iter().map(|counter| format!("{counter:?}")));
    lines.extend(view.weapons.iter().map(|weapon| format!("{weapon:?}")));
    lines.extend(view.reserves.iter().map(|figure| format!("{} in reserve", figure.id)));
    let progress = &view.progress;
    lines.push(format!("{:?}", (progress.round, &progress.score, &progress.banked, progress.rescue, progress.outcome)));
    lines.push(format!("{:?}", view.hazards.breaches));
    // No event tells of gas thinning after the last round.
    lines.extend(view.hazards.gas.iter().filter(|_| progress.outcome.is_none()).map(|cloud| format!("{cloud:?}")));
    lines.sort();
    lines
}

#[test]
fn following_a_sides_events_reproduces_its_board() {
    for record in records() {
        for (index, side) in record.opening.level.sides().enumerate() {
            let mut followed = View::clone(&Battle::restore(record.opening.clone()).view(side));
            let follow = |view: &mut View, logged: &[LoggedEvent]| {
                logged.iter().filter_map(|logged| logged.seen_by(side)).for_each(|event| view.follow(event))
            };
            follow(&mut followed, &record.opening_events);
            for (number, moment @ Moment { name, logged, views, .. }) in record.moments.iter().enumerate() {
                follow(&mut followed, logged);
                assert!(followed.occupancy == views[index].occupancy, "{side} after {name}");
                if (number % 5 == 0 && moment.is_whole()) || followed.progress.outcome.is_some() {
                    assert_eq!(board(&followed), board(&views[index]), "{side} after {name}");
                }
            }
        }
    }
}
