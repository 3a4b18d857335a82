//! Careers, short ones, played by the AI and by hand.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::battle::{Ending, Event, Order, Outcome, Presence, Roller};
use crate::career::{
    Account, CareerDecision, CareerOptions, CareerPrompt, CareerRefusal, Corporation, CorporationId, Happening,
    Parting, Verdict,
};
use crate::content::{CareerRules, Difficulty, LevelFile, Library, Management, Side, WeaponId};
use crate::dev::fuzzing::{edit_one_value, fuzz_cases};
use crate::play::inside::{CareerSave, Leaders, Record, Series, Session};
use crate::save::Player;
use crate::seat::{Owner, Turn};
use crate::storage::UserFile;
use crate::workshop::load_career;

/// The shipped career, cut to so many weeks and two corporations.
pub(super) fn rules(weeks: i32) -> Arc<CareerRules> {
    let file = LevelFile::new("short", "short", &Library::Careers.shipped()[0].text);
    let mut rules = Arc::unwrap_or_clone(load_career(&file).unwrap().0);
    rules.corporations.truncate(2);
    Arc::new(CareerRules { weeks, ..rules })
}

pub(super) fn start(rules: Arc<CareerRules>, seed: u64, management: Option<Management>) -> CareerSave {
    let terms = CareerOptions { seed, difficulty: Difficulty::Normal, players: 1 };
    CareerSave::start(rules, terms, Owner { management, captain: Player::Normal }, seed)
}

/// A person's career, at its first decision.
pub(super) fn by_hand() -> CareerSave {
    let mut session = start(rules(3), 1, None);
    while session.step().is_some() {}
    session
}

pub(super) fn own(session: &CareerSave) -> &Corporation {
    &session.career.corporations()[0]
}

pub(super) fn decide(session: &mut CareerSave, decision: CareerDecision) -> Result<(), CareerRefusal> {
    session.career.decide(CorporationId(0), &decision)
}

/// Every credit is in a statement, every hand is aboard or remembered, and every Fate Point was given or earned.
fn check_the_books(session: &CareerSave, before: &CareerSave) {
    let career = &session.career;
    let rules = session.career.rules();
    for (own, was) in career.corporations().iter().zip(before.career.corporations()) {
        let statements = || own.returns.iter().map(|filed| &filed.accounts).chain([&own.accounts]);
        assert_eq!(own.money, rules.money.start + statements().flat_map(|lines| lines.values()).sum::<i32>());
        assert_eq!(
            own.debt,
            rules.money.debt + statements().filter_map(|lines| lines.get(&Account::Debt)).sum::<i32>()
        );

        let everyone = || own.crew.iter().chain(own.gone.iter().map(|gone| &gone.member));
        let mut ids: Vec<_> = everyone().map(|member| member.id.0).collect();
        ids.sort();
        assert_eq!(ids, Vec::from_iter(0..ids.len()));
        let happenings = |from| own.returns[from..].iter().flat_map(|filed| &filed.party);
        let lost =
            happenings(0).flat_map(|(_, all)| all).filter(|one| matches!(one, Happening::Died | Happening::LeftAboard));
        assert_eq!(lost.count(), own.gone.iter().filter(|gone| gone.how != Parting::Dismissed).count());
        assert!(own.crew.iter().filter(|member| member.recruit.fate_points.is_some()).count() <= 3);

        for (member, had) in was.crew.iter().filter_map(|member| Some((member, member.recruit.fate_points?))) {
            let theirs = happenings(was.returns.len()).filter(|(who, _)| who.crew == Some(member.id));
            let change = theirs.flat_map(|(_, all)| all).map(|one| match *one {
                Happening::Earned(points) => points,
                Happening::Burnt(points) => -points,
                _ => 0,
            });
            let has = everyone().find(|one| one.id == member.id).unwrap().recruit.fate_points;
            assert!(has == Some(had + change.sum::<i32>()) && has >= Some(0));
        }
    }
}

pub(super) fn reloaded(session: &CareerSave) -> CareerSave {
    let file = tempfile::NamedTempFile::new().unwrap();
    Record::from(session.clone()).write(&mut UserFile::open(file.path()).unwrap()).unwrap();
    CareerSave::read(file.path()).unwrap()
}

#[test]
fn money_crew_and_fate_add_up_and_a_reload_at_any_step_changes_nothing() {
    let rules = rules(4);
    let mut partings = 0;
    for seed in 0..fuzz_cases(2) {
        let mut straight = start(rules.clone(), seed, Some([Management::Bold, Management::Shrewd][seed as usize % 2]));
        let mut stopping = straight.clone();
        while !matches!(straight.career.prompt(), CareerPrompt::Over) {
            let before = straight.clone();
            if let Some(mut battle) = stopping.open_battle(Leaders::Machines) {
                for _ in 0..5 + 7 * seed {
                    if let Some(asked) = battle.ai_request() {
                        battle.answer(asked.side, &asked.decide());
                    }
                }
                stopping.adjourn(battle.into_save());
            }
            stopping = reloaded(&stopping);
            assert_eq!([&mut straight, &mut stopping].map(|career| career.step().unwrap().refused), [0, 0]);
            assert!(straight.career == stopping.career, "seed {seed}, week {}", straight.career.week());
            check_the_books(&straight, &before);
        }
        partings += own(&straight).gone.len();
    }
    assert!(partings > 0);
}

#[test]
fn a_seed_gives_the_same_wrecks_however_it_is_played() {
    let chart = |management, dice| {
        let terms = CareerOptions { seed: 7, difficulty: Difficulty::Normal, players: 1 };
        let owner = Owner { management: Some(management), captain: Player::Normal };
        let mut session = CareerSave::start(rules(3), terms, owner, dice);
        while session.career.week() < 3 && session.step().is_some() {}
        session
            .career
            .chart(CorporationId(0))
            .into_iter()
            .map(|index| session.career.contract(index).clone())
            .collect::<Vec<_>>()
    };
    let wrecks = chart(Management::Careful, 1);
    assert!(wrecks.len() == 4 && wrecks == chart(Management::Bold, 2));
}

/// A person's career, on whose first wreck nobody is near enough to shoot at those who leave at once.
fn with_a_quiet_start() -> CareerSave {
    let text = Library::Careers.shipped()[0].text.replace("career-first", "night-shift");
    let (rules, _) = load_career(&LevelFile::new("quiet", "quiet", &text)).unwrap();
    let mut session = start(rules, 1, None);
    while session.step().is_some() {}
    session
}

/// The first contract, in which so many walk back out of the door, and the rest are given up.
fn abandoning(mut walkers: usize) -> Corporation {
    let mut session = with_a_quiet_start();
    decide(&mut session, CareerDecision::Launch).unwrap();
    let mut battle: Session = session.open_battle(Leaders::ByHand(&Side::TEAMS)).unwrap();
    while battle.report().is_none() {
        let view = battle.battle().view(Side::Team1);
        let homeward = view.own().flat_map(|figure| {
            let steps = view.entry(Side::Team1).iter().map(|&door| Order::move_to(figure.id, door));
            [Order::Leave { figure: figure.id }].into_iter().chain(steps)
        });
        let onward = view.legal_orders().into_iter().filter(|order| matches!(order, Order::Activate { .. }));
        let mut orders = homeward.chain(onward).chain([Order::End]);
        let onward = if walkers > 0 { orders.find(|order| view.check(order).is_ok()) } else { None };
        let order = onward.unwrap_or(Order::Concede);
        walkers -= usize::from(matches!(order, Order::Leave { .. }));
        battle.apply(Side::Team1, order).unwrap();
        battle.play_on();
    }
    session.adjourn(battle.into_save());
    assert!(session.step().is_some());
    own(&session).clone()
}

#[test]
fn those_who_pull_out_live_unpaid_and_those_left_aboard_are_lost() {
    let party = own(&with_a_quiet_start()).party().count();
    for (walkers, verdict) in [(party, Verdict::PulledOut), (2, Verdict::PulledOut), (0, Verdict::Lost)] {
        let own = abandoning(walkers);
        assert_eq!((own.returns[0].verdict, own.returns[0].accounts.get(&Account::Fee)), (verdict, None));
        assert_eq!(
            own.gone.iter().map(|gone| gone.how).collect::<Vec<_>>(),
            vec![Parting::LeftAboard; party - walkers]
        );
    }
}

#[test]
fn a_corporation_that_never_works_goes_bankrupt() {
    let mut session = start(rules(12), 1, None);
    while !matches!(session.career.prompt(), CareerPrompt::Over) {
        while session.step().is_some() {}
        if session.turn() == Turn::Person {
            decide(&mut session, CareerDecision::Rest).unwrap();
        }
    }
    assert_eq!(
        (own(&session).fortune, session.career.ranking()[1]),
        (crate::career::Fortune::Bankrupt, CorporationId(0))
    );
}

#[test]
fn a_saved_career_with_any_value_changed_is_refused_or_plays_on() {
    let mut session = start(rules(3), 1, Some(Management::Shrewd));
    while session.career.week() < 2 && session.step().is_some() {}
    let file = tempfile::NamedTempFile::new().unwrap();
    let cases = fuzz_cases(40);
    let mut dice = Roller::new(1);
    let mut refused = 0;
    for _ in 0..cases {
        Record::from(session.clone()).write(&mut UserFile::open(file.path()).unwrap()).unwrap();
        let edit = edit_one_value(file.path(), &mut dice);
        let Ok(save) = CareerSave::read(file.path()) else {
            refused += 1;
            continue;
        };
        let played = std::panic::catch_unwind(|| {
            let mut session = save;
            for _ in 0..3 {
                session.step();
            }
        });
        assert!(played.is_ok(), "{edit}");
    }
    assert!(refused > 0);
}

#[test]
fn the_bills_that_are_shown_are_those_that_are_paid_and_no_wreck_comes_twice() {
    let mut session = start(rules(6), 3, Some(Management::Shrewd));
    let mut names = std::collections::BTreeMap::new();
    while session.career.week() <= 6 && !matches!(session.career.prompt(), CareerPrompt::Over) {
        let before = session.career.clone();
        let fights = matches!(session.career.prompt(), CareerPrompt::Fight(_));
        let chart = before.chart(CorporationId(0)).into_iter().map(|index| before.contract(index).level.name.clone());
        for name in chart {
            assert_eq!(*names.entry(name).or_insert(before.week()), before.week());
        }
        assert!(session.step().is_some());
        let filed = session.career.corporations()[0].returns.get(before.corporations()[0].returns.len());
        if fights && let Some(filed) = filed {
            assert_eq!(
                -filed.accounts[&Account::Wages] - filed.accounts[&Account::Debt],
                before.bills(CorporationId(0))
            );
        }
    }
}

fn guns(corporations: &[Corporation]) -> Vec<WeaponId> {
    corporations.iter().flat_map(|own| &own.crew).filter_map(|member| member.recruit.weapon).collect()
}

#[test]
fn no_gun_is_made_and_nobody_aboard_shares_a_name_or_a_face_whatever_the_orders() {
    let rules = rules(4);
    let mut handed_over = 0;
    for seed in 0..fuzz_cases(4) {
        let mut session = start(rules.clone(), seed, Some(Management::Bold));
        // Orders at random give guns away, drop them and pick them up.
        for owner in &mut session.owners {
            owner.captain = Player::Random;
        }
        while !matches!(session.career.prompt(), CareerPrompt::Over) {
            let Some(mut battle) = session.open_battle(Leaders::Machines) else {
                assert!(session.step().is_some());
                continue;
            };
            battle.play_on();
            let opening = battle.opening();
            let report = battle.report().unwrap();
            let people: Vec<_> = report.figures.iter().filter(|figure| figure.side.is_team()).collect();
            let names: BTreeSet<_> = people.iter().map(|figure| figure.name).collect();
            let faces: BTreeSet<_> = people.iter().map(|figure| figure.face.unwrap_or(figure.name)).collect();
            assert_eq!((names.len(), faces.len()), (people.len(), people.len()), "seed {seed}");

            let strangers = opening.figures().iter().filter(|figure| figure.crew.is_none());
            let mut there_were = guns(session.career.corporations());
            there_were.extend(strangers.filter_map(|figure| figure.weapon).map(|gun| gun.id));
            session.adjourn(battle.into_save());
            assert!(session.step().is_some());
            for gun in guns(session.career.corporations()) {
                let place = there_were.iter().position(|&was| was == gun);
                there_were.swap_remove(place.unwrap_or_else(|| panic!("seed {seed} made a {gun}")));
            }
            let changes_hands =
                |event: &&Event| matches!(event, Event::Gave { weapon: Some(_), .. } | Event::WeaponTaken { .. });
            handed_over += report.events.iter().filter(changes_hands).count();
        }
    }
    assert!(handed_over > 0);
}

#[test]
fn the_fallen_are_lost_when_the_team_pulls_out_unless_fate_has_marked_them() {
    let mut session = by_hand();
    decide(&mut session, CareerDecision::Launch).unwrap();
    let mut battle = session.open_battle(Leaders::Machines).unwrap();
    battle.play_on();
    let mut report = battle.report().unwrap();
    report.outcome = Outcome { winner: Some(Side::Defender), ending: Ending::NoSalvagers };
    let [marked, unmarked] = [0, 4].map(|place| own(&session).crew[place].id);
    for figure in report.figures.iter_mut().filter(|figure| figure.crew.is_some()) {
        let has_fallen = [Some(marked), Some(unmarked)].contains(&figure.crew);
        figure.presence = if has_fallen { Presence::Fallen } else { Presence::Left };
    }
    let banked = report.banked(Side::Team1)
        + report
            .figures
            .iter()
            .filter(|figure| figure.presence == Presence::Left)
            .flat_map(|figure| &figure.counters)
            .sum::<i32>();
    session.career.conclude(&report);
    let left: Vec<_> =
        own(&session).gone.iter().filter(|gone| gone.how == Parting::LeftAboard).map(|gone| gone.member.id).collect();
    assert_eq!(left, [unmarked]);
    assert_eq!(own(&session).returns[0].accounts.get(&Account::Salvage).copied().unwrap_or(0), banked);
}
