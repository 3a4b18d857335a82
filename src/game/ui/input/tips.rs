//! What is drawn over everything: tips, toasts, and a thumb beside each list that has more to show.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::ui::element::Control;
use crate::game::ui::{AMBER, El, FAINT, Focus, LINE, Layer, Layers, PANEL, Region, area_of, column, row, text};

const TIP_WIDTH: f32 = 260.0;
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
        let is_joined = self.is_new && !self.message.contains(&message);
        self.is_new = true;
        self.message = if is_joined { format!("{}\n{message}", self.message) } else { message };
        self.seconds_left = 2.0 + self.message.len() as f32 / 20.0;
    }
}

#[derive(SystemParam)]
pub(super) struct Hints<'w, 's> {
    controls: Query<'w, 's, (Entity, &'static Control, &'static Interaction)>,
    boxes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    focus: Res<'w, Focus>,
}

impl Hints<'_, '_> {
    /// For the control that has the focus or, if none has, the one under the mouse.
    fn tip(&self, screen: Vec2) -> Option<El> {
        let (entity, control, _) = self.controls.iter().find(|&(entity, control, interaction)| {
            let is_pointed_at = self.focus.ringed.map_or(*interaction != Interaction::None, |ringed| ringed == entity);
            is_pointed_at && (control.hint.is_some() || control.off.is_some())
        })?;
        let (node, place) = self.boxes.get(entity).ok()?;
        Some(tip(control, area_of(node, place), screen))
    }
}

pub(super) fn show(
    hints: Hints,
    lists: Query<(&Region, &Layer, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time>,
    scale: Res<UiScale>,
    mut toast: ResMut<Toast>,
    mut layers: ResMut<Layers>,
) {
    if !toast.is_new {
        toast.seconds_left -= time.delta_secs();
    }
    toast.is_new = false;

    let screen = window.size() / scale.0;
    let front = layers.in_front();
    let mut overlay = column().covering();
    for (region, layer, node, place) in &lists {
        if *region == Region::Scrolling && *layer == front && node.content_size.y > node.size.y + 2.0 {
            overlay = overlay.with(thumb(node, place));
        }
    }
    overlay = overlay.with_all(hints.tip(screen));
    if toast.is_showing() {
        overlay = overlay.with(toast_bubble(&toast.message, screen, front));
    }
    layers.show(Layer::Tip, overlay);
}

/// Under a control in the upper half of the screen, and over one in the lower.
fn tip(control: &Control, around: Rect, screen: Vec2) -> El {
    let hint = control.hint.as_ref().map(|hint| text(hint, 13.0));
    let reason = control.off.as_ref().map(|reason| text(reason, 13.0).colour(AMBER));
    let left = (around.center().x - TIP_WIDTH / 2.0).min(screen.x - TIP_WIDTH - 6.0).max(6.0);
    let tip = row().centred().width(TIP_WIDTH).with(bubble(LINE).with_all(hint).with_all(reason));
    if around.center().y > screen.y / 2.0 {
        above_the_foot(tip, left, screen.y - around.min.y + 6.0)
    } else {
        tip.at(left, around.max.y + 6.0)
    }
}

fn toast_bubble(message: &str, screen: Vec2, front: Layer) -> El {
    // Clear of the action bar or, with a dialog up, of the dialog.
    let clearance = if front == Layer::Screen { 140.0 } else { 6.0 };
    let bubble = bubble(AMBER).when(message.len() > ONE_LINE, |long| long.width(640.0)).with(text(message, 15.0));
    above_the_foot(row().centred().width(screen.x).with(bubble), 0.0, clearance)
}

fn thumb(list: &ComputedNode, place: &UiGlobalTransform) -> El {
    let area = area_of(list, place);
    let share = list.size.y / list.content_size.y;
    let top = area.min.y + area.height() * list.scroll_position.y / list.content_size.y;
    row().at(area.max.x + 2.0, top).size(4.0, area.height() * share).round(2.0).fill(FAINT)
}

fn above_the_foot(el: El, left: f32, bottom: f32) -> El {
    el.style(|node| {
        node.position_type = PositionType::Absolute;
        node.left = px(left);
        node.bottom = px(bottom);
    })
}

fn bubble(border: Color) -> El {
    column().gap(4.0).pad(12.0, 8.0).round(6.0).fill(PANEL).border(border)
}
