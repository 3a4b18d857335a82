//! What stands on each square. It is an index of the entities, holds no secret, and is what the arithmetic reads.

use bevy_ecs::prelude::*;

use super::{Door, Figure, Nest, Progress, Truce};
use crate::board::{DoorId, Grid, Square, Terrain, Tile};
use crate::content::{DoorState, Level, Side};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Occupancy {
    pub terrain: Terrain,
    pub truce: Truce,
    cells: Grid<Cell>,
    /// By door: whether it is welded or sealed.
    barred: Vec<bool>,
}

/// Figures are counted because one may be passing through a friend.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    side: Option<Side>,
    figures: u8,
    standing: u8,
    nest: bool,
}

impl std::ops::Deref for Occupancy {
    type Target = Terrain;

    fn deref(&self) -> &Terrain {
        &self.terrain
    }
}

impl Occupancy {
    pub(in crate::battle) fn new(
        level: &Level,
        progress: &Progress,
        doors: &[Door],
        nests: &[Nest],
        figures: &[Figure],
    ) -> Self {
        let (deck, truce) = (level.deck.clone(), Truce::new(level, &progress.feuds));
        let barred = vec![false; deck.doors().len()];
        let mut occupancy = Self { cells: deck.grid(Cell::default()), terrain: Terrain::new(deck), truce, barred };
        doors.iter().for_each(|door| occupancy.set_door(door.id, door.state));
        nests.iter().for_each(|nest| occupancy.set_nest(nest.at, nest.burnt.is_none()));
        figures.iter().for_each(|figure| occupancy.add(figure));
        occupancy
    }

    pub fn add(&mut self, figure: &Figure) {
        if figure.is_aboard() {
            self.occupy(figure.at, figure.side, figure.down);
        }
    }

    pub(in crate::battle) fn occupy(&mut self, at: Square, side: Side, down: bool) {
        if let Some(cell) = self.cells.get_mut(at) {
            cell.side = Some(side);
            cell.figures = cell.figures.saturating_add(1);
            cell.standing = cell.standing.saturating_add(u8::from(!down));
        }
    }

    pub fn remove(&mut self, figure: &Figure) {
        if let Some(cell) = self.cells.get_mut(figure.at).filter(|_| figure.is_aboard()) {
            cell.figures = cell.figures.saturating_sub(1);
            cell.standing = cell.standing.saturating_sub(u8::from(!figure.down));
            cell.side = cell.side.filter(|_| cell.figures > 0);
        }
    }

    pub(in crate::battle) fn set_nest(&mut self, at: Square, nest: bool) {
        if let Some(cell) = self.cells.get_mut(at) {
            cell.nest = nest;
        }
    }

    pub(in crate::battle) fn set_door(&mut self, door: DoorId, state: DoorState) {
        self.terrain.set_shut(door, state.is_shut());
        self.barred[door.0] = matches!(state, DoorState::Welded | DoorState::Sealed);
    }

    pub fn is_barred(&self, door: DoorId) -> bool {
        self.barred[door.0]
    }

    pub fn side_at(&self, at: Square) -> Option<Side> {
        self.cells[at].side
    }

    pub fn is_occupied(&self, at: Square) -> bool {
        self.cells[at].figures > 0
    }

    pub(in crate::battle) fn is_shared(&self, at: Square) -> bool {
        self.cells[at].figures > 1
    }

    pub fn has_standing(&self, at: Square) -> bool {
        self.cells[at].standing > 0
    }

    pub fn has_nest(&self, at: Square) -> bool {
        self.cells[at].nest
    }

    /// Whether a figure could stand here, were nobody else on it.
    pub fn is_open(&self, at: Square) -> bool {
        self.deck.tile(at).is_walkable() && !self.is_solid(at) && !self.has_nest(at)
    }

    pub fn is_free(&self, at: Square) -> bool {
        self.is_open(at) && !self.is_occupied(at)
    }

    pub fn is_free_floor(&self, at: Square) -> bool {
        self.deck.tile(at) == Tile::Floor && self.is_free(at)
    }

    pub fn has_enemy_beside(&self, at: Square, side: Side) -> bool {
        at.neighbours().iter().any(|&next| self.side_at(next).is_some_and(|other| self.truce.are_enemies(side, other)))
    }

    pub fn is_doorway_full(&self, door: DoorId) -> bool {
        self.deck.door_squares(door).iter().all(|&at| self.is_occupied(at))
    }
}
