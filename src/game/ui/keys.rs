//! What each key does in a battle, and changing that.

use bevy::prelude::*;
use strum::{Display, VariantArray};

use super::key_names::{BINDABLE, shown_name, stored_name};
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
    Hint,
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

impl Bind {
    pub const PANNING: [Self; 4] = [Self::PanUp, Self::PanLeft, Self::PanDown, Self::PanRight];

    fn usual_key(self) -> KeyCode {
        match self {
            Self::NextFigure => KeyCode::Tab,
            Self::NextTarget => KeyCode::KeyT,
            Self::CursorUp => KeyCode::ArrowUp,
            Self::CursorDown => KeyCode::ArrowDown,
            Self::CursorLeft => KeyCode::ArrowLeft,
            Self::CursorRight => KeyCode::ArrowRight,
            Self::Click => KeyCode::Enter,
            Self::End => KeyCode::Space,
            Self::Undo => KeyCode::KeyZ,
            Self::Skip => KeyCode::KeyX,
            Self::Squad => KeyCode::KeyM,
            Self::Danger => KeyCode::Digit6,
            Self::Hint => KeyCode::Digit7,
            Self::Stance => KeyCode::KeyK,
            Self::Watch => KeyCode::KeyO,
            Self::FarWatch => KeyCode::KeyI,
            Self::Shoot => KeyCode::Digit1,
            Self::Aim => KeyCode::Digit2,
            Self::Burst => KeyCode::Digit3,
            Self::Held => KeyCode::Digit4,
            Self::Gear1 => KeyCode::KeyG,
            Self::Gear2 => KeyCode::KeyH,
            Self::Gear3 => KeyCode::KeyJ,
            Self::Gear4 => KeyCode::KeyY,
            Self::Fight => KeyCode::KeyF,
            Self::Open => KeyCode::KeyE,
            Self::Close => KeyCode::KeyC,
            Self::Break => KeyCode::KeyB,
            Self::PickUp => KeyCode::KeyP,
            Self::Give => KeyCode::KeyV,
            Self::Suit => KeyCode::KeyU,
            Self::Repair => KeyCode::KeyR,
            Self::Bank => KeyCode::KeyN,
            Self::Leave => KeyCode::KeyL,
            Self::StopWelding => KeyCode::KeyQ,
            Self::PanUp => KeyCode::KeyW,
            Self::PanDown => KeyCode::KeyS,
            Self::PanLeft => KeyCode::KeyA,
            Self::PanRight => KeyCode::KeyD,
            Self::ZoomIn => KeyCode::Equal,
            Self::ZoomOut => KeyCode::Minus,
            Self::Overview => KeyCode::Home,
        }
    }

    /// What it is called on screen.
    pub fn name(self) -> String {
        match self {
            Self::NextFigure => say!(bind_next_figure),
            Self::NextTarget => say!(bind_next_target),
            Self::CursorUp => say!(bind_cursor_up),
            Self::CursorDown => say!(bind_cursor_down),
            Self::CursorLeft => say!(bind_cursor_left),
            Self::CursorRight => say!(bind_cursor_right),
            Self::Click => say!(bind_click),
            Self::End => say!(bind_end),
            Self::Undo => say!(bind_undo),
            Self::Skip => say!(bind_skip),
            Self::Squad => say!(bind_squad),
            Self::Danger => say!(bind_danger),
            Self::Hint => say!(bind_hint),
            Self::Stance => say!(bind_stance),
            Self::Watch => say!(bind_watch),
            Self::FarWatch => say!(bind_far_watch),
            Self::Shoot => say!(bind_shoot),
            Self::Aim => say!(bind_aim),
            Self::Burst => say!(bind_burst),
            Self::Held => say!(bind_held),
            Self::Gear1 => say!(bind_gear1),
            Self::Gear2 => say!(bind_gear2),
            Self::Gear3 => say!(bind_gear3),
            Self::Gear4 => say!(bind_gear4),
            Self::Fight => say!(bind_fight),
            Self::Open => say!(bind_open),
            Self::Close => say!(bind_close),
            Self::Break => say!(bind_break),
            Self::PickUp => say!(bind_pick_up),
            Self::Give => say!(bind_give),
            Self::Suit => say!(bind_suit),
            Self::Repair => say!(bind_repair),
            Self::Bank => say!(bind_bank),
            Self::Leave => say!(bind_leave),
            Self::StopWelding => say!(bind_stop_welding),
            Self::PanUp => say!(bind_pan_up),
            Self::PanDown => say!(bind_pan_down),
            Self::PanLeft => say!(bind_pan_left),
            Self::PanRight => say!(bind_pan_right),
            Self::ZoomIn => say!(bind_zoom_in),
            Self::ZoomOut => say!(bind_zoom_out),
            Self::Overview => say!(bind_overview),
        }
    }

    /// An action whose usual key the player has given to another takes one that is free.
    pub fn key(self, settings: &Settings) -> KeyCode {
        let usual = self.usual_key();
        if settings.keys.is_empty() {
            return usual;
        }
        let mut bindable = BINDABLE.iter().copied();
        if let Some(name) = settings.keys.get(&self.to_string()) {
            return bindable.find(|&key| stored_name(key) == *name).unwrap_or(usual);
        }
        let is_taken = |key| settings.keys.values().any(|name| *name == stored_name(key));
        if !is_taken(usual) {
            return usual;
        }
        let is_usual = |key| Self::VARIANTS.iter().any(|bind| bind.usual_key() == key);
        bindable.find(|&key| !is_taken(key) && !is_usual(key)).unwrap_or(usual)
    }

    /// Its key, as printed on a keyboard.
    pub fn label(self, settings: &Settings) -> String {
        shown_name(self.key(settings))
    }

    /// Whatever had that key takes this one's old key. False if the key cannot be bound.
    pub fn rebind(self, key: KeyCode, settings: &mut Settings) -> bool {
        if !BINDABLE.contains(&key) {
            return false;
        }
        let old = self.key(settings);
        if let Some(displaced) = Self::holder_of(key, settings) {
            displaced.store(old, settings);
        }
        self.store(key, settings);
        true
    }

    fn holder_of(key: KeyCode, settings: &Settings) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|bind| bind.key(settings) == key)
    }

    /// The settings hold only the keys that are not the usual ones.
    fn store(self, key: KeyCode, settings: &mut Settings) {
        if key == self.usual_key() {
            settings.keys.remove(&self.to_string());
        } else {
            settings.keys.insert(self.to_string(), stored_name(key));
        }
    }

    /// Panning keeps its shape on any keyboard: the key at `position` pans, whatever its label. An action that had
    /// that label takes the one that is freed, and is returned. A pan key that the player chose stays as it is.
    pub fn follow_layout(position: KeyCode, label: KeyCode, settings: &mut Settings) -> Option<Self> {
        let pan = Self::PANNING.into_iter().find(|pan| pan.usual_key() == position)?;
        let name = pan.to_string();
        let is_chosen =
            settings.keys.get(&name) != settings.layout_keys.get(&name) && settings.keys.contains_key(&name);
        if is_chosen || pan.key(settings) == label || !BINDABLE.contains(&label) {
            return None;
        }
        let displaced = Self::holder_of(label, settings);
        pan.rebind(label, settings);
        for moved in displaced.into_iter().chain([pan]).filter(|bind| Self::PANNING.contains(bind)) {
            settings.layout_keys.insert(moved.to_string(), stored_name(moved.key(settings)));
        }
        displaced.filter(|other| !Self::PANNING.contains(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn panning_keeps_its_shape() {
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
