//! Doors, nests, counters and dropped weapons. Each is an entity, and its own plain record.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::{Arm, Occupancy};
use crate::board::{DoorId, Square};
use crate::content::DoorState;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    pub id: DoorId,
    pub state: DoorState,
    /// Successful attempts to break it down.
    pub hits: i32,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nest {
    pub at: Square,
    /// The round in which it was destroyed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub burnt: Option<i32>,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Counter {
    pub at: Square,
    /// Whether anyone has picked it up, and so shown its value.
    pub known: bool,
    pub value: i32,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DroppedWeapon {
    pub at: Square,
    pub weapon: Arm,
}

#[derive(SystemParam)]
pub struct Doors<'w, 's>(Query<'w, 's, &'static mut Door>);

impl Doors<'_, '_> {
    pub fn get(&mut self, id: DoorId) -> Mut<'_, Door> {
        self.0.iter_mut().find(|door| door.id == id).expect("every door of the deck has an entity")
    }

    /// Paths and sight follow at once.
    pub fn set(&mut self, id: DoorId, state: DoorState, occupancy: &mut Occupancy) {
        self.get(id).state = state;
        occupancy.set_door(id, state);
    }
}
