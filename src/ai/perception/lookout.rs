//! What the salvagers near a pack can see.

use std::cell::OnceCell;

use crate::ai::weights;
use crate::battle::View;
use crate::board::{DoorId, Grid, Square, Terrain};

pub struct Lookout<'a> {
    view: &'a View,
    salvagers: Vec<Square>,
    /// Filled in as squares are asked about.
    seen: Grid<OnceCell<bool>>,
}

impl<'a> Lookout<'a> {
    pub fn new(view: &'a View) -> Self {
        let pack: Vec<_> = view.acting().map(|figure| figure.at).collect();
        let is_near = |at: &Square| pack.iter().any(|member| member.distance(*at) <= 2 * weights::HORIZON);
        let salvagers = view.enemies().map(|enemy| enemy.at).filter(is_near).collect();
        Self { view, salvagers, seen: view.deck().grid(OnceCell::new()) }
    }

    fn sees_through(&self, terrain: &Terrain, at: Square) -> bool {
        terrain.sees_any(at, self.salvagers.iter().copied())
    }

    pub fn sees(&self, at: Square) -> bool {
        self.seen.get(at).is_some_and(|seen| *seen.get_or_init(|| self.sees_through(&self.view.occupancy, at)))
    }

    /// Whether a salvager would see into the doorway, were it open.
    pub fn faces(&self, door: DoorId) -> bool {
        let mut opened = self.view.occupancy.terrain.clone();
        opened.set_shut(door, false);
        self.view.deck().door_squares(door).iter().any(|&square| self.sees_through(&opened, square))
    }
}
