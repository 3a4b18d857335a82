//! What each person at one screen is shown.

use super::*;
use crate::campaign::tests::ash_town;
use crate::campaign::{Campaign, Decision, March, News, Secrets};
use crate::save::Ruler;

#[test]
fn a_secret_choice_waits_for_a_hand_over_and_the_last_one_is_hidden() {
    let mut screen = CampaignScreen::new(CampaignSession::start(ash_town(), 1, [Ruler::Human; 4]), None);
    let decide = |screen: &mut CampaignScreen, decision| {
        let (faction, _) = screen.asked().unwrap();
        screen.session.decide(faction, decision, None).unwrap();
        screen.begin_step();
    };
    for _ in FactionId::ALL {
        assert_eq!(screen.awaited(), None);
        decide(&mut screen, Decision::Mark(Vec::new()));
    }
    let first = screen.awaited().unwrap();
    screen.seated = Some(first);
    assert_eq!(screen.awaited(), None);
    decide(&mut screen, Decision::March(March::default()));
    assert!(screen.awaited().is_some_and(|next| next != first));
    assert!(screen.session.campaign().view(Some(first))[first].secrets.march.is_some());
    assert_eq!(screen.town[first].secrets, Secrets::default());
}

#[test]
fn a_fine_names_who_pays_it_and_one_neutral_is_singular() {
    let town = Campaign::start(ash_town(), 1).view(None);
    let [by, victim, ..] = FactionId::ALL;
    let (.., said) = sentences::tell(&town, &News::OpenedFire { by, victim, fine: Some(3) }).unwrap();
    assert!(said.ends_with("costs The Wardens 3 influence."), "{said}");
    assert_eq!([1, 2].map(|number| crate::content::count(number, "neutral")), ["1 neutral", "2 neutrals"]);
}
