//! What each person at one screen is shown, and what the scenes and the ending make of a whole campaign.

use super::stage::{Cutscene, Scene};
use super::*;
use crate::campaign::tests::{ash_town, finished_campaign, plain_town};
use crate::campaign::{Campaign, CampaignDecision, Deal, End, FactionId, March, Matter, News, Promise, Secrets};
use crate::game::campaign::choices::Choices;
use crate::game::connection::{LocalGame, Received};
use crate::game::series::{SeriesScreen, mirror_of};
use crate::game::tests::carrier::Delayed;
use crate::play::Host;
use crate::seat::Ruler;

struct Town {
    screen: CampaignScreen,
    game: LocalGame,
}

impl Town {
    /// Four people, at the first muster.
    fn start() -> Self {
        bevy::tasks::AsyncComputeTaskPool::get_or_init(bevy::tasks::TaskPool::new);
        let mut game = LocalGame::new(Host::campaign(plain_town(), 1, [Ruler::Human; 4]), Box::new(Delayed::default()));
        let first = std::iter::repeat_with(|| game.exchange()).flatten().next().unwrap();
        let mut town = Self { screen: CampaignScreen::open(mirror_of::<CampaignScreen>(&first).unwrap()), game };
        while let Some((_, matter)) = town.screen.asked().filter(|(_, matter)| **matter != Matter::Muster) {
            assert_eq!(town.screen.awaited(), None);
            let is_mark = *matter == Matter::Mark;
            town.decide(if is_mark { CampaignDecision::Mark(Vec::new()) } else { CampaignDecision::Answer(false) });
        }
        town
    }

    /// And then all that needs no person.
    fn decide(&mut self, decision: CampaignDecision) {
        self.screen.decide(decision);
        while self.game.is_busy() {
            if let Some(received) = self.game.exchange() {
                self.take_in(&received);
            }
            self.screen.go_on();
        }
    }

    fn take_in(&mut self, received: &Received) {
        assert!(received.answers.iter().all(|answer| answer.result.is_ok()), "{:?}", received.answers);
        if let Some(seat) = mirror_of::<CampaignScreen>(received) {
            self.screen.follow(seat, &received.answers);
        }
    }
}

#[test]
fn a_secret_choice_waits_for_a_hand_over_and_the_last_one_is_hidden() {
    let mut town = Town::start();
    let first = town.screen.awaited().unwrap();
    town.screen.seated = Some(first);
    assert_eq!(town.screen.awaited(), None);
    town.decide(CampaignDecision::March(March::default()));
    assert!(town.screen.awaited().is_some_and(|next| next != first));
    assert_eq!(town.screen.town[first].secrets, Secrets::default());
}

#[test]
fn a_march_that_is_half_planned_outlasts_an_offer_and_is_not_shown_to_whoever_answers() {
    let mut town = Town::start();
    let [by, to, ..] = FactionId::ALL;
    let planned = Choices { is_marching: true, area: town.screen.town.reach(by).pop(), ..town.screen.choices.clone() };
    town.screen.choices = planned.clone();
    town.decide(CampaignDecision::Offer(Some(Deal { day: 1, by, to, promise: Promise::Truce, price: 0 })));
    let screen = &town.screen;
    assert_eq!((screen.asked().unwrap().0, &screen.choices, screen.confidant()), (to, &Choices::default(), None));
    town.decide(CampaignDecision::Answer(true));
    let screen = &town.screen;
    assert_eq!((screen.awaited(), &screen.choices, screen.town.deals.len()), (Some(by), &planned, 1));
}

#[test]
fn every_night_and_ballot_is_staged_once_and_the_dead_come_one_at_a_time() {
    let chronicle = finished_campaign().chronicle();
    let stages: Vec<_> =
        std::iter::successors(Cutscene::next(chronicle, 0), |last| Cutscene::next(chronicle, last.end)).collect();
    let is_staged = |news: &&News| {
        matches!(news, News::Night { .. } | News::Voted { .. } | News::Lost { end: End::InTheNight, .. })
    };
    let staged = stages.iter().flat_map(|stage| &stage.steps).filter(is_staged);
    assert!(staged.eq(chronicle.iter().map(|entry| &entry.news).filter(is_staged)));
    assert!(stages.iter().any(|stage| stage.scene == Scene::Vote));

    let mut last = stages.into_iter().next_back().unwrap();
    let dead =
        |stage: &Cutscene| stage.steps[..stage.shown].iter().filter(|news| matches!(news, News::Lost { .. })).count();
    while !last.is_over() {
        let before = dead(&last);
        last.advance(60.0);
        assert!(dead(&last) <= before + 1);
    }
    assert!(dead(&last) > 0);
}

#[test]
fn the_ending_tells_every_fate_and_its_turning_points_in_order() {
    let chronicle = finished_campaign().chronicle();
    let town = finished_campaign().view(None);
    assert!(town.everyone().all(|id| (ending::fate(&town, chronicle, id) == "Lives") == town[id].end.is_none()));
    let points = turning_points::turning_points(&town, chronicle, &[]);
    assert!(points.is_sorted_by_key(|(day, _)| *day));
    assert_eq!(points.iter().filter(|(_, words)| words.starts_with("The last of")).count(), 3);
    assert!(points.iter().any(|(_, words)| words.starts_with("The wall failed")));
}

#[test]
fn a_report_counts_the_members_and_land_that_were_lost() {
    let chronicle = finished_campaign().chronicle();
    let town = finished_campaign().view(None);
    let winner = town.in_turn().next().unwrap();
    let report::Changes { members, land, .. } =
        report::Changes::of(&town, chronicle.iter().map(|entry| &entry.news), winner);
    assert_eq!((5 + members, land), (town.members(winner).count() as i32, town.land(winner).count() as i32));
}

#[test]
fn a_fine_names_who_pays_it_and_a_name_shows_its_faction() {
    let town = Campaign::start(ash_town(), 1).view(None);
    let [by, victim, ..] = FactionId::ALL;
    let said = |news| sentences::tell(&town, &news).unwrap().words;
    assert!(said(News::OpenedFire { by, victim, fine: Some(3) }).ends_with("costs The Wardens 3 influence."));
    assert_eq!(said(News::Mended(town.members(by).next().unwrap())), "Mara Okafor (Wardens) is fit again.");
}
