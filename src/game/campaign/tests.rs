//! What each person at one screen is shown.

use super::*;
use crate::campaign::tests::ash_town;
use crate::campaign::{Decision, March, Secrets};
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
