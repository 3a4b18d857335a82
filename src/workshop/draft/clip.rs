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
        owners.filter(|table| table.depth() == 2).collect()
    }

    /// The level's own kinds and weapons that these tables name, and those that they name in turn.
    fn kit_for(&self, tables: &[Place]) -> Vec<Place> {
        let mut links = Vec::new();
        for ids in [Ids::Kinds, Ids::Weapons] {
            for (reference, id) in self.references(ids) {
                if let Some(entry) = self.table_with_id(ids, &id) {
                    links.push((reference, entry));
                }
            }
        }
        let mut needed = tables.to_vec();
        while let Some((_, entry)) = links
            .iter()
            .find(|(reference, entry)| !needed.contains(entry) && needed.iter().any(|table| reference.is_within(table)))
        {
            needed.push(entry.clone());
        }
        needed.split_off(tables.len())
    }
}

impl Clip {
    pub fn of(outline: &Outline, area: Area, letters: Vec<Stroke>, tables: &[Place]) -> Self {
        let copy = |table: &Place| Some((table.name().to_owned(), outline.get(table)?.clone()));
        let kit =
            outline.kit_for(tables).into_iter().filter_map(|entry| Some((entry.clone(), outline.get(&entry)?.clone())));
        let brought_by = tables.first().filter(|table| table.is_nested()).map(Place::parent);
        Self { area, letters, brought_by, tables: tables.iter().filter_map(copy).collect(), kit: kit.collect() }
    }

    /// Squares outside the area stay with what they were part of, which has since moved by `drift`.
    fn tables_at(&self, into: &Outline, by: Square, drift: Square) -> Vec<Edit> {
        let mut copies = Draft::empty();
        let mut counts = BTreeMap::<_, usize>::new();
        for (kind, table) in &self.tables {
            let count = counts.entry(kind).or_default();
            copies.apply(&[Place::of(kind).item(*count).set(table.clone())]);
            *count += 1;
        }
        copies.move_squares(|at| {
            let way = if self.area.contains(at) { by } else { drift };
            at.offset(way.x, way.y)
        });
        copies.avoid_ids_of(into);

        let copies = copies.outline();
        let kinds: Vec<_> = counts.keys().map(|kind| kind.as_str()).collect();
        let mut edits: Vec<_> =
            copies.tables(&kinds).iter().filter_map(|table| self.adding(&copies, table, into)).collect();
        for (entry, value) in &self.kit {
            if !into.has(entry) {
                edits.push(entry.set(value.clone()));
            }
        }
        edits
    }

    /// Adds one of the copies to a level.
    fn adding(&self, copies: &Outline, table: &Place, into: &Outline) -> Option<Edit> {
        let mut copy = copies.get(table)?.clone();
        if let Some(list) = &self.brought_by {
            if into.has(list) {
                return Some(list.new_item().set(copy));
            }
            // In a level that lacks its event, it must not take the place of the whole defence.
            copy.as_table_mut()?.insert("extra".into(), true.into());
        }
        Some(table.parent().new_item().set(copy))
    }
}

impl Draft {
    /// An id that the other file has gets a number, and all that names it here follows.
    fn avoid_ids_of(&mut self, other: &Outline) {
        for ids in [Ids::Script, Ids::Figures] {
            for table in self.outline().tables_with_ids(ids) {
                let own = self.outline();
                let is_theirs = |id: &str| other.table_with_id(ids, id).is_some();
                let Some(id) = own.id(&table).filter(|id| is_theirs(id)) else { continue };
                let unused = fresh(&id, |id| is_theirs(id) || own.table_with_id(ids, id).is_some());
                self.apply(&own.renaming(ids, &table, &unused));
            }
        }
    }

    /// The squares of an area that are not outside the ship.
    pub fn letters_in(&self, area: Area) -> Vec<Stroke> {
        self.letters().into_iter().filter(|&(at, _)| area.contains(at)).collect()
    }

    /// Moves every square that is named.
    pub fn move_squares(&mut self, to: impl Fn(Square) -> Square) {
        let moved = self.outline().squares().into_iter().filter(|&(_, at)| to(at) != at);
        let edits: Vec<_> = moved.map(|(place, at)| place.set(square_value(to(at)))).collect();
        self.apply(&edits);
    }

    /// Lifts an area, with all that stands in it, and puts each square down where `to` says. It answers as `paint` does.
    pub fn carry(&mut self, area: Area, to: impl Fn(Square) -> Square) -> Option<Square> {
        let lifted = self.letters_in(area);
        let cleared = lifted.iter().map(|&(at, _)| (at, ' '));
        let put_down = lifted.iter().map(|&(at, letter)| (to(at), letter));
        let strokes: Vec<_> = cleared.chain(put_down).collect();
        let shift = self.draw(&strokes)?;
        self.move_squares(|at| {
            let carried = if area.contains(at) { to(at) } else { at };
            carried.offset(shift.x, shift.y)
        });
        Some(shift)
    }

    /// Puts a clip down, moved by `by`. It answers as `paint` does.
    pub fn paste(&mut self, clip: &Clip, by: Square, drift: Square) -> Option<Square> {
        let strokes: Vec<_> = clip.letters.iter().map(|&(at, letter)| (at.offset(by.x, by.y), letter)).collect();
        let shift = self.paint(&strokes)?;
        let by = by.offset(shift.x, shift.y);
        let drift = drift.offset(shift.x, shift.y);
        self.apply(&clip.tables_at(&self.outline(), by, drift));
        Some(shift)
    }
}
