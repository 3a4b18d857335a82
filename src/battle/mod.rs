//! The rules, from a `Setup` to an `Outcome`.
//!
//! An order is checked against its side's `View`, becomes steps on a queue, and each step is run by a system.
//! A system decides what happens and tells it as an `Event`. Only `apply` changes state, for the battle and for each view.

mod apply;
mod arithmetic;
mod audit;
mod check;
mod engine;
mod event;
mod imagined;
mod log;
mod order;
mod question;
mod refusal;
mod rolls;
mod ruleset;
mod setup;
mod snapshot;
mod state;
mod steps;
mod systems;
mod view;

pub use arithmetic::*;
pub use audit::{audit_recruit, ensure};
pub use engine::Battle;
pub use event::{Cause, Event};
pub use log::{LoggedEvent, Secrecy};
pub use order::{FireMode, Order, Reach};
pub use question::{Choice, FateOffer, Peril, Question, Topic};
pub use refusal::Refusal;
pub use rolls::{Roll, ToHit};
pub use ruleset::{GivingUp, Ruleset, Victory};
pub use setup::*;
pub use snapshot::{BattleState, Snapshot};
pub use state::{
    Alarm, Arm, Breach, Door, Effect, Ending, Figure, Nest, ObjectiveChange, ObjectiveState, Occupancy, Outcome,
    Pending, Plight, Presence, Profile, Raid, Roller, SEED_BITS, SuitState, Turn,
};
pub use systems::outlook::Obstacle;
pub use view::{Prompt, Prospect, Risk, View, WholeView};

#[cfg(test)]
pub mod tests;
