//! Dice expressions, the catalogue, level and campaign files, and what to say when one is wrong.

mod abilities;
pub mod base64_text;
mod battlefields;
mod campaign_rules;
mod career_rules;
mod catalogue;
mod dice;
mod door_state;
mod font;
mod forces;
mod goods;
mod id_map;
mod inspect;
mod level;
mod level_file;
mod library;
mod library_kind;
mod livery;
mod name_book;
mod names;
mod operation;
mod pack_folder;
mod picture;
mod printable;
mod problem;
mod read;
mod scenario;
mod script;
mod side;
mod stat_changes;
mod town_battle;
mod town_events;
mod watch;
mod wreck_job;

pub use abilities::{OnHit, Spawn, is_default};
pub use campaign_rules::*;
pub use career_rules::*;
pub use catalogue::{Catalogue, Kind, KindTrait, Quality, Weapon, WeaponTrait};
pub use dice::Dice;
pub use door_state::DoorState;
pub use font::Inter;
pub use forces::{CrewId, Draw, Forces, Recruit};
pub use goods::{Good, Goods};
pub use inspect::{Reference, as_seed, inspect};
pub use level::{Level, Placement};
pub use level_file::{LARGEST_FILE, LevelFile, LoadError, id_of};
pub use library_kind::Library;
pub use livery::Livery;
pub use name_book::NameBook;
pub use names::{
    FigureId, KindId, Name, SquadId, WeaponId, count, names_made, one, sentence, spelt, title, with_capital,
};
pub use operation::{LONGEST_STORY, Mission, OperationPlan};
pub use pack_folder::{MANIFEST, PackFolder, is_for_the_game, is_toml};
pub use picture::{Picture, Subject};
pub use printable::{is_command, printable};
pub use problem::{Fault, Problem, Problems, Spot, suggest};
pub use read::{CampaignSpots, LEGEND, Spots, map_rows, normalise, read_campaign, read_level};
pub use read::{Finders, read_career};
pub use read::{Manifest, NamedFile, decode_picture, files_named, is_game_file, kind_of_file, open_picture};
pub use read::{read_manifest, read_operation};
pub use scenario::{Atmosphere, Defence, HULLS, HiveTemperament, Scenario};
pub use script::{Console, Deed, Goal, LONGEST_MESSAGE, Lesson, Objective, ScriptEvent, Timing, Trigger, Verdict};
pub use side::Side;
pub use stat_changes::StatChanges;
pub use town_battle::{Contest, Party, Setting, TownBattle};
pub use town_events::*;
pub use watch::Watch;
pub use wreck_job::WreckJob;

#[cfg(test)]
mod tests;
