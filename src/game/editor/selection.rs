//! The Select tool: inspecting and moving one thing, or moving, flipping, copying and pasting a box of the map.

use bevy::prelude::*;

use super::Editor;
use super::mirror::Mirror;
use super::tools::{TOO_LARGE, Tool};
use crate::board::Square;
use crate::workshop::{Area, Clip, Place, square_value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SelectionAction {
    Copy,
    Cut,
    /// Takes up the Paste tool.
    Paste,
    Delete,
    /// Left for right with 0, and top for bottom with 1.
    Flip(usize),
}

/// With the origin that the map had when it was copied.
pub type Clipboard = Option<(Clip, Square)>;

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

    pub(super) fn drag_selection(&mut self, from: Square, to: Square) -> Result<(), &'static str> {
        let by = way(from, to);
        let origin = self.document.origin();
        match (self.area().filter(|area| area.contains(from)), self.things_at(from).first()) {
            _ if from == to => self.inspect_at(from),
            (Some(area), _) => {
                self.document.edit(None, |draft, _| draft.carry(area, |at| at.offset(by.x, by.y)).ok_or(TOO_LARGE))?;
                self.select(area.moved(by), origin);
            }
            (None, Some(thing)) => {
                self.document.apply(None, &[thing.set(square_value(to))])?;
                self.focus = Some(inspected(thing));
                self.selected = None;
            }
            (None, None) => self.select(Area::between(from, to), origin),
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
            here.extend((!here.contains(&table)).then_some(table));
        }
        let next = here.iter().position(|table| Some(table) == self.focus.as_ref()).map_or(0, |index| index + 1);
        self.focus = here.get(next).or(here.first()).cloned();
        self.selected = None;
    }

    fn clip(&self) -> Result<Clip, &'static str> {
        let outline = &self.document.outline;
        let nothing = "Select a box of the map first, or something that stands on it";
        if let Some(area) = self.area() {
            return Ok(Clip::of(outline, area, self.document.draft().letters_in(area), &outline.tables_in(area)));
        }
        let table = self.focus.clone().ok_or(nothing)?;
        let (_, at) = outline.anchor(&table).ok_or(nothing)?;
        Ok(Clip::of(outline, Area::between(at, at), Vec::new(), &[table]))
    }

    pub(super) fn work_on_selection(&mut self, action: SelectionAction) -> Result<(), &'static str> {
        match action {
            SelectionAction::Copy => {
                self.clipboard = Some((self.clip()?, self.document.origin()));
                self.is_cut = false;
            }
            SelectionAction::Cut => {
                self.work_on_selection(SelectionAction::Copy)?;
                self.kit.tool = Tool::Paste;
                self.is_cut = true;
            }
            SelectionAction::Paste => {
                self.kit.tool = self.clipboard.as_ref().map(|_| Tool::Paste).ok_or("Copy something first")?
            }
            SelectionAction::Delete => self.delete_selection()?,
            SelectionAction::Flip(axis) => {
                let area = self.area().ok_or("Drag a box round what is to be flipped")?;
                let mut mirror = Mirror::default();
                mirror.0[axis] = Some([area.first.x + area.last.x, area.first.y + area.last.y][axis]);
                self.document.edit(None, |draft, _| draft.carry(area, |at| mirror.reflect(at)).ok_or(TOO_LARGE))?;
            }
        }
        Ok(())
    }

    fn delete_selection(&mut self) -> Result<(), &'static str> {
        let Some(area) = self.area() else {
            let table = self.focus.take().ok_or("Select something first")?;
            self.focus = (table.0.len() > 2).then(|| table.start(2));
            return self.document.apply(None, &self.document.outline.removing(vec![table]));
        };
        let edits = super::tools::erasing(&self.document.outline, &[area]);
        self.selected = None;
        self.document.edit(None, |draft, _| {
            draft.apply(&edits);
            draft
                .paint(&draft.letters_in(area).into_iter().map(|(at, _)| (at, ' ')).collect::<Vec<_>>())
                .ok_or(TOO_LARGE)
        })
    }

    /// With the clip's top left corner on a square.
    pub(super) fn paste_at(&mut self, at: Square) -> Result<(), &'static str> {
        let (clip, then) = self.clipboard.clone().ok_or("Copy something first")?;
        let origin = self.document.origin();
        if std::mem::take(&mut self.is_cut) {
            let area = clip.area.moved(way(then, origin));
            self.selected = (!clip.letters.is_empty()).then(|| area.moved(way(origin, Square::default())));
            self.kit.tool = Tool::Select;
            return self.drag_selection(area.first, at);
        }
        let by = way(clip.area.first, at);
        self.document.edit(None, |draft, _| draft.paste(&clip, by, way(then, origin)).ok_or(TOO_LARGE))?;
        if clip.letters.is_empty() {
            self.inspect_at(at);
        } else {
            self.select(clip.area.moved(by), origin);
        }
        self.kit.tool = Tool::Select;
        Ok(())
    }
}

/// The table whose form shows a square. An event's figures have forms of their own, and its other effects do not.
fn inspected(square: &Place) -> Place {
    Some(square.owner()).filter(|owner| owner.name() == "figure").unwrap_or_else(|| square.start(2))
}
