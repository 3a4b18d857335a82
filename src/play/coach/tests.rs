//! Hints and reviews, as a host gives them.

use crate::battle::{Event, Order, Setup};
use crate::content::{LevelFile, Side};
use crate::play::battle::Save;
use crate::play::job::Job;
use crate::play::session::{Session, default_seats};
use crate::play::verify::verify;
use crate::play::{ClientId, Host, Role};
use crate::save::Player;
use crate::seat::{BattleMirror, Chance, Refused, Request, Turned, TurningPoint};
use crate::workshop;

fn night_shift(seed: u64) -> Setup {
    Setup::new(workshop::load(&LevelFile::find("night-shift").unwrap(), &[]).unwrap().level, seed)
}

/// As if a person had played the team as badly as this AI does.
fn played_by(player: Player, seed: u64) -> Save {
    let setup = night_shift(seed);
    let seats = default_seats(&setup.level, player);
    let mut session = Session::start(setup, seats);
    session.play_on();
    let mut save = session.into_save();
    save.seats.insert(Side::Team1, Player::Human);
    save
}

struct Screen {
    host: Host,
    client: ClientId,
    seat: BattleMirror,
}

impl Screen {
    fn at(mut host: Host) -> Self {
        let client = host.join(Role::Screen);
        let seat = BattleMirror::open(&host.update_for(client).unwrap().battle.unwrap()).unwrap();
        Self { host, client, seat }
    }

    fn at_its_turn() -> Self {
        let setup = night_shift(1);
        let seats = default_seats(&setup.level, Player::Human);
        let mut host = Host::battle(setup, seats);
        host.play_on();
        Self::at(host)
    }

    fn ask(&mut self, request: Request) -> Result<(), Refused> {
        self.host.receive(self.client, request);
        if let Some(work) = self.host.take_work() {
            self.host.finish(work.run());
        }
        let mut update = self.host.update_for(self.client).unwrap();
        if let Some(battle) = &update.battle {
            self.seat.take_in(battle);
        }
        update.answers.remove(0)
    }
}

#[test]
fn hints_can_be_followed_through_an_activation_and_mark_the_battle() {
    let mut screen = Screen::at_its_turn();
    assert!(!screen.seat.status.is_coached);
    let mut followed = Vec::new();
    while followed.last() != Some(&Order::End) {
        screen.ask(Request::Hint).unwrap();
        let order = screen.seat.status.hint.clone().unwrap().order;
        screen.ask(Request::Orders(vec![order.clone()])).unwrap();
        assert!(screen.seat.status.hint.is_none() && screen.seat.status.is_coached);
        followed.push(order);
    }
    assert!(followed.iter().any(|order| matches!(order, Order::Move { .. })), "{followed:?}");
}

#[test]
fn a_hint_that_comes_after_the_next_order_is_dropped_and_costs_nothing() {
    let mut screen = Screen::at_its_turn();
    screen.host.receive(screen.client, Request::Hint);
    let late = screen.host.take_work().unwrap();
    let squad = screen.seat.view().ready_squads(Side::Team1)[0];
    screen.host.receive(screen.client, Request::Orders(vec![Order::activate_squad(squad)]));
    screen.host.finish(late.run());
    let update = screen.host.update_for(screen.client).unwrap();
    let status = update.battle.unwrap().status;
    assert!(!update.is_working && status.hint.is_none() && !status.is_coached);
}

#[test]
fn there_is_no_hint_between_two_people_and_no_review_before_the_end() {
    let setup = night_shift(1);
    let seats = setup.level.sides().map(|side| (side, Player::Human)).collect();
    assert_eq!(Screen::at(Host::battle(setup, seats)).ask(Request::Hint), Err(Refused::NotNow));
    let mut screen = Screen::at_its_turn();
    assert_eq!(
        [Request::Review, Request::PlayOn(0)].map(|request| screen.ask(request)),
        [Err(Refused::NotNow), Err(Refused::NotNow)]
    );
}

#[test]
fn a_review_names_the_greatest_swings_and_each_can_be_watched_and_played_on_from() {
    let save = played_by(Player::Easy, 3);
    let mut screen = Screen::at(Host::start(save.clone().into()));
    screen.ask(Request::Review).unwrap();
    let review = screen.seat.status.review.clone().unwrap();
    let has_won = save.current.outcome().unwrap().winner == Some(Side::Team1);
    assert_eq!(review.chances.last().unwrap().of_winning, f64::from(has_won));

    let swing = |index: usize| (review.chances[index + 1].of_winning - review.chances[index].of_winning).abs();
    let least_named = review.turning_points.iter().map(|point| swing(point.index)).fold(1.0, f64::min);
    assert_eq!((0..review.chances.len() - 1).filter(|&index| swing(index) >= least_named).count(), 3);
    for point in &review.turning_points {
        assert!(matches!(screen.seat.events()[point.events_before], Event::Activated { side: Side::Team1, .. }));
        assert!(matches!(point.experts_events[0], Event::Activated { side: Side::Team1, .. }));
        let branch = save.after_orders(point.orders_before).unwrap();
        assert_eq!((verify(&branch), branch.current.round()), (Ok(()), point.before.round));
    }

    let point = &review.turning_points[1];
    screen.ask(Request::PlayOn(point.orders_before)).unwrap();
    assert!(screen.seat.status.is_coached && screen.seat.status.to_act == Some(Side::Team1));
    assert_eq!(screen.seat.events().len(), point.events_before);
}

#[test]
fn a_battle_under_other_rules_has_an_empty_review() {
    let save = Save { rules: 1, ..played_by(Player::Easy, 3) };
    let mut screen = Screen::at(Host::start(save.into()));
    screen.ask(Request::Review).unwrap();
    assert!(screen.seat.status.review.as_ref().unwrap().chances.is_empty());
    assert_eq!(screen.ask(Request::PlayOn(5)), Err(Refused::NotNow));
}

#[test]
fn a_swing_is_put_down_to_whichever_did_more_of_it() {
    let turned = |before, as_played, after| {
        let point = TurningPoint {
            index: 0,
            orders_before: 0,
            events_before: 0,
            before: Chance { round: 1, of_winning: before },
            after,
            as_played,
            as_expert: before,
            own_fallen: 0,
            other_fallen: 0,
            experts_stance: Default::default(),
            experts_events: Vec::new(),
        };
        point.turned()
    };
    assert_eq!([turned(0.6, 0.55, 0.2), turned(0.3, 0.2, 0.7)], [Turned::ByDice; 2]);
    assert_eq!([turned(0.6, 0.25, 0.2), turned(0.3, 0.8, 0.7)], [Turned::ByDecision; 2]);
}
