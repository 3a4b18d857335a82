//! How the game's things are put into words on screen. The words themselves are in assets/words.

#[macro_use]
pub mod language;

mod catalogue;
mod coach;
mod files;
mod levels;
mod missions;
mod numbers;
mod people;
mod refusal;
mod stat_changes;
mod text;

pub use catalogue::{a_kind, abilities, kind_name, kind_title, muster, on_hit, weapon_name, weapon_title};
pub use coach::{advised, advised_because, plan};
pub use files::{refused, save_error, write_error};
pub use levels::{
    atmosphere_name, buying_fault, difficulty_name, job_name, level_scenario_name, pack_error, pack_omissions,
    pack_summary, scenario_name,
};
pub use missions::{ending, goal, mission, objective, subject, temperament};
pub use numbers::{needed, percent, signed, was_needed};
pub use people::{
    called, cause_of_death, figure_name, manner_of_death, offer_fate_name, partner_names, player_name, quality_name,
    rank, role, side_name, skill_name, squad_name,
};
pub use refusal::refusal;
pub use stat_changes::stat_changes;
pub use text::{listed, requoted, shortened};

pub use crate::content::sentence;
