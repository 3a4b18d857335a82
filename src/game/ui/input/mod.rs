//! Clicks, keys, and the wheel, and the tips and toasts that answer them.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;
use bevy::window::PrimaryWindow;

use super::action::Pressed;
use super::element::Control;
use super::focus::Focus;
use super::keyboard::Keyboard;
use super::runs::{Means, Runs, Stroke};
use super::{AMBER, El, FAINT, LINE, Layer, Layers, PANEL, Region, Typing, column, focus, keyboard, row, text, typing};
use crate::game::Phase;
use crate::save::Settings;

const TIP_WIDTH: f32 = 260.0;
/// The keys that move a game on.
const CONFIRMING: [KeyCode; 2] = [KeyCode::Enter, KeyCode::Space];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pressed>()
        .init_resource::<Toast>()
        .init_resource::<Focus>()
        .init_resource::<Keyboard>()
        .init_resource::<Runs>()
        .init_resource::<Wheel>();
    app.add_systems(PreUpdate, keyboard::spread_over_frames.before(bevy::input::InputSystems));
    app.add_systems(PreUpdate, (keyboard::read, read_wheel).after(bevy::input::InputSystems));
    app.add_systems(Update, (typing::report, focus::steer, press, typing::finish, scroll).chain().in_set(Phase::Input));
    app.add_systems(Update, show_tips.in_set(Phase::Draw));
}

/// A longer message is given a width to wrap in.
const ONE_LINE: usize = 80;

/// A short message that goes away by itself.
#[derive(Resource, Default)]
pub struct Toast {
    message: String,
    seconds_left: f32,
    /// It has not been drawn yet.
    is_new: bool,
}

impl Toast {
    pub fn is_showing(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// Messages of the same frame are shown together.
    pub fn say(&mut self, message: impl ToString) {
        let message = message.to_string();
        let is_joined = std::mem::replace(&mut self.is_new, true) && !self.message.contains(&message);
        self.message = if is_joined { format!("{}\n{message}", self.message) } else { message };
        self.seconds_left = 2.0 + self.message.len() as f32 / 20.0;
    }
}

fn press(
    controls: Query<(Entity, &Control, &Interaction, &Layer)>,
    (mouse, keyboard): (Res<ButtonInput<MouseButton>>, Res<Keyboard>),
    (layers, settings, focus): (Res<Layers>, Res<Settings>, Res<Focus>),
    (time, window): (Res<Time<Virtual>>, Single<&Window, With<PrimaryWindow>>),
    (mut typing, mut runs): (ResMut<Typing>, ResMut<Runs>),
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let is_click = mouse.just_pressed(MouseButton::Left);
    let front = layers.in_front();
    let was_typing = typing.0.is_some();
    let key_of = |control: &Control| control.key.or(control.bind.map(|bind| bind.key(&settings)));
    // Enter goes to whatever has the focus, else to its own button, else to the marked button of a dialog.
    let in_front = || controls.iter().filter(|(.., layer)| **layer == front);
    let own = || in_front().find(|(_, control, ..)| key_of(control) == Some(KeyCode::Enter));
    let marked = || in_front().find(|(_, control, ..)| control.is_marked && front != Layer::Screen);
    let entered = keyboard
        .just_pressed(KeyCode::Enter)
        .then(|| focus.ringed.or_else(|| Some(own().or_else(marked)?.0)))
        .flatten();

    let is_keyed = |entity, control: &Control| match key_of(control) {
        Some(key) if control.is_chord => keyboard.just_chorded(key),
        _ if was_typing => false,
        key => entered == Some(entity) || key.is_some_and(|key| key != KeyCode::Enter && keyboard.just_pressed(key)),
    };
    let stroke = |means, target: Option<(Entity, &Control)>| Stroke {
        means,
        when: time.elapsed(),
        front,
        target: target.map(|(entity, _)| entity),
        is_repeatable: target.is_none_or(|(_, control)| control.is_repeatable),
    };

    runs.begin_frame();
    let mut pressed: Vec<_> = in_front()
        .map(|(entity, control, ..)| (entity, control))
        .filter(|&(entity, control)| is_keyed(entity, control))
        .collect();
    let confirms = !was_typing && CONFIRMING.iter().any(|&key| keyboard.just_pressed(key));
    if confirms && !runs.take(stroke(Means::Key, pressed.first().copied())) {
        pressed.clear();
    }
    if is_click {
        let under = controls.iter().find(|(_, _, interaction, _)| **interaction == Interaction::Pressed);
        let target = under.map(|(entity, control, ..)| (entity, control));
        if runs.take(stroke(Means::Click(window.cursor_position().unwrap_or_default()), target)) {
            pressed.extend(target);
            typing.0 = None;
        }
    }
    for (_, control) in pressed {
        match (&control.off, &control.action) {
            (Some(reason), _) => toast.say(reason),
            (None, Some(action)) => action.send(&mut commands),
            (None, None) => {}
        }
        typing.0 = None;
    }
}

/// How far one notch of the wheel scrolls, in the UI's units.
pub const NOTCH: f32 = 60.0;

#[derive(Resource, Default)]
pub struct Wheel {
    /// How far it has turned this frame, away from the player.
    pub notches: f32,
}

fn read_wheel(
    scroll: Res<AccumulatedMouseScroll>,
    scale: Res<UiScale>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut wheel: ResMut<Wheel>,
) {
    wheel.notches = notches(&scroll, window.scale_factor() * scale.0);
}

/// A trackpad counts the screen's own pixels, and what it scrolls should follow the fingers.
fn notches(scroll: &AccumulatedMouseScroll, pixels_a_unit: f32) -> f32 {
    scroll.delta.y / if scroll.unit == MouseScrollUnit::Line { 1.0 } else { NOTCH * pixels_a_unit }
}

/// The wheel scrolls the list under the cursor, and Page Up and Page Down every list in front.
fn scroll(
    wheel: Res<Wheel>,
    keys: Res<Keyboard>,
    layers: Res<Layers>,
    mut lists: Query<(&Region, &Layer, &RelativeCursorPosition, &ComputedNode, &mut ScrollPosition)>,
) {
    let pages = f32::from(keys.just_pressed(KeyCode::PageDown)) - f32::from(keys.just_pressed(KeyCode::PageUp));
    for (region, layer, cursor, node, mut position) in &mut lists {
        let by = 0.85 * pages * node.size.y * node.inverse_scale_factor
            - NOTCH * f32::from(cursor.cursor_over) * wheel.notches;
        if *region == Region::Scrolling && *layer == layers.in_front() && by != 0.0 {
            let furthest = ((node.content_size.y - node.size.y) * node.inverse_scale_factor).max(0.0);
            position.y = (position.y.min(furthest) + by).clamp(0.0, furthest);
        }
    }
}

/// Where a box is, in the UI's units.
pub fn area_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(place.translation * node.inverse_scale_factor, node.size * node.inverse_scale_factor)
}

/// Tips, toasts, and a thumb beside each list that has more to show.
fn show_tips(
    controls: Query<(&Control, &Interaction, &ComputedNode, &UiGlobalTransform, Entity)>,
    lists: Query<(&Region, &Layer, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window, With<PrimaryWindow>>,
    (time, scale, focus): (Res<Time>, Res<UiScale>, Res<Focus>),
    mut toast: ResMut<Toast>,
    mut layers: ResMut<Layers>,
) {
    let screen = window.size() / scale.0;
    let mut hovered = controls.iter().filter(|(_, interaction, .., entity)| {
        focus.ringed.map_or(**interaction != Interaction::None, |focused| focused == *entity)
    });
    let tip = hovered.find(|(control, ..)| control.hint.is_some() || control.off.is_some()).map(
        |(control, _, node, place, _)| {
            let around = area_of(node, place);
            let lines = control
                .hint
                .iter()
                .map(|hint| text(hint, 13.0))
                .chain(control.off.iter().map(|off| text(off, 13.0).colour(AMBER)));
            let left = (around.center().x - TIP_WIDTH / 2.0).min(screen.x - TIP_WIDTH - 6.0).max(6.0);
            let tip = row().centred().width(TIP_WIDTH).at(left, around.max.y + 6.0).with(bubble(LINE).with_all(lines));
            tip.when(around.center().y > screen.y / 2.0, |tip| {
                tip.style(|node| (node.top, node.bottom) = (Val::Auto, px(screen.y - around.min.y + 6.0)))
            })
        },
    );
    if !std::mem::take(&mut toast.is_new) {
        toast.seconds_left -= time.delta_secs();
    }
    // Clear of the action bar or, with a dialog up, of the dialog.
    let clearance = if layers.in_front() == Layer::Screen { 140 } else { 6 };
    let message = toast.is_showing().then(|| {
        let bubble = bubble(AMBER)
            .when(toast.message.len() > ONE_LINE, |long| long.width(640.0))
            .with(text(&toast.message, 15.0));
        row()
            .centred()
            .width(screen.x)
            .at(0.0, 0.0)
            .style(|node| (node.top, node.bottom) = (Val::Auto, px(clearance)))
            .with(bubble)
    });
    let overflowing = lists
        .iter()
        .filter(|(region, _, node, _)| **region == Region::Scrolling && node.content_size.y > node.size.y + 2.0);
    let thumbs = overflowing.filter(|(_, layer, ..)| layers.in_front() == **layer).map(|(.., node, place)| {
        let area = area_of(node, place);
        let share = node.size.y / node.content_size.y;
        let top = area.min.y + area.height() * node.scroll_position.y / node.content_size.y;
        row().at(area.max.x + 2.0, top).size(4.0, area.height() * share).round(2.0).fill(FAINT)
    });
    let thumbs: Vec<_> = thumbs.collect();
    layers.show(Layer::Tip, column().covering().with_all(thumbs).with_all(tip).with_all(message));
}

fn bubble(border: Color) -> El {
    column().gap(4.0).pad(12.0, 8.0).round(6.0).fill(PANEL).border(border)
}

#[test]
fn a_trackpad_scrolls_as_far_as_the_fingers_move_on_any_screen() {
    let swipe = |pixels| AccumulatedMouseScroll { unit: MouseScrollUnit::Pixel, delta: Vec2::Y * pixels };
    assert_eq!([notches(&swipe(90.0), 1.0), notches(&swipe(180.0), 2.0)].map(|notches| notches * NOTCH), [90.0; 2]);
}
