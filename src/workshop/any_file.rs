//! A level, an operation, a campaign or a career: checking it, and taking it into the user's folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::named_files::nearby;
use super::{load, load_campaign, load_career, load_operation};
use crate::content::{LevelFile, Library, LoadError, NamedFile, count, files_named, id_of, kind_of_file};
use crate::storage::{self, LARGEST, UserFile};

/// A file that can be played.
pub struct Checked {
    pub summary: String,
    /// The report of its warnings.
    pub warnings: String,
}

pub fn check_as(kind: Library, file: &LevelFile) -> Result<Checked, LoadError> {
    let counts = |sizes: [(usize, &str); 3]| sizes.map(|(number, thing)| count(number, thing)).join(", ");
    Ok(match kind {
        Library::Levels => {
            let loaded = load(file, &[])?;
            Checked { summary: loaded.level.summary(), warnings: loaded.warnings }
        }
        Library::Operations => {
            let (plan, warnings) = load_operation(file)?;
            let missions = count(plan.missions.len(), "mission");
            Checked { summary: format!("{missions}, a crew of {} points", plan.team_points), warnings }
        }
        Library::Campaigns => {
            let (rules, warnings) = load_campaign(file)?;
            let citizens = rules.factions.iter().map(|house| house.members.len()).sum::<usize>() + rules.neutrals.len();
            let sizes = [(citizens, "citizen"), (rules.areas.len(), "area"), (rules.buildings.len(), "building")];
            Checked { summary: counts(sizes), warnings }
        }
        Library::Careers => {
            let (rules, warnings) = load_career(file)?;
            let sizes = [(rules.weeks as usize, "week"), (rules.wrecks.len(), "wreck"), (rules.knacks.len(), "knack")];
            Checked { summary: counts(sizes), warnings }
        }
    })
}

/// What became of a file that was taken in, with the id that it goes by.
pub enum TakenIn {
    AlreadyThere { id: String },
    Added { kind: Library, id: String },
}

/// Checks a file, and copies it into `home` with all that it names. It replaces nothing, and says where it went.
pub fn take_in(path: &Path, home: &Path) -> Result<TakenIn, String> {
    let file = LevelFile::open(path).map_err(|error| error.to_string())?;
    let kind = kind_of_file(&file.text);
    check_as(kind, &file).map_err(|error| error.to_string())?;
    let mut named = BTreeMap::new();
    gather_named(&file, storage::folder_of(path), &mut named)?;
    // What it names could be taken for the user's other files, so they all go in a project of their own.
    let wanted = if named.is_empty() {
        home.join(format!("{}s/{}.toml", kind.noun(), file.id))
    } else {
        home.join(format!("projects/{0}/{0}.toml", file.id))
    };
    let mut files = vec![(wanted.file_name().unwrap_or_default().into(), file.text.clone().into_bytes())];
    for (below, path) in named {
        let bytes = storage::read(&path, LARGEST).map_err(|error| format!("{}: {error}", path.display()))?;
        files.push((below, bytes));
    }
    let folder = storage::folder_of(&wanted);
    if files.iter().all(|(below, bytes)| storage::holds(&folder.join(below), bytes)) {
        return Ok(TakenIn::AlreadyThere { id: file.id });
    }
    let id = if let [(_, bytes)] = &files[..] {
        let target = storage::unused_path(&wanted);
        write_new(&target, bytes)?;
        id_of(&target)
    } else {
        let project = storage::unused_path(folder);
        for (below, bytes) in &files {
            write_new(&project.join(below), bytes)?;
        }
        format!("{}/{}", project.file_name().unwrap_or_default().display(), file.id)
    };
    Ok(TakenIn::Added { kind, id })
}

fn write_new(path: &Path, bytes: &[u8]) -> Result<(), String> {
    UserFile::create(path).write(bytes).map_err(|error| error.to_string())
}

/// Adds each file that this one names, and those that they name, by its path from `root`.
fn gather_named(file: &LevelFile, root: &Path, found: &mut BTreeMap<PathBuf, PathBuf>) -> Result<(), String> {
    let as_a_pack = "Make a pack of their folder, and open that";
    for named in files_named(&file.text) {
        let (path, given) = match &named {
            NamedFile::Picture(given, _) => {
                let path = file.folder().and_then(|folder| storage::inside(folder, given));
                let Some(path) = path.filter(|path| storage::is_plain_file(path)) else {
                    return Err(format!(
                        "{} needs the picture `{given}`, which did not come with it. {as_a_pack}",
                        file.id
                    ));
                };
                (path, given)
            }
            NamedFile::Playable(given, kind) => match nearby(*kind, file, given) {
                Ok(Some(path)) => (path, given),
                _ => continue,
            },
        };
        let Some(below) = path_from(root, &path) else {
            return Err(format!("{} needs `{given}`, which lies outside its folder. {as_a_pack}", file.id));
        };
        let is_new = found.insert(below, path.clone()).is_none();
        if is_new && matches!(named, NamedFile::Playable(..)) {
            let inner = LevelFile::open(&path).map_err(|error| error.to_string())?;
            gather_named(&inner, root, found)?;
        }
    }
    Ok(())
}

fn path_from(root: &Path, path: &Path) -> Option<PathBuf> {
    let below = storage::absolute(path)?.strip_prefix(storage::absolute(root)?).ok()?.to_owned();
    storage::plain_path(&below.to_string_lossy()).map(PathBuf::from)
}
