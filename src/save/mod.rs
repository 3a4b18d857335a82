//! Saves, rosters and settings on disk. Each is written whole or not at all, and a bad one is named and left untouched.

mod battle;
mod campaign;
mod career;
mod disk;
mod draft;
mod format_1;
mod operation;
mod recorder;
mod rosters;
mod saved;
mod seats;
mod series;
mod settings;
mod stored;

pub use battle::{RULES, RecordedOrder, Save, is_save};
pub use campaign::{CampaignSave, Replay, Ruler};
pub use career::{CareerSave, Owner};
pub use disk::{SaveError, UserFolder, kind_of};
pub use draft::UnsavedLevel;
pub use operation::OperationSave;
pub use recorder::Recorder;
pub use rosters::Roster;
pub use saved::{Saved, SealedSave};
pub use seats::{FateOffers, OfferFate, Player, Seating, Seats};
pub use series::{MATCH_LENGTHS, Match, RIVALS};
pub use settings::{LOUDEST, Palette, SPEEDS, Settings, Star, Trophies, UI_SCALES};
pub use stored::Stored;

#[cfg(test)]
mod tests;
