//! The deck plan with its doors as they now stand.

use std::sync::Arc;

use super::{Deck, DoorId, Square, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub deck: Arc<Deck>,
    shut: Vec<bool>,
}

impl Terrain {
    /// With every door shut.
    pub fn new(deck: Arc<Deck>) -> Self {
        Self { shut: vec![true; deck.doors().len()], deck }
    }

    pub fn set_shut(&mut self, door: DoorId, shut: bool) {
        self.shut[door.0] = shut;
    }

    /// Walls, space and shut doors stop sight, shots, blasts, scatter and moves alike.
    pub fn is_solid(&self, at: Square) -> bool {
        match self.deck.tile(at) {
            Tile::Outside | Tile::Wall => true,
            Tile::Door => self.deck.door_at(at).is_some_and(|door| self.shut[door.0]),
            Tile::Floor | Tile::Tunnel | Tile::Crate => false,
        }
    }

    pub fn is_tunnel(&self, at: Square) -> bool {
        self.deck.tile(at) == Tile::Tunnel
    }
}
