//! Where the parts of a level or a campaign stand in its file, for checks that come after reading.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::map::MapSpots;
use crate::board::Square;
use crate::content::{Level, Spot, WeaponId};

#[derive(Default)]
pub struct CampaignSpots {
    pub night: Spot,
    pub areas: Vec<Spot>,
    pub buildings: Vec<Spot>,
    /// The map of each area and, last, of the wall, as a level's would be.
    pub maps: Vec<Arc<Spots>>,
}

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
        if let Some(drawn) = self.map.square_at(spot) {
            return Some(drawn);
        }
        let doors = level.doors.iter().chain(level.events.iter().flat_map(|event| &event.doors));
        let (_, named) = (self.figures.iter().zip(level.figures.iter().map(|figure| figure.at)))
            .chain(self.doors.iter().zip(doors.map(|&(at, _)| Some(at))))
            .chain(self.objectives.iter().zip(level.objectives.iter().map(|objective| objective.goal.square())))
            .chain(self.events.iter().zip(level.events.iter().map(|event| event.trigger.square())))
            .chain(self.entries.iter().zip(level.entries.iter().map(|&(at, _)| Some(at))))
            .chain(self.counters.iter().zip(level.set_counters.iter().map(|&(at, _)| Some(at))))
            .chain(self.vacuum.iter().zip(level.vacuum.iter().copied().map(Some)))
            .chain(self.lessons.iter().zip(level.lessons.iter().map(|lesson| lesson.at)))
            .find(|(place, _)| *place == spot)?;
        named
    }

    pub fn weapon(&self, id: WeaponId) -> Spot {
        self.key(&format!("weapons.{id}"))
    }
}
