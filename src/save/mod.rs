//! Saves, rosters and settings on disk. Each is written whole or not at all, and a bad one is named and left untouched.

mod battle;
mod campaign;
mod disk;
mod rosters;
mod seats;
mod settings;

pub use battle::{Entry, RULES, Save, is_save};
pub use campaign::{CampaignSave, Replay, Ruler, Saved};
pub use disk::{SaveError, Shelf, write_whole};
pub use rosters::Roster;
pub use seats::{Asking, Player, Prompting, Seats};
pub use settings::{Kept, LOUDEST, Palette, Progress, SPEEDS, Settings, UI_SCALES};

#[cfg(test)]
mod tests;
