//! A press, drag and release of the mouse on the map.

use bevy::prelude::*;
use toml::Value;

use super::Editor;
use super::form::Change;
use super::tools::{Tool, erasing, what_was_erased};
use crate::board::Square;
use crate::game::board::BoardCamera;
use crate::game::ui::{Runs, Toast};
use crate::workshop::{Area, Edit, Place, line, square_value};

/// The squares that the cursor has passed over since the button went down.
pub type Gesture = Vec<Square>;

/// A right click gives the drag up.
pub fn draw_with_mouse(
    mouse: Res<ButtonInput<MouseButton>>,
    camera: Res<BoardCamera>,
    runs: Res<Runs>,
    mut editor: ResMut<Editor>,
    mut toast: ResMut<Toast>,
) {
    let gesture = &mut editor.gesture;
    if runs.is_board_clicked() {
        *gesture = camera.hovered.map(|at| vec![at]);
    } else if mouse.just_pressed(MouseButton::Right) {
        *gesture = None;
    }
    if let Some(trail) = gesture
        && let Some(at) = camera.hovered
    {
        let last = trail.last().copied().unwrap_or(at);
        trail.extend(line(last, at).into_iter().skip(1));
    }
    if !mouse.pressed(MouseButton::Left)
        && let Some(trail) = gesture.take()
    {
        let before = editor.document.outline.clone();
        if let Err(why) = editor.use_tool(&trail) {
            toast.say(why);
        } else if let Some(erased) = what_was_erased(&before, &editor.document.outline) {
            toast.say(erased);
        }
    }
}

impl Editor {
    /// Along a drag, which for a click is one square. A form that is waiting for a square comes before the tool.
    pub(super) fn use_tool(&mut self, trail: &[Square]) -> Result<(), String> {
        let &from = trail.first().ok_or_else(|| say!(editor_click_square))?;
        let to = trail.last().copied().unwrap_or(from);
        if let Some(at) = self.square_wanted() {
            if to.x < 0 || to.y < 0 {
                return Err(say!(editor_click_ship));
            }
            return self.answer(self.answer_with_square(at, to));
        }
        let document = &self.document;
        let origin = self.document.origin();
        match self.tools.tool {
            Tool::Select => self.drag_selection(from, to)?,
            Tool::Paste => self.paste_at(to)?,
            tool if tool.draws() => self.draw(trail, Area::between(from, to))?,
            _ => {
                let change = self.tools.place(&document.outline, &document.level, origin, to)?;
                self.focus = None;
                self.change(None, change)?;
            }
        }
        self.settle();
        Ok(())
    }

    /// A new figure or other effect of an event is added at each image in the mirror too: to the event's own image, if it has one.
    fn answer_with_square(&self, place: &Place, at: Square) -> Change {
        let mut answer = Change::of([place.set(square_value(at))]);
        let effect = place.owner();
        let mut edits = self.question.iter().flat_map(|question| &question.edits);
        let table = edits.find_map(|edit| match edit {
            Edit::Set(own, Value::Table(table)) if *own == effect => Some(table),
            _ => None,
        });
        let outline = &self.document.outline;
        let event = effect.outer_table();
        let mut done = vec![at];
        for reflection in self.tools.mirror.on_map(self.document.origin()).reflections() {
            let image = reflection.reflect(at);
            if done.contains(&image) || !self.images(at).contains(&image) {
                continue;
            }
            done.push(image);
            let copy = match table.cloned() {
                Some(mut table) => {
                    table.insert("at".into(), square_value(image));
                    table.into()
                }
                None => square_value(image),
            };
            let mirrored = outline.anchor(&event).map(|at| reflection.reflect(at));
            let twin = mirrored
                .and_then(|at| outline.tables(&["event"]).into_iter().find(|other| outline.anchor(other) == Some(at)));
            answer.edits.push(twin.unwrap_or(event.clone()).key(effect.name()).new_item().set(copy));
        }
        answer
    }

    /// The squares that a click would work on.
    pub(super) fn images(&self, at: Square) -> Vec<Square> {
        let is_mirrored = match self.square_wanted().map(Place::owner) {
            Some(owner) => owner.is_nested() && !self.document.outline.has(&owner),
            None => !matches!(self.tools.tool, Tool::Select | Tool::Paste | Tool::Objective | Tool::TeamEntry),
        };
        let mut images =
            if is_mirrored { self.tools.mirror.on_map(self.document.origin()).images(at) } else { vec![at] };
        // An effect needs the same sort of square at each image.
        let deck = &self.document.level.deck;
        images.retain(|&image| self.square_wanted().is_none() || deck.tile(image) == deck.tile(at));
        images
    }

    /// The eraser takes what stands there before it takes any square.
    fn draw(&mut self, trail: &[Square], dragged: Area) -> Result<(), String> {
        let origin = self.document.origin();
        let document = &mut self.document;
        let reflections = self.tools.mirror.on_map(origin).reflections().into_iter();
        let areas: Vec<_> = reflections
            .map(|mirror| Area::between(mirror.reflect(dragged.first), mirror.reflect(dragged.last)))
            .collect();
        let things = if self.tools.tool == Tool::Erase { erasing(&document.outline, &areas) } else { Vec::new() };
        if !things.is_empty() {
            self.focus = None;
            return document.apply(None, &things);
        }
        let strokes = self.tools.strokes(&document.level, origin, trail);
        if strokes.is_empty() {
            return Err(say!(editor_drag_room));
        }
        document.edit_map(|draft| draft.paint(&strokes))
    }
}
