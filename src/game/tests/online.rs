//! Games online, at a server on loopback, and a team that is shared at one screen.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::rig::Rig;
use crate::dev::crowd::Crowd;
use crate::game::navigation::{FollowLink, Screen};
use crate::game::ui::Typing;
use crate::online::{Networking, Server, Ticket};
use crate::server::{self, Options, Running};

fn serve(rig: &mut Rig) -> Running {
    let database = Some(rig.home.path().join("games.sqlite").to_string_lossy().into());
    let running = server::start(Options { listen: "127.0.0.1:0".into(), database, site: None }).unwrap();
    let networking = Networking { name: "Ada".into(), server: Server::parse(&running.address.to_string()) };
    rig.app.insert_resource(networking);
    running
}

/// The others play meanwhile.
#[track_caller]
fn wait_for(rig: &mut Rig, others: &mut Crowd, words: &str) {
    for _look in 0..6000 {
        others.play_for(Duration::from_millis(5));
        rig.frames(1);
        if rig.shows(words) {
            return rig.settle();
        }
    }
    rig.assert_shows(words);
}

fn make_game(rig: &mut Rig, sort: &str) -> Crowd {
    let mut friend = Crowd::default();
    rig.click("Play online");
    rig.enter(1);
    rig.click(sort);
    rig.click("Make the game");
    wait_for(rig, &mut friend, "Has not come");
    let ticket = Ticket::all().remove(0).unwrap();
    friend.join(&ticket.link.with(Some(ticket.invitations[0].1.clone())).to_string());
    friend.set_pause(Some(Duration::from_millis(5)));
    friend
}

#[test]
fn a_game_is_made_played_with_a_bought_team_found_again_after_a_reload_and_kept() {
    let mut rig = Rig::new();
    let _server = serve(&mut rig);
    let mut friend = make_game(&mut rig, "Team against aliens");
    rig.click("Buy your team");
    rig.click("The few");
    rig.click("Use this team");
    rig.click("Click to say something");
    rig.move_key(KeyCode::KeyX, Key::Character("ж".into()), ButtonState::Pressed);
    rig.frames(3);
    rig.enter(1);
    wait_for(&mut rig, &mut friend, "ж");
    assert_eq!(rig.app.world().resource::<Typing>().0.as_ref().map(|(_, line)| line.as_str()), Some(""));
    rig.click("I am ready");
    wait_for(&mut rig, &mut friend, "Your turn");
    assert_eq!(rig.app.world().resource::<crate::game::battle::BattleScreen>().seat.view().own().count(), 5);

    rig.reload();
    rig.click("Play online");
    wait_for(&mut rig, &mut friend, "Your turn");
    rig.click("Open");
    wait_for(&mut rig, &mut friend, "Round 1");
    rig.escape();
    rig.click("Concede");
    rig.click("Concede");
    wait_for(&mut rig, &mut friend, "Rematch");
    rig.click("Keep the replay");
    wait_for(&mut rig, &mut friend, "among your saves");
    assert!(crate::play::verify_file(&rig.saves()[0]).unwrap().is_ok());

    rig.click("Back to the lobby");
    rig.click("Your games");
    rig.click("Open");
    wait_for(&mut rig, &mut friend, "Rematch");
}

#[test]
fn a_link_that_is_taken_or_broken_says_so_and_offers_to_watch() {
    let mut rig = Rig::new();
    let _server = serve(&mut rig);
    let mut friend = make_game(&mut rig, "Race");
    wait_for(&mut rig, &mut friend, "Triangle team");
    rig.click("I am ready");
    wait_for(&mut rig, &mut friend, "Round 1");
    let ticket = Ticket::all().remove(0).unwrap();
    let friends_link = ticket.link.with(Some(ticket.invitations[0].1.clone())).to_string();
    rig.send(Screen::Menu);
    rig.send(FollowLink(friends_link[..friends_link.len() - 2].into()));
    rig.assert_shows("not a whole link");
    rig.escape();
    rig.send(FollowLink(friends_link));
    wait_for(&mut rig, &mut friend, "That seat is taken");
    rig.click("Watch instead");
    wait_for(&mut rig, &mut friend, "1 watching");
    assert_eq!(rig.screen(), Screen::Battle);
}

#[test]
fn partners_at_one_screen_keep_their_squads_through_a_reload() {
    let mut rig = Rig::new();
    rig.click("New battle");
    rig.click("First Contact");
    rig.send(crate::game::menus::SetupAction::Share(2));
    rig.enter(1);
    rig.reload();
    rig.click("Continue");
    for heading in ["Alpha · Player 1", "Bravo · Player 2"] {
        rig.assert_shows(heading);
    }
}
