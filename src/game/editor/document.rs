//! The level being edited: its history, its file, and what `check` makes of it.

use std::path::{Path, PathBuf};

use super::findings::Finding;
use super::links::Links;
use crate::board::{MAX_SIDE, Square};
use crate::content::{Level, LevelFile, PackFolder, Watch};
use crate::game::ui::TextField;
use crate::save::UnsavedLevel;
use crate::storage::{self, UserFile, WriteError};
use crate::workshop::{self, Draft, Edit, Outline, Place};

/// Not translated: it is the text of a file.
const STARTER: &str = "format = 1
name = \"New Wreck\"
scenario = \"infested\"

map = '''
###############
#....#........#
#E...+........#
#E...+.....N..#
#....#........#
###############
'''
";
/// Not translated: `storage` makes a diagnostic of it.
const AS_LAST_SEEN: &str = "as the editor last saw it";
const LONGEST_HISTORY: usize = 500;

/// One state of the level.
#[derive(Clone)]
struct Version {
    draft: Draft,
    /// Where the square that began as `[0, 0]` now is, the map having grown or shrunk round it.
    origin: Square,
}

pub struct Document {
    pub file: LevelFile,
    watch: Option<Watch>,
    now: Version,
    undo: Vec<Version>,
    redo: Vec<Version>,
    /// The field that was last typed in, whose further letters are part of the same change.
    typing: Option<TextField>,
    /// The text that leaving would not lose.
    saved: String,
    pub is_unsaved: bool,
    /// Another program has saved the file as something that cannot be read.
    pub is_file_broken: bool,
    /// Why the file has not been readable since it was opened. Until it is, there is nothing to edit or save.
    pub never_read: Option<String>,
    /// What another program has saved over unsaved work, until the designer chooses between them.
    theirs: Option<Draft>,
    /// As far as it can be read. What cannot be is as it last was.
    pub level: Level,
    pub findings: Vec<Finding>,
    pub outline: Outline,
    /// Every square that the file names.
    pub squares: Vec<(Place, Square)>,
    pub links: Links,
    /// Goes up with every change.
    pub revision: u32,
}

impl Document {
    pub fn new(file: LevelFile) -> Self {
        let starter = LevelFile::new(&file.id, &file.label, STARTER);
        let (level, _) = workshop::examine(&starter, &[]).0.expect("the starter is a level");
        let draft = Draft::parse(if file.text.trim().is_empty() { STARTER } else { &file.text });
        let never_read = draft.is_none().then(|| workshop::examine(&file, &[]).1.report(&file.label, &file.text));
        let draft = draft.unwrap_or_else(Draft::blank);
        let watch = file
            .path
            .as_deref()
            .map(|path| if file.text.is_empty() { Watch::new(path) } else { Watch::since(path, &file.text) });
        let mut document = Self {
            watch,
            never_read,
            theirs: None,
            file,
            saved: draft.text(),
            now: Version { draft, origin: Square::default() },
            undo: Vec::new(),
            redo: Vec::new(),
            typing: None,
            is_unsaved: false,
            is_file_broken: false,
            level,
            findings: Vec::new(),
            outline: Outline::of(""),
            squares: Vec::new(),
            links: Links::default(),
            revision: 0,
        };
        document.examine();
        document
    }

    /// Work that was never saved. If its file has changed since, that is found at the first look.
    pub fn restore(UnsavedLevel { id, path, base, text }: UnsavedLevel) -> Self {
        let file = path.as_deref().map_or_else(|| LevelFile::new(&id, &id, ""), LevelFile::unwritten);
        let mut document = Self::new(LevelFile { text: base, ..file });
        if let Some(draft) = Draft::parse(&text) {
            document.replace(draft);
        }
        document
    }

    pub fn unsaved_work(&self) -> Option<UnsavedLevel> {
        if !self.is_unsaved {
            return None;
        }
        let path = self.path().map(|path| storage::absolute(&path).unwrap_or(path));
        // A file that was never written has nothing to have changed from.
        let base = if path.as_ref().is_some_and(|path| !storage::is_plain_file(path)) {
            String::new()
        } else {
            self.saved.clone()
        };
        Some(UnsavedLevel { id: self.file.id.clone(), path, base, text: self.file.text.clone() })
    }

    pub fn draft(&self) -> &Draft {
        &self.now.draft
    }

    pub fn origin(&self) -> Square {
        self.now.origin
    }

    fn examine(&mut self) {
        self.file.text = self.draft().text();
        self.outline = Outline::of(&self.file.text);
        self.squares = self.outline.squares();
        self.links = Links::of(&self.outline);
        let (read, problems) = workshop::examine(&self.file, &[]);
        self.findings = Finding::all(&problems, read.as_ref(), &self.file, &self.outline);
        if let Some(level) = read.map(|(level, _)| level).or_else(|| self.read_with_stand_ins()) {
            self.level = level;
        }
        self.is_unsaved = self.file.text != self.saved;
        self.revision += 1;
    }

    /// Without a scenario or a map there is no level, but its other keys must still show as they are.
    fn read_with_stand_ins(&self) -> Option<Level> {
        let scenario = ("scenario".to_owned(), self.level.scenario.to_string());
        let own_map = ("map".to_owned(), self.draft().rows().join("\n"));
        let least_map = ("map".to_owned(), ".".to_owned());
        let tries = [vec![scenario.clone()], vec![own_map], vec![least_map.clone()], vec![scenario, least_map]];
        let (level, _) = tries.iter().find_map(|stand_ins| workshop::examine(&self.file, stand_ins).0)?;
        Some(level)
    }

    fn copy_to_edit(&self) -> Result<Draft, String> {
        if self.never_read.is_some() { Err(say!(editor_mend_file_first)) } else { Ok(self.draft().clone()) }
    }

    /// Makes one change that can be undone. `change` answers as `Draft::paint` does.
    pub fn edit_map(&mut self, change: impl FnOnce(&mut Draft) -> Option<Square>) -> Result<(), String> {
        let mut draft = self.copy_to_edit()?;
        let shift = change(&mut draft).ok_or_else(|| say!(editor_map_too_large, most = MAX_SIDE))?;
        self.record(None, draft, shift);
        Ok(())
    }

    /// As `edit_map`, for a change that leaves the map as it is.
    pub fn apply(&mut self, typing: Option<TextField>, edits: &[Edit]) -> Result<(), String> {
        let mut draft = self.copy_to_edit()?;
        draft.apply(edits);
        self.record(typing, draft, Square::default());
        Ok(())
    }

    /// Makes this the present version. `shift` is how far its map has moved.
    fn record(&mut self, typing: Option<TextField>, draft: Draft, shift: Square) {
        if draft == self.now.draft {
            return;
        }
        let origin = self.origin().offset(shift.x, shift.y);
        let before = std::mem::replace(&mut self.now, Version { draft, origin });
        if typing.is_none() || typing != self.typing {
            self.undo.push(before);
            self.undo.drain(..self.undo.len().saturating_sub(LONGEST_HISTORY));
        }
        self.typing = typing;
        self.redo.clear();
        let counters = self.level.counters;
        let sites = self.level.deck.sites('$').len();
        self.examine();
        self.keep_counters(counters, sites);
    }

    /// Objectives take away a scenario's counters unless the level asks for some, as one does that has sites drawn.
    /// `counters` and `sites` are as they were before the change.
    fn keep_counters(&mut self, counters: usize, sites: usize) {
        let key = Place::of("counters");
        let drawn = self.level.deck.sites('$').len();
        let wanted = if drawn > sites { counters.max(drawn) } else { counters };
        let is_set = self.level.is_wholly_fixed() || self.level.plays_scenario() || self.outline.has(&key);
        if !is_set && drawn > 0 && wanted > self.level.counters {
            self.now.draft.apply(&[key.set(wanted as i32)]);
            self.examine();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(std::mem::replace(&mut self.now, earlier));
            self.typing = None;
            self.examine();
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(std::mem::replace(&mut self.now, later));
            self.examine();
        }
    }

    /// `None` too for a level of an installed pack, which is saved as a copy.
    pub fn path(&self) -> Option<PathBuf> {
        self.file.path.clone().filter(|path| !PackFolder::is_installed(path))
    }

    /// Its file has been deleted, so all that is here is unsaved.
    pub fn forget_file(&mut self) {
        self.file.path = None;
        self.watch = None;
        self.is_file_broken = false;
        self.saved = String::new();
        self.examine();
    }

    /// It replaces only what the editor has seen of the file.
    pub fn save_to(&mut self, path: &Path) -> Result<(), WriteError> {
        let has_seen =
            |bytes: &[u8]| self.never_read.is_none() && self.watch.as_ref().is_some_and(|watch| watch.has_seen(bytes));
        let mut file = if self.file.path.as_deref() == Some(path) {
            UserFile::replacing(path, AS_LAST_SEEN, has_seen)?
        } else {
            UserFile::create(path)
        };
        file.write(self.file.text.as_bytes())?;
        self.saved = self.file.text.clone();
        self.is_file_broken = false;
        self.theirs = None;
        self.file = LevelFile::unwritten(path);
        self.watch = Some(Watch::since(path, &self.saved));
        self.examine();
        Ok(())
    }

    fn replace(&mut self, newer: Draft) {
        if self.never_read.is_none() {
            self.record(None, newer, Square::default());
        }
    }

    /// Takes up what another program has saved, or says what is wrong with it. Over unsaved work it waits for `resolve`.
    pub fn follow_file(&mut self) -> Option<Result<(), String>> {
        let polled = self.watch.as_mut()?.poll()?.and_then(|file| draft_of_level(&file));
        self.is_file_broken = polled.is_err();
        let newer = match polled {
            Ok(newer) => newer,
            Err(report) => {
                if self.never_read.is_some() {
                    self.never_read = Some(report.clone());
                }
                return Some(Err(report));
            }
        };
        if self.never_read.take().is_some() {
            self.now.draft = newer.clone();
        }
        let is_contested = self.is_unsaved && newer.text() != self.file.text;
        self.theirs = Some(newer);
        if !is_contested {
            self.resolve(true);
        }
        Some(Ok(()))
    }

    pub fn is_contested(&self) -> bool {
        self.theirs.is_some()
    }

    /// Takes the file's version, as a change that can be undone, or keeps the editor's own.
    pub fn resolve(&mut self, takes_theirs: bool) {
        let Some(theirs) = self.theirs.take() else { return };
        self.saved = theirs.text();
        if takes_theirs {
            self.replace(theirs);
        }
        self.examine();
    }
}

/// Or else the report of why the file is no level.
fn draft_of_level(file: &LevelFile) -> Result<Draft, String> {
    let (level, problems) = workshop::examine(file, &[]);
    level.and(Draft::parse(&file.text)).ok_or_else(|| problems.report(&file.label, &file.text))
}
