//! Typing into a field. While it lasts the field is one of Bevy's, with selection, the clipboard and composed letters.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle};

use super::{AMBER, CYAN, Keyboard};
use crate::game::Phase;
use crate::game::action::{Action, TextField};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>().add_systems(Update, start.in_set(Phase::Act));
    app.add_systems(Update, focus.after(Phase::Show));
}

/// The field that is being typed in, and the text that it was last known to hold.
#[derive(Resource, Default)]
pub struct Typing(pub Option<(TextField, String)>);

impl Typing {
    pub fn is_in(&self, field: TextField) -> bool {
        self.0.as_ref().is_some_and(|(typed_in, _)| *typed_in == field)
    }
}

/// What makes a box an input for `field`, starting with `text`.
pub(super) fn input(field: TextField, text: &str, lines: f32) -> impl Bundle {
    let fits = move |letter: char| if field.is_number() { letter.is_ascii_digit() } else { !letter.is_control() };
    let selection_color = CYAN.with_alpha(0.4);
    (
        EditableText { max_characters: Some(field.longest()), visible_lines: Some(lines), ..EditableText::new(text) },
        EditableTextFilter::new(fits),
        TextCursorStyle { color: AMBER, selection_color, unfocused_selection_color: selection_color, ..default() },
    )
}

fn start(mut actions: MessageReader<Action>, mut typing: ResMut<Typing>) {
    for action in actions.read() {
        if let Action::Type(field, text) = action {
            typing.0 = Some((*field, text.clone()));
        }
    }
}

fn focus(inputs: Query<Entity, With<EditableText>>, mut focus: ResMut<InputFocus>) {
    match inputs.iter().next() {
        input if input == focus.get() => {}
        Some(input) => focus.set(input, FocusCause::Navigated),
        None => focus.clear(),
    }
}

/// Passes on what has been typed. It runs before buttons are pressed, so that they act on the whole text.
pub(super) fn report(inputs: Query<&EditableText>, mut typing: ResMut<Typing>, mut actions: MessageWriter<Action>) {
    let Some(((field, known), input)) = typing.0.as_mut().zip(inputs.iter().next()) else { return };
    let text = input.value().to_string();
    if text != *known {
        known.clone_from(&text);
        actions.write(Action::Typed(*field, text));
    }
}

pub(super) fn finish(inputs: Query<&EditableText>, keyboard: Res<Keyboard>, mut typing: ResMut<Typing>) {
    let is_done =
        [KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Escape, KeyCode::Tab].map(|key| keyboard.just_pressed(key));
    // With no input, its screen has gone.
    if inputs.iter().all(|input| is_done.contains(&true) && !input.is_composing()) {
        typing.0 = None;
    }
}
