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
    pub fn bearers(&self, ids: Ids) -> Vec<Place> {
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

    pub fn bearer_of(&self, ids: Ids, id: &str) -> Option<Place> {
        self.bearers(ids).into_iter().find(|table| self.id(table).as_deref() == Some(id.trim()))
    }

    /// `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that nothing has.
    pub fn fresh_id(&self, ids: Ids, wanted: &str) -> String {
        let taken: Vec<_> = self.bearers(ids).iter().filter_map(|table| self.id(table)).collect();
        fresh(wanted, |id| taken.iter().any(|taken| normalise(taken) == normalise(id)))
    }

    /// Each value that names something of this sort, with the id that it gives.
    pub fn references(&self, ids: Ids) -> Vec<(Place, String)> {
        let keys = |tables: Vec<Place>, keys: &[&str]| -> Vec<Place> {
            tables
                .iter()
                .flat_map(|table| keys.iter().map(|key| key.split('.').fold(table.clone(), |at, key| at.key(key))))
                .collect()
        };
        let of = |kind: &str| self.tables(&[kind]);
        let troops = || [self.figures(), of("defenders")].concat();
        let kinds = || self.bearers(Ids::Kinds);
        let blasts = || of("event").iter().flat_map(|event| self.items(&event.key("blast"))).collect();
        let places = match ids {
            Ids::Script => {
                [keys(of("event"), &["after", "unless", "reveal"]), keys(of("objective"), &["event"])].concat()
            }
            Ids::Figures => [keys(of("event"), &["falls"]), keys(of("objective"), &["figure"])].concat(),
            Ids::Missions => keys(of("mission"), &["won", "lost"]),
            Ids::Kinds => [
                keys(troops(), &["kind"]),
                keys(kinds(), &["on_death.spawn", "each_round.spawn"]),
                vec![Place::of("nest_kind")],
            ]
            .concat(),
            Ids::Weapons => [
                keys(troops(), &["weapon", "gear"]),
                keys(kinds(), &["weapon", "on_death.blast"]),
                keys(blasts(), &["weapon"]),
            ]
            .concat(),
        };
        let id =
            |place: &Place| if matches!(ids, Ids::Kinds | Ids::Weapons) { self.word(place) } else { self.text(place) };
        places
            .iter()
            .flat_map(|place| self.items(place))
            .filter_map(|item| Some((item.clone(), id(&item)?.trim().to_owned())))
            .collect()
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

pub fn fresh(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{wanted}-{number}"));
    [wanted.to_owned()].into_iter().chain(numbered).find(|id| !is_taken(id)).unwrap_or_default()
}
