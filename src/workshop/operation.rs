//! Is an operation sound: can each of its levels be played, each mission be reached, and the whole be won?

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::{
    Level, LevelFile, Library, LoadError, OperationPlan, PackFolder, Problems, Spot, id_of, kind_of_file,
    read_operation, suggest,
};
use crate::storage;

/// As much of an operation as can be read, what is wrong with it, and the reports on its levels.
pub fn examine_operation(file: &LevelFile) -> (Option<OperationPlan>, Problems, String) {
    let (mut problems, mut reports, mut known) = (Problems::default(), String::new(), BTreeMap::new());
    let mut find = |name: &str| {
        let load = || {
            let (level, report) = match level_file(file, name)?.and_then(|level| super::load(&level, &[])) {
                Ok(loaded) => (Some(loaded.level), loaded.warnings),
                Err(error) => (None, format!("{error}\n")),
            };
            reports += &report;
            level.ok_or_else(|| (format!("the level `{name}` cannot be played"), "mend its errors first".to_owned()))
        };
        Result::<Level, _>::clone(known.entry(name.to_owned()).or_insert_with(load))
    };
    let read = read_operation(file, &mut find, &mut problems);
    if let Some((plan, spots)) = read.as_ref().filter(|_| !problems.has_errors()) {
        check_ways(plan, spots, &mut problems);
    }
    (read.map(|(plan, _)| plan), problems, reports)
}

/// Reads and checks an operation. With it comes the report of its warnings.
pub fn load_operation(file: &LevelFile) -> Result<(Arc<OperationPlan>, String), LoadError> {
    let (plan, problems, of_levels) = examine_operation(file);
    let report = problems.report(&file.label, &file.text) + &of_levels;
    match plan {
        Some(plan) if !problems.has_errors() => Ok((Arc::new(plan), report)),
        _ => Err(LoadError::Invalid(report)),
    }
}

/// `name` is a path from the operation's folder, else the id of a level. A pack has only its own and the shipped ones.
fn level_file(operation: &LevelFile, name: &str) -> Result<Result<LevelFile, LoadError>, (String, String)> {
    let pack = operation.path.as_deref().and_then(PackFolder::around);
    let open = |path: &Path| {
        let label = Path::new(&operation.label).with_file_name(name).display().to_string();
        LevelFile::open(path).map(|file| LevelFile { id: format!("{}/{}", operation.id, file.id), label, ..file })
    };
    for spelling in [name.to_owned(), format!("{name}.toml")] {
        if let Some(path) = beside(operation, pack.as_ref(), &spelling)?.filter(|path| storage::is_plain_file(path)) {
            return Ok(open(&path));
        }
    }
    let shipped = Library::Levels.shipped();
    let is_level =
        |file: &Result<LevelFile, _>| file.as_ref().is_ok_and(|file| kind_of_file(&file.text) == Library::Levels);
    let in_pack = pack.iter().flat_map(PackFolder::files).filter(|(_, path)| id_of(path) == name);
    let found = (in_pack.map(|(_, path)| open(&path)).find(is_level))
        .or_else(|| shipped.iter().find(|file| file.id.eq_ignore_ascii_case(name)).cloned().map(Ok))
        .or_else(|| (pack.is_none() && operation.path.is_some()).then(|| Library::Levels.by_id(name))?);
    found.ok_or_else(|| {
        let neighbours = operation.folder().into_iter().flat_map(|folder| storage::list(folder, "toml"));
        let names =
            neighbours.map(|(path, _)| id_of(&path) + ".toml").chain(shipped.iter().map(|file| file.id.clone()));
        (format!("there is no level `{name}`"), suggest(name, &names.collect::<Vec<_>>()))
    })
}

fn beside(operation: &LevelFile, pack: Option<&PackFolder>, name: &str) -> Result<Option<PathBuf>, (String, String)> {
    let (Some(folder), Some(pack)) = (operation.folder(), pack) else {
        return Ok(operation.folder().map(|folder| folder.join(name.replace('\\', "/"))));
    };
    let below =
        std::path::absolute(folder).ok().and_then(|folder| Some(folder.strip_prefix(&pack.path).ok()?.join(name)));
    let path = below
        .filter(|_| !name.starts_with('\\'))
        .and_then(|below| storage::inside(&pack.path, &below.to_string_lossy()));
    path.map(Some)
        .ok_or_else(|| (format!("the level `{name}` is outside the pack's folder"), "move it into the pack".into()))
}

fn check_ways(plan: &OperationPlan, spots: &[Spot], problems: &mut Problems) {
    let reached = plan.reached_from(0);
    let can_be_won = |start| plan.reached_from(start).into_iter().any(|index| plan.missions[index].won.is_none());
    for (index, (mission, spot)) in plan.missions.iter().zip(spots).enumerate() {
        if !reached.contains(&index) {
            problems.warn(
                spot,
                format!("no way leads to the mission `{}`", mission.id),
                "name it in another's `won` or `lost`",
            );
        } else if !can_be_won(index) {
            let cause =
                format!("from `{}` the missions go round in a circle, and the operation can never be won", mission.id);
            return problems.error(spot, cause, "leave `won` out of the last mission");
        }
    }
}
