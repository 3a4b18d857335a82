//! A box of the map with all that stands in it: moved, flipped, copied and pasted.

use std::collections::BTreeMap;

use toml::Value;

use super::Draft;
use super::ids::{Ids, fresh};
use super::outline::Outline;
use super::place::{Edit, Place, square_value};
use super::shapes::{Area, Stroke};
use crate::board::Square;

/// What was copied. It keeps the squares that it had then.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub area: Area,
    pub letters: Vec<Stroke>,
    /// Each with its kind.
    tables: Vec<(String, Value)>,
    /// The list that it came from, if it is one figure of an event's.
    brought_by: Option<Place>,
    /// The level's own kinds and weapons that they need, for a level that lacks them.
    kit: Vec<(Place, Value)>,
}

impl Outline {
    /// The tables at the top of the file that stand in an area.
    pub fn tables_in(&self, area: Area) -> Vec<Place> {
        let owners = self.squares().into_iter().filter(|&(_, at)| area.contains(at)).map(|(place, _)| place.owner());
        owners.filter(|table| table.0.len() == 2).collect()
    }
}

impl Clip {
    pub fn of(outline: &Outline, area: Area, letters: Vec<Stroke>, tables: &[Place]) -> Self {
        let copy = |table: &Place| Some((table.name().to_owned(), outline.get(table)?.clone()));
        let mut needed = tables.to_vec();
        let sorts = [Ids::Kinds, Ids::Weapons];
        let named = |ids| {
            outline.references(ids).into_iter().filter_map(move |(by, id)| Some((by, outline.bearer_of(ids, &id)?)))
        };
        let links: Vec<_> = sorts.into_iter().flat_map(named).collect();
        while let Some((_, entry)) =
            links.iter().find(|(by, entry)| !needed.contains(entry) && needed.iter().any(|table| by.is_within(table)))
        {
            needed.push(entry.clone());
        }
        let kit = needed.drain(tables.len()..).filter_map(|entry| Some((entry.clone(), outline.get(&entry)?.clone())));
        let brought_by = tables.first().filter(|table| table.0.len() > 2).map(Place::parent);
        Self { area, letters, brought_by, tables: tables.iter().filter_map(copy).collect(), kit: kit.collect() }
    }

    /// Squares outside the area stay with what they were part of, which has since moved by `drift`.
    /// An id that is taken gets a number, and the copies name each other by it.
    fn tables_at(&self, into: &Outline, by: Square, drift: Square) -> Vec<Edit> {
        let mut copies = Draft::empty();
        let mut counts = BTreeMap::<_, usize>::new();
        for (kind, table) in &self.tables {
            let count = counts.entry(kind).or_default();
            copies.apply(&[Place::of(kind).item(*count).set(table.clone())]);
            *count += 1;
        }
        copies.move_squares(
            |at| if self.area.contains(at) { at.offset(by.x, by.y) } else { at.offset(drift.x, drift.y) },
        );
        for ids in [Ids::Script, Ids::Figures] {
            for table in copies.outline().bearers(ids) {
                let own = copies.outline();
                let Some(id) = own.id(&table).filter(|id| into.bearer_of(ids, id).is_some()) else { continue };
                let unused = fresh(&id, |id| into.bearer_of(ids, id).or(own.bearer_of(ids, id)).is_some());
                copies.apply(&own.renaming(ids, &table, &unused));
            }
        }
        let copies = copies.outline();
        let kinds: Vec<_> = counts.keys().map(|kind| kind.as_str()).collect();
        // An item past the end is added, however far past.
        let add = |table: Place| {
            let mut copy = copies.get(&table)?.clone();
            let event = self.brought_by.clone().filter(|list| into.has(list));
            // In a level that lacks its event, it must not take the place of the whole defence.
            if self.brought_by.is_some() && event.is_none() {
                copy.as_table_mut()?.insert("extra".into(), true.into());
            }
            Some(event.unwrap_or(table.parent()).item(usize::MAX).set(copy))
        };
        let kit = self.kit.iter().filter(|(entry, _)| !into.has(entry)).map(|(entry, value)| entry.set(value.clone()));
        copies.tables(&kinds).into_iter().filter_map(add).chain(kit).collect()
    }
}

impl Draft {
    /// The squares of an area that are not outside the ship.
    pub fn letters_in(&self, area: Area) -> Vec<Stroke> {
        self.letters().into_iter().filter(|&(at, _)| area.contains(at)).collect()
    }

    /// Moves every square that is named.
    pub fn move_squares(&mut self, to: impl Fn(Square) -> Square) {
        let moved = self.outline().squares().into_iter().filter(|&(_, at)| to(at) != at);
        self.apply(&moved.map(|(place, at)| place.set(square_value(to(at)))).collect::<Vec<_>>());
    }

    /// Lifts an area, with all that stands in it, and puts each square down where `to` says. It answers as `paint` does.
    pub fn carry(&mut self, area: Area, to: impl Fn(Square) -> Square) -> Option<Square> {
        let lifted = self.letters_in(area);
        let strokes =
            lifted.iter().map(|&(at, _)| (at, ' ')).chain(lifted.iter().map(|&(at, letter)| (to(at), letter)));
        let shift = self.draw(&strokes.collect::<Vec<_>>())?;
        self.move_squares(|at| if area.contains(at) { to(at) } else { at }.offset(shift.x, shift.y));
        Some(shift)
    }

    /// Puts a clip down, moved by `by`. It answers as `paint` does.
    pub fn paste(&mut self, clip: &Clip, by: Square, drift: Square) -> Option<Square> {
        let shift =
            self.paint(&clip.letters.iter().map(|&(at, letter)| (at.offset(by.x, by.y), letter)).collect::<Vec<_>>())?;
        let [by, drift] = [by, drift].map(|way| way.offset(shift.x, shift.y));
        self.apply(&clip.tables_at(&self.outline(), by, drift));
        Some(shift)
    }
}
