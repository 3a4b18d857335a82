//! Squares, sight, distances and scatter: pure geometry, with no figures and no dice.

mod deck;
mod grid;
mod horizons;
mod scatter;
mod sight;
mod square;
mod terrain;

pub use deck::{Deck, DoorId, MAX_SIDE, SectionId, Tile};
pub use grid::{FAR, Grid};
pub use sight::line_between;
pub use square::{COMPASS, Square};
pub use terrain::Terrain;

#[cfg(test)]
mod tests;
