//! Single battles, and the links that lead to them.

use bevy::prelude::*;

use super::rig::Rig;
use crate::battle::Order;
use crate::board::Square;
use crate::content::FigureId;
use crate::game::battle::{BattleScreen, Command};
use crate::game::board::{BoardCamera, centre_of};
use crate::game::navigation::{FollowLink, LinkInHand, Screen};
use crate::save::{Player, Seating};

/// Two steps win it.
pub const STROLL: &str = r#"name = "Stroll"
scenario = "robot"
first = "team1"
map = '''
###########
#E....#...#
#E....+...#
###########
'''
figure = [
    { side = "team1", kind = "trooper", id = "ann", name = "Ann", weapon = "flamer", at = [1, 1] },
    { side = "team1", kind = "trooper", id = "bob", name = "Bob", weapon = "rifle", at = [1, 2] },
    { side = "defender", kind = "sentry", id = "boss1", name = "Old Rust", at = [9, 1] },
]
objective = [{ kind = "reach", at = [3, 1] }, { kind = "kill", figure = "boss1", optional = true }]
"#;

/// It waits for the host's answer, and for none of that to be shown.
pub fn give(rig: &mut Rig, order: Order) {
    let seen = |rig: &Rig| rig.app.world().resource::<BattleScreen>().seat.events().len();
    let before = seen(rig);
    rig.app.world_mut().write_message(Command::Order(order));
    for _ in 0..20 {
        rig.frames(1);
        if seen(rig) > before {
            return;
        }
    }
    panic!("nothing came of the order");
}

pub fn aboard(level: &str) -> Rig {
    let mut rig = Rig::new();
    rig.write("levels/stroll.toml", level);
    for label in ["New battle", "Stroll", "Board the wreck"] {
        rig.click(label);
    }
    rig
}

#[test]
fn a_battle_is_saved_as_it_begins_and_its_trophy_and_stars_as_it_ends() {
    let mut rig = aboard(STROLL);
    rig.assert_shows("Kill Old Rust");
    assert_eq!(rig.saves().len(), 1);
    give(&mut rig, Order::move_to(FigureId::new("ann"), Square::new(3, 1)));
    assert_eq!(rig.screen(), Screen::Battle);
    let trophies = rig.trophies();
    assert!(trophies.levels.contains("stroll") && trophies.stars["stroll"][&Player::Normal].len() == 3);
}

#[test]
fn a_hint_is_asked_about_once_can_be_followed_and_costs_the_stars_through_a_reload() {
    let mut rig = aboard(STROLL);
    rig.click("Hint");
    rig.click("Take the hint");
    rig.assert_shows("move to the marked square");
    rig.reload();
    rig.click("Continue");
    for _ in 0..5 {
        if rig.screen() == Screen::Battle {
            rig.click("Hint");
            rig.click("Do it");
        }
    }
    rig.assert_shows("No stars with the coach's help");
    let trophies = rig.trophies();
    assert!(trophies.levels.contains("stroll") && trophies.stars.is_empty());
}

#[test]
fn the_report_shows_what_the_expert_would_have_done_and_plays_on_from_there() {
    let mut rig = aboard(STROLL);
    give(&mut rig, Order::move_to(FigureId::new("ann"), Square::new(3, 1)));
    rig.settle();
    rig.click("1. Round 1");
    rig.click("Watch the expert");
    rig.assert_shows("What the expert would have done in round 1");
    rig.click("Report");
    rig.click("Play on from here");
    assert_eq!((rig.screen(), rig.saves().len()), (Screen::Battle, 2));
    rig.assert_shows("Kill Old Rust");
}

#[test]
fn a_long_objective_and_a_long_message_fit_their_panels() {
    let name = "Old Rust, who has minded the auxiliary navigation room for years";
    let message = "Listen. ".repeat(30);
    let mut rig = Rig::new();
    rig.write(
        "levels/stroll.toml",
        format!("{}event = {{ round = 1, message = '{message}' }}", STROLL.replace("Old Rust", name)),
    );
    rig.click("New battle");
    rig.click("Stroll");
    let board = rig.place_of("Board the wreck");
    rig.tap(board);
    for _ in 0..200 {
        if rig.texts().iter().filter(|text| text.starts_with("Listen.")).count() == 2 {
            break;
        }
        rig.frames(1);
    }
    rig.frames(1);
    rig.assert_wraps_and_fits("Kill Old Rust");
    rig.assert_wraps_and_fits("Listen.");
}

#[test]
fn a_flame_that_could_hurt_only_a_friend_is_asked_about() {
    let mut rig = aboard(STROLL);
    rig.send(Command::Select(FigureId::new("ann")));
    rig.click("Flamer");
    let friend = rig.app.world().resource::<BoardCamera>().to_screen(centre_of(Square::new(1, 2)));
    rig.tap(friend);
    rig.settle();
    rig.assert_shows("This would catch Bob");
    rig.click("Hold fire");
    assert!(!rig.shows("fires the flamer"));
}

#[test]
fn a_reloaded_level_keeps_the_camera_and_leaves_no_battle_behind() {
    let mut rig = aboard(STROLL);
    rig.app.world_mut().resource_mut::<BoardCamera>().shift(Vec2::splat(40.0));
    let before = rig.app.world().resource::<BoardCamera>().seen();
    rig.write("levels/stroll.toml", STROLL.replace("Old Rust", "New Rust and more"));
    rig.frames(20);
    rig.settle();
    rig.assert_shows("New Rust");
    assert_eq!((rig.app.world().resource::<BoardCamera>().seen(), rig.saves().len()), (before, 1));
}

#[test]
fn whoever_concedes_a_race_of_ais_gets_the_report_with_nothing_to_watch() {
    let mut rig = Rig::new();
    rig.send(FollowLink("level=cold-5&teams=3&size=28x16&seed=1&ai=easy".into()));
    rig.click("Board the wreck");
    give(&mut rig, Order::Concede);
    while !rig.app.world().resource::<BattleScreen>().seat.is_over() {
        rig.frames(1);
    }
    rig.frames(4);
    assert_eq!(rig.screen(), Screen::Report);
}

#[test]
fn a_link_waits_to_be_wanted_in_a_battle_and_its_seats_are_not_remembered() {
    let in_hand = |rig: &Rig| rig.app.world().resource::<LinkInHand>().clone();
    let mut rig = aboard(STROLL);
    let seating = rig.app.world().resource::<Seating>().clone();
    rig.send(FollowLink("level=first-contact&ai=hard".into()));
    give(&mut rig, Order::move_to(FigureId::new("ann"), Square::new(3, 1)));
    rig.settle();
    assert_eq!(rig.screen(), Screen::Report);
    rig.click("Go to it");
    assert!(rig.shows("AI, hard") && in_hand(&rig) == LinkInHand::Followed);
    rig.click("Board the wreck");
    assert!(*rig.app.world().resource::<Seating>() == seating && in_hand(&rig) == LinkInHand::None);
}

#[test]
fn a_bad_link_is_explained_in_plain_text_and_let_go() {
    let mut rig = Rig::new();
    rig.send(FollowLink("level=first-contact&ai=nobody".into()));
    rig.assert_shows("Its “ai” is “nobody”, and should be easy, normal, hard or expert.");
    assert!(*rig.app.world().resource::<LinkInHand>() == LinkInHand::None);
}
