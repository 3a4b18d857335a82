//! A person's decisions in a career's week.

use super::careers::{by_hand, decide, own, reloaded, rules, start};
use crate::career::{CareerDecision, CareerRefusal, CorporationId, Personal, Supply};
use crate::content::{Kit, Name, Side, WeaponId};
use crate::play::inside::{Leaders, Series};
use crate::seat::Turn;

#[test]
fn every_purchase_costs_what_was_said_and_can_be_taken_back_until_the_launch() {
    let mut session = by_hand();
    let before = own(&session).clone();
    let first = own(&session).crew[0].id;
    let [rifle, suit] = [Kit::Weapon(WeaponId::new("rifle")), Kit::Suit(1)].map(Personal::Buy);
    let personal =
        [rifle, suit, Personal::Sell(0), Personal::Dismiss].map(|choice| CareerDecision::About(first, choice));
    for decision in [CareerDecision::Enlarge, CareerDecision::Hire(0)].into_iter().chain(personal) {
        let cost = session.career.check(CorporationId(0), &decision).unwrap();
        let money = own(&session).money;
        decide(&mut session, decision).unwrap();
        assert_eq!(own(&session).money, money - cost);
    }
    let mut session = reloaded(&session);
    while decide(&mut session, CareerDecision::Undo).is_ok() {}
    assert_eq!(*own(&session), before);
    let locked = decide(&mut session, CareerDecision::About(first, Personal::Buy(Kit::Armour(4))));
    assert!(matches!(locked, Err(CareerRefusal::TooFewFinds { .. })));
    decide(&mut session, CareerDecision::About(first, suit)).unwrap();
    decide(&mut session, CareerDecision::Launch).unwrap();
    assert_eq!(decide(&mut session, CareerDecision::Undo), Err(CareerRefusal::NotPlanning));
}

#[test]
fn whoever_leaves_the_clinic_joins_the_party() {
    let mut session = by_hand();
    let id = own(&session).crew[0].id;
    decide(&mut session, CareerDecision::About(id, Personal::Send(false))).unwrap();
    let mut career = serde_json::to_value(session.career).unwrap();
    career["corporations"][0]["crew"][0]["weeks_out"] = 2.into();
    session.career = serde_json::from_value(career).unwrap();
    for is_going in [false, true] {
        decide(&mut session, CareerDecision::About(id, Personal::Treat)).unwrap();
        assert_eq!(own(&session).crew[0].is_going, is_going);
    }
}

#[test]
fn a_new_name_keeps_the_old_face() {
    let mut session = by_hand();
    let first = own(&session).crew[0].clone();
    for name in ["Z", "Zo", "Zoë"] {
        decide(&mut session, CareerDecision::About(first.id, Personal::Rename(Name::new(name)))).unwrap();
    }
    assert_eq!((own(&session).crew[0].name(), own(&session).crew[0].recruit.face), ("Zoë", first.recruit.name));
}

#[test]
fn take_back_undoes_one_whole_thing() {
    let mut session = by_hand();
    let id = own(&session).crew[0].id;
    let sales: Vec<_> =
        own(&session).crew.iter().flat_map(|member| member.recruit.gear.iter().map(|_| member.id)).collect();
    for id in sales {
        decide(&mut session, CareerDecision::About(id, Personal::Sell(0))).unwrap();
    }
    let bare = own(&session).clone();
    decide(&mut session, CareerDecision::AllRound(Supply::Grenades)).unwrap();
    let supplied = own(&session).clone();
    assert!(supplied.party().filter(|member| !member.recruit.gear.is_empty()).count() > 1);
    assert!(session.career.check(CorporationId(0), &CareerDecision::Launch).is_ok());
    for name in ["Z", "Zo", "Zoë"] {
        decide(&mut session, CareerDecision::About(id, Personal::Rename(Name::new(name)))).unwrap();
    }
    for earlier in [supplied, bare] {
        decide(&mut session, CareerDecision::Undo).unwrap();
        assert!(*own(&session) == earlier);
    }
}

#[test]
fn the_battle_that_a_bid_promises_is_the_one_that_is_fought() {
    let mut races = 0;
    for (seed, place) in (0..3).flat_map(|seed| (0..3).map(move |place| (seed, place))) {
        let mut session = start(rules(4), seed, None);
        while session.step().is_some() {}
        decide(&mut session, CareerDecision::Rest).unwrap();
        while session.step().is_some() {}
        let Some(&contract) = session.career.chart(CorporationId(0)).get(place) else { continue };
        let promised = session.career.level(&session.career.engagement(contract, Some(CorporationId(0))));
        if decide(&mut session, CareerDecision::Choose(contract))
            .and_then(|()| decide(&mut session, CareerDecision::Launch))
            .is_err()
        {
            continue;
        }
        while session.turn() == Turn::Machine && session.step().is_some() {}
        assert!(session.open_battle(Leaders::ByHand(&Side::TEAMS)).unwrap().setup().level == promised);
        races += usize::from(promised.liveries.get(&Side::Team2) == Some(&crate::career::livery(CorporationId(1))));
    }
    assert!(races > 0);
}
