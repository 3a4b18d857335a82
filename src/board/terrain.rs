//! The deck plan with its doors as they now stand.

use std::sync::Arc;

use super::tile::{FIRST_DOOR, TUNNEL, WALL};
use super::{Deck, DoorId, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub deck: Arc<Deck>,
    /// For each of the deck's obstacles.
    pub(super) is_solid: Vec<bool>,
}

impl Terrain {
    /// With every door shut.
    pub fn new(deck: Arc<Deck>) -> Self {
        let obstacles = 0..usize::from(FIRST_DOOR) + deck.doors().len();
        Self { is_solid: obstacles.map(|obstacle| obstacle >= usize::from(WALL)).collect(), deck }
    }

    pub fn set_shut(&mut self, door: DoorId, shut: bool) {
        self.is_solid[usize::from(FIRST_DOOR) + door.0] = shut;
    }

    /// Walls, space and shut doors stop sight, shots, blasts, scatter and moves alike.
    #[inline]
    pub fn is_solid(&self, at: Square) -> bool {
        self.is_solid[usize::from(self.deck.obstacles[at])]
    }

    #[inline]
    pub fn is_tunnel(&self, at: Square) -> bool {
        self.deck.obstacles[at] == TUNNEL
    }
}
