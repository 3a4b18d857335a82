//! What the salvagers can see of the squares round one figure.

use super::situation::Situation;
use crate::board::{DoorId, Square, Terrain};

pub struct Lookout<'a> {
    terrain: &'a Terrain,
    salvagers: Vec<Square>,
}

impl<'a> Lookout<'a> {
    /// Good for the squares within `radius` of `centre`.
    pub fn round(situation: &Situation<'a>, centre: Square, radius: i32) -> Self {
        let terrain = &situation.view.occupancy.terrain;
        let mut salvagers = Vec::new();
        for enemy in situation.enemies() {
            if terrain.deck.may_see_near(enemy.at, centre, radius) {
                salvagers.push(enemy.at);
            }
        }
        Self { terrain, salvagers }
    }

    #[inline]
    pub fn sees(&self, at: Square) -> bool {
        self.salvagers.iter().any(|&salvager| self.terrain.sees(salvager, at))
    }

    /// Whether a salvager would see into the doorway, were it open.
    pub fn faces(&self, door: DoorId) -> bool {
        let mut opened = self.terrain.clone();
        opened.set_shut(door, false);
        let is_seen = |&at: &Square| self.salvagers.iter().any(|&salvager| opened.sees(salvager, at));
        self.terrain.deck.door_squares(door).iter().any(is_seen)
    }
}
