//! Dice expressions, the catalogue and level files, and what to say when one is wrong.

mod catalogue;
mod dice;
mod forces;
mod level;
mod library;
mod names;
mod problem;
mod read;

pub use catalogue::{Catalogue, Kind, KindTrait, Quality, Weapon, WeaponTrait};
pub use dice::Dice;
pub use forces::{Draw, Forces, Recruit};
pub use level::{Atmosphere, Defence, DoorState, Level, Placement, Scenario, Side};
pub use library::{LevelFile, LoadError, home, shipped_and_user_levels};
pub use names::{FigureId, KindId, Name, SquadId, WeaponId, title};
pub use problem::{Problems, Spot};
pub use read::{Spots, read_level};

#[cfg(test)]
mod tests;
