use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::battle::{Battle, Figure, Plight, Presence};
use crate::content::{CrewId, KindId, LevelFile, Library, Mission, Quality, WeaponId};
use crate::crew::{BattleReport, Recovery};
use crate::dev::fuzzing::{edit_one_value, fuzz_cases};
use crate::play::default_seats;
use crate::play::inside::{Leaders, OperationSave, Record, Series, Session};
use crate::save::Player;
use crate::storage::UserFile;
use crate::workshop::{self, load_operation};

/// `one` leads to `two` if it is won, and to itself if it is lost. Each level ends as its `keys` say, in round 1.
fn plan(keys: [&str; 2]) -> Arc<OperationPlan> {
    let mission = |id: &str, keys: &str, won, lost| {
        let text = format!(
            "scenario = 'robot'\nmap = '''\n##########\n#E...+...#\n#E...+...#\n#....#####\n######\n'''\n{keys}"
        );
        let level = workshop::load(&LevelFile::new(id, id, &text), &[]).unwrap().level;
        Mission { id: Name::new(id), level, story: String::new(), won, lost, resupply: 60 }
    };
    let missions = vec![mission("one", keys[0], Some(1), Some(0)), mission("two", keys[1], None, None)];
    Arc::new(OperationPlan {
        id: String::new(),
        name: String::new(),
        description: String::new(),
        victory: String::new(),
        defeat: String::new(),
        team_points: 300,
        missions,
    })
}

const WON: &str = "event = { round = 1, end = 'team1' }";
const LOST: &str = "event = { round = 1, end = 'draw' }";

/// Fights the next mission, with `change` made to its report.
fn fight(operation: &mut Operation, change: impl FnOnce(&mut BattleReport)) {
    let setup = operation.embark(1).unwrap();
    let seats = default_seats(&setup.level, Player::Normal);
    let mut report = Session::start(setup, seats).report().unwrap();
    change(&mut report);
    operation.conclude(&report);
    assert_eq!(operation.audit(), Ok(()));
}

fn member(report: &mut BattleReport, id: usize) -> &mut Figure {
    report.figures.iter_mut().find(|figure| figure.crew == Some(CrewId(id))).unwrap()
}

#[test]
fn survivors_keep_their_names_kit_and_fate_even_through_a_level_that_has_no_such_things() {
    let rare = "fate = true\nweapons.lance = { points = 30, damage = '4d6', short = 2, long = 5 }";
    let mut operation = Operation::start(plan([&format!("{WON}\n{rare}"), WON]), 1);
    let names: Vec<_> = operation.party.iter().map(|one| one.name).collect();
    let spare = operation.points_left();
    fight(&mut operation, |report| {
        let leader = member(report, 0);
        leader.fate_points = Some(1);
        leader.gear = Vec::new();
        leader.weapon.as_mut().unwrap().id = WeaponId::new("lance");
    });
    assert_eq!((operation.stage, operation.points_left()), (OperationState::Mission(1), spare + 60));
    let opening = Battle::start(&operation.clone().embark(1).unwrap()).1;
    let leader = opening.figures().iter().find(|figure| figure.crew == Some(CrewId(0))).unwrap();
    assert_eq!((Some(leader.name), leader.weapon.unwrap().id.as_str(), leader.gear.len()), (names[0], "lance", 0));
    assert!(operation.level.catalogue.weapon(WeaponId::new("lance")).withheld);
    fight(&mut operation, |_| {});
    assert_eq!(operation.stage, OperationState::Won);
    assert_eq!(operation.party.iter().map(|one| one.name).collect::<Vec<_>>(), names);
    assert_eq!(
        operation.party.iter().take(4).map(|one| one.fate_points).collect::<Vec<_>>(),
        [Some(1), Some(3), Some(3), None]
    );
}

fn fall(report: &mut BattleReport, plight: Plight) {
    member(report, 1).presence = Presence::Fallen;
    member(report, 1).plight = Some(plight);
}

#[test]
fn one_who_is_left_lying_in_a_lost_mission_is_lost() {
    for seed in 0..6 {
        let mut operation = Operation::start(plan([LOST, WON]), seed);
        fight(&mut operation, |report| fall(report, Plight::Lying));
        assert_eq!(operation.dead().count(), 1);
        assert_eq!(operation.history[0].left_behind, [CrewId(1)]);
    }
}

#[test]
fn the_fallen_roll_for_recovery_and_a_day_is_a_mission() {
    let mut seen = BTreeSet::new();
    for seed in 0..30 {
        let mut operation = Operation::start(plan([LOST, WON]), seed);
        fight(&mut operation, |report| fall(report, Plight::BroughtOut));
        let is_fit = |operation: &Operation| operation.party.iter().any(|one| one.crew == Some(CrewId(1)));
        let (_, recovery) = operation.history[0].fallen[0];
        let mut missed = 0;
        while missed < 5 && !is_fit(&operation) {
            fight(&mut operation, |_| {});
            missed += 1;
        }
        let expected = match recovery {
            Recovery::Unhurt => 0,
            Recovery::Unavailable { days } => days,
            Recovery::Dead => 5,
        };
        assert_eq!((missed, operation.dead().count()), (expected, usize::from(recovery == Recovery::Dead)));
        seen.insert(missed);
    }
    assert_eq!(seen, [0, 1, 2, 3, 5].into());
}

#[test]
fn a_crew_that_all_fell_waits_for_the_first_to_mend_and_new_hands_are_no_characters() {
    let mut operation = Operation::start(plan([&format!("{LOST}\nfate = true"), WON]), 4);
    fight(&mut operation, |report| {
        for figure in &mut report.figures {
            figure.presence = Presence::Fallen;
        }
    });
    assert!(operation.stage == OperationState::Mission(0) && !operation.party.is_empty());
    operation.view.party.retain(|one| one.fate_points.is_none());
    operation.spend_points();
    let opening = Battle::start(&operation.embark(1).unwrap()).1;
    assert!(opening.figures().iter().all(|figure| figure.fate_points.is_none()));
}

#[test]
fn an_operation_that_goes_round_for_ever_is_lost() {
    let mut session = OperationSave::start(plan([LOST, WON]), 1, Default::default());
    while session.step().is_some() {}
    assert_eq!((session.operation.stage, session.operation.history.len()), (OperationState::Lost, MOST_PLAYED));
}

fn hand(kind: &str) -> Recruit {
    Recruit { weapon: Some(WeaponId::new("pistol")), ..Recruit::plain(KindId::new(kind)) }
}

fn refitted(operation: &Operation, change: impl FnOnce(&mut Vec<Recruit>)) -> Result<Operation, OperationRefusal> {
    let mut next = operation.clone();
    let mut party = operation.party.clone();
    change(&mut party);
    next.refit(party)?;
    Ok(next)
}

#[test]
fn a_refit_keeps_to_the_points_and_cannot_sell_or_promote_a_veteran() {
    let mut operation = Operation::start(plan([WON, &format!("{WON}\natmosphere = 'vacuum'")]), 1);
    fight(&mut operation, |_| {});
    let sold = refitted(&operation, |party| party.truncate(party.len() - 1));
    assert_eq!(sold.err(), Some(OperationRefusal::VeteranChanged));
    let promoted = refitted(&operation, |party| party[1].quality = Quality::Elite);
    assert_eq!(promoted.err(), Some(OperationRefusal::VeteranChanged));
    let unknown = refitted(&operation, |party| party.push(hand("dragon")));
    assert_eq!(unknown.err(), Some(OperationRefusal::NotInCatalogue));

    let mut led_twice = refitted(&operation, |party| party.push(hand("leader"))).unwrap();
    assert!(led_twice.faults().contains(&OperationRefusal::SecondLeader) && led_twice.embark(1).is_none());
    let armour_all = |party: &mut Vec<Recruit>| {
        for recruit in party {
            recruit.armour = 4;
        }
    };
    let mut armoured = refitted(&operation, armour_all).unwrap();
    assert!(matches!(armoured.faults()[..], [OperationRefusal::Overspent { .. }]) && armoured.embark(1).is_none());

    let setup = refitted(&operation, |party| party.push(hand("tech"))).unwrap().embark(1).unwrap();
    let roster = &setup.rosters[&Side::Team1];
    assert!(roster.iter().all(|one| one.suit == 1 && one.name.is_some()) && roster.len() == operation.party.len() + 1);
}

#[test]
fn a_view_tells_nothing_of_the_dice_and_refits_as_the_operation_does_but_for_new_names() {
    let mut operation = Operation::start(plan([WON, WON]), 1);
    fight(&mut operation, |_| {});
    let mut view = operation.view();
    let other = Operation { dice: Roller::new(99), surnames: Vec::new(), ..operation.clone() };
    assert!(view == other.view());
    assert!(view == serde_json::from_str::<OperationView>(&serde_json::to_string(&view).unwrap()).unwrap());

    assert_eq!(view.refit(Vec::new()), Err(OperationRefusal::VeteranChanged));
    let mut party = view.party.clone();
    party.push(hand("tech"));
    view.refit(party.clone()).unwrap();
    operation.refit(party).unwrap();
    let hired = view.party.len() - 1;
    assert!(view.party[hired].name.is_none() && operation.party[hired].name.is_some());
    view.party[hired].name = operation.party[hired].name;
    assert!(view == operation.view());
}

#[test]
fn the_shipped_operation_plays_the_same_with_a_reload_before_and_within_every_mission() {
    let (plan, warnings) = load_operation(&Library::Operations.shipped()[0]).unwrap();
    assert!(
        warnings.is_empty() && plan.missions.len() >= 5 && plan.missions.iter().any(|mission| mission.lost.is_some())
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    let mut file = UserFile::create(&path);
    let mut reload = |session: &mut OperationSave| {
        Record::from(session.clone()).write(&mut file).unwrap();
        *session = OperationSave::read(&path).unwrap();
    };
    let mut straight = OperationSave::start(plan, 2, Default::default());
    let mut stopped = straight.clone();
    while let Some(step) = straight.step() {
        assert_eq!(step.refused, 0);
        reload(&mut stopped);
        stopped.operation.spend_points();
        let mut battle = stopped.open_battle(Leaders::ByHand(&[])).unwrap();
        for _ in 0..40 {
            if let Some(request) = battle.ai_request() {
                battle.answer(request.side, &request.decide());
            }
        }
        stopped.adjourn(battle.into_save());
        reload(&mut stopped);
        assert!(stopped.step().is_some() && stopped == straight);
    }
    assert!(straight.operation.history.len() > 1);
}

#[test]
fn a_save_with_any_one_value_changed_is_refused_or_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut dice = Roller::new(1);
    let mut session = OperationSave::start(plan([WON, WON]), 1, Default::default());
    fight(&mut session.operation, |report| member(report, 1).presence = Presence::Fallen);
    for case in 0..fuzz_cases(200) {
        let path = folder.path().join(format!("{case}.json"));
        Record::from(session.clone()).write(&mut UserFile::create(&path)).unwrap();
        let edit = edit_one_value(&path, &mut dice);
        let Ok(mut save) = OperationSave::read(&path) else { continue };
        assert!(std::panic::catch_unwind(move || save.step().is_some()).is_ok(), "{edit}");
    }
}

#[test]
fn a_gun_that_changes_hands_comes_home_once() {
    for presence in [Presence::Aboard, Presence::Fallen] {
        let mut operation = Operation::start(plan([WON, WON]), 1);
        let guns = |operation: &Operation| operation.living().filter(|who| who.weapon.is_some()).count();
        let before = guns(&operation);
        fight(&mut operation, |report| {
            member(report, 4).presence = presence;
            member(report, 5).weapon = member(report, 4).weapon.take();
        });
        assert_eq!(guns(&operation), before - 1);
    }
}
