//! Which controls this frame's click and keys press.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::tips::Toast;
use crate::game::ui::element::Control;
use crate::game::ui::runs::{Means, Stroke};
use crate::game::ui::{Focus, Keyboard, Layer, Layers, Runs, Typing};
use crate::save::Settings;

/// The keys that move a game on.
const CONFIRMING: [KeyCode; 2] = [KeyCode::Enter, KeyCode::Space];

#[derive(Clone, Copy)]
struct Target<'a> {
    entity: Entity,
    control: &'a Control,
}

#[derive(SystemParam)]
pub(super) struct Controls<'w, 's> {
    all: Query<'w, 's, (Entity, &'static Control, &'static Interaction, &'static Layer)>,
    layers: Res<'w, Layers>,
    settings: Res<'w, Settings>,
    focus: Res<'w, Focus>,
}

impl Controls<'_, '_> {
    fn in_front(&self) -> impl Iterator<Item = Target<'_>> {
        let front = self.layers.in_front();
        let in_front = self.all.iter().filter(move |(.., layer)| **layer == front);
        in_front.map(|(entity, control, ..)| Target { entity, control })
    }

    fn under_the_mouse(&self) -> Option<Target<'_>> {
        let (entity, control, ..) =
            self.all.iter().find(|(_, _, interaction, _)| **interaction == Interaction::Pressed)?;
        Some(Target { entity, control })
    }

    fn key_of(&self, control: &Control) -> Option<KeyCode> {
        control.key.or(control.bind.map(|bind| bind.key(&self.settings)))
    }

    /// Enter goes to whatever has the focus, else to its own button, else to the marked button of a dialog.
    fn taking_enter(&self) -> Option<Entity> {
        if let Some(focused) = self.focus.ringed {
            return Some(focused);
        }
        if let Some(own) = self.in_front().find(|target| self.key_of(target.control) == Some(KeyCode::Enter)) {
            return Some(own.entity);
        }
        if self.layers.in_front() == Layer::Screen {
            return None;
        }
        self.in_front().find(|target| target.control.is_marked).map(|marked| marked.entity)
    }

    /// While a field is being typed in, only chords count.
    fn pressed_by(&self, keyboard: &Keyboard, is_typing: bool) -> Vec<Target<'_>> {
        let entered = if keyboard.just_pressed(KeyCode::Enter) { self.taking_enter() } else { None };
        let is_pressed = |target: &Target| {
            let key = self.key_of(target.control);
            if target.control.is_chord
                && let Some(key) = key
            {
                return keyboard.just_chorded(key);
            }
            let has_own_key_down = key.is_some_and(|key| key != KeyCode::Enter && keyboard.just_pressed(key));
            !is_typing && (entered == Some(target.entity) || has_own_key_down)
        };
        self.in_front().filter(is_pressed).collect()
    }
}

#[derive(SystemParam)]
pub(super) struct Devices<'w, 's> {
    mouse: Res<'w, ButtonInput<MouseButton>>,
    keyboard: Res<'w, Keyboard>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
}

pub(super) fn press(
    controls: Controls,
    devices: Devices,
    time: Res<Time<Virtual>>,
    mut typing: ResMut<Typing>,
    mut runs: ResMut<Runs>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let stroke = |means, target: Option<Target>| Stroke {
        means,
        when: time.elapsed(),
        front: controls.layers.in_front(),
        target: target.map(|target| target.entity),
        is_repeatable: target.is_none_or(|target| target.control.is_repeatable),
    };

    runs.begin_frame();
    let is_typing = typing.0.is_some();
    let mut pressed = controls.pressed_by(&devices.keyboard, is_typing);
    let confirms = !is_typing && CONFIRMING.iter().any(|&key| devices.keyboard.just_pressed(key));
    if confirms && !runs.take(stroke(Means::Key, pressed.first().copied())) {
        pressed.clear();
    }
    if devices.mouse.just_pressed(MouseButton::Left) {
        let target = controls.under_the_mouse();
        let cursor = devices.window.cursor_position().unwrap_or_default();
        if runs.take(stroke(Means::Click(cursor), target)) {
            pressed.extend(target);
            typing.0 = None;
        }
    }
    for Target { control, .. } in pressed {
        if let Some(reason) = &control.off {
            toast.say(reason);
        } else if let Some(action) = &control.action {
            action.send(&mut commands);
        }
        typing.0 = None;
    }
}
