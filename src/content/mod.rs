//! Dice expressions, the catalogue, level and campaign files, and what to say when one is wrong.

mod battlefields;
mod catalogue;
mod charter;
mod dice;
mod forces;
mod goods;
mod level;
mod library;
mod names;
mod printable;
mod problem;
mod read;
mod script;
mod stakes;
mod watch;

pub use catalogue::{Catalogue, Kind, KindTrait, Quality, Weapon, WeaponTrait};
pub use charter::*;
pub use dice::Dice;
pub use forces::{Draw, Forces, Recruit};
pub use goods::{Good, Goods};
pub use level::{Atmosphere, Defence, DoorState, HULLS, Level, Placement, Scenario, Side};
pub use library::{LARGEST_FILE, LevelFile, Library, LoadError};
pub use names::{FigureId, KindId, Name, SquadId, WeaponId, count, spelt, title};
pub use printable::printable;
pub use problem::{Problem, Problems, Spot, suggest};
pub use read::{CharterSpots, LEGEND, Spots, map_rows, normalise, read_charter, read_level};
pub use script::{Cue, Deed, Goal, LONGEST_MESSAGE, Lesson, Objective, Trigger};
pub use stakes::{Contest, Party, Setting, Stakes};
pub use watch::Watch;

#[cfg(test)]
mod tests;
