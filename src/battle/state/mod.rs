//! The components and resources that hold a battle.

mod figure;
mod figures;
mod hazards;
mod occupancy;
mod pieces;
mod plight;
mod progress;
mod referee;
mod roller;
mod script;
mod truce;

pub use figure::{Arm, Figure, Presence, Profile, SuitState, Turn};
pub use figures::{FigureIndex, Figures};
pub use hazards::{Breach, Cloud, Hazards};
pub use occupancy::Occupancy;
pub use pieces::{Counter, Door, DroppedWeapon, Nest, Pieces};
pub use plight::Plight;
pub use progress::{Activation, Alarm, Ending, Outcome, Progress, Raid, Rescue, Serials};
pub use referee::{PublicLevel, Referee};
pub use roller::{Roller, SEED_BITS};
pub use script::{Countdown, Effect, EventState, ObjectiveChange, ObjectiveState, Pending, Script, UNNUMBERED};
pub use truce::Truce;
