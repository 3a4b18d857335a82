//! The user's JSON files: their envelope and folders, and rosters, settings and progress. Each is written whole or not
//! at all, and a bad one is named and left untouched.

pub mod disk;
mod draft;
mod rosters;
mod seats;
mod settings;
mod stored;
mod trophies;

pub use disk::{SaveError, UserFolder, kind_of};
pub use draft::UnsavedLevel;
pub use rosters::Roster;
pub use seats::{FateOffers, OfferFate, Player, Seating, Seats};
pub use settings::{BRIGHTEST, Graphics, LOUDEST, Palette, SPEEDS, Settings, UI_SCALES, USUAL_BRIGHTNESS};
pub use stored::Stored;
pub use trophies::{Star, Trophies};

#[cfg(test)]
mod tests;
