//! The keys that can be bound, and what each is called: on screen, in the settings file and on other layouts.

use bevy::input::keyboard::{Key, NativeKeyCode};
use bevy::prelude::*;

/// Esc, Shift, Control and the function keys keep their own jobs.
pub(super) const BINDABLE: &[KeyCode] = {
    use KeyCode::*;
    &[
        KeyA,
        KeyB,
        KeyC,
        KeyD,
        KeyE,
        KeyF,
        KeyG,
        KeyH,
        KeyI,
        KeyJ,
        KeyK,
        KeyL,
        KeyM,
        KeyN,
        KeyO,
        KeyP,
        KeyQ,
        KeyR,
        KeyS,
        KeyT,
        KeyU,
        KeyV,
        KeyW,
        KeyX,
        KeyY,
        KeyZ,
        Digit0,
        Digit1,
        Digit2,
        Digit3,
        Digit4,
        Digit5,
        Digit6,
        Digit7,
        Digit8,
        Digit9,
        Numpad0,
        Numpad1,
        Numpad2,
        Numpad3,
        Numpad4,
        Numpad5,
        Numpad6,
        Numpad7,
        Numpad8,
        Numpad9,
        NumpadAdd,
        NumpadSubtract,
        NumpadEnter,
        ArrowUp,
        ArrowDown,
        ArrowLeft,
        ArrowRight,
        Tab,
        Enter,
        Space,
        Backspace,
        Insert,
        Delete,
        Home,
        End,
        PageUp,
        PageDown,
        Minus,
        Equal,
        Comma,
        Period,
        Slash,
        Backslash,
        Semicolon,
        Quote,
        Backquote,
        BracketLeft,
        BracketRight,
    ]
};

/// The key that has the same label on a US keyboard. Digits, the keypad and other alphabets go by their positions.
/// Not translated: the words are the names of `KeyCode`s.
pub(super) fn label_of(position: KeyCode, logical: &Key) -> KeyCode {
    let name = format!("{position:?}");
    let Key::Character(typed) = logical else { return position };
    match typed.as_str() {
        _ if name.starts_with("Digit") || name.starts_with("Numpad") => position,
        "-" | "_" => KeyCode::Minus,
        "+" | "=" => KeyCode::Equal,
        "," => KeyCode::Comma,
        "." => KeyCode::Period,
        "/" => KeyCode::Slash,
        "\\" => KeyCode::Backslash,
        ";" => KeyCode::Semicolon,
        "'" => KeyCode::Quote,
        "`" => KeyCode::Backquote,
        "[" => KeyCode::BracketLeft,
        "]" => KeyCode::BracketRight,
        typed => match BINDABLE.iter().find(|&&key| stored_name(key).eq_ignore_ascii_case(typed)) {
            Some(&letter) => letter,
            None if typed.is_ascii() && name.starts_with("Key") => KeyCode::Unidentified(NativeKeyCode::Unidentified),
            None => position,
        },
    }
}

/// Not translated: it is how the settings file knows the key.
pub(super) fn stored_name(key: KeyCode) -> String {
    format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").into()
}

/// A letter or a digit goes by itself.
pub(super) fn shown_name(key: KeyCode) -> String {
    match key {
        KeyCode::ArrowUp => "↑".into(),
        KeyCode::ArrowDown => "↓".into(),
        KeyCode::ArrowLeft => "←".into(),
        KeyCode::ArrowRight => "→".into(),
        KeyCode::Equal => "+".into(),
        KeyCode::Minus => "−".into(),
        KeyCode::Numpad0 => say!(keyboard_numpad_digit, digit = 0),
        KeyCode::Numpad1 => say!(keyboard_numpad_digit, digit = 1),
        KeyCode::Numpad2 => say!(keyboard_numpad_digit, digit = 2),
        KeyCode::Numpad3 => say!(keyboard_numpad_digit, digit = 3),
        KeyCode::Numpad4 => say!(keyboard_numpad_digit, digit = 4),
        KeyCode::Numpad5 => say!(keyboard_numpad_digit, digit = 5),
        KeyCode::Numpad6 => say!(keyboard_numpad_digit, digit = 6),
        KeyCode::Numpad7 => say!(keyboard_numpad_digit, digit = 7),
        KeyCode::Numpad8 => say!(keyboard_numpad_digit, digit = 8),
        KeyCode::Numpad9 => say!(keyboard_numpad_digit, digit = 9),
        KeyCode::NumpadAdd => say!(keyboard_numpad_add),
        KeyCode::NumpadSubtract => say!(keyboard_numpad_subtract),
        KeyCode::NumpadEnter => say!(keyboard_numpad_enter),
        KeyCode::Tab => say!(keyboard_tab),
        KeyCode::Enter => say!(keyboard_enter),
        KeyCode::Space => say!(keyboard_space),
        KeyCode::Backspace => say!(keyboard_backspace),
        KeyCode::Insert => say!(keyboard_insert),
        KeyCode::Delete => say!(keyboard_delete),
        KeyCode::Home => say!(keyboard_home),
        KeyCode::End => say!(keyboard_end),
        KeyCode::PageUp => say!(keyboard_page_up),
        KeyCode::PageDown => say!(keyboard_page_down),
        KeyCode::Comma => say!(keyboard_comma),
        KeyCode::Period => say!(keyboard_period),
        KeyCode::Slash => say!(keyboard_slash),
        KeyCode::Backslash => say!(keyboard_backslash),
        KeyCode::Semicolon => say!(keyboard_semicolon),
        KeyCode::Quote => say!(keyboard_quote),
        KeyCode::Backquote => say!(keyboard_backquote),
        KeyCode::BracketLeft => say!(keyboard_bracket_left),
        KeyCode::BracketRight => say!(keyboard_bracket_right),
        key => stored_name(key),
    }
}

#[test]
fn a_key_goes_by_its_label() {
    let label = |position, typed: &str| label_of(position, &Key::Character(typed.into()));
    assert_eq!(label(KeyCode::KeyY, "z"), KeyCode::KeyZ);
    assert_eq!([label(KeyCode::KeyQ, "A"), label(KeyCode::Digit1, "&")], [KeyCode::KeyA, KeyCode::Digit1]);
    assert_eq!([label(KeyCode::Slash, "-"), label(KeyCode::KeyZ, "я")], [KeyCode::Minus, KeyCode::KeyZ]);
}
