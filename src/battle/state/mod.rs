//! The components and resources that hold a battle.

mod figure;
mod figures;
mod hazards;
mod log;
mod occupancy;
mod parts;
mod pieces;
mod progress;
mod referee;
mod roller;
mod script;
mod truce;

pub use figure::{Arm, Figure, Presence, Profile, SuitState, Turn, part_with, spend_use};
pub use figures::{FigureIndex, Figures};
pub use hazards::{Breach, Cloud, Hazards};
pub use log::Log;
pub use occupancy::Occupancy;
pub use parts::{Parts, PartsReadOnly};
pub use pieces::{Counter, Door, Doors, DroppedWeapon, Nest};
pub use progress::{Activation, Ending, Outcome, Progress, Raid, Rescue, Serials};
pub use referee::{Referee, Rules};
pub use roller::{Roller, SEED_BITS};
pub use script::{ObjectiveChange, ObjectiveState, Script, UNNUMBERED};
pub use truce::Truce;
