//! What each person at one screen is shown.

use super::*;
use crate::campaign::tests::ash_town;
use crate::campaign::{Decision, March, Secrets};
use crate::save::Ruler;

#[test]
fn a_secret_choice_waits_for_a_hand_over_and_the_last_one_is_hidden() {
    let mut hall = Hall::new(Saga::start(ash_town(), 1, [Ruler::Human; 4]), None);
    let decide = |hall: &mut Hall, decision| {
        let (faction, _) = hall.asked().unwrap();
        hall.saga.decide(faction, decision, None).unwrap();
        hall.begin_step();
    };
    for _ in FactionId::ALL {
        assert_eq!(hall.awaited(), None);
        decide(&mut hall, Decision::Mark(Vec::new()));
    }
    let first = hall.awaited().unwrap();
    hall.seated = Some(first);
    assert_eq!(hall.awaited(), None);
    decide(&mut hall, Decision::March(March::default()));
    assert!(hall.awaited().is_some_and(|next| next != first));
    assert!(hall.saga.campaign().view(Some(first))[first].secrets.march.is_some());
    assert_eq!(hall.town[first].secrets, Secrets::default());
}
