//! Tools for levels: checking, generating, importing and editing them.

mod any_file;
mod campaign_rules;
mod career;
mod draft;
mod events;
mod forces;
mod generate;
mod hull;
#[cfg(not(target_family = "wasm"))]
mod import;
mod named_files;
mod operation;
mod pack;
mod ratios;
mod script;
mod ship;
mod victory;

use crate::content::{Level, LevelFile, Library, LoadError, Problems, Spots, read_level};
pub use any_file::{TakenIn, check_as, take_in};
pub use campaign_rules::load_campaign;
pub use career::load_career;
pub use draft::*;
pub use generate::{Blueprint, WreckJob, generate, rename_ship};
#[cfg(not(target_family = "wasm"))]
pub use import::import;
pub use operation::{examine_operation, load_operation};
#[cfg(any(test, target_family = "wasm"))]
pub use pack::back_up;
pub use pack::{
    Contents, Installed, PACK_ENDING, PackError, check_folder, check_pack, install, is_archive, load_manifest,
    make_pack, manifest_of, restore,
};
pub use ratios::USUAL_POINTS;

/// A level that can be played.
pub struct Loaded {
    pub level: Level,
    /// The report of its warnings; empty if there are none.
    pub warnings: String,
}

/// As much of a level as can be read, and all that is wrong with it.
pub fn examine(file: &LevelFile, overrides: &[(String, String)]) -> (Option<(Level, Spots)>, Problems) {
    let mut problems = Problems::default();
    let read = read_level(file, overrides, &mut problems);
    if let Some((level, spots)) = &read
        && !spots.map.is_guessed
        && hull::check(&level.deck, spots, &mut problems)
    {
        let walk = ship::walk_from_starts(level);
        ship::check(level, spots, &walk, &mut problems);
        forces::check(level, spots, &mut problems);
        ratios::check(level, spots, &mut problems);
        script::check(level, spots, &walk, &mut problems);
        events::check(level, spots, &walk, &mut problems);
        if !problems.has_errors() {
            ship::check_space(level, spots, &mut problems);
            victory::check(level, spots, &walk, &mut problems);
        }
    }
    (read, problems)
}

/// Reads and checks a level. `overrides` replace its keys, as `--set` does.
pub fn load(file: &LevelFile, overrides: &[(String, String)]) -> Result<Loaded, LoadError> {
    let (read, problems) = examine(file, overrides);
    let report = problems.report(&file.label, &file.text);
    match read {
        Some((level, _)) if !problems.has_errors() => Ok(Loaded { level, warnings: report }),
        _ => Err(LoadError::Invalid(report)),
    }
}

/// Every level by id, without its pictures, or why it cannot be played.
pub fn all_levels() -> Vec<(String, Result<Level, LoadError>)> {
    let listed = |file: LevelFile| Ok(load(&file.for_a_list(), &[])?.level);
    Library::Levels.files().into_iter().map(|(id, file)| (id, file.and_then(listed))).collect()
}

#[cfg(test)]
mod tests;
