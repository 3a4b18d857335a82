//! The defender: packs of creatures and blips, and raiders on the wall.

mod dragging;
pub mod flanking;
pub mod melee;
pub mod mood;
pub mod pack;
pub mod raiders;
pub mod temperament;
