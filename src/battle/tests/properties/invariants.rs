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
        banked left rescue fate_burnt wound_passed opened_fire wave burst spawned plight patched_up alarm alarm_raised";
    assert_eq!(wanted.split(' ').filter(|&event| !seen.contains(event)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_figure_stands_alone_on_a_square_that_fits_it() {
    for Moment { name, after, views, .. } in whole_orders() {
        let occupancy = after.occupancy();
        let mut taken = BTreeSet::new();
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
    for moment @ Moment { name, before, after, .. } in moments() {
        for figure in after.figures.iter().filter(|figure| figure.is_aboard()) {
            assert!((0..=8).contains(&figure.ap), "{name}");
            assert!(figure.wounds > 0 || after.steps.fork.is_some(), "{name}");
            assert!(figure.counters.len() <= 2, "{name}");
        }
        let counters = |state: &Snapshot| {
            let carried: usize = state.figures.iter().map(|figure| figure.counters.len()).sum();
            carried + state.counters.len() + state.progress.banked.values().sum::<usize>()
        };
        let placed = count!(moment.events(), Event::CounterDropped { figure: None, .. });
        assert_eq!(counters(before) + placed, counters(after), "{name}");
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
        if after.progress.outcome.is_none() {
            let (judged, _) = Battle::open(&state);
            assert_eq!(judged.outcome(), None, "{name}");
        }
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let others: Vec<_> = sample(50).collect();
    for (index, Moment { name, before, view, side, .. }) in sample(20).enumerate() {
        let mut battle = Battle::restore(before);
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
        let loaded: BattleState = serde_json::from_str(&serde_json::to_string(&before.state).unwrap()).unwrap();
        assert_eq!(loaded.audit(&before.level).and(loaded.audit_prompt(&before.level)), Ok(()), "{name}");
        let mut battle = Battle::restore(&Snapshot::new(&before.level, loaded));
        assert!(battle.view(*side) == *view, "{name}");
        assert_eq!(battle.apply(*side, order).as_ref(), Ok(logged), "{name}");
        assert!(battle.snapshot() == *after, "{name}");
    }
}

/// A battle's views are brought forward by events, as a replay's are. They must be what cutting the state afresh gives.
#[test]
fn a_view_that_has_followed_its_sides_events_is_wholly_the_view_of_the_position() {
    for Moment { name, after, views, .. } in moments() {
        for followed in views {
            let fresh = View::of(after, followed.side);
            if **followed != fresh {
                let [followed, fresh] = [&**followed, &fresh].map(|view| format!("{view:#?}"));
                panic!("after {name}: {:?}", followed.lines().zip(fresh.lines()).find(|(one, other)| one != other));
            }
        }
    }
}

#[test]
fn a_scratch_battle_that_is_reset_and_stepped_goes_as_the_real_one_did() {
    let mut scratch = Battle::restore(&records()[0].opening);
    for Moment { name, before, side, order, after, views, .. } in sample(11) {
        scratch.reset(before);
        scratch.step(*side, order).unwrap();
        assert!(scratch.snapshot() == *after && views.iter().all(|view| scratch.view(view.side) == *view), "{name}");
    }
}
