//! What a host tells each seat, with every message sent as JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;
use crate::battle::tests::orders::*;
use crate::battle::tests::properties::scenarios::{Dabbler, setups};
use crate::battle::tests::table::level;
use crate::battle::{Order, Refusal, Setup};
use crate::campaign::tests::plain_town;
use crate::campaign::{CampaignDecision, FactionId};
use crate::content::Side;
use crate::matches::{Match, RIVALS};
use crate::play::job::Job;
use crate::play::record::CampaignSave;
use crate::play::recorder::Recorder;
use crate::play::series::Series;
use crate::play::session::default_seats;
use crate::save::Player;
use crate::seat::{BattleMirror, Decision, Refused, Request, Ruler, SeriesView, TownPrompt, Turn};

fn through_json<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

struct Seat {
    client: ClientId,
    mirror: BattleMirror,
}

impl Seat {
    fn join(host: &mut Host, role: Role) -> Self {
        let client = host.join(role);
        let first = through_json(&host.update_for(client).unwrap());
        Self { client, mirror: BattleMirror::open(&first.battle.unwrap()).unwrap() }
    }

    fn catch_up(&mut self, host: &mut Host) -> Option<Update> {
        let update = through_json(&host.update_for(self.client)?);
        if let Some(battle) = &update.battle {
            self.mirror.take_in(battle);
        }
        Some(update)
    }

    /// With any work that it sets going.
    fn ask(&mut self, host: &mut Host, request: Request) -> Result<(), Refused> {
        host.receive(self.client, through_json(&request));
        if let Some(work) = host.take_work() {
            host.finish(through_json(&through_json(&work).run()));
        }
        self.catch_up(host).unwrap().answers.remove(0)
    }
}

fn session(host: &Host) -> &Session {
    &host.table.as_ref().unwrap().session
}

fn people_at(setup: Setup) -> Host {
    let seats = setup.level.sides().map(|side| (side, Player::Human)).collect();
    Host::battle(setup, seats)
}

#[test]
fn every_mirror_has_its_sides_view_and_events_through_orders_and_undos_and_so_has_one_that_joins_late() {
    let mut undone = 0;
    for (name, setup) in setups(3) {
        let sides: Vec<_> = setup.level.sides().collect();
        let mut host = people_at(setup);
        let mut seats: Vec<_> = sides.iter().map(|&side| Seat::join(&mut host, Role::Side(side))).collect();
        let mut player = Dabbler::new(3);
        for turn in 0..120 {
            let Some(seat) = seats.iter_mut().find(|seat| seat.mirror.view().prompt.is_some()) else { break };
            let request = if turn % 4 == 0 && seat.mirror.status.undo.is_some() {
                undone += 1;
                Request::Undo
            } else {
                Request::Orders(vec![player.order(seat.mirror.view())])
            };
            assert_eq!(seat.ask(&mut host, request), Ok(()), "{name}");
            for (seat, &side) in seats.iter_mut().zip(&sides) {
                if turn % 40 == 39 {
                    *seat = Seat::join(&mut host, Role::Side(side));
                }
                seat.catch_up(&mut host);
                let seen = session(&host).history().filter_map(|logged| logged.seen_by(side));
                assert!(seat.mirror.events().iter().eq(seen), "{name}, {side}, turn {turn}");
                assert!(*seat.mirror.view() == session(&host).battle().view(side), "{name}, {side}, turn {turn}");
            }
        }
    }
    assert!(undone > 20);
}

/// `a` stands beside two doors. A blip of this kind waits behind the eastern one, and another in the same room.
fn blips_of(kind: &str) -> Setup {
    let keys = format!(
        "scenario = 'robot', first = 'team1', figure = [
            {{ id = 'a', side = 'team1', kind = 'hand', at = [2, 0] }},
            {{ id = 'b', side = 'team1', kind = 'hand', squad = 'other', at = [1, 0] }},
            {{ id = 'z', side = 'defender', kind = '{kind}', weapon = 'rifle', at = [4, 0] }},
        ]"
    );
    Setup::new(level(&keys, "+..+..."), 0)
}

fn activate(seat: &Seat, letter: char) -> Order {
    Order::activate_squad(seat.mirror.view().figure(id(letter)).unwrap().squad)
}

#[test]
fn a_team_is_sent_the_same_bytes_whatever_a_blip_is_and_does_unseen() {
    let sent_to_the_team = |kind, unseen: &[Order]| {
        let mut host = people_at(blips_of(kind));
        let client = host.join(Role::Side(Side::Team1));
        let mut sent = vec![serde_json::to_string(&host.update_for(client)).unwrap()];
        let mut team = Seat::join(&mut host, Role::Side(Side::Team1));
        team.ask(&mut host, Request::Orders(vec![activate(&team, 'a'), Order::End])).unwrap();
        let mut defender = Seat::join(&mut host, Role::Side(Side::Defender));
        let orders = [&[activate(&defender, 'z')], unseen, &[Order::End]].concat();
        defender.ask(&mut host, Request::Orders(orders)).unwrap();
        sent.push(serde_json::to_string(&host.update_for(client)).unwrap());
        (sent, session(&host).history_length())
    };
    let (plain, few) = sent_to_the_team("hand", &[]);
    let watch = Order::Watch { figure: id('z'), reach: crate::battle::Reach::Short };
    let (secretive, more) = sent_to_the_team("trooper", &[watch]);
    assert!(more > few, "the defender did nothing in secret");
    assert_eq!(plain, secretive);
}

#[test]
fn a_screen_gets_no_other_sides_view_no_thoughts_and_no_report_until_the_battle_is_over() {
    let setup = blips_of("hand");
    let seats = default_seats(&setup.level, Player::Human);
    let mut host = Host::battle(setup, seats);
    let mut screen = Seat::join(&mut host, Role::Screen);
    let sit = Request::Sit { side: Side::Defender, shown: 0, catches_up: false };
    screen.ask(&mut host, Request::Orders(vec![activate(&screen, 'a'), Order::End])).unwrap();
    assert_eq!(screen.mirror.status.to_act, Some(Side::Defender));
    assert_eq!(screen.ask(&mut host, sit.clone()), Err(Refused::NotNow));
    screen.ask(&mut host, Request::ThinkAloud).unwrap();
    assert!(host.table.as_ref().unwrap().thought.is_none() && !screen.mirror.is_over());

    screen.ask(&mut host, Request::Orders(vec![Order::Concede])).unwrap();
    screen.ask(&mut host, sit).unwrap();
    assert!(screen.mirror.side() == Side::Defender && screen.mirror.is_over());
}

#[test]
fn a_side_can_ask_for_nothing_but_its_own_orders() {
    let mut host = people_at(blips_of("hand"));
    let mut team = Seat::join(&mut host, Role::Side(Side::Team1));
    let mut defender = Seat::join(&mut host, Role::Side(Side::Defender));
    let activation = Request::Orders(vec![activate(&team, 'a')]);
    assert!(matches!(defender.ask(&mut host, activation.clone()), Err(Refused::Order(_))));
    team.ask(&mut host, activation).unwrap();
    let sit = Request::Sit { side: Side::Team1, shown: 0, catches_up: false };
    for request in [Request::Undo, Request::GoOn, Request::SaveCopy, Request::PlayAgain, Request::Leave, sit] {
        assert_eq!(defender.ask(&mut host, request), Err(Refused::NotNow));
    }
    assert_eq!(session(&host).orders().len(), 1);
}

#[test]
fn a_run_of_orders_is_one_step_of_undo_and_stops_at_a_surprise() {
    let mut host = people_at(blips_of("hand"));
    let mut team = Seat::join(&mut host, Role::Screen);
    team.ask(&mut host, Request::Orders(vec![activate(&team, 'a')])).unwrap();
    team.ask(&mut host, Request::Orders(vec![keep_down('a'), stand('a')])).unwrap();
    team.ask(&mut host, Request::Undo).unwrap();
    assert!(session(&host).orders().len() == 1 && team.mirror.status.undo.unwrap().is_activation);

    assert_eq!(team.ask(&mut host, Request::Orders(vec![go('a', 6, 0)])), Err(Refused::Order(Refusal::NoPath)));
    team.ask(&mut host, Request::Orders(vec![open('a', 3, 0), keep_down('a')])).unwrap();
    assert!(session(&host).orders().len() == 2 && team.mirror.status.undo.is_none());
}

#[test]
fn work_that_was_given_up_changes_nothing() {
    let setup = blips_of("hand");
    let seats = setup.level.sides().map(|side| (side, Player::Normal)).collect();
    let mut host = Host::battle(setup, seats);
    let screen = host.join(Role::Screen);
    host.receive(screen, Request::GoOn);
    let stale = host.take_work().unwrap();
    host.receive(screen, Request::Restart(Box::new(blips_of("trooper").level)));
    host.finish(stale.run());
    assert!(session(&host).orders().is_empty() && !host.update_for(screen).unwrap().is_working);
}

#[test]
fn a_match_goes_from_race_to_race_and_then_to_a_rematch_with_a_file_for_each() {
    let level = level("scenario = 'cold', teams = 2", "E.......$.E\n...........");
    let mut host = Host::race(Match::new(3), level, Default::default());
    let mut screen = Seat::join(&mut host, Role::Screen);
    let mut scores = Vec::new();
    for _ in 0..3 {
        scores.push(RIVALS.map(|side| screen.mirror.status.standing.as_ref().unwrap().wins(side)));
        assert_eq!(screen.ask(&mut host, Request::PlayAgain), Err(Refused::NotNow));
        while let Some(side) = screen.mirror.status.to_act {
            screen.ask(&mut host, Request::Sit { side, shown: 0, catches_up: false }).unwrap();
            let last = screen.mirror.view().legal_orders().into_iter().rfind(|order| *order != Order::Concede);
            let order = if side == Side::Team2 { Order::Concede } else { last.unwrap() };
            screen.ask(&mut host, Request::Orders(vec![order])).unwrap();
        }
        screen.ask(&mut host, Request::PlayAgain).unwrap();
    }
    assert_eq!(scores, [[0, 0], [1, 0], [0, 0]]);
    let saves = host.take_saves();
    assert!(saves.len() == 4 && saves.windows(2).all(|pair| !pair[1].replaces(&pair[0])));
}

#[test]
fn a_battle_that_was_opened_to_be_watched_can_be_played_again_in_a_file_of_its_own() {
    let setup = blips_of("hand");
    let seats = default_seats(&setup.level, Player::Human);
    let mut played = Session::start(setup, seats);
    played.play_on();
    played.apply(Side::Team1, Order::Concede).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("over.json");
    Recorder::to(&path).unwrap().write(played.save()).unwrap();

    let mut host = Host::replay(&path).unwrap();
    let mut screen = Seat::join(&mut host, Role::Screen);
    assert!(screen.mirror.is_over() && host.take_saves().is_empty());
    screen.ask(&mut host, Request::PlayAgain).unwrap();
    assert!(!screen.mirror.is_over() && !screen.mirror.status.is_replay);
    assert_eq!(host.take_saves().len(), 1);
}

#[test]
fn a_campaigns_update_holds_no_rivals_secret_and_counts_none() {
    let mut record = CampaignSave::start(plain_town(), 1, [Ruler::Easy; 4]);
    let mut secrets = 0;
    let mut battles = 0;
    while record.campaign.day() < 4 {
        record.step().unwrap();
        let mut seated =
            CampaignSave { seats: [Ruler::Human, Ruler::Easy, Ruler::Easy, Ruler::Easy], ..record.clone() };
        seated.mark_read(FactionId::Faction1);
        let Some(SeriesView::Campaign(seat)) = through_json(&seated.view()) else { panic!("it is no campaign") };
        assert!(seat.town == record.campaign.view(Some(FactionId::Faction1)));
        assert!(seat.chronicle.iter().all(|entry| entry.secret.is_none_or(|keeper| keeper == FactionId::Faction1)));
        assert_eq!([seat.read[0], seat.staged], [seat.chronicle.len(); 2]);
        secrets = record.campaign.chronicle().len() - seat.chronicle.len();
        if let TownPrompt::Fight(engagement) = &seat.prompt {
            let setup = engagement.setup(&seat.town);
            assert!(setup.seed == 0 && setup.plots.is_empty());
            battles += 1;
        }
    }
    assert!(secrets > 0 && battles > 0);
}

#[test]
fn a_series_takes_no_decision_for_the_ai_or_while_the_ai_has_its_copy() {
    let mut host = Host::campaign(plain_town(), 1, [Ruler::Easy, Ruler::Human, Ruler::Easy, Ruler::Easy]);
    let screen = host.join(Role::Screen);
    assert_eq!(host.update_for(screen).unwrap().series.unwrap().status.turn, Turn::Machine);
    let mark = |faction| Request::Decide(Decision::Campaign(faction, CampaignDecision::Mark(Vec::new())));
    for request in [mark(FactionId::Faction1), Request::Delegate, Request::GoOn, mark(FactionId::Faction2)] {
        host.receive(screen, request);
    }
    let refused = Err(Refused::NotNow);
    assert_eq!(host.update_for(screen).unwrap().answers, [refused.clone(), refused.clone(), Ok(()), refused]);

    let work = host.take_work().unwrap();
    host.finish(through_json(&through_json(&work).run()));
    host.receive(screen, mark(FactionId::Faction2));
    assert_eq!(host.update_for(screen).unwrap().answers, [Ok(())]);
}
