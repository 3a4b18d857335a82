//! Reading TOML as people really write it, and noting every problem on the way.

mod abilities;
mod campaign_rules;
mod career;
mod catalogue;
mod event;
mod figures;
mod files;
mod goods;
mod holdings;
mod level;
mod level_lists;
mod map;
mod operation;
mod pack;
mod picture;
mod raster;
mod script;
mod spots;
mod svg;
mod syntax;
mod table;
mod town_events;
mod value;

pub use campaign_rules::read_campaign;
pub use career::{Finders, read_career};
pub(super) use catalogue::catalogue;
pub(super) use figures::forces;
pub use files::{NamedFile, files_named, is_game_file, kind_of_file};
pub use level::read_level;
pub use map::{LEGEND, map_rows};
pub use operation::read_operation;
pub use pack::{Manifest, read_manifest};
pub use picture::{decode_picture, open_picture};
pub use spots::{CampaignSpots, Spots};
pub use value::normalise;

use super::Problems;
use table::Table;
use value::Value;

/// Reads a file that is embedded in the binary. The tests read each, so no user meets this panic.
pub(super) fn shipped<T>(name: &str, text: &str, read: fn(&mut Table) -> T) -> T {
    let mut problems = Problems::default();
    let root = Value::parse(text, &mut problems);
    let contents = root.and_then(|root| root.table(&mut problems, |table| Some(read(table))));
    match contents {
        Some(contents) if !problems.has_errors() => contents,
        _ => panic!("{}", problems.report(name, text)),
    }
}
