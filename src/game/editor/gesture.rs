//! A press, drag and release of the mouse on the map.

use bevy::prelude::*;

use super::Editor;
use super::form::Change;
use super::tools::{TOO_LARGE, Tool, erasing, what_went};
use crate::board::Square;
use crate::game::board::BoardCamera;
use crate::game::ui::{Runs, Toast};
use crate::workshop::{Area, Edit, Place, line, square_value};
use toml::Value;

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
            let answer = self.answer_with_square(at, to);
            let is_on_map = to.x.min(to.y) >= 0;
            return if is_on_map { self.answer(answer) } else { Err("Click a square of the ship".into()) };
        }
        let document = &self.document;
        let origin = self.document.origin();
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
        let event = effect.start(2);
        let mut done = vec![at];
        for reflection in self.kit.mirror.on_map(self.document.origin()).reflections() {
            let image = reflection.reflect(at);
            if done.contains(&image) || !self.images(at).contains(&image) {
                continue;
            }
            done.push(image);
            let copy = table.cloned().map_or(square_value(image), |mut table| {
                table.insert("at".into(), square_value(image));
                table.into()
            });
            let square_of = |event: &Place| outline.anchor(event).map(|(_, at)| at);
            let mirrored = square_of(&event).map(|at| reflection.reflect(at));
            let twin =
                outline.tables(&["event"]).into_iter().find(|other| mirrored.is_some() && square_of(other) == mirrored);
            answer.edits.push(twin.unwrap_or(event.clone()).key(effect.name()).item(usize::MAX).set(copy));
        }
        answer
    }

    /// The squares that a click would work on.
    pub(super) fn images(&self, at: Square) -> Vec<Square> {
        let is_mirrored = match self.square_wanted().map(Place::owner) {
            Some(owner) => owner.0.len() > 2 && !self.document.outline.has(&owner),
            None => !matches!(self.kit.tool, Tool::Select | Tool::Paste | Tool::Objective | Tool::TeamEntry),
        };
        let mut images = if is_mirrored { self.kit.mirror.on_map(self.document.origin()).images(at) } else { vec![at] };
        // An effect needs the same sort of square at each image.
        let deck = &self.document.level.deck;
        images.retain(|&image| self.square_wanted().is_none() || deck.tile(image) == deck.tile(at));
        images
    }

    /// The eraser takes what stands there before it takes any square.
    fn draw(&mut self, trail: &[Square], dragged: Area) -> Result<(), &'static str> {
        let origin = self.document.origin();
        let document = &mut self.document;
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
