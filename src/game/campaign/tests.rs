//! What each person at one screen is shown, and what the scenes and the ending make of a whole campaign.

use super::stage::{Cutscene, Scene};
use super::*;
use crate::campaign::tests::{ash_town, finished_campaign, plain_town};
use crate::campaign::{Campaign, CampaignDecision, Deal, End, March, News, Promise, Secrets};
use crate::save::Ruler;

/// At the first muster.
fn seated(seats: [Ruler; 4]) -> CampaignScreen {
    let mut screen = CampaignScreen::start(plain_town(), 1, seats);
    while screen.asked().is_none_or(|(_, matter)| *matter != Matter::Muster) {
        assert_eq!(screen.awaited(), None);
        let answer = match screen.asked() {
            Some((_, Matter::Mark)) => CampaignDecision::Mark(Vec::new()),
            _ => CampaignDecision::Answer(false),
        };
        decide(&mut screen, answer);
    }
    screen
}

/// And then all that needs no person.
fn decide(screen: &mut CampaignScreen, decision: CampaignDecision) {
    screen.decide(decision, &mut Toast::default());
    while screen.session.think() {
        screen.begin_step();
    }
}

#[test]
fn a_secret_choice_waits_for_a_hand_over_and_the_last_one_is_hidden() {
    let mut screen = seated([Ruler::Human; 4]);
    let first = screen.awaited().unwrap();
    screen.seated = Some(first);
    assert_eq!(screen.awaited(), None);
    decide(&mut screen, CampaignDecision::March(March::default()));
    assert!(screen.awaited().is_some_and(|next| next != first));
    assert!(screen.session.campaign().view(Some(first))[first].secrets.march.is_some());
    assert_eq!(screen.town[first].secrets, Secrets::default());
}

#[test]
fn a_march_that_is_half_planned_outlasts_an_offer_and_is_not_shown_to_whoever_answers() {
    let mut screen = seated([Ruler::Human; 4]);
    let [by, to, ..] = FactionId::ALL;
    screen.choices = Choices { is_marching: true, area: screen.town.reach(by).pop(), ..screen.choices.clone() };
    let planned = screen.choices.clone();
    decide(&mut screen, CampaignDecision::Offer(Some(Deal { day: 1, by, to, promise: Promise::Truce, price: 0 })));
    assert_eq!((screen.asked().unwrap().0, &screen.choices, screen.confidant()), (to, &Choices::default(), None));
    decide(&mut screen, CampaignDecision::Answer(true));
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
