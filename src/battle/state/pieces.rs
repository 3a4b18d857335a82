//! Doors, nests, counters and dropped weapons. Each is an entity, and its own plain record.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::Arm;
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
pub struct Pieces<'w, 's> {
    pub(super) doors: Query<'w, 's, &'static mut Door>,
    pub(super) nests: Query<'w, 's, &'static mut Nest>,
    pub(super) counters: Query<'w, 's, (Entity, &'static Counter)>,
    pub(super) weapons: Query<'w, 's, (Entity, &'static DroppedWeapon)>,
}

impl Pieces<'_, '_> {
    pub fn door(&self, id: DoorId) -> Door {
        *self.doors.iter().find(|door| door.id == id).expect("every door of the deck has an entity")
    }

    /// Burnt ones too, in the order of their squares.
    pub fn nests(&self) -> Vec<Nest> {
        self.nests.iter().sort_by_key::<&Nest, _>(|nest| nest.at).copied().collect()
    }

    /// In any order.
    pub fn living_nests(&self) -> impl Iterator<Item = Square> {
        self.nests.iter().filter(|nest| nest.burnt.is_none()).map(|nest| nest.at)
    }

    /// In any order.
    pub fn counters(&self) -> impl Iterator<Item = &Counter> {
        self.counters.iter().map(|(_, counter)| counter)
    }

    /// In any order.
    pub fn weapons(&self) -> impl Iterator<Item = &DroppedWeapon> {
        self.weapons.iter().map(|(_, weapon)| weapon)
    }
}
