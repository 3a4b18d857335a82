use std::sync::Arc;

use super::*;
use crate::battle::{Battle, Presence};
use crate::content::{CrewId, KindId, LevelFile, Library, Quality, WeaponId};
use crate::crew::BattleReport;
use crate::play::{OperationSession, Session, default_seats};
use crate::save::{OperationSave, Player};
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
    let [id, name, description, victory, defeat] = Default::default();
    let missions = vec![mission("one", keys[0], Some(1), Some(0)), mission("two", keys[1], None, None)];
    Arc::new(OperationPlan { id, name, description, victory, defeat, team_points: 300, missions })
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

fn member(report: &mut BattleReport, id: usize) -> &mut crate::battle::Figure {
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

#[test]
fn the_fallen_roll_for_recovery_and_a_day_is_a_mission() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let mut operation = Operation::start(plan([LOST, WON]), seed);
        fight(&mut operation, |report| member(report, 1).presence = Presence::Fallen);
        let is_fit = |operation: &Operation| operation.party.iter().any(|one| one.crew == Some(CrewId(1)));
        let recovery = operation.history[0].fallen[0].1;
        let missed =
            (0..5).take_while(|_| !is_fit(&operation) && (fight(&mut operation, |_| {}), true).1).count() as i32;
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
    fight(&mut operation, |report| report.figures.iter_mut().for_each(|figure| figure.presence = Presence::Fallen));
    assert!(operation.stage == OperationState::Mission(0) && !operation.party.is_empty());
    operation.party.retain(|one| one.fate_points.is_none());
    operation.spend_points();
    let opening = Battle::start(&operation.embark(1).unwrap()).1;
    assert!(opening.figures().iter().all(|figure| figure.fate_points.is_none()));
}

#[test]
fn an_operation_that_goes_round_for_ever_is_lost() {
    let mut session = OperationSession::start(plan([LOST, WON]), 1, Default::default());
    while session.step() {}
    assert_eq!((session.operation().stage, session.operation().history.len()), (OperationState::Lost, MOST_PLAYED));
}

#[test]
fn a_refit_keeps_to_the_points_and_cannot_sell_or_promote_a_veteran() {
    let mut operation = Operation::start(plan([WON, &format!("{WON}\natmosphere = 'vacuum'")]), 1);
    fight(&mut operation, |_| {});
    let changed = |change: &dyn Fn(&mut Vec<Recruit>)| {
        let mut next = operation.clone();
        let mut party = operation.party.clone();
        change(&mut party);
        next.refit(party).map(|()| (next.faults().join("; "), next.embark(1)))
    };
    let hand = |kind| Recruit { weapon: Some(WeaponId::new("pistol")), ..Recruit::plain(KindId::new(kind)) };
    assert!(changed(&|party| _ = party.pop()).is_err() && changed(&|party| party[1].quality = Quality::Elite).is_err());
    assert!(
        matches!(changed(&|party| party.push(hand("leader"))), Ok((fault, None)) if fault.contains("leader already"))
    );
    assert!(
        matches!(changed(&|party| party.iter_mut().for_each(|one| one.armour = 4)), Ok((fault, None)) if fault.contains("more than"))
    );
    let roster = &changed(&|party| party.push(hand("tech"))).unwrap().1.unwrap().rosters[&Side::Team1];
    assert!(roster.iter().all(|one| one.suit == 1 && one.name.is_some()) && roster.len() == operation.party.len() + 1);
}

#[test]
fn the_shipped_operation_plays_the_same_with_a_reload_before_and_within_every_mission() {
    let (plan, warnings) = load_operation(&Library::Operations.shipped()[0]).unwrap();
    assert!(
        warnings.is_empty() && plan.missions.len() >= 5 && plan.missions.iter().any(|mission| mission.lost.is_some())
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    let mut file = UserFile::create(&folder.path().join("save.json"));
    let mut reload = |session: &mut OperationSession| {
        session.record.write(&mut file).unwrap();
        *session = OperationSession::resume(OperationSave::read(&path).unwrap());
    };
    let mut straight = OperationSession::start(plan, 2, Default::default());
    let mut stopped = straight.clone();
    while straight.step() {
        reload(&mut stopped);
        stopped.record.operation.spend_points();
        let mut battle = stopped.battle().unwrap();
        for _ in 0..40 {
            battle.ai_request().into_iter().for_each(|request| battle.answer(request.side, &request.decide()));
        }
        stopped.adjourn(&mut battle);
        reload(&mut stopped);
        assert!(stopped.step() && stopped.record == straight.record);
    }
    assert!(straight.operation().history.len() > 1 && straight.refused_orders == 0);
}

#[test]
fn a_save_with_any_one_value_changed_is_refused_or_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut dice = Roller::new(1);
    let mut session = OperationSession::start(plan([WON, WON]), 1, Default::default());
    fight(&mut session.record.operation, |report| member(report, 1).presence = Presence::Fallen);
    for case in 0..crate::dev::fuzzing::fuzz_cases(200) {
        let path = folder.path().join(format!("{case}.json"));
        session.record.write(&mut UserFile::create(&path)).unwrap();
        let edit = crate::dev::fuzzing::edit_one_value(&path, &mut dice);
        let Ok(save) = OperationSave::read(&path) else { continue };
        assert!(std::panic::catch_unwind(move || OperationSession::resume(save).step()).is_ok(), "{edit}");
    }
}

#[test]
fn a_gun_that_changes_hands_comes_home_once() {
    for presence in [Presence::Aboard, Presence::Fallen] {
        let mut operation = Operation::start(plan([WON, WON]), 1);
        let guns = |operation: &Operation| {
            let wounded = operation.wounded().iter().map(|(who, _)| who);
            operation.party.iter().chain(wounded).filter(|who| who.weapon.is_some()).count()
        };
        let before = guns(&operation);
        fight(&mut operation, |report| {
            member(report, 4).presence = presence;
            member(report, 5).weapon = member(report, 4).weapon.take();
        });
        assert_eq!(guns(&operation), before - 1);
    }
}
