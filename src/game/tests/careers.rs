//! A career's screens.

use bevy::prelude::*;
use serde_json::Value;

use super::rig::Rig;
use crate::career::{Career, CareerOptions};
use crate::content::{Difficulty, Library};
use crate::game::navigation::Screen;
use crate::game::ui::Region;
use crate::play::inside::{CareerSave, Record, Series};
use crate::save::Player;
use crate::seat::Owner;
use crate::workshop::load_career;

/// At the first player's first decision, with the career's JSON changed by `edit`.
pub fn begun(players: usize, edit: impl FnOnce(&mut Value)) -> Rig {
    let rules = load_career(&Library::Careers.shipped()[0]).unwrap().0;
    let terms = CareerOptions { seed: 1, difficulty: Difficulty::Normal, players };
    let mut session = CareerSave::start(rules, terms, Owner { management: None, captain: Player::Normal }, 1);
    while session.step().is_some() {}
    let mut career = serde_json::to_value(session.career).unwrap();
    edit(&mut career);
    session.career = serde_json::from_value(career).unwrap();
    let mut rig = Rig::new();
    rig.open(session);
    rig
}

pub fn saved(rig: &Rig) -> Career {
    let Record::Career(save) = rig.last_save() else { panic!("it is no career") };
    save.career
}

#[test]
fn a_career_is_boarded_paused_reloaded_handed_to_the_ai_and_goes_on() {
    let mut rig = Rig::new();
    for label in ["New career", "Begin", "Launch", "Board the wreck"] {
        rig.click(label);
    }
    rig.reload();
    rig.click("Continue");
    rig.click("Fight on");
    assert_eq!(rig.screen(), Screen::Battle);
    rig.escape();
    rig.click("Wait, or hand over");
    rig.click("Let the AI finish");
    rig.reload();
    rig.click("Continue");
    rig.assert_shows("The books");
    rig.click("Carry on");
    rig.assert_shows("Week 2 of");
    assert_eq!((rig.saves().len(), saved(&rig).corporations()[0].returns.len()), (1, 1));
}

#[test]
fn two_players_are_each_handed_the_screen_and_a_double_click_launches_one() {
    let mut rig = begun(2, |_| {});
    let names: Vec<_> = saved(&rig).corporations().iter().map(|own| own.name).collect();
    rig.click("I am ready");
    rig.double_click("Launch");
    assert!(!saved(&rig).corporations()[1].is_ready && !rig.shows("credits"));
    rig.assert_shows(&format!("{}: your turn", names[1]));
    rig.enter(3);
    assert!(!saved(&rig).corporations()[1].is_ready);
    for label in ["Launch", "Let the AI fight", "I am ready"] {
        rig.click(label);
    }
    rig.assert_shows("The books");
    assert!(rig.shows(names[0].as_str()) && !rig.shows(names[1].as_str()));
}

#[test]
fn nobody_is_dismissed_by_a_double_click_or_unasked() {
    let mut rig = begun(1, |career| career["corporations"][0]["crew"][0]["is_hurt"] = true.into());
    let crew = |rig: &Rig| saved(rig).corporations()[0].crew.clone();
    let before = crew(&rig).len();
    rig.click("Quarters");
    rig.double_click("Treat the hurt");
    assert!(!crew(&rig)[0].is_hurt && !rig.shows("leaves the firm"));
    rig.double_click("Dismiss");
    assert_eq!(crew(&rig).len(), before);
    rig.click("Dismiss");
    assert_eq!(crew(&rig).len(), before - 1);
}

#[test]
fn those_who_are_left_aboard_are_lost_in_the_report_too_and_the_memorial_scrolls() {
    let mut rig = begun(1, |career| {
        let member = &career["corporations"][0]["crew"][0];
        let gone = serde_json::json!({ "member": member, "how": "died", "week": 1, "wreck": "A wreck" });
        let gone = (0..12).map(|index| {
            let mut gone = gone.clone();
            gone["member"]["id"] = (index + career["corporations"][0]["crew"].as_array().unwrap().len()).into();
            gone
        });
        career["corporations"][0]["gone"] = gone.collect();
    });
    rig.click("Memorial");
    let world = rig.app.world_mut();
    let mut lists = world.query::<(&Region, &ComputedNode)>();
    let (_, wall) = lists.iter(world).find(|(region, _)| **region == Region::Scrolling).unwrap();
    assert!(wall.size.y < 720.0 && wall.content_size.y > wall.size.y + 100.0);

    let party = saved(&rig).corporations()[0].party().count();
    rig.click("Launch");
    rig.click("Board the wreck");
    rig.escape();
    rig.click("Leave without them");
    rig.click("Leave them");
    rig.assert_shows(&format!("{party} of {party}"));
    assert!(rig.shows("Left aboard, and lost") && !rig.shows("Unhurt"));
}

#[test]
fn the_released_careers_open_and_go_on() {
    for (fixture, first) in [("format-2-career-chart", "Week off"), ("format-2-career-battle", "Let the AI finish")] {
        let mut rig = Rig::new();
        rig.adopt(fixture);
        rig.reload();
        let week = saved(&rig).week();
        rig.click("Continue");
        while rig.shows("The books") {
            rig.click("Carry on");
        }
        rig.click(first);
        if rig.shows("Take the week off?") {
            rig.click("Yes");
        }
        assert_eq!(saved(&rig).week(), week + 1, "{fixture}");
    }
}
