//! The Select tool: inspecting and moving one thing, or moving, flipping, copying and pasting a box of the map.

use super::Editor;
use super::mirror::{Axis, Mirror};
use super::requests::SelectionAction;
use super::tools::{Tool, erasing};
use crate::board::Square;
use crate::workshop::{Area, Clip, Place, square_value};

#[derive(Clone)]
pub struct Copied {
    pub clip: Clip,
    /// The origin that the map had then.
    origin: Square,
}

/// The move that takes one square to the other.
pub fn way(from: Square, to: Square) -> Square {
    Square::new(to.x - from.x, to.y - from.y)
}

impl Editor {
    /// The box that is selected, where it now is.
    pub(super) fn area(&self) -> Option<Area> {
        self.selected.map(|area| area.moved(self.document.origin()))
    }

    fn select(&mut self, area: Area, origin: Square) {
        self.selected = Some(area.moved(way(origin, Square::default())));
        self.focus = None;
    }

    /// The place of each square that is named here. That of the table in focus comes first.
    pub(super) fn things_at(&self, at: Square) -> Vec<Place> {
        let mut things: Vec<_> =
            self.document.squares.iter().filter(|(_, own)| *own == at).map(|(place, _)| place.clone()).collect();
        things.sort_by_key(|place| Some(inspected(place)) != self.focus);
        things
    }

    pub(super) fn drag_selection(&mut self, from: Square, to: Square) -> Result<(), String> {
        let by = way(from, to);
        let origin = self.document.origin();
        if from == to {
            self.inspect_at(from);
        } else if let Some(area) = self.area().filter(|area| area.contains(from)) {
            self.document.edit_map(|draft| draft.carry(area, |at| at.offset(by.x, by.y)))?;
            self.select(area.moved(by), origin);
        } else if let Some(thing) = self.things_at(from).first() {
            self.document.apply(None, &[thing.set(square_value(to))])?;
            self.focus = Some(inspected(thing));
            self.selected = None;
        } else {
            self.select(Area::between(from, to), origin);
        }
        Ok(())
    }

    /// Another click goes on to the next thing there. Any square of a door or an entry will do for it.
    fn inspect_at(&mut self, at: Square) {
        let deck = &self.document.level.deck;
        let squares = self.document.squares.iter();
        let is_same = |own: Square| {
            own == at
                || deck.door_at(own).is_some_and(|door| Some(door) == deck.door_at(at))
                || deck.entry_at(own).is_some_and(|entry| Some(entry) == deck.entry_at(at))
        };
        let named = squares.filter(|(_, own)| is_same(*own)).map(|(place, _)| inspected(place));
        let shown = self.document.links.events.iter().filter(|(_, own)| *own == at).map(|(event, _)| event.clone());
        let mut here = Vec::new();
        for table in named.chain(shown) {
            if !here.contains(&table) {
                here.push(table);
            }
        }
        let next = here.iter().position(|table| Some(table) == self.focus.as_ref()).map_or(0, |index| index + 1);
        self.focus = here.get(next).or(here.first()).cloned();
        self.selected = None;
    }

    fn clip(&self) -> Result<Clip, String> {
        let outline = &self.document.outline;
        let nothing = || say!(editor_nothing_to_copy);
        if let Some(area) = self.area() {
            return Ok(Clip::of(outline, area, self.document.draft().letters_in(area), &outline.tables_in(area)));
        }
        let table = self.focus.clone().ok_or_else(nothing)?;
        let at = outline.anchor(&table).ok_or_else(nothing)?;
        Ok(Clip::of(outline, Area::between(at, at), Vec::new(), &[table]))
    }

    pub(super) fn work_on_selection(&mut self, action: SelectionAction) -> Result<(), String> {
        match action {
            SelectionAction::Copy => {
                self.clipboard = Some(Copied { clip: self.clip()?, origin: self.document.origin() });
                self.is_cut = false;
            }
            SelectionAction::Cut => {
                self.work_on_selection(SelectionAction::Copy)?;
                self.tools.tool = Tool::Paste;
                self.is_cut = true;
            }
            SelectionAction::Paste => {
                if self.clipboard.is_none() {
                    return Err(say!(editor_copy_first));
                }
                self.tools.tool = Tool::Paste;
            }
            SelectionAction::Delete => self.delete_selection()?,
            SelectionAction::Flip(axis) => {
                let area = self.area().ok_or_else(|| say!(editor_nothing_to_flip))?;
                let mirror = match axis {
                    Axis::X => Mirror { x: Some(area.first.x + area.last.x), y: None },
                    Axis::Y => Mirror { x: None, y: Some(area.first.y + area.last.y) },
                };
                self.document.edit_map(|draft| draft.carry(area, |at| mirror.reflect(at)))?;
            }
        }
        Ok(())
    }

    fn delete_selection(&mut self) -> Result<(), String> {
        let Some(area) = self.area() else {
            let table = self.focus.take().ok_or_else(|| say!(editor_select_first))?;
            self.focus = table.is_nested().then(|| table.outer_table());
            return self.document.apply(None, &self.document.outline.removing(vec![table]));
        };
        let edits = erasing(&self.document.outline, &[area]);
        self.selected = None;
        self.document.edit_map(|draft| {
            draft.apply(&edits);
            let strokes: Vec<_> = draft.letters_in(area).into_iter().map(|(at, _)| (at, ' ')).collect();
            draft.paint(&strokes)
        })
    }

    /// With the clip's top left corner on a square.
    pub(super) fn paste_at(&mut self, at: Square) -> Result<(), String> {
        let Copied { clip, origin: then } = self.clipboard.clone().ok_or_else(|| say!(editor_copy_first))?;
        let origin = self.document.origin();
        if std::mem::take(&mut self.is_cut) {
            let area = clip.area.moved(way(then, origin));
            self.selected = (!clip.letters.is_empty()).then(|| area.moved(way(origin, Square::default())));
            self.tools.tool = Tool::Select;
            return self.drag_selection(area.first, at);
        }
        let by = way(clip.area.first, at);
        self.document.edit_map(|draft| draft.paste(&clip, by, way(then, origin)))?;
        if clip.letters.is_empty() {
            self.inspect_at(at);
        } else {
            self.select(clip.area.moved(by), origin);
        }
        self.tools.tool = Tool::Select;
        Ok(())
    }
}

/// The table whose form shows a square. An event's figures have forms of their own, and its other effects do not.
fn inspected(square: &Place) -> Place {
    let owner = square.owner();
    if owner.name() == "figure" { owner } else { square.outer_table() }
}
