//! Games being played. A `Host` owns one, for the window and every command alike. The records and the session that it
//! works with are private to this module, so nothing above it can name one.

mod ai_turn;
mod battle;
mod coach;
mod fate_offers;
mod file;
mod format_1;
mod host;
mod job;
mod jobs;
mod launch;
mod link;
mod machine;
#[cfg(not(target_family = "wasm"))]
mod meeting;
mod pace;
mod record;
#[cfg(not(target_family = "wasm"))]
mod recorder;
mod risk;
mod series;
mod session;
mod simulation;
mod summary;
mod verify;
mod whole_series;

pub use battle::is_save;
pub use file::{AUTOSAVE, PendingSave, Written, delete_replays, is_autosave, summary_of};
pub use host::{ClientId, Host, Keeping, Role, Work};
pub use job::Job;
pub use jobs::{Games, PlannedMarch};
pub use launch::{Launch, Origin, WindowFailure};
#[cfg(target_family = "wasm")]
pub use link::Challenge;
pub use link::{Link, LinkFault, Wreck};
#[cfg(not(target_family = "wasm"))]
pub use meeting::{Attendance, Entry, GuestId, Guests, Meeting, Thought};
#[cfg(not(target_family = "wasm"))]
pub use recorder::Recorder;
pub use risk::{Risk, TRIALS};
pub use session::{default_seats, random_seed, short_seed};
pub use simulation::{
    Balance, EntryRecord, Game, Moment, PaceReport, interval, moments, percentile, play_out, ratio_for, wins_by_entry,
};
pub use summary::{Details, Summary};
pub use verify::{Mismatch, verify_file};
pub use whole_series::{Finished, play_campaign, play_career, play_operation};

/// Tests set games up, and look into what was saved.
#[cfg(test)]
pub mod inside {
    pub use super::record::{CampaignSave, CareerSave, OperationSave, Record};
    pub use super::series::{Leaders, Series};
    pub use super::session::Session;
}

#[cfg(test)]
mod tests;
