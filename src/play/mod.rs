//! Seats, the turn loop, recording and undo: written once, for the window and every command.

mod ai_turn;
mod awards;
mod campaign_session;
mod career_session;
mod jobs;
mod launch;
mod link;
mod machine;
mod operation_session;
mod pace;
mod risk;
mod seat;
mod session;
mod simulation;
mod verify;

pub use ai_turn::{AiOrders, AiTurn};
pub use campaign_session::CampaignSession;
pub use career_session::CareerSession;
pub use jobs::{Games, Job, PlannedMarch};
pub use launch::{Launch, Origin, WindowFailure};
#[cfg(target_family = "wasm")]
pub use link::Challenge;
pub use link::{Link, LinkFault, Wreck};
pub use operation_session::OperationSession;
pub use risk::{Risk, TRIALS};
pub use seat::{Host, Seat};
pub use session::{Session, default_seats, random_seed, short_seed};
pub use simulation::{Balance, EntryRecord, Game, interval, percentile, play_out, ratio_for, wins_by_entry};
pub use verify::{Mismatch, verify};

#[cfg(test)]
mod career_tests;
#[cfg(test)]
mod tests;
