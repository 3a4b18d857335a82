//! Games online, with no server round them.

mod party;
mod secrets;
mod series;

use self::party::{Party, battle, shipped, town};
use super::{Entry, GuestId, Meeting};
use crate::battle::{Order, Prompt, Refusal, Roller, hire};
use crate::content::{KindId, Recruit, Side};
use crate::dev::fuzzing::{edit_one_value, fuzz_cases};
use crate::online::{Act, Claim, Deed, Hello, Plan, Stage, Subject, Trouble, Wish, random_token, to_text};
use crate::seat::{Refused, Request};

fn race() -> Plan {
    battle(shipped("smash-and-grab"), &[Side::Team1, Side::Team2])
}

/// The least that answers a member's prompt.
fn pass(party: &mut Party, member: usize) {
    let mirror = party.clients[member].battle.as_ref().unwrap();
    let order = match mirror.view().prompt.as_ref().unwrap() {
        Prompt::Activate => Order::activate_squad(mirror.ready_squads(mirror.view())[0]),
        Prompt::Act => Order::End,
        Prompt::Question(_) => Order::Choose { option: 0 },
    };
    party.give(member, &[order]).unwrap();
}

#[test]
fn a_seat_gives_only_its_own_orders_each_once_and_in_its_turn() {
    let mut party = Party::playing(race());
    let first = party.awaited()[0];
    let second = 1 - first;
    let watcher = 2;
    let activation = Order::activate_squad(party.view(first).ready_squads(party.view(first).side)[0]);
    assert_eq!(party.give(second, std::slice::from_ref(&activation)), Err(Refused::Order(Refusal::NotYourTurn)));
    for request in [Request::Orders(vec![Order::Concede]), Request::Undo] {
        assert_eq!(party.ask(watcher, request), Err(Refused::NotNow));
    }
    for request in
        [Request::Hint, Request::ThinkAloud, Request::Sit { side: Side::Defender, shown: 0, catches_up: false }]
    {
        assert_eq!(party.ask(first, request), Err(Refused::NotNow));
    }
    assert_eq!(party.act(first, Deed::Keep), Err(Refused::NotNow));

    let old_turn = party.clients[first].turn;
    party.give(first, &[activation, Order::End]).unwrap();
    party.clients[first].acts -= 1;
    assert_eq!(party.give(first, &[Order::End]), Err(Refused::Repeated));
    while party.awaited() != [first] {
        pass(&mut party, second);
    }
    pass(&mut party, first);
    party.clients[first].turn = old_turn;
    assert_eq!(party.give(first, &[Order::End]), Err(Refused::Stale));
    party.assert_can_be_followed();
}

#[test]
fn a_team_must_be_one_that_could_be_bought() {
    let mut party = Party::in_lobby(battle(shipped("four-claims"), &[Side::Team1, Side::Team2]));
    let standard = hire(&shipped("four-claims"));
    let cheats: [fn(&mut Vec<Recruit>); 5] = [
        |team| team.extend(vec![team[1].clone(); 12]),
        |team| team[0].fate_points = Some(9),
        |team| team[1].edge = serde_json::from_str(r#"{"ap":3}"#).unwrap(),
        |team| team[1].kind = KindId::new("feeder"),
        |team| team[1].kind = KindId::new("no such kind"),
    ];
    let smaller = standard[..3].to_vec();
    for cheat in cheats {
        let mut team = smaller.clone();
        cheat(&mut team);
        assert_eq!(party.act(0, Deed::Team(Some(team))), Err(Refused::BadTeam));
    }
    party.act(0, Deed::Team(Some(smaller))).unwrap();
    party.act(1, Deed::Team(Some(standard))).unwrap();
    for member in 0..2 {
        party.act(member, Deed::Ready(true)).unwrap();
    }
    assert_eq!(party.view(0).own().count(), 3);
}

#[test]
fn a_match_goes_from_race_to_race_with_new_dice_and_then_to_a_rematch() {
    let mut plan = race();
    let Subject::Battle { best_of, .. } = &mut plan.subject else { unreachable!() };
    *best_of = 3;
    let mut party = Party::playing(plan);
    let mut seeds = Vec::new();
    for stage in [Stage::BetweenRaces, Stage::Over, Stage::BetweenRaces] {
        while party.awaited() != [1] {
            pass(&mut party, 0);
        }
        party.give(1, &[Order::Concede]).unwrap();
        assert_eq!(party.meeting.stage(), stage);
        seeds.push(party.clients[0].battle.as_ref().unwrap().status.result.as_ref().unwrap().setup.seed);
        party.act(2, Deed::Keep).unwrap();
        assert!(party.clients[2].keepsake.take().unwrap().contains(r#""kind":"battle""#));
        party.act(0, Deed::Ready(true)).unwrap();
        assert_eq!(party.meeting.stage(), stage);
        party.act(1, Deed::Ready(true)).unwrap();
    }
    assert!(seeds[0] != seeds[1] && seeds[1] != seeds[2]);
    party.assert_can_be_followed();
}

#[test]
fn partners_each_command_their_own_squads() {
    let mut party = Party::playing(Plan { partners: 2, ..battle(shipped("night-shift"), &[Side::Team1]) });
    assert_eq!(party.awaited(), [0, 1]);
    let squads = party.view(0).ready_squads(Side::Team1);
    let second_squad = party.clients[1].battle.as_ref().unwrap().ready_squads(party.view(1))[0];
    assert!(squads.len() > 1);
    assert_eq!(party.give(0, &[Order::activate_squad(second_squad)]), Err(Refused::NotYourSquad));
    party.give(1, &[Order::activate_squad(second_squad)]).unwrap();
    assert_eq!([&party.view(0).prompt, &party.view(1).prompt], [&None, &Some(Prompt::Act)]);
    assert!(party.give(0, &[Order::End]).is_err() && party.ask(0, Request::Undo).is_err());
    party.give(1, &[Order::End]).unwrap();
    assert_eq!(party.awaited(), [0]);
    party.assert_can_be_followed();
}

#[test]
fn the_ai_plays_the_rest_of_a_round_for_one_whose_time_runs_out_unless_it_comes_back() {
    let mut party = Party::playing(Plan { clock: Some(30), ..race() });
    let late = party.awaited()[0];
    let other = 1 - late;
    assert_eq!(party.meeting.deadline(), Some(30_000));
    party.run_out_the_clock();
    assert!(party.view(late).prompt.is_none() && party.awaited().is_empty());
    party.connect(late);
    assert_eq!((party.awaited(), party.meeting.deadline()), (vec![late], Some(60_000)));

    party.run_out_the_clock();
    party.think();
    while party.awaited() == [other] {
        pass(&mut party, other);
    }
    assert_eq!((party.awaited(), party.view(late).progress.round), (vec![late], 2));
    party.assert_can_be_followed();
}

#[test]
fn a_link_is_claimed_once_and_a_seat_can_be_handed_on() {
    let mut party = Party::playing(race());
    let refusal = |party: &Party, claim: &Claim| party.meeting.admission(claim, 0).err();
    let first = party.claims[0].clone();
    assert_eq!(refusal(&party, &Claim { key: "another".into(), ..first.clone() }), Some(Trouble::SeatTaken));
    let next = Claim { invitation: random_token(), key: "the next device's key".into() };
    assert_eq!(refusal(&party, &next), Some(Trouble::WrongLink));
    party.act(0, Deed::HandOver(next.invitation.clone())).unwrap();
    assert_eq!(refusal(&party, &first), None);
    party.claims[0] = next.clone();
    party.connect(0);
    assert_eq!((refusal(&party, &first), party.view(0).side), (Some(Trouble::SeatTaken), Side::Team1));
    let stored = party.entries.concat() + &String::from_utf8(party.meeting.snapshot()).unwrap();
    assert!([first.invitation, next.invitation, next.key].iter().all(|secret| !stored.contains(secret)));
}

#[test]
fn a_game_can_begin_without_one_who_then_takes_the_seat_from_the_ai() {
    let (mut meeting, invitations) = Meeting::with_seed(race(), 1).unwrap();
    let mut admit = |member: usize| {
        let claim = Claim { invitation: invitations[member].1.clone(), key: member.to_string() };
        meeting.apply(meeting.admission(&claim, 0).unwrap().unwrap()).unwrap();
        meeting.let_in(GuestId(member as u64), Some(member));
        for (number, deed) in [(1, Deed::Ready(true)), (2, Deed::Begin)] {
            meeting.receive(GuestId(member as u64), Act { number, turn: 0, deed }, 0);
        }
        (meeting.stage(), meeting.state.members[1].is_absent())
    };
    assert_eq!([admit(0), admit(1)], [(Stage::Playing, true), (Stage::Playing, false)]);
}

/// A hello and some acts, with one value changed.
#[test]
fn no_message_makes_it_panic() {
    let activation = Order::activate_squad(crate::content::SquadId::new(crate::battle::SQUAD_NAMES[0]));
    let deeds = [
        Deed::Team(Some(hire(&shipped("first-contact")))),
        Deed::Ready(true),
        Deed::Begin,
        Deed::Play(Request::Fight(Vec::new())),
        Deed::Play(Request::Orders(vec![activation, Order::End])),
        Deed::Ping(crate::board::Square::new(1, 1)),
    ];
    let acts: Vec<_> = (1..).zip(deeds).map(|(number, deed)| to_text(&Act { number, turn: 2, deed })).collect();
    let plans = [battle(shipped("first-contact"), &[Side::Team1]), series::operation(1), town(1)];
    let hellos = plans.map(|plan| Hello::text(Wish::Create(Box::new(plan))));
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut dice = Roller::new(1);
    for case in 0..fuzz_cases(90) as usize {
        let mut lines = [&[hellos[case % hellos.len()].clone()], &acts[..]].concat();
        let changed = if case % 4 == 0 { 1 + dice.lot(acts.len()) } else { 0 };
        std::fs::write(file.path(), &lines[changed]).unwrap();
        let edit = edit_one_value(file.path(), &mut dice);
        lines[changed] = std::fs::read_to_string(file.path()).unwrap();
        let read = std::panic::catch_unwind(|| crate::dev::readers::messages(lines.join("\n").as_bytes()));
        assert!(read.is_ok(), "case {case}: {edit}");
    }
}

/// The files are a server's own, of a battle and of a campaign. Each line after the snapshot is an entry.
#[test]
fn a_game_that_was_stored_by_an_earlier_server_goes_on() {
    for name in ["race", "town"] {
        let path = format!("{}/tests/saves/server/{name}.jsonl.gz", env!("CARGO_MANIFEST_DIR"));
        let stored = std::io::read_to_string(flate2::read::GzDecoder::new(std::fs::File::open(path).unwrap())).unwrap();
        let mut lines = stored.lines();
        let mut meeting = Meeting::restore(lines.next().unwrap().as_bytes()).unwrap();
        for line in lines {
            meeting.apply(serde_json::from_str::<Entry>(line).unwrap()).unwrap();
        }
        assert_eq!(meeting.stage(), Stage::Playing);
        assert!(meeting.state.members.iter().any(|member| member.asked.is_some()) && !meeting.state.talk.is_empty());
    }
}
