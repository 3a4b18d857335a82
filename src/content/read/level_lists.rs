//! A level file's lists: its doors, figures, events, objectives and the like.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::spots::Spots;
use super::table::Table;
use super::value::Value;
use super::{event, figures, script};
use crate::board::Square;
use crate::content::{Catalogue, Defence, DoorState, Lesson, Name, Objective, Placement, ScriptEvent, Side, Spot};

const MAX_FIGURES: usize = 2000;
/// Of each other kind of table.
const MAX_SCRIPT: usize = 200;

pub(super) struct Lists {
    pub doors: Vec<(Square, DoorState)>,
    pub figures: Vec<Placement>,
    pub events: Vec<ScriptEvent>,
    pub side_names: BTreeMap<Side, Name>,
    pub objectives: Vec<Objective>,
    pub entries: Vec<(Square, Side)>,
    pub set_counters: Vec<(Square, i32)>,
    pub vacuum: Vec<Square>,
    pub lessons: Vec<Lesson>,
}

impl Lists {
    pub fn read(table: &mut Table, catalogue: &Catalogue, defence: Defence, spots: &mut Spots) -> Self {
        let doors = script::doors(table, &mut spots.doors);
        let mut figures = Figures { catalogue, defence, read: Vec::new() };
        figures.add(table, None, &mut spots.figures);
        let events = events(table, &mut figures, spots);
        Self {
            doors,
            figures: figures.read,
            events,
            side_names: table.section("sides", side_names),
            objectives: listed(table, "objective", Limit::of("objectives"), &mut spots.objectives, script::objective),
            entries: listed(table, "entry", Limit::of("entries"), &mut spots.entries, entry),
            set_counters: listed(table, "counter", Limit::of("counters"), &mut spots.counters, script::counter),
            vacuum: listed(table, "vacuum", Limit::of("rooms in vacuum"), &mut spots.vacuum, script::square),
            lessons: listed(table, "lesson", Limit::of("lessons"), &mut spots.lessons, script::lesson),
        }
    }
}

/// The level's own figures and those of its events, which share one limit.
struct Figures<'a> {
    catalogue: &'a Catalogue,
    defence: Defence,
    read: Vec<Placement>,
}

impl Figures<'_> {
    /// `event` is the index of the event that `table` is.
    fn add(&mut self, table: &mut Table, event: Option<usize>, spots: &mut Vec<Spot>) {
        let limit = Limit { room: MAX_FIGURES - self.read.len(), words: "2,000 figures".into() };
        let placement = |table: &mut Table| figures::placement(table, self.catalogue, self.defence == Defence::Blips);
        for figure in listed(table, "figure", limit, spots, placement) {
            self.read.push(Placement { event, extra: figure.extra || event.is_some(), ..figure });
        }
    }
}

fn events(table: &mut Table, figures: &mut Figures, spots: &mut Spots) -> Vec<ScriptEvent> {
    let mut count = 0;
    let mut event_spots = Vec::new();
    let events = listed(table, "event", Limit::of("events"), &mut event_spots, |table| {
        let event = event::event(table, figures.catalogue, spots);
        figures.add(table, Some(count), &mut spots.figures);
        count += usize::from(event.is_some());
        event
    });
    spots.events = event_spots;
    events
}

fn side_names(table: &mut Table) -> BTreeMap<Side, Name> {
    let mut names = BTreeMap::new();
    for &side in Side::VARIANTS {
        if let Some(name) = table.get(&side.to_string(), Value::label) {
            names.insert(side, Name::new(&name));
        }
    }
    names
}

fn entry(table: &mut Table) -> Option<(Square, Side)> {
    table.require(&["side"]);
    let at = script::square(table);
    let side = table.one_of("side", &Side::TEAMS);
    Some((at?, side?))
}

struct Limit {
    /// How many more tables there may be.
    room: usize,
    /// The whole limit, as an error says it.
    words: String,
}

impl Limit {
    fn of(things: &str) -> Self {
        Self { room: MAX_SCRIPT, words: format!("{MAX_SCRIPT} {things}") }
    }
}

/// Reads the tables under `key`, unless they are over the limit. The place of each that is read joins `spots`.
fn listed<T>(
    table: &mut Table,
    key: &str,
    limit: Limit,
    spots: &mut Vec<Spot>,
    mut read: impl FnMut(&mut Table) -> Option<T>,
) -> Vec<T> {
    if table.value(key).is_some_and(|list| list.len() > limit.room) {
        table.error_at(key, format!("the level is over the limit of {}", limit.words), "remove some");
        return Vec::new();
    }
    table.tables(key, |item| {
        let found = read(item)?;
        spots.push(item.place());
        Some(found)
    })
}
