//! `derelict check`

use std::path::Path;

use super::Failure;
use super::terminal::{complain, say};
use crate::content::{LevelFile, Library, LoadError, PackFolder, count, kind_of_file, printable};
use crate::storage;
use crate::workshop::{self, PACK_ENDING};

#[derive(clap::Args)]
pub struct Args {
    /// A level or its id, any other of the game's TOML files, a pack, or a folder
    #[arg(required = true, value_name = "FILE")]
    level: Vec<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    check_each("level", &args.level, check_anything)
}

/// For the `check` of an operation, a career or a campaign.
pub fn run_as(kind: Library, names: &[String]) -> Result<(), Failure> {
    check_each(kind.noun(), names, |name| check_file(kind, &kind.find(name)?))
}

fn check_file(kind: Library, file: &LevelFile) -> Result<String, Failure> {
    let checked = workshop::check_as(kind, file)?;
    complain(&checked.warnings);
    Ok(checked.summary)
}

fn check_anything(name: &str) -> Result<String, Failure> {
    let path = Path::new(name);
    let unsound = |error| Failure::Input(format!("{}: error: {error}", printable(name)));
    let contents = if storage::is_plain_file(&PackFolder::manifest_in(path)) {
        workshop::check_folder(path).map_err(unsound)?
    } else if storage::has_ending(path, PACK_ENDING) {
        let bytes = storage::read(path, storage::LARGEST).map_err(|error| unsound(error.into()))?;
        workshop::check_pack(&bytes).map_err(unsound)?
    } else if storage::is_folder(path) && Library::Levels.by_id(name).is_none() {
        return check_loose_files(path);
    } else if PackFolder::is_manifest(path) && storage::is_plain_file(path) {
        let manifest = workshop::load_manifest(&LevelFile::open(path)?)?;
        return Ok(format!("the pack {} {}", manifest.name, manifest.version).trim_end().into());
    } else {
        let file = find_of_any_kind(name)?;
        return check_file(kind_of_file(&file.text), &file);
    };
    complain(&contents.warnings);
    Ok(contents.summary())
}

/// A name that is nothing's is reported as an unknown level.
fn find_of_any_kind(name: &str) -> Result<LevelFile, LoadError> {
    LevelFile::find(name).or_else(|not_a_level| {
        let others = [Library::Operations, Library::Campaigns, Library::Careers];
        others.into_iter().find_map(|kind| kind.by_id(name)).unwrap_or(Err(not_a_level))
    })
}

/// A folder that is no pack.
fn check_loose_files(folder: &Path) -> Result<String, Failure> {
    let files = PackFolder::at(folder.into()).files();
    let names: Vec<_> = files.iter().map(|(_, path)| path.display().to_string()).collect();
    if names.is_empty() {
        let label = printable(&folder.display().to_string());
        return Err(Failure::Input(format!("{label}: error: this folder has none of the game's files")));
    }
    check_each("file", &names, check_anything)?;
    Ok(count(names.len(), "file"))
}

/// Checks every file, whatever is wrong with the others. `check` sums up a sound one.
fn check_each(noun: &str, names: &[String], check: impl Fn(&str) -> Result<String, Failure>) -> Result<(), Failure> {
    let mut failed = 0;
    for name in names {
        match check(name) {
            Ok(summary) => say(format_args!("{}: ok: {summary}", printable(name)))?,
            Err(error) => {
                complain(format_args!("{error}\n"));
                failed += 1;
            }
        }
    }
    if failed == 0 {
        Ok(())
    } else if names.len() == 1 {
        Err(Failure::Input(format!("the {noun} cannot be played")))
    } else {
        Err(Failure::Input(format!("{failed} of {} {noun}s cannot be played", names.len())))
    }
}
