//! Typing into a one-line field.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::game::Phase;
use crate::game::action::{Action, Field};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>().add_systems(Update, start.in_set(Phase::Act));
}

#[derive(Resource, Default)]
pub struct Typing(pub Option<Draft>);

/// The field being typed in, and its text on either side of the caret.
pub struct Draft {
    pub field: Field,
    pub before: String,
    pub after: String,
    /// All of it is selected, and the next key replaces it.
    pub is_selected: bool,
}

impl Draft {
    fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    fn press(&mut self, key: &Key, typed: &str) {
        let next = |after: &mut String| (!after.is_empty()).then(|| after.remove(0));
        if std::mem::take(&mut self.is_selected) && (!typed.is_empty() || *key == Key::Delete) {
            (self.before, self.after) = Default::default();
        }
        match key {
            Key::Backspace => _ = self.before.pop(),
            Key::Delete => _ = next(&mut self.after),
            Key::ArrowLeft => self.before.pop().into_iter().for_each(|letter| self.after.insert(0, letter)),
            Key::ArrowRight => self.before.extend(next(&mut self.after)),
            Key::Home => (self.before, self.after) = (String::new(), self.text()),
            Key::End => (self.before, self.after) = (self.text(), String::new()),
            _ => {
                let is_seed = matches!(self.field, Field::Seed | Field::CampaignSeed);
                let fits = |letter: &char| if is_seed { letter.is_ascii_digit() } else { !letter.is_control() };
                let room = self.field.longest().saturating_sub(self.text().chars().count());
                self.before.extend(typed.chars().filter(fits).take(room));
            }
        }
    }
}

fn start(mut actions: MessageReader<Action>, mut typing: ResMut<Typing>) {
    for action in actions.read() {
        if let Action::Type(field, text) = action {
            typing.0 = Some(Draft { field: *field, before: text.clone(), after: String::new(), is_selected: false });
        }
    }
}

/// Whether Control, or a Mac's Command, was down at any time in this frame. Windows reports AltGr, which types letters, as Control with the right Alt.
pub fn is_chord(keys: &ButtonInput<KeyCode>) -> bool {
    let modifiers = [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
    let was_down = |key| keys.pressed(key) || keys.just_released(key);
    modifiers.into_iter().any(was_down) && !was_down(KeyCode::AltRight)
}

pub(super) fn type_text(
    mut presses: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    mut typing: ResMut<Typing>,
    mut actions: MessageWriter<Action>,
) {
    for press in presses.read().filter(|press| press.state.is_pressed()) {
        match (&mut typing.0, &press.logical_key) {
            (Some(draft), _) if is_chord(&keys) => draft.is_selected |= press.key_code == KeyCode::KeyA,
            (None, _) | (_, Key::Enter | Key::Escape | Key::Tab) => typing.0 = None,
            (Some(draft), key) => {
                draft.press(key, press.text.as_deref().unwrap_or(""));
                actions.write(Action::Typed(draft.field, draft.text()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_moves_over_accented_letters_whole() {
        let mut draft =
            Draft { field: Field::FigureName, before: "Núñez".into(), after: String::new(), is_selected: false };
        for key in [Key::Home, Key::ArrowRight, Key::ArrowRight, Key::Delete, Key::Backspace] {
            draft.press(&key, "");
        }
        draft.press(&Key::Character("É".into()), "É");
        assert_eq!((draft.before.as_str(), draft.after.as_str()), ("NÉ", "ez"));
    }
}
