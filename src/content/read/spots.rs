//! Where the parts of a level stand in its file, for checks that come after reading.

use std::collections::BTreeMap;

use super::map::MapSpots;
use crate::board::Square;
use crate::content::{Level, Spot, WeaponId};

/// Each list is in the order of the level's own.
#[derive(Debug, Default)]
pub struct Spots {
    pub map: MapSpots,
    pub figures: Vec<Spot>,
    /// The level's own, and then those of its events.
    pub doors: Vec<Spot>,
    pub objectives: Vec<Spot>,
    pub events: Vec<Spot>,
    /// For each event, the place of each key that names something.
    pub event_keys: Vec<BTreeMap<&'static str, Spot>>,
    pub entries: Vec<Spot>,
    pub counters: Vec<Spot>,
    pub vacuum: Vec<Spot>,
    pub lessons: Vec<Spot>,
    pub(super) keys: BTreeMap<String, Spot>,
}

impl Spots {
    /// A top-level key's place or, if it was left out, the scenario's.
    pub fn key(&self, key: &str) -> Spot {
        self.keys.get(key).or(self.keys.get("scenario")).cloned().unwrap_or_default()
    }

    /// The square that is drawn or named at a place in the file.
    pub fn square(&self, level: &Level, spot: &Spot) -> Option<Square> {
        let doors = level.doors.iter().chain(level.events.iter().flat_map(|event| &event.doors));
        let rooms = level.events.iter().map(|event| event.trigger.square());
        let mut named = (self.figures.iter().zip(level.figures.iter().map(|figure| figure.at)))
            .chain(self.doors.iter().zip(doors.map(|door| Some(door.0))))
            .chain(self.objectives.iter().zip(level.objectives.iter().map(|objective| objective.goal.square())))
            .chain(self.events.iter().zip(rooms))
            .chain(self.entries.iter().zip(level.entries.iter().map(|entry| Some(entry.0))))
            .chain(self.counters.iter().zip(level.set_counters.iter().map(|counter| Some(counter.0))))
            .chain(self.vacuum.iter().zip(level.vacuum.iter().copied().map(Some)))
            .chain(self.lessons.iter().zip(level.lessons.iter().map(|lesson| lesson.at)));
        self.map.square_at(spot).or_else(|| named.find(|(place, _)| *place == spot)?.1)
    }

    pub fn weapon(&self, id: WeaponId) -> Spot {
        self.key(&format!("weapons.{id}"))
    }
}
