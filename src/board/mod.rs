//! Squares, sight, distances and scatter: pure geometry, with no figures and no dice.

mod deck;
mod grid;
mod lazy_flood;
mod patches;
mod paths;
mod scatter;
mod sight;
mod sight_map;
mod square;
mod terrain;
mod tile;

pub use deck::{Deck, DoorId, MAX_SIDE, SectionId};
pub use grid::{FAR, Grid};
pub use lazy_flood::{BLOCKED, Costs, LazyFlood};
pub use paths::shortest_path;
pub use sight::line_between;
pub use square::{COMPASS, Square};
pub use terrain::Terrain;
pub use tile::Tile;

#[cfg(test)]
mod tests;
