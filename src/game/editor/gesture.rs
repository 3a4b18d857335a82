//! A press, drag and release of the mouse on the map.

use bevy::prelude::*;

use super::Editor;
use super::tools::what_went;
use crate::board::Square;
use crate::game::board::BoardCamera;
use crate::game::ui::Toast;
use crate::workshop::line;

/// The squares that the cursor has passed over since the button went down.
pub type Gesture = Vec<Square>;

/// A right click gives the drag up.
pub fn draw_with_mouse(
    (mouse, camera): (Res<ButtonInput<MouseButton>>, Res<BoardCamera>),
    mut editor: ResMut<Editor>,
    mut toast: ResMut<Toast>,
) {
    let Editor { document, kit, gesture, .. } = &mut *editor;
    if mouse.just_pressed(MouseButton::Left) {
        *gesture = camera.hovered.map(|at| vec![at]);
    } else if mouse.just_pressed(MouseButton::Right) {
        *gesture = None;
    }
    if let Some((trail, at)) = gesture.as_mut().zip(camera.hovered) {
        trail.extend(line(trail.last().copied().unwrap_or(at), at).into_iter().skip(1));
    }
    if let Some(trail) = gesture.take_if(|_| !mouse.pressed(MouseButton::Left)) {
        let before = document.level.clone();
        let edited = document.edit(None, |draft, level| kit.apply(draft, level, &trail));
        edited
            .err()
            .map(String::from)
            .or_else(|| what_went(&before, &document.level))
            .into_iter()
            .for_each(|words| toast.say(words));
    }
}
