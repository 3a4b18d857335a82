//! The ids by which one table names another, and changing one everywhere at once.

use super::outline::Outline;
use super::place::{Edit, Place};
use crate::content::normalise;

/// Each has ids of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ids {
    /// Events and objectives.
    Script,
    Figures,
    Missions,
    Kinds,
    Weapons,
}

impl Outline {
    /// The tables that may have an `id` of this sort. Kinds and weapons have theirs as keys.
    pub fn tables_with_ids(&self, ids: Ids) -> Vec<Place> {
        let entries = |table: Place| self.keys(&table).iter().map(|key| table.key(key)).collect();
        match ids {
            Ids::Script => self.tables(&["event", "objective"]),
            Ids::Figures => self.figures(),
            Ids::Missions => self.tables(&["mission"]),
            Ids::Kinds => entries(Place::of("kinds")),
            Ids::Weapons => entries(Place::of("weapons")),
        }
    }

    pub fn id(&self, table: &Place) -> Option<String> {
        match table.index() {
            Some(_) => self.text(&table.key("id")).map(|id| id.trim().to_owned()),
            None => Some(table.name().to_owned()),
        }
    }

    pub fn table_with_id(&self, ids: Ids, id: &str) -> Option<Place> {
        self.tables_with_ids(ids).into_iter().find(|table| self.id(table).as_deref() == Some(id.trim()))
    }

    /// `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that nothing has.
    pub fn fresh_id(&self, ids: Ids, wanted: &str) -> String {
        let taken: Vec<_> = self.tables_with_ids(ids).iter().filter_map(|table| self.id(table)).collect();
        fresh(wanted, |id| taken.iter().any(|taken| normalise(taken) == normalise(id)))
    }

    /// Each value that names something of this sort, with the id that it gives.
    pub fn references(&self, ids: Ids) -> Vec<(Place, String)> {
        let mut references = Vec::new();
        for item in self.keys_that_name(ids).iter().flat_map(|key| self.items(key)) {
            let id = if matches!(ids, Ids::Kinds | Ids::Weapons) { self.word(&item) } else { self.text(&item) };
            if let Some(id) = id {
                references.push((item, id.trim().to_owned()));
            }
        }
        references
    }

    /// Every key that may hold an id of this sort or a list of them, whether or not the file has it.
    fn keys_that_name(&self, ids: Ids) -> Vec<Place> {
        let of = |kind: &str| self.tables(&[kind]);
        let troops = || [self.figures(), of("defenders")].concat();
        let mut keys = Vec::new();
        match ids {
            Ids::Script => {
                keys.extend(keys_of(&of("event"), &["after", "unless", "reveal"]));
                keys.extend(keys_of(&of("objective"), &["event"]));
            }
            Ids::Figures => {
                keys.extend(keys_of(&of("event"), &["falls"]));
                keys.extend(keys_of(&of("objective"), &["figure"]));
            }
            Ids::Missions => keys.extend(keys_of(&of("mission"), &["won", "lost"])),
            Ids::Kinds => {
                keys.extend(keys_of(&troops(), &["kind"]));
                keys.extend(keys_of(&self.tables_with_ids(Ids::Kinds), &["on_death.spawn", "each_round.spawn"]));
                keys.push(Place::of("nest_kind"));
            }
            Ids::Weapons => {
                let blasts: Vec<_> = of("event").iter().flat_map(|event| self.items(&event.key("blast"))).collect();
                keys.extend(keys_of(&troops(), &["weapon", "gear"]));
                keys.extend(keys_of(&self.tables_with_ids(Ids::Kinds), &["weapon", "on_death.blast"]));
                keys.extend(keys_of(&blasts, &["weapon"]));
            }
        }
        keys
    }

    /// Gives a table another id, and has all that named it follow.
    pub fn renaming(&self, ids: Ids, table: &Place, id: &str) -> Vec<Edit> {
        let old = self.id(table);
        let own =
            if table.index().is_some() { table.key("id").set(id) } else { Edit::Rename(table.clone(), id.into()) };
        let naming = self.references(ids).into_iter().filter(|(_, named)| Some(named) == old.as_ref());
        naming.map(|(place, _)| place.set(id)).chain([own]).collect()
    }

    /// Removes tables, and the objectives that were about any figure among them.
    pub fn removing(&self, mut tables: Vec<Place>) -> Vec<Edit> {
        let gone = self.figures().into_iter().filter(|figure| tables.iter().any(|table| figure.is_within(table)));
        let gone: Vec<_> = gone.filter_map(|figure| self.id(&figure)).collect();
        let is_moot = |objective: &Place| self.text(&objective.key("figure")).is_some_and(|id| gone.contains(&id));
        tables.extend(self.tables(&["objective"]).into_iter().filter(is_moot));
        tables.sort();
        tables.dedup_by(|later, earlier| later.is_within(earlier));
        // From the last, so that each index still holds.
        tables.iter().rev().map(Place::remove).collect()
    }
}

/// Each of these dotted keys, in each table.
fn keys_of(tables: &[Place], keys: &[&str]) -> Vec<Place> {
    let mut places = Vec::new();
    for table in tables {
        for dotted in keys {
            places.push(dotted.split('.').fold(table.clone(), |place, key| place.key(key)));
        }
    }
    places
}

/// `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that is not taken.
pub fn fresh(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut id = wanted.to_owned();
    let mut number = 1;
    while is_taken(&id) {
        number += 1;
        id = format!("{wanted}-{number}");
    }
    id
}
