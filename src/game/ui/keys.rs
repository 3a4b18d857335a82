//! What each key does in a battle, and changing that.

use bevy::input::keyboard::{Key, NativeKeyCode};
use bevy::prelude::*;
use strum::{Display, VariantArray};

use crate::save::Settings;

/// Something that a key can be bound to. Its name in snake case is how the settings file knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Bind {
    NextFigure,
    NextTarget,
    CursorUp,
    CursorDown,
    CursorLeft,
    CursorRight,
    Click,
    End,
    Undo,
    Skip,
    Squad,
    Danger,
    Stance,
    Watch,
    FarWatch,
    Shoot,
    Aim,
    Burst,
    Held,
    Gear1,
    Gear2,
    Gear3,
    Gear4,
    Fight,
    Open,
    Close,
    Break,
    PickUp,
    Give,
    Suit,
    Repair,
    Bank,
    Leave,
    StopWelding,
    PanUp,
    PanDown,
    PanLeft,
    PanRight,
    ZoomIn,
    ZoomOut,
    Overview,
}

/// Esc, Shift, Control and the function keys keep their own jobs.
const BINDABLE: &[KeyCode] = {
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

impl Bind {
    pub const PANNING: [Self; 4] = [Self::PanUp, Self::PanLeft, Self::PanDown, Self::PanRight];

    /// Its usual key, and what it is called on screen.
    pub fn usual(self) -> (KeyCode, &'static str) {
        match self {
            Self::NextFigure => (KeyCode::Tab, "Next figure"),
            Self::NextTarget => (KeyCode::KeyT, "Cursor to the next target"),
            Self::CursorUp => (KeyCode::ArrowUp, "Cursor up"),
            Self::CursorDown => (KeyCode::ArrowDown, "Cursor down"),
            Self::CursorLeft => (KeyCode::ArrowLeft, "Cursor left"),
            Self::CursorRight => (KeyCode::ArrowRight, "Cursor right"),
            Self::Click => (KeyCode::Enter, "Act at the cursor"),
            Self::End => (KeyCode::Space, "End the activation"),
            Self::Undo => (KeyCode::KeyZ, "Undo"),
            Self::Skip => (KeyCode::KeyX, "Skip the animations"),
            Self::Squad => (KeyCode::KeyM, "Move the squad"),
            Self::Danger => (KeyCode::Digit6, "Show danger"),
            Self::Stance => (KeyCode::KeyK, "Keep down, stand"),
            Self::Watch => (KeyCode::KeyO, "Watch"),
            Self::FarWatch => (KeyCode::KeyI, "Far watch"),
            Self::Shoot => (KeyCode::Digit1, "Shoot"),
            Self::Aim => (KeyCode::Digit2, "Aim"),
            Self::Burst => (KeyCode::Digit3, "Burst"),
            Self::Held => (KeyCode::Digit4, "Flamer or launcher"),
            Self::Gear1 => (KeyCode::KeyG, "First gear"),
            Self::Gear2 => (KeyCode::KeyH, "Second gear"),
            Self::Gear3 => (KeyCode::KeyJ, "Third gear"),
            Self::Gear4 => (KeyCode::KeyY, "Fourth gear"),
            Self::Fight => (KeyCode::KeyF, "Fight"),
            Self::Open => (KeyCode::KeyE, "Open a door, use a console"),
            Self::Close => (KeyCode::KeyC, "Close a door"),
            Self::Break => (KeyCode::KeyB, "Break a door"),
            Self::PickUp => (KeyCode::KeyP, "Pick up"),
            Self::Give => (KeyCode::KeyV, "Give"),
            Self::Suit => (KeyCode::KeyU, "Put on a suit"),
            Self::Repair => (KeyCode::KeyR, "Repair a suit"),
            Self::Bank => (KeyCode::KeyN, "Bank"),
            Self::Leave => (KeyCode::KeyL, "Leave"),
            Self::StopWelding => (KeyCode::KeyQ, "Weld no more"),
            Self::PanUp => (KeyCode::KeyW, "Pan up"),
            Self::PanDown => (KeyCode::KeyS, "Pan down"),
            Self::PanLeft => (KeyCode::KeyA, "Pan left"),
            Self::PanRight => (KeyCode::KeyD, "Pan right"),
            Self::ZoomIn => (KeyCode::Equal, "Zoom in"),
            Self::ZoomOut => (KeyCode::Minus, "Zoom out"),
            Self::Overview => (KeyCode::Home, "Whole ship, and back"),
        }
    }

    /// An action whose usual key the player has given to another takes one that is free.
    pub fn key(self, settings: &Settings) -> KeyCode {
        let usual = self.usual().0;
        let keys = || BINDABLE.iter().copied();
        if settings.keys.is_empty() {
            return usual;
        }
        let is_taken = |key| settings.keys.values().any(|name| *name == stored_name(key));
        let is_free = |&key: &KeyCode| !is_taken(key) && Self::VARIANTS.iter().all(|bind| bind.usual().0 != key);
        match settings.keys.get(&self.to_string()) {
            Some(name) => keys().find(|&key| stored_name(key) == *name),
            None => is_taken(usual).then(|| keys().find(is_free)).flatten(),
        }
        .unwrap_or(usual)
    }

    /// Its key, as printed on a keyboard.
    pub fn label(self, settings: &Settings) -> String {
        match self.key(settings) {
            KeyCode::ArrowUp => "↑".into(),
            KeyCode::ArrowDown => "↓".into(),
            KeyCode::ArrowLeft => "←".into(),
            KeyCode::ArrowRight => "→".into(),
            KeyCode::Equal => "+".into(),
            KeyCode::Minus => "−".into(),
            key => stored_name(key),
        }
    }

    /// Whatever had that key takes this one's old key. False if the key cannot be bound.
    pub fn rebind(self, key: KeyCode, settings: &mut Settings) -> bool {
        let old = self.key(settings);
        let is_bindable = BINDABLE.contains(&key);
        let displaced = Self::VARIANTS.iter().find(|other| other.key(settings) == key).map(|&other| (other, old));
        for (bind, key) in displaced.into_iter().chain([(self, key)]).filter(|_| is_bindable) {
            settings.keys.remove(&bind.to_string());
            settings.keys.extend((key != bind.usual().0).then(|| (bind.to_string(), stored_name(key))));
        }
        is_bindable
    }

    /// Panning keeps its shape on any keyboard: the key at `position` pans, whatever its label. An action that had
    /// that label takes the one that is freed, and is returned. A pan key that the player chose stays as it is.
    pub fn follow_layout(position: KeyCode, label: KeyCode, settings: &mut Settings) -> Option<Self> {
        let pan = Self::PANNING.into_iter().find(|pan| pan.usual().0 == position)?;
        let name = pan.to_string();
        let is_chosen =
            settings.keys.get(&name) != settings.layout_keys.get(&name) && settings.keys.contains_key(&name);
        if is_chosen || pan.key(settings) == label || !BINDABLE.contains(&label) {
            return None;
        }
        let displaced = Self::VARIANTS.iter().copied().find(|other| other.key(settings) == label);
        pan.rebind(label, settings);
        for moved in displaced.into_iter().chain([pan]).filter(|bind| Self::PANNING.contains(bind)) {
            settings.layout_keys.insert(moved.to_string(), stored_name(moved.key(settings)));
        }
        displaced.filter(|other| !Self::PANNING.contains(other))
    }
}

/// The key that has the same label on a US keyboard. Digits, the keypad and other alphabets go by their positions.
pub fn label_of(position: KeyCode, logical: &Key) -> KeyCode {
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

fn stored_name(key: KeyCode) -> String {
    format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_goes_by_its_label_and_panning_keeps_its_shape() {
        let label = |position, typed: &str| label_of(position, &Key::Character(typed.into()));
        assert_eq!(label(KeyCode::KeyY, "z"), KeyCode::KeyZ);
        assert_eq!([label(KeyCode::KeyQ, "A"), label(KeyCode::Digit1, "&")], [KeyCode::KeyA, KeyCode::Digit1]);
        assert_eq!([label(KeyCode::Slash, "-"), label(KeyCode::KeyZ, "я")], [KeyCode::Minus, KeyCode::KeyZ]);

        let mut settings = Settings::default();
        assert_eq!(Bind::follow_layout(KeyCode::KeyW, KeyCode::KeyZ, &mut settings), Some(Bind::Undo));
        assert_eq!([Bind::PanUp, Bind::Undo].map(|bind| bind.label(&settings)), ["Z", "W"]);
        Bind::follow_layout(KeyCode::KeyW, KeyCode::KeyW, &mut settings);
        assert!(settings.keys.is_empty(), "back on a US keyboard");

        Bind::PanUp.rebind(KeyCode::Numpad8, &mut settings);
        assert_eq!(Bind::follow_layout(KeyCode::KeyW, KeyCode::KeyZ, &mut settings), None);
        assert_eq!(Bind::PanUp.key(&settings), KeyCode::Numpad8);
    }

    #[test]
    fn an_action_gives_way_to_a_key_that_the_player_chose_before_it_existed() {
        let settings = Settings { keys: [("undo".into(), "6".into())].into(), ..Settings::default() };
        assert_eq!([Bind::Undo, Bind::Danger].map(|bind| bind.label(&settings)), ["6", "0"]);
    }

    #[test]
    fn no_two_actions_ever_share_a_key() {
        let mut settings = Settings::default();
        for (bind, key) in [
            (Bind::Undo, KeyCode::KeyQ),
            (Bind::End, KeyCode::KeyQ),
            (Bind::Aim, KeyCode::Digit1),
            (Bind::Aim, KeyCode::Digit2),
        ] {
            assert!(bind.rebind(key, &mut settings) && bind.key(&settings) == key);
            let keys: std::collections::HashSet<_> = Bind::VARIANTS.iter().map(|bind| bind.key(&settings)).collect();
            assert!(keys.len() == Bind::VARIANTS.len() && keys.iter().all(|key| BINDABLE.contains(key)));
        }
        assert!(!Bind::Undo.rebind(KeyCode::Escape, &mut settings));
        assert_eq!(
            settings.keys,
            [("end", "Q"), ("stop_welding", "Z"), ("undo", "Space")]
                .map(|(bind, key)| (bind.into(), key.into()))
                .into()
        );
    }
}
