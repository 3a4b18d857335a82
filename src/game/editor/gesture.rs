//! A press, drag and release of the mouse on the map.

use bevy::prelude::*;

use super::Editor;
use super::form::Change;
use super::tools::{TOO_LARGE, Tool, erasing, what_went};
use crate::board::Square;
use crate::game::board::BoardCamera;
use crate::game::ui::Toast;
use crate::workshop::{Area, line, square_value};

/// The squares that the cursor has passed over since the button went down.
pub type Gesture = Vec<Square>;

/// A right click gives the drag up.
pub fn draw_with_mouse(
    (mouse, camera): (Res<ButtonInput<MouseButton>>, Res<BoardCamera>),
    mut editor: ResMut<Editor>,
    mut toast: ResMut<Toast>,
) {
    let gesture = &mut editor.gesture;
    if mouse.just_pressed(MouseButton::Left) {
        *gesture = camera.hovered.map(|at| vec![at]);
    } else if mouse.just_pressed(MouseButton::Right) {
        *gesture = None;
    }
    if let Some((trail, at)) = gesture.as_mut().zip(camera.hovered) {
        trail.extend(line(trail.last().copied().unwrap_or(at), at).into_iter().skip(1));
    }
    if let Some(trail) = gesture.take_if(|_| !mouse.pressed(MouseButton::Left)) {
        let before = editor.document.outline.clone();
        let failure = editor.use_tool(&trail).err();
        failure.or_else(|| what_went(&before, &editor.document.outline)).into_iter().for_each(|words| toast.say(words));
    }
}

impl Editor {
    /// Along a drag, which for a click is one square. A form that is waiting for a square comes before the tool.
    pub(super) fn use_tool(&mut self, trail: &[Square]) -> Result<(), String> {
        let (&from, &to) = trail.first().zip(trail.last()).ok_or("Click a square")?;
        if let Some(at) = self.square_wanted() {
            let answer = Change::of([at.set(square_value(to))]);
            let is_on_map = to.x.min(to.y) >= 0;
            return if is_on_map { self.answer(answer) } else { Err("Click a square of the ship".into()) };
        }
        let (document, origin) = (&self.document, self.document.origin());
        match self.kit.tool {
            Tool::Select => self.drag_selection(from, to)?,
            Tool::Paste => self.paste_at(to)?,
            tool if tool.draws() => self.draw(trail, Area::between(from, to))?,
            _ => {
                let change = self.kit.place(&document.outline, &document.level, origin, to)?;
                self.focus = None;
                self.change(None, change)?;
            }
        }
        self.settle();
        Ok(())
    }

    /// The eraser takes what stands there before it takes any square.
    fn draw(&mut self, trail: &[Square], dragged: Area) -> Result<(), &'static str> {
        let (origin, document) = (self.document.origin(), &mut self.document);
        let reflections = self.kit.mirror.on_map(origin).reflections().into_iter();
        let areas: Vec<_> = reflections
            .map(|mirror| Area::between(mirror.reflect(dragged.first), mirror.reflect(dragged.last)))
            .collect();
        let things = if self.kit.tool == Tool::Erase { erasing(&document.outline, &areas) } else { Vec::new() };
        if !things.is_empty() {
            self.focus = None;
            return document.apply(None, &things);
        }
        let strokes = Some(self.kit.strokes(&document.level, origin, trail)).filter(|strokes| !strokes.is_empty());
        let strokes = strokes.ok_or("Drag from one corner of the room to the other")?;
        document.edit(None, |draft, _| draft.paint(&strokes).ok_or(TOO_LARGE))
    }
}
