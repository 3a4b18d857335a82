//! Dice expressions, the catalogue, level and campaign files, and what to say when one is wrong.

mod abilities;
mod battlefields;
mod campaign_rules;
mod career_rules;
mod catalogue;
mod dice;
mod edge;
mod forces;
mod goods;
mod id_map;
mod inspect;
mod job;
mod level;
mod level_file;
mod library;
mod names;
mod operation;
mod pack_folder;
mod picture;
mod printable;
mod problem;
mod read;
mod script;
mod stakes;
mod town_events;
mod watch;

pub use abilities::{OnHit, Spawn, is_default};
pub use campaign_rules::*;
pub use career_rules::*;
pub use catalogue::{Catalogue, Kind, KindTrait, Quality, Weapon, WeaponTrait};
pub use dice::Dice;
pub use edge::Edge;
pub use forces::{CrewId, Draw, Forces, Recruit};
pub use goods::{Good, Goods};
pub use inspect::{Reference, as_seed, inspect};
pub use job::Job;
pub use level::{Atmosphere, Defence, DoorState, HULLS, HiveTemperament, Level, Placement, Scenario, Side};
pub use level_file::{LARGEST_FILE, LevelFile, LoadError, id_of};
pub use library::Library;
pub use names::{FigureId, KindId, Name, SquadId, WeaponId, count, one, spelt, title, with_capital};
pub use operation::{LONGEST_STORY, Mission, OperationPlan};
pub use pack_folder::{MANIFEST, PackFolder};
pub use picture::Picture;
pub use printable::printable;
pub use problem::{Problem, Problems, Spot, suggest};
pub use read::{CampaignSpots, LEGEND, Spots, map_rows, normalise, read_campaign, read_level};
pub use read::{Finders, read_career};
pub use read::{Manifest, decode_picture, kind_of_file, open_picture, read_manifest, read_operation};
pub use script::{Console, Deed, Goal, LONGEST_MESSAGE, Lesson, Objective, ScriptEvent, Timing, Trigger, Verdict};
pub use stakes::{Contest, Party, Setting, Stakes};
pub use town_events::*;
pub use watch::Watch;

#[cfg(test)]
mod tests;
