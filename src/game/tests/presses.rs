//! Keys and clicks that come faster than the screen.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::rig::Rig;
use crate::game::navigation::Screen;
use crate::game::ui::Typing;

#[test]
fn a_run_of_enters_confirms_one_thing_however_long_it_is() {
    let mut rig = Rig::new();
    rig.enter(8);
    assert_eq!(rig.screen(), Screen::NewCareer);
    rig.enter(1);
    assert_eq!(rig.screen(), Screen::Career);
}

#[test]
fn each_click_of_a_run_counts_on_a_stepper() {
    let mut rig = Rig::new();
    rig.click("Operations");
    rig.double_click("→");
    rig.assert_shows("AI, expert");
}

#[test]
fn a_chord_that_comes_within_one_frame_is_still_a_chord() {
    let mut rig = Rig::new();
    rig.click("Two players");
    rig.click("Player 1");
    let letter = |rig: &mut Rig, code, letter: &str| {
        for state in [Pressed, Released] {
            rig.move_key(code, Key::Character(letter.into()), state);
        }
    };
    letter(&mut rig, KeyCode::KeyX, "x");
    rig.move_key(KeyCode::ControlLeft, Key::Control, Pressed);
    letter(&mut rig, KeyCode::KeyA, "a");
    rig.move_key(KeyCode::ControlLeft, Key::Control, Released);
    letter(&mut rig, KeyCode::KeyZ, "z");
    rig.settle();
    assert_eq!(rig.app.world().resource::<Typing>().0.as_ref().unwrap().1, "z");
}
