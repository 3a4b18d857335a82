//! A match between two people.

use super::rig::Rig;
use crate::game::navigation::Screen;

fn concede(rig: &mut Rig) {
    while rig.screen() == Screen::Battle {
        rig.escape();
        rig.click("Concede");
        rig.click("Concede");
    }
}

#[test]
fn a_match_goes_on_after_a_reload_between_races_and_only_from_its_latest() {
    let mut rig = Rig::new();
    rig.click("Two players");
    rig.click("Finders Keepers");
    rig.click("Start the match");
    concede(&mut rig);
    rig.reload();
    rig.assert_shows("before race 2");
    rig.click("Two players");
    rig.click("Continue the last match");
    rig.click("New teams");
    for player in ["Player 1", "Player 2"] {
        assert!(rig.screen() == Screen::Builder && rig.shows(player));
        rig.click("Use this team");
    }
    rig.click("Start race 2");
    rig.reload();
    rig.assert_shows("Race 2 of a match");
    rig.click("Saves and replays");
    assert!(rig.saves().len() == 2 && !rig.shows("before race 2"));
}

#[test]
fn the_released_match_goes_on_to_its_next_race() {
    let mut rig = Rig::new();
    rig.adopt("format-2-match");
    rig.reload();
    rig.click("Continue");
    rig.click("Next race");
    assert_eq!((rig.screen(), rig.saves().len()), (Screen::Battle, 2));
}
