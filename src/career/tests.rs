//! A seat's view, and what a career stores. Whole careers are played in play/tests/careers.rs.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::*;
use crate::battle::{Cause, Ending, Event, Figure, Outcome};
use crate::content::{Catalogue, CrewId, Difficulty, FigureId, KindId, Kit, Library, Name, Side, SquadId};
use crate::crew::BattleReport;
use crate::workshop::load_career;

fn released_json() -> Value {
    let mut save: Value = serde_json::from_str(include_str!("../../tests/saves/format-2-career-chart.json")).unwrap();
    save["career"].take()
}

/// In its third week, with the player to plan.
fn released() -> Career {
    serde_json::from_value(released_json()).unwrap()
}

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn a_released_career_is_stored_under_the_same_keys() {
    let keys = |value: &Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let old = released_json();
    let new = serde_json::to_value(released()).unwrap();
    assert_eq!(keys(&old), keys(&new));
    for key in ["terms", "corporations", "dice"] {
        assert_eq!(old[key], new[key]);
    }
}

#[test]
fn a_view_tells_nothing_of_the_dice_the_seed_or_the_defenders() {
    let career = released();
    let mut other = Career { dice: Roller::new(99), ..career.clone() };
    other.state.options.seed += 1;
    other.state.contracts[0].defenders += 1;
    for viewer in [None, Some(CorporationId(0)), Some(CorporationId(1))] {
        let view = career.view(viewer);
        assert!(view == other.view(viewer));
        assert!(view == sent(&view));
    }
}

#[test]
fn a_view_has_only_its_own_applicants_reports_and_undo_until_the_career_is_over() {
    let mut career = released();
    let contract = career
        .chart(CorporationId(0))
        .into_iter()
        .find(|&index| career.check(CorporationId(0), &CareerDecision::Choose(index)).is_ok());
    career.decide(CorporationId(0), &CareerDecision::Choose(contract.unwrap())).unwrap();
    let own = career.view(Some(CorporationId(0)));
    assert_eq!(own.corporations[0], career.corporations[0]);
    assert_eq!(own.check(CorporationId(0), &CareerDecision::Undo), Ok(0));
    for viewer in [None, Some(CorporationId(1))] {
        let view = career.view(viewer);
        let hidden = &view.corporations[0];
        assert!(hidden.applicants.is_empty() && view.undoable.is_empty());
        assert!(hidden.returns.iter().all(|report| report.party.is_empty() && report.accounts.is_empty()));
        assert_eq!(hidden.returns[1].wreck_name(), Some("The Last Tide"));
        assert_eq!(view.ranking(), career.ranking());
    }
    career.state.corporations[0].fortune = Fortune::Bankrupt;
    assert!(career.view(None) == career.state);
}

#[test]
fn a_view_prices_and_refuses_as_its_career_does() {
    let (rules, _) = load_career(&Library::Careers.shipped()[0]).unwrap();
    let players = 2;
    let mut rules = Arc::unwrap_or_clone(rules);
    rules.corporations.truncate(players);
    let career = Career::start(Arc::new(rules), CareerOptions { seed: 1, difficulty: Difficulty::Hard, players }, 1);
    let first = career.corporations[0].crew[0].id;
    let decisions = [
        CareerDecision::Choose(ContractId(0)),
        CareerDecision::Choose(ContractId(1)),
        CareerDecision::Hire(0),
        CareerDecision::Hire(99),
        CareerDecision::About(first, Personal::Buy(Kit::Armour(4))),
        CareerDecision::About(first, Personal::Rename(Name::new(" "))),
        CareerDecision::AllRound(Supply::Suits),
        CareerDecision::Enlarge,
        CareerDecision::Undo,
        CareerDecision::Launch,
    ];
    for seat in (0..players).map(CorporationId) {
        let view = career.view(Some(seat));
        for decision in &decisions {
            assert_eq!(sent(&view.check(seat, &sent(decision))), career.check(seat, decision));
        }
    }
}

/// A trooper is shot by a drone, on a wreck with this catalogue.
fn blow_from_a_drone(aboard: &Catalogue) -> Blow {
    let figure = |id, side, recruit| Figure::new(FigureId::new(id), side, SquadId::new(id), &recruit, aboard);
    let victim =
        figure("victim", Side::Team1, Recruit { crew: Some(CrewId(0)), ..Recruit::plain(KindId::new("trooper")) });
    let killer = figure("killer", Side::Defender, Recruit::plain(KindId::new("drone")));
    let battle = BattleReport {
        outcome: Outcome { winner: Some(Side::Defender), ending: Ending::NoSalvagers },
        events: vec![Event::Fell { figure: victim.id, by: Some(killer.id), cause: Cause::Shot, lies: false }],
        figures: vec![victim, killer],
        temperament: None,
    };
    Debrief::of(&battle, Side::Team1, aboard, Catalogue::shipped()).blows.remove(0)
}

#[test]
fn a_killer_is_stored_by_its_kind_unless_only_the_wreck_has_its_name() {
    let drone = KindId::new("drone");
    let usual = blow_from_a_drone(Catalogue::shipped());
    assert_eq!((usual.by_name, usual.by_kind, usual.by_kind_named), (None, Some(drone), None));

    let mut aboard = Catalogue::shipped().clone();
    let mut renamed = aboard.kind(drone).clone();
    renamed.name = Some(Name::new("hull wasp"));
    aboard.kinds.extend([(drone, renamed)]);
    let own = blow_from_a_drone(&aboard);
    assert_eq!((own.by_name, own.by_kind, own.by_kind_named), (None, None, Some("hull wasp".into())));
}
