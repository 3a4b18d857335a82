//! The level's folder as a whole: its operations, and the pack that is made of it. Each change is written at once.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::Editor;
use super::files::{Exit, FileAction, Purpose, is_loose};
use super::findings::{self, Finding};
use super::form::{self, Form, Input};
use crate::content::{
    LevelFile, Library, OperationPlan, PackFolder, Problems, kind_of_file, read_manifest, title as capitalised,
};
use crate::game::ui::*;
use crate::game::words::sentence;
use crate::storage::{self, UserFile};
use crate::workshop::{self, Draft, Edit, Outline, PACK_ENDING, Place};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FolderAction {
    Open,
    Show(PathBuf),
    NewOperation,
    Undo,
    /// The first asks, and the second deletes.
    Delete,
    MakePack,
    Close,
}

/// An operation's file, or the manifest.
pub struct FolderPage {
    pub folder: PathBuf,
    operations: Vec<LevelFile>,
    file: UserFile,
    draft: Draft,
    pub outline: Outline,
    undo: Vec<Draft>,
    typing: Option<TextField>,
    findings: Vec<Finding>,
    plan: Option<Arc<OperationPlan>>,
    /// The mission whose form is shown.
    pub focus: Option<Place>,
    is_doomed: bool,
    /// What came of making the pack.
    packed: Option<Result<String, String>>,
}

pub fn operations_in(folder: &Path) -> Vec<LevelFile> {
    let files = storage::list(folder, "toml").into_iter().filter_map(|(path, _)| LevelFile::open(&path).ok());
    files.filter(|file| kind_of_file(&file.text) == Library::Operations).collect()
}

fn name_of(folder: &Path) -> String {
    capitalised(&PackFolder::at(storage::absolute(folder).unwrap_or_default()).id.replace('-', " "))
}

impl FolderPage {
    /// A file that is not there starts with these edits, and is written at its first change.
    fn new(folder: &Path, path: &Path, start: &[Edit]) -> Result<Self, String> {
        let file = UserFile::open(path).map_err(|error| error.to_string())?;
        let text = LevelFile::decode(path, file.known().unwrap_or_default()).map_err(|error| error.to_string())?.text;
        let mut draft =
            Draft::parse(&text).ok_or(format!("{} is not TOML. Mend it in a text editor", path.display()))?;
        draft.apply(if file.known().is_none() { start } else { &[] });
        let mut page = Self {
            folder: folder.into(),
            operations: Vec::new(),
            outline: draft.outline(),
            focus: draft.outline().tables(&["mission"]).first().cloned(),
            undo: Vec::new(),
            typing: None,
            findings: Vec::new(),
            plan: None,
            is_doomed: false,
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

    fn is_manifest(&self) -> bool {
        self.file.path() == PackFolder::manifest_in(&self.folder)
    }

    fn examine(&mut self) {
        let file = LevelFile { text: self.draft.text(), ..LevelFile::unwritten(self.file.path()) };
        let mut problems = Problems::default();
        if self.is_manifest() {
            read_manifest(&file, &mut problems);
        } else {
            let (plan, found, _) = workshop::examine_operation(&file);
            self.plan = plan.filter(|_| !found.has_errors()).map(Arc::new);
            problems = found;
        }
        self.outline = self.draft.outline();
        self.findings = Finding::all(&problems, None, &file, &self.outline);
        self.focus.take_if(|mission| !self.outline.has(mission));
        self.operations = operations_in(&self.folder);
        self.is_doomed = false;
        self.packed = None;
    }

    fn write(&mut self, draft: Draft) -> Result<Draft, String> {
        self.file.write(draft.text().as_bytes()).map_err(|error| format!("Not saved: {error}"))?;
        let before = std::mem::replace(&mut self.draft, draft);
        self.examine();
        Ok(before)
    }

    /// Letters typed in one field are one change. An operation keeps a mission, by which its file is known for one.
    pub fn apply(&mut self, typing: Option<TextField>, edits: &[Edit]) -> Result<(), String> {
        let mut draft = self.draft.clone();
        draft.apply(edits);
        if !self.is_manifest() && !draft.outline().has(&Place::of("mission")) {
            return Err("An operation needs a mission".into());
        }
        if draft != self.draft {
            let before = self.write(draft)?;
            self.undo.extend((typing.is_none() || typing != self.typing).then_some(before));
            self.typing = typing;
        }
        Ok(())
    }

    /// Beside the folder.
    fn pack_path(&self) -> PathBuf {
        storage::absolute(&self.folder).unwrap_or_default().components().as_path().with_added_extension(PACK_ENDING)
    }

    fn make_pack(&mut self) -> Result<(), String> {
        self.write(self.draft.clone())?;
        let made = workshop::make_pack(&self.folder, &self.pack_path()).map_err(|error| format!("Not packed: {error}"));
        self.packed = Some(made.map(|contents| {
            let omissions = sentence(&contents.omissions());
            format!(
                "{}\nWritten to {}\n{omissions}{}",
                contents.summary(),
                self.pack_path().display(),
                contents.warnings
            )
        }));
        Ok(())
    }
}

impl Editor {
    /// A level that has no folder of its own is given one first.
    pub(super) fn open_folder(&mut self) -> Result<(), String> {
        let Some(path) = self.document.path().filter(|path| !is_loose(path)) else {
            self.ask_for_name(Purpose::Share);
            return Ok(());
        };
        self.document.save_to(&path).map_err(|error| format!("Not saved: {error}"))?;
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
                let level = &self.document.file;
                let path = storage::unused_path(&page.folder.join("operation.toml"));
                let whole = level.path.as_deref().and_then(storage::absolute).unwrap_or_default();
                let below = storage::absolute(&page.folder)
                    .and_then(|folder| Some(whole.strip_prefix(folder).ok()?.to_owned()));
                let name = below.unwrap_or_default().to_string_lossy().replace('\\', "/");
                let mission = workshop::table_value([("id", level.id.as_str().into()), ("level", name.into())]);
                let start = [
                    Place::of("name").set(name_of(&page.folder)),
                    Place::of("team_points").set(self.document.level.team_points),
                    Place::of("mission").item(0).set(mission),
                ];
                *page = FolderPage::new(&page.folder, &path, &start)?;
                page.write(page.draft.clone())?;
            }
            FolderAction::Undo => {
                let earlier = page.undo.pop().ok_or("Nothing to undo")?;
                page.typing = None;
                page.write(earlier)?;
            }
            FolderAction::Delete if !page.is_doomed => page.is_doomed = true,
            FolderAction::Delete => {
                storage::remove(page.file.path()).map_err(|error| format!("Cannot delete it: {error}"))?;
                *page = FolderPage::show(&page.folder, &PackFolder::manifest_in(&page.folder))?;
            }
            FolderAction::MakePack => page.make_pack()?,
            FolderAction::Close => self.folder = None,
        }
        Ok(())
    }
}

pub fn layout(page: &FolderPage, typing: &Typing, inputs: &mut Vec<Input>) -> El {
    let tab = |name: String, path: PathBuf| {
        chip(name, FolderAction::Show(path.clone())).clipped().when(path == page.file.path(), chosen)
    };
    let operations = page.operations.iter().filter_map(|file| {
        Some(tab(Outline::of(&file.text).text(&Place::of("name")).unwrap_or(file.id.clone()), file.path.clone()?))
    });
    let files = column().width(200.0).gap(6.0).scrolling().with(heading("Operations")).with_all(operations);
    let files = files.with_all([
        chip("New operation", FolderAction::NewOperation)
            .hint("Missions that one crew plays in turn, starting with this level"),
        heading("To share"),
        tab("Pack".into(), PackFolder::manifest_in(&page.folder)),
    ]);
    let mut whole = Form::new(&page.outline, typing);
    let mut part = Form::new(&page.outline, typing);
    if page.is_manifest() {
        form::manifest(&mut whole);
        part.add(note(
            "A pack is the levels, operations, careers and campaigns in this folder, the pictures that they name, and a README \
             or licence, checked and zipped as one file. Nothing else goes in.",
        ));
        let (report, colour) = page.packed.as_ref().map_or(("", INK), |made| {
            made.as_ref().map_or_else(|why| (why.as_str(), RED), |what| (what.as_str(), GREEN))
        });
        report_lines(report, 30).for_each(|line| part.add(line.colour(colour)));
    } else {
        form::operation(&mut whole, page.focus.as_ref());
        part.heading("Mission");
        page.focus.iter().for_each(|mission| part.within(mission, form::mission));
    }
    let part =
        column().grow().gap(8.0).with(part.finish(inputs).grow()).with(findings::list(&page.findings, "It is sound"));
    let body = row().stretched().grow().gap(22.0).with_all([files, whole.finish(inputs).width(400.0), part]);
    let broken = page
        .findings
        .first()
        .filter(|finding| finding.is_error)
        .map(|error| format!("Mend this first: {}", error.cause));
    let onward = match &page.plan {
        _ if page.is_manifest() => primary("Make the pack", FolderAction::MakePack).off(broken),
        Some(plan) => primary("Play it", FileAction::Leave(Exit::Operation(plan.clone()))),
        None => primary("Play it", FolderAction::Open).off(broken),
    };
    let undo = button("Undo", FolderAction::Undo)
        .repeatable()
        .chord(KeyCode::KeyZ)
        .off(page.undo.is_empty().then_some("Nothing to undo"));
    let delete = (!page.is_manifest())
        .then(|| button(if page.is_doomed { "Delete it for good?" } else { "Delete" }, FolderAction::Delete));
    let buttons =
        [button("Back to the level", FolderAction::Close).key(KeyCode::Escape), undo].into_iter().chain(delete);
    let name = row()
        .gap(16.0)
        .with(title("Operations and pack", 22.0))
        .with(note(page.folder.display().to_string()).one_line());
    let body = card().fill(PANEL).with(body);
    crate::game::ui::page(
        name,
        body,
        buttons.chain([row().grow().centred().with(note("Every change is saved at once")), onward]),
    )
    .solid()
}
