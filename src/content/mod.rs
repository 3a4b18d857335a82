//! Dice expressions, the catalogue and level files, and what to say when one is wrong.

mod catalogue;
mod dice;
mod forces;
mod level;
mod library;
mod names;
mod problem;
mod read;
mod script;
mod watch;

pub use catalogue::{Catalogue, Kind, KindTrait, Quality, Weapon, WeaponTrait};
pub use dice::Dice;
pub use forces::{Draw, Forces, Recruit};
pub use level::{Atmosphere, Defence, DoorState, Level, Placement, Scenario, Side};
pub use library::{LevelFile, LoadError, MAX_BYTES, home, levels_folder, shipped_and_user_levels};
pub use names::{FigureId, KindId, Name, SquadId, WeaponId, title};
pub use problem::{Problem, Problems, Spot, suggest};
pub use read::{LEGEND, Spots, map_rows, normalise, read_level};
pub use script::{Cue, Goal, Objective, Trigger};
pub use watch::Watch;

#[cfg(test)]
mod tests;
