//! Loading a level, with the checks that need more than its file's syntax.

mod forces;
mod ship;

use crate::content::{Level, LevelFile, LoadError, Problems, read_level, shipped_and_user_levels};

/// A level that can be played.
pub struct Loaded {
    pub level: Level,
    /// The report of its warnings; empty if there are none.
    pub warnings: String,
}

/// Reads and checks a level. `overrides` replace its keys, as `--set` does.
pub fn load(file: &LevelFile, overrides: &[(String, String)]) -> Result<Loaded, LoadError> {
    let mut problems = Problems::default();
    let read = read_level(file, overrides, &mut problems);
    if let Some((level, spots)) = &read {
        ship::check(level, spots, &mut problems);
        forces::check(level, spots, &mut problems);
        if !problems.has_errors() {
            ship::check_space(level, spots, &mut problems);
        }
    }
    let report = problems.report(&file.label, &file.text);
    match read {
        Some((level, _)) if !problems.has_errors() => Ok(Loaded { level, warnings: report }),
        _ => Err(LoadError::Invalid(report)),
    }
}

/// Every level by id, or why it cannot be played.
pub fn all_levels() -> Vec<(String, Result<Level, LoadError>)> {
    let loaded =
        |(id, file): (String, Result<LevelFile, LoadError>)| (id, file.and_then(|file| Ok(load(&file, &[])?.level)));
    shipped_and_user_levels().into_iter().map(loaded).collect()
}

#[cfg(test)]
mod tests;
