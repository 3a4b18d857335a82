//! What both sides work out from a view: distances, sight, attacks and threats.

pub mod abilities;
pub mod attacks;
pub mod blasts;
mod enemy_weapon;
pub mod firing_lines;
pub mod lookout;
pub mod map_cache;
pub mod maps;
pub mod situation;
pub mod threats;
pub mod walking;
pub mod watch_risk;
