//! What stands on each square. It is an index of the entities, holds no secret, and is what the arithmetic reads.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Door, Figure, Nest, Truce};
use crate::board::{Deck, DoorId, Grid, Square, Terrain, Tile};
use crate::content::{DoorState, Side};

/// A copy is cheap, and shares its squares until it is changed.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Occupancy {
    pub terrain: Terrain,
    pub truce: Truce,
    squares: Arc<Squares>,
    /// The square that `without` has emptied.
    emptied: Option<Square>,
}

#[derive(Clone, Debug, PartialEq)]
struct Squares {
    cells: Grid<Cell>,
    /// For each side, a bit for each square that it is on, so that empty floor is passed over a strip at a time.
    strips: Grid<[u32; 5]>,
}

const STRIP: i32 = u32::BITS as i32;

/// Figures are counted because one may be passing through a friend.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    side: Option<Side>,
    figures: u8,
    standing: u8,
    fixture: Fixture,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Fixture {
    Floor,
    Tunnel,
    /// Closed, and neither welded nor sealed.
    ClosedDoor,
    BarredDoor,
    Nest,
    /// A wall, a crate, or space.
    #[default]
    Solid,
}

impl std::ops::Deref for Occupancy {
    type Target = Terrain;

    fn deref(&self) -> &Terrain {
        &self.terrain
    }
}

impl Fixture {
    fn of(tile: Tile) -> Self {
        match tile {
            Tile::Floor | Tile::Door => Self::Floor,
            Tile::Tunnel => Self::Tunnel,
            Tile::Outside | Tile::Wall | Tile::Crate => Self::Solid,
        }
    }
}

impl Occupancy {
    pub(in crate::battle) fn new(
        deck: &Arc<Deck>,
        truce: Truce,
        doors: &[Door],
        nests: &[Nest],
        figures: &[Figure],
    ) -> Self {
        let cells = deck.map_tiles(|tile| Cell { fixture: Fixture::of(tile), ..Cell::default() });
        let mut occupancy = Self {
            terrain: Terrain::new(deck.clone()),
            truce,
            squares: Arc::new(Squares { cells, strips: Grid::new(deck.width() / STRIP + 1, deck.height(), [0; 5]) }),
            emptied: None,
        };
        for door in doors {
            occupancy.set_door(door.id, door.state);
        }
        for nest in nests {
            occupancy.set_nest(nest.at, nest.burnt.is_none());
        }
        for figure in figures {
            occupancy.add(figure);
        }
        occupancy
    }

    /// As it would be, were this figure elsewhere.
    pub fn without(&self, figure: &Figure) -> Self {
        Self { emptied: Some(figure.at), ..self.clone() }
    }

    #[inline]
    fn cell(&self, at: Square) -> Cell {
        let cell = self.squares.cells[at];
        if self.emptied == Some(at) { Cell { fixture: cell.fixture, ..Cell::default() } } else { cell }
    }

    fn change(&mut self, at: Square, change: impl FnOnce(&mut Cell)) {
        let Squares { cells, strips } = Arc::make_mut(&mut self.squares);
        let Some(cell) = cells.get_mut(at) else { return };
        let Some(strip) = strips.get_mut(Square::new(at.x / STRIP, at.y)) else { return };
        let bit = 1 << (at.x % STRIP);
        if let Some(side) = cell.side {
            strip[side as usize] &= !bit;
        }
        change(cell);
        if let Some(side) = cell.side {
            strip[side as usize] |= bit;
        }
    }

    pub fn add(&mut self, figure: &Figure) {
        if figure.is_aboard() {
            self.occupy(figure.at, figure.side, figure.down);
        }
    }

    pub(in crate::battle) fn occupy(&mut self, at: Square, side: Side, down: bool) {
        self.change(at, |cell| {
            cell.side = Some(side);
            cell.figures = cell.figures.saturating_add(1);
            cell.standing = cell.standing.saturating_add(u8::from(!down));
        });
    }

    pub(in crate::battle) fn vacate(&mut self, at: Square, down: bool) {
        self.change(at, |cell| {
            cell.figures = cell.figures.saturating_sub(1);
            cell.standing = cell.standing.saturating_sub(u8::from(!down));
            if cell.figures == 0 {
                cell.side = None;
            }
        });
    }

    pub(in crate::battle) fn set_nest(&mut self, at: Square, has_nest: bool) {
        let fixture = if has_nest { Fixture::Nest } else { Fixture::of(self.deck.tile(at)) };
        self.change(at, |cell| cell.fixture = fixture);
    }

    pub(in crate::battle) fn set_door(&mut self, door: DoorId, state: DoorState) {
        let fixture = match state {
            DoorState::Open | DoorState::Broken => Fixture::Floor,
            DoorState::Closed => Fixture::ClosedDoor,
            DoorState::Welded | DoorState::Sealed | DoorState::Locked => Fixture::BarredDoor,
        };
        self.terrain.set_shut(door, state.is_shut());
        let deck = self.deck.clone();
        for &at in deck.door_squares(door) {
            self.change(at, |cell| cell.fixture = fixture);
        }
    }

    /// Whether it is welded or sealed.
    pub fn is_barred(&self, door: DoorId) -> bool {
        self.cell(self.deck.door_squares(door)[0]).fixture == Fixture::BarredDoor
    }

    #[inline]
    pub fn side_at(&self, at: Square) -> Option<Side> {
        self.cell(at).side
    }

    #[inline]
    pub fn is_occupied(&self, at: Square) -> bool {
        self.cell(at).figures > 0
    }

    pub(in crate::battle) fn is_shared(&self, at: Square) -> bool {
        self.cell(at).figures > 1
    }

    #[inline]
    pub fn has_standing(&self, at: Square) -> bool {
        self.cell(at).standing > 0
    }

    #[inline]
    pub fn has_nest(&self, at: Square) -> bool {
        self.squares.cells[at].fixture == Fixture::Nest
    }

    /// Whether a figure could stand here, were nobody else on it.
    #[inline]
    pub fn is_open(&self, at: Square) -> bool {
        matches!(self.squares.cells[at].fixture, Fixture::Floor | Fixture::Tunnel)
    }

    #[inline]
    pub fn is_free(&self, at: Square) -> bool {
        self.is_open(at) && !self.is_occupied(at)
    }

    pub fn is_free_floor(&self, at: Square) -> bool {
        self.deck.tile(at) == Tile::Floor && self.is_free(at)
    }

    /// Whether a figure of `side` may step onto a square: through a friend too, except in a tunnel.
    #[inline]
    pub fn can_pass(&self, side: Side, is_large: bool, at: Square) -> bool {
        let cell = self.cell(at);
        match cell.fixture {
            Fixture::Floor => cell.side.is_none_or(|other| other == side),
            Fixture::Tunnel => cell.side.is_none() && !is_large,
            Fixture::ClosedDoor | Fixture::BarredDoor | Fixture::Nest | Fixture::Solid => false,
        }
    }

    pub fn has_enemy_beside(&self, at: Square, side: Side) -> bool {
        at.neighbours().iter().any(|&next| self.side_at(next).is_some_and(|other| self.truce.are_enemies(side, other)))
    }

    pub fn is_doorway_full(&self, door: DoorId) -> bool {
        self.deck.door_squares(door).iter().all(|&at| self.is_occupied(at))
    }

    /// It costs no more in a larger battle.
    pub fn sees_another_side(&self, from: Square, side: Side) -> bool {
        let others = |strip: &[u32; 5]| strip.iter().fold(0, |all, bits| all | bits) & !strip[side as usize];
        for span in self.deck.spans_in_sight(from) {
            let mut x = span.west;
            while x <= span.east {
                let ahead = others(&self.squares.strips[Square::new(x / STRIP, span.y)]) >> (x % STRIP);
                if ahead & 1 == 1 && self.sees(Square::new(x, span.y), from) {
                    return true;
                }
                let to_next_figure = (ahead & !1).trailing_zeros() as i32;
                let to_next_strip = STRIP - x % STRIP;
                x += to_next_figure.min(to_next_strip);
            }
        }
        false
    }

    /// For each row within `radius`, of at most 15: its westmost square in that radius, and from there a bit for each that a side is on.
    #[inline]
    fn rows_near(&self, centre: Square, radius: i32, side: Side) -> impl Iterator<Item = (Square, u64)> {
        let west = centre.x - radius;
        let column = west.div_euclid(STRIP);
        // They may run over into the next strip.
        let wanted = ((1_u64 << (2 * radius + 1)) - 1) << west.rem_euclid(STRIP);
        (centre.y - radius..centre.y + radius + 1).map(move |y| {
            let strip = |column| u64::from(self.squares.strips[Square::new(column, y)][side as usize]);
            let next_strip = if wanted >> STRIP == 0 { 0 } else { strip(column + 1) << STRIP };
            (Square::new(west, y), (wanted & (strip(column) | next_strip)) >> west.rem_euclid(STRIP))
        })
    }

    /// Whether a side is on any of the chosen squares within `radius`.
    pub fn any_near(&self, centre: Square, radius: i32, side: Side, is_chosen: impl Fn(Square) -> bool) -> bool {
        for (first, mut bits) in self.rows_near(centre, radius, side) {
            while bits != 0 {
                let at = first.offset(bits.trailing_zeros() as i32, 0);
                if self.emptied != Some(at) && is_chosen(at) {
                    return true;
                }
                bits &= bits - 1;
            }
        }
        false
    }

    /// How many squares within `radius` a side is on.
    pub fn count_near(&self, centre: Square, radius: i32, side: Side) -> i32 {
        let mut count = 0;
        for (_, bits) in self.rows_near(centre, radius, side) {
            if bits != 0 {
                count += bits.count_ones() as i32;
            }
        }
        let was_counted = |at: Square| at.radius_to(centre) <= radius && self.squares.cells[at].side == Some(side);
        count - i32::from(self.emptied.is_some_and(was_counted))
    }
}
