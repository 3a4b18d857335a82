//! The level's folder as a whole: its operations, and the pack that is made of it. Each change is written at once.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Editor;
use super::findings::Finding;
use super::missions::operations_in;
use super::naming::is_loose;
use super::requests::{FolderAction, Purpose};
use crate::content::{Level, LevelFile, OperationPlan, PackFolder, Problems, read_manifest, title};
use crate::game::ui::TextField;
use crate::game::words::{pack_error, pack_omissions, pack_summary, write_error};
use crate::storage::{self, UserFile};
use crate::workshop::{self, Draft, Edit, Outline, PACK_ENDING, Place};

/// An operation's file, or the manifest.
pub struct FolderPage {
    pub folder: PathBuf,
    pub operations: Vec<LevelFile>,
    file: UserFile,
    draft: Draft,
    pub outline: Outline,
    undo: Vec<Draft>,
    typing: Option<TextField>,
    pub findings: Vec<Finding>,
    pub plan: Option<Arc<OperationPlan>>,
    /// The mission whose form is shown.
    pub focus: Option<Place>,
    pub is_asking_to_delete: bool,
    /// What came of making the pack.
    pub packed: Option<Result<String, String>>,
}

fn name_of(folder: &Path) -> String {
    title(&PackFolder::at(storage::absolute(folder).unwrap_or_default()).id.replace('-', " "))
}

/// As an operation in the folder would name the file.
fn path_within(folder: &Path, file: &LevelFile) -> Option<String> {
    let whole = storage::absolute(file.path.as_deref()?)?;
    let below = whole.strip_prefix(storage::absolute(folder)?).ok()?;
    Some(below.to_string_lossy().replace('\\', "/"))
}

impl FolderPage {
    /// A file that is not there starts with these edits, and is written at its first change.
    fn new(folder: &Path, path: &Path, start: &[Edit]) -> Result<Self, String> {
        let file = UserFile::open(path).map_err(|error| write_error(&error))?;
        let text = LevelFile::decode(path, file.known().unwrap_or_default()).map_err(|error| error.to_string())?.text;
        let mut draft = Draft::parse(&text).ok_or_else(|| say!(editor_not_toml, path = path.to_string_lossy()))?;
        if file.known().is_none() {
            draft.apply(start);
        }
        let mut page = Self {
            folder: folder.into(),
            operations: Vec::new(),
            outline: draft.outline(),
            focus: draft.outline().tables(&["mission"]).first().cloned(),
            undo: Vec::new(),
            typing: None,
            findings: Vec::new(),
            plan: None,
            is_asking_to_delete: false,
            packed: None,
            file,
            draft,
        };
        page.examine();
        Ok(page)
    }

    fn show(folder: &Path, path: &Path) -> Result<Self, String> {
        Self::new(folder, path, &[Place::of("name").set(name_of(folder)), Place::of("version").set("1.0")])
    }

    /// Of one mission, which plays this level. It is written at once.
    fn new_operation(folder: &Path, file: &LevelFile, level: &Level) -> Result<Self, String> {
        let name = path_within(folder, file).unwrap_or_default();
        let mission = workshop::table_value([("id", file.id.as_str().into()), ("level", name.into())]);
        let start = [
            Place::of("name").set(name_of(folder)),
            Place::of("team_points").set(level.team_points),
            Place::of("mission").item(0).set(mission),
        ];
        let mut page = Self::new(folder, &storage::unused_path(&folder.join("operation.toml")), &start)?;
        page.write(page.draft.clone())?;
        Ok(page)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn is_manifest(&self) -> bool {
        self.file.path() == PackFolder::manifest_in(&self.folder)
    }

    fn examine(&mut self) {
        let file = LevelFile { text: self.draft.text(), ..LevelFile::unwritten(self.file.path()) };
        let mut problems = Problems::default();
        if self.is_manifest() {
            read_manifest(&file, &mut problems);
        } else {
            let (plan, found, _) = workshop::examine_operation(&file);
            self.plan = if found.has_errors() { None } else { plan.map(Arc::new) };
            problems = found;
        }
        self.outline = self.draft.outline();
        self.findings = Finding::all(&problems, None, &file, &self.outline);
        self.focus.take_if(|mission| !self.outline.has(mission));
        self.operations = operations_in(&self.folder);
        self.is_asking_to_delete = false;
        self.packed = None;
    }

    /// Gives back the draft that it replaces.
    fn write(&mut self, draft: Draft) -> Result<Draft, String> {
        self.file
            .write(draft.text().as_bytes())
            .map_err(|error| say!(editor_not_saved, cause = write_error(&error)))?;
        let before = std::mem::replace(&mut self.draft, draft);
        self.examine();
        Ok(before)
    }

    /// Letters typed in one field are one change. An operation keeps a mission, by which its file is known for one.
    pub fn apply(&mut self, typing: Option<TextField>, edits: &[Edit]) -> Result<(), String> {
        let mut draft = self.draft.clone();
        draft.apply(edits);
        if !self.is_manifest() && !draft.outline().has(&Place::of("mission")) {
            return Err(say!(editor_needs_mission));
        }
        if draft != self.draft {
            let before = self.write(draft)?;
            if typing.is_none() || typing != self.typing {
                self.undo.push(before);
            }
            self.typing = typing;
        }
        Ok(())
    }

    /// Beside the folder.
    fn pack_path(&self) -> PathBuf {
        storage::absolute(&self.folder).unwrap_or_default().components().as_path().with_added_extension(PACK_ENDING)
    }

    /// Says what is in it, or why it was not made.
    fn make_pack(&self) -> Result<String, String> {
        let path = self.pack_path();
        let contents = workshop::make_pack(&self.folder, &path)
            .map_err(|error| say!(editor_not_packed, cause = pack_error(&error)))?;
        let summary = pack_summary(&contents);
        let written = say!(editor_pack_written, path = path.to_string_lossy());
        let omissions = pack_omissions(&contents).map_or(String::new(), |omissions| omissions + "\n");
        Ok(format!("{summary}\n{written}\n{omissions}{}", contents.warnings))
    }
}

impl Editor {
    /// A level that has no folder of its own is given one first.
    pub(super) fn open_folder(&mut self) -> Result<(), String> {
        let Some(path) = self.document.path().filter(|path| !is_loose(path)) else {
            self.ask_for_name(Purpose::Share);
            return Ok(());
        };
        self.document.save_to(&path).map_err(|error| say!(editor_not_saved, cause = write_error(&error)))?;
        let folder = PackFolder::around(&path).map_or_else(|| storage::folder_of(&path).into(), |pack| pack.path);
        let first =
            operations_in(&folder).into_iter().find_map(|file| file.path).unwrap_or(PackFolder::manifest_in(&folder));
        self.folder = Some(FolderPage::show(&folder, &first)?);
        Ok(())
    }

    pub(super) fn work_on_folder(&mut self, action: FolderAction) -> Result<(), String> {
        let Some(page) = &mut self.folder else {
            return if action == FolderAction::Open { self.open_folder() } else { Ok(()) };
        };
        match action {
            FolderAction::Open => {}
            FolderAction::Show(path) => *page = FolderPage::show(&page.folder, &path)?,
            FolderAction::NewOperation => {
                *page = FolderPage::new_operation(&page.folder, &self.document.file, &self.document.level)?
            }
            FolderAction::Undo => {
                let earlier = page.undo.pop().ok_or_else(|| say!(editor_nothing_to_undo))?;
                page.typing = None;
                page.write(earlier)?;
            }
            FolderAction::Delete if !page.is_asking_to_delete => page.is_asking_to_delete = true,
            FolderAction::Delete => {
                storage::remove(page.file.path())
                    .map_err(|error| say!(editor_cannot_delete_it, cause = error.to_string()))?;
                *page = FolderPage::show(&page.folder, &PackFolder::manifest_in(&page.folder))?;
            }
            FolderAction::MakePack => {
                page.write(page.draft.clone())?;
                page.packed = Some(page.make_pack());
            }
            FolderAction::Close => self.folder = None,
        }
        Ok(())
    }
}
