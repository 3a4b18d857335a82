//! What the salvagers see now, and what they could see after a few steps.

use std::cell::{Cell, OnceCell};

use super::maps::enemy_squares;
use super::weights;
use crate::battle::View;
use crate::board::{DoorId, Grid, Square, Terrain};

pub struct Lookout<'a> {
    view: &'a View,
    salvagers: Vec<Square>,
    /// Filled in as squares are asked about.
    seen: Grid<Cell<Option<bool>>>,
    /// The squares that a salvager could throw from, and the ship with the doors beside them opened.
    sally: OnceCell<(Vec<Square>, Terrain)>,
}

impl<'a> Lookout<'a> {
    pub fn new(view: &'a View) -> Self {
        Self { view, salvagers: enemy_squares(view), seen: view.deck().grid(Cell::new(None)), sally: OnceCell::new() }
    }

    fn sees_through(&self, terrain: &Terrain, at: Square) -> bool {
        self.salvagers.iter().any(|&salvager| terrain.sees(salvager, at))
    }

    pub fn sees(&self, at: Square) -> bool {
        let sees = self.seen[at].get().unwrap_or_else(|| self.sees_through(&self.view.field, at));
        self.seen[at].set(Some(sees));
        sees
    }

    /// Whether a salvager would see into the doorway, were it open.
    pub fn faces(&self, door: DoorId) -> bool {
        let mut opened = self.view.field.terrain.clone();
        opened.set_shut(door, false);
        self.view.deck().door_squares(door).iter().any(|&square| self.sees_through(&opened, square))
    }

    /// Whether a salvager could step up and throw at the square in one activation.
    pub fn could_reach(&self, at: Square) -> bool {
        let (squares, terrain) = self.sally.get_or_init(|| {
            let (deck, field) = (self.view.deck(), &self.view.field);
            let walk = deck.flood(self.salvagers.clone(), weights::SALLY, |at| field.is_open(at).then_some(1));
            let squares: Vec<_> = deck.squares().filter(|&at| walk[at] <= weights::SALLY).collect();
            let with_ap_to_spare = squares.iter().filter(|&&at| walk[at] < weights::SALLY);
            let mut terrain = field.terrain.clone();
            for door in with_ap_to_spare.flat_map(|at| at.neighbours()).filter_map(|at| deck.door_at(at)) {
                terrain.set_shut(door, false);
            }
            (squares, terrain)
        });
        squares.iter().any(|&from| from.distance(at) <= weights::THROW && terrain.sees(from, at))
    }
}
