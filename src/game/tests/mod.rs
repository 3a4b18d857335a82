//! The whole game in an app with no window, worked by the mouse and the keys as a player would work it.

mod battles;
mod board;
mod campaigns;
mod careers;
pub mod carrier;
mod files;
mod matches;
mod online;
mod operations;
mod presses;
mod rig;
