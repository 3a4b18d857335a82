//! Typing into a field. While it lasts the field is one of Bevy's, with selection, the clipboard and composed letters.

use std::hash::{BuildHasher, Hash};

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::{FocusCause, FocusedInput, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle};
use rustc_hash::FxBuildHasher;

use super::keyboard::Keyboard;
use super::palette::{AMBER, CYAN};
use crate::game::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartTyping>()
        .add_message::<Typed>()
        .add_message::<Entered>()
        .init_resource::<Typing>()
        .add_systems(Update, start.in_set(Phase::Act));
    app.add_systems(Update, focus.after(Phase::Show)).add_observer(type_shifted_space);
}

/// A place that takes typed text. Each screen names its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextField {
    name: &'static str,
    /// Tells apart the fields of a form, which share a name.
    slot: u64,
    /// In characters.
    pub longest: usize,
    pub is_number: bool,
    has_lines: bool,
}

impl TextField {
    pub const fn text(name: &'static str, longest: usize) -> Self {
        Self { name, slot: 0, longest, is_number: false, has_lines: longest > 100 }
    }

    /// One line, however long.
    pub const fn line(name: &'static str, longest: usize) -> Self {
        Self { has_lines: false, ..Self::text(name, longest) }
    }

    /// One of many, known by what it holds.
    pub fn of(what: impl Hash, longest: usize) -> Self {
        Self { slot: FxBuildHasher.hash_one(what), ..Self::text("", longest) }
    }

    pub const fn number(name: &'static str) -> Self {
        Self { is_number: true, ..Self::text(name, 18) }
    }

    pub fn has_lines(self) -> bool {
        self.has_lines
    }

    /// What was pasted may hold line ends and tabs, which only some fields keep.
    pub fn tidy(self, text: &str) -> String {
        text.chars().filter_map(|letter| self.fitted(letter)).take(self.longest).collect()
    }

    fn fitted(self, letter: char) -> Option<char> {
        if self.is_number {
            return letter.is_ascii_digit().then_some(letter);
        }
        match letter {
            '\r' => None,
            '\n' if self.has_lines() => Some(letter),
            control if control.is_control() => Some(' '),
            _ => Some(letter),
        }
    }
}

#[derive(Message, Clone, PartialEq)]
pub(super) struct StartTyping {
    pub field: TextField,
    pub text: String,
}

/// The field now holds this.
#[derive(Message)]
pub struct Typed(pub TextField, pub String);

/// The typing in this field was ended by Enter.
#[derive(Message)]
pub struct Entered(pub TextField);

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
    let fits = move |letter: char| {
        letter.is_whitespace() || if field.is_number { letter.is_ascii_digit() } else { !letter.is_control() }
    };
    let selection_color = CYAN.with_alpha(0.4);
    (
        EditableText { max_characters: Some(field.longest), visible_lines: Some(lines), ..EditableText::new(text) },
        EditableTextFilter::new(fits),
        TextCursorStyle { color: AMBER, selection_color, unfocused_selection_color: selection_color, ..default() },
    )
}

fn start(mut clicks: MessageReader<StartTyping>, mut typing: ResMut<Typing>) {
    for StartTyping { field, text } in clicks.read() {
        typing.0 = Some((*field, text.clone()));
    }
}

fn focus(inputs: Query<Entity, With<EditableText>>, mut focus: ResMut<InputFocus>) {
    let input = inputs.iter().next();
    if input == focus.get() {
        return;
    }
    match input {
        Some(input) => focus.set(input, FocusCause::Navigated),
        None => focus.clear(),
    }
}

/// Bevy's field ignores a space while Shift is down, as it is between two words in capitals.
fn type_shifted_space(
    key: On<FocusedInput<KeyboardInput>>,
    held: Res<ButtonInput<Key>>,
    mut inputs: Query<&mut EditableText>,
) {
    let is_wanted = key.input.logical_key == Key::Space && key.input.state.is_pressed() && held.pressed(Key::Shift);
    if is_wanted
        && let Ok(mut input) = inputs.get_mut(key.focused_entity)
        && !input.is_composing()
    {
        input.queue_edit(bevy::text::TextEdit::Insert(" ".into()));
    }
}

/// Passes on what has been typed. It runs before buttons are pressed, so that they act on the whole text.
pub(super) fn report(
    mut inputs: Query<&mut EditableText>,
    mut typing: ResMut<Typing>,
    mut typed: MessageWriter<Typed>,
) {
    let Some((field, known)) = &mut typing.0 else { return };
    let Some(mut input) = inputs.iter_mut().next() else { return };
    let text = input.value().to_string();
    if text == *known {
        return;
    }
    *known = field.tidy(&text);
    if *known != text {
        input.editor_mut().set_text(known);
        input.queue_edit(bevy::text::TextEdit::TextEnd(false));
    }
    typed.write(Typed(*field, known.clone()));
}

/// It ends a frame after its key, since a letter that came in the same frame has yet to reach the field.
pub(super) fn finish(
    inputs: Query<&EditableText>,
    keyboard: Res<Keyboard>,
    mut typing: ResMut<Typing>,
    mut ending_key: Local<Option<KeyCode>>,
    mut entered: MessageWriter<Entered>,
) {
    // With no input, its screen has gone.
    if (ending_key.is_some() || inputs.is_empty())
        && let Some((field, _)) = typing.0.take()
        && matches!(*ending_key, Some(KeyCode::Enter | KeyCode::NumpadEnter))
    {
        entered.write(Entered(field));
    }
    let ending_keys = [KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Escape, KeyCode::Tab];
    let may_end = inputs.iter().any(|input| !input.is_composing());
    *ending_key = ending_keys.into_iter().find(|&key| may_end && keyboard.just_pressed(key));
}

#[test]
fn pasted_line_ends_are_kept_only_where_there_is_room_for_lines() {
    let fields = [TextField::text("briefing", 600), TextField::text("name", 48), TextField::number("seed")];
    assert_eq!(fields.map(|field| field.tidy("1\r\n2\t3")), ["1\n2 3", "1 2 3", "123"]);
}
