//! Recording, undo and saves, with AIs in the seats, in every scenario.

mod career_planning;
mod careers;
mod machines;

use super::battle::Save;
use super::machine::{AiRequest, ai_seed};
use super::record::Record;
use super::session::Session;
use super::verify::verify;
use super::*;
use crate::ai::{Mind, OrdersSoFar, ReasonedOrder, Skill, Stance};
use crate::battle::tests::orders::*;
use crate::battle::tests::properties::scenarios::{Dabbler, setups};
use crate::battle::tests::properties::{sample, with_other_secrets};
use crate::battle::tests::table::level;
use crate::battle::{Battle, Event, Order, Prompt, Question, Roller, SEED_BITS, Setup, Snapshot, View};
use crate::content::{LevelFile, Library, Side};
use crate::dev::fuzzing::{edit_one_value, fuzz_cases};
use crate::save::{OfferFate, Player};
use crate::storage::UserFile;

const MACHINES: [Player; 5] = [Player::Easy, Player::Normal, Player::Hard, Player::Random, Player::Rush];

fn seat_all(setup: Setup, player: Player) -> Session {
    let seats = setup.level.sides().map(|side| (side, player)).collect();
    Session::start(setup, seats)
}

/// Through a real file, so with every check that loading makes.
fn reloaded(session: &mut Session) -> Save {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("battle.json");
    Record::from(session.save().clone()).write(&mut UserFile::open(&path).unwrap()).unwrap();
    Save::read(&path).unwrap()
}

/// Lets the AIs give up to `most` orders. Each must be legal, and each activation must end unforced.
fn play_on(session: &mut Session, most: usize, name: &str) {
    for _ in 0..most {
        let Some(ai_request) = session.ai_request() else { return };
        assert!(!ai_request.is_out_of_time(), "an activation does not end in {name}");
        let side = ai_request.side;
        let order = ai_request.decide().order;
        assert_eq!(session.apply(side, order.clone()), Ok(()), "{order:?} in {name}");
    }
}

#[test]
fn every_ai_ends_its_activations_and_its_battles_and_every_replay_verifies() {
    for (seed, player) in (0..).zip(MACHINES) {
        for (name, setup) in setups(seed) {
            let mut session = seat_all(setup, player);
            let name = format!("{player}, {name}");
            play_on(&mut session, 20_000, &name);
            assert!(session.battle().outcome().is_some(), "{name}");
            assert_eq!(verify(&reloaded(&mut session)), Ok(()), "{name}");
        }
    }
}

#[test]
fn a_reloaded_battle_plays_on_exactly_as_it_would_have() {
    for (name, setup) in setups(0) {
        let [mut unbroken, mut broken] = [setup.clone(), setup].map(|setup| seat_all(setup, Player::Normal));
        for orders in [0, 1, 2, 17, 30] {
            play_on(&mut broken, orders, &name);
            broken = Session::resume(reloaded(&mut broken));
        }
        play_on(&mut broken, 30, &name);
        play_on(&mut unbroken, 80, &name);
        assert!(broken.save() == unbroken.save(), "{name}");
    }
}

#[test]
fn an_edited_save_is_refused_or_plays_on_without_a_panic() {
    let begun = |(name, setup): (String, Setup)| {
        let mut session = seat_all(setup, Player::Normal);
        play_on(&mut session, 12, &name);
        session.save().clone()
    };
    let saves: Vec<_> = setups(0).map(begun).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    let cases = fuzz_cases(400);
    let mut dice = Roller::new(1);
    let mut refused = 0;
    for _ in 0..cases {
        Record::from(saves[dice.lot(saves.len())].clone()).write(&mut UserFile::open(file.path()).unwrap()).unwrap();
        let edit = edit_one_value(file.path(), &mut dice);
        let Ok(save) = Save::read(file.path()) else {
            refused += 1;
            continue;
        };
        let played = std::panic::catch_unwind(|| {
            let verdict = verify(&save);
            let mut session = Session::resume(save);
            for _ in 0..40 {
                if let Some(request) = session.ai_request() {
                    session.answer(request.side, &request.decide());
                }
            }
            verdict
        });
        assert!(played.is_ok(), "{edit}");
    }
    assert!(refused > cases / 2 && refused < cases);
}

#[test]
fn undo_restores_the_position_and_leaves_a_save_that_verifies() {
    for (name, setup) in setups(1) {
        let mut session = seat_all(setup, Player::Human);
        let mut player = Dabbler::new(1);
        let mut undone = 0;
        for turn in 0..150 {
            let Some(side) = session.battle().to_act() else { break };
            let before = session.battle().snapshot();
            session.apply(side, player.order(&session.battle().view(side))).unwrap();
            if turn % 3 == 0 && session.undo_depth() > 0 {
                session.undo();
                undone += 1;
                assert!(session.battle().snapshot() == before, "{name}");
            }
        }
        assert!(undone > 0, "{name}");
        assert_eq!(verify(&reloaded(&mut session)), Ok(()), "{name}");
    }
}

/// `a` is active, beside a counter and two doors. A blip waits behind the eastern one.
fn hotseat() -> Session {
    let keys = "scenario = 'robot', first = 'team1', figure = [
        { id = 'a', side = 'team1', kind = 'hand', at = [2, 0] },
        { side = 'defender', kind = 'hand', at = [4, 0] },
    ]";
    let mut session = seat_all(Setup::new(level(keys, "+$.+."), 0), Player::Human);
    let squad = session.battle().view(Side::Team1).ready_squads(Side::Team1)[0];
    session.apply(Side::Team1, Order::activate_squad(squad)).unwrap();
    session
}

#[test]
fn only_orders_that_rolled_and_revealed_nothing_and_kept_the_turn_can_be_undone() {
    for (orders, depth) in [
        (vec![go('a', 1, 0), open('a', 0, 0), keep_down('a')], 4),
        (vec![go('a', 1, 0), batter('a', 0, 0)], 0),
        (vec![go('a', 1, 0), pick_up('a')], 0),
        (vec![open('a', 3, 0)], 0),
        (vec![open('a', 3, 0), go('a', 1, 0)], 1),
        (vec![Order::End], 0),
    ] {
        let mut session = hotseat();
        for order in &orders {
            session.apply(Side::Team1, order.clone()).unwrap();
        }
        assert_eq!(session.undo_depth(), depth, "{orders:?}");
    }
}

#[test]
fn verifying_names_what_was_changed() {
    let mut session = hotseat();
    session.apply(Side::Team1, go('a', 1, 0)).unwrap();
    let mut changed = |change: fn(&mut Save)| {
        let mut save = session.save().clone();
        change(&mut save);
        verify(&save).unwrap_err()
    };
    assert_eq!(changed(|save| save.rules = 0), Mismatch::OtherRules(0));
    assert_eq!(changed(|save| save.opening_events.clear()), Mismatch::Opening);
    assert_eq!(changed(|save| save.orders[1].order = keep_down('a')), Mismatch::Events(2));
    assert!(matches!(changed(|save| save.orders[1].order = stand('a')), Mismatch::Refused(2, _)));
    assert_eq!(changed(|save| save.orders.truncate(1)), Mismatch::Position);
}

#[test]
fn a_person_is_offered_fate_always_when_a_life_is_at_stake_or_never() {
    let offers = |asking| {
        let mut offers = Vec::new();
        for (_, setup) in (0..3).flat_map(setups).filter(|(_, setup)| setup.level.fate) {
            let mut session = seat_all(setup, Player::Human);
            let mut player = Dabbler::new(1);
            let names: Vec<_> = session.battle().snapshot().figures().iter().map(|figure| figure.name).collect();
            session.fate_offers_mut().extend(names.into_iter().map(|name| (name, asking)));
            while let Some(view) = session.battle().to_act().map(|side| session.battle().view(side)) {
                if let Some(Prompt::Question(Question { fate_offer: Some(fate_offer), .. })) = view.prompt {
                    offers.push(fate_offer.deadly);
                }
                session.apply(view.side, player.order(&view)).unwrap();
            }
            assert_eq!(verify(session.save()), Ok(()));
        }
        (offers.contains(&false), offers.contains(&true))
    };
    assert!(offers(OfferFate::Always).0);
    assert_eq!([offers(OfferFate::LifeAtStake), offers(OfferFate::Never)], [(false, true), (false, false)]);
}
