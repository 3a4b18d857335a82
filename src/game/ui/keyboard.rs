//! Keys by what is printed on them, whatever the keyboard's layout. A key is named by the `KeyCode` that has its label in the US.

use std::collections::{HashMap, VecDeque};

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::key_names::label_of;

#[derive(Clone, Copy)]
pub struct Press {
    pub key: KeyCode,
    /// Where it is on the keyboard.
    pub position: KeyCode,
    pub is_repeat: bool,
    /// With Control, or a Mac's Command.
    pub is_chord: bool,
    has_alt: bool,
}

impl Press {
    /// With no modifier but Shift.
    pub fn is_plain(&self) -> bool {
        !self.is_chord && !self.has_alt
    }
}

#[derive(Resource, Default)]
pub struct Keyboard {
    presses: Vec<Press>,
    /// By position.
    held: HashMap<KeyCode, Press>,
}

impl Keyboard {
    /// In this frame.
    pub fn presses(&self) -> impl Iterator<Item = Press> {
        self.presses.iter().copied()
    }

    pub fn just_pressed(&self, key: KeyCode) -> bool {
        self.presses().any(|press| press.key == key && press.is_plain() && !press.is_repeat)
    }

    pub fn just_chorded(&self, key: KeyCode) -> bool {
        self.presses().any(|press| press.key == key && press.is_chord && !press.is_repeat)
    }

    pub fn is_held(&self, key: KeyCode) -> bool {
        self.held.values().chain(&self.presses).any(|press| press.key == key && press.is_plain())
    }

    fn take_in(&mut self, position: KeyCode, logical: &Key, is_repeat: bool) {
        use KeyCode::*;
        let is_down = |keys: &[KeyCode]| keys.iter().any(|key| self.held.contains_key(key));
        // Windows reports AltGr, which types letters, as Control with the right Alt.
        let is_chord = is_down(&[ControlLeft, ControlRight, SuperLeft, SuperRight]) && !is_down(&[AltRight]);
        let press = Press {
            key: label_of(position, logical),
            position,
            is_repeat,
            is_chord,
            has_alt: is_down(&[AltLeft, AltRight]),
        };
        self.presses.push(press);
        self.held.insert(position, press);
    }
}

/// Bevy judges each key by the modifiers that are down at the end of its frame. So a modifier that changes after a key
/// waits for the next frame, with all that follows it.
pub(super) fn spread_over_frames(
    mut inputs: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(cursor.read(&inputs).cloned());
    inputs.clear();
    let is_modifier =
        |input: &KeyboardInput| matches!(input.logical_key, Key::Control | Key::Super | Key::Alt | Key::Shift);
    let mut has_key = false;
    while let Some(input) = waiting.pop_front_if(|input| !(has_key && is_modifier(input))) {
        has_key |= input.state.is_pressed() && !is_modifier(&input);
        inputs.write(input);
    }
    cursor.clear(&inputs);
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

pub(super) fn read(
    mut inputs: MessageReader<KeyboardInput>,
    down: Res<ButtonInput<KeyCode>>,
    mut keyboard: ResMut<Keyboard>,
) {
    keyboard.presses.clear();
    for input in inputs.read() {
        if input.state.is_pressed() {
            keyboard.take_in(input.key_code, &input.logical_key, input.repeat);
        } else {
            keyboard.held.remove(&input.key_code);
        }
    }
    // A key that is let go in another window sends nothing.
    keyboard.held.retain(|&position, _| down.pressed(position));
}

#[test]
fn a_chord_is_no_plain_key_and_goes_by_its_label() {
    for (modifier, is_chord) in [(KeyCode::ControlLeft, true), (KeyCode::AltLeft, false)] {
        let mut german = Keyboard::default();
        german.take_in(modifier, &Key::Control, false);
        german.take_in(KeyCode::Space, &Key::Space, false);
        german.take_in(KeyCode::KeyY, &Key::Character("z".into()), false);
        assert!(!german.just_pressed(KeyCode::Space) && !german.just_chorded(KeyCode::KeyY));
        assert_eq!(german.just_chorded(KeyCode::KeyZ), is_chord);
    }
}
