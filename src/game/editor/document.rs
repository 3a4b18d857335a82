//! The level being edited: its history, its file, and what `check` makes of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::findings::Finding;
use crate::board::{Deck, Square, Tile};
use crate::content::{Level, LevelFile, Watch};
use crate::game::action::Field;
use crate::save::{SaveError, write_whole};
use crate::workshop::{self, Draft};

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
    typing: Option<Field>,
    /// The text that leaving would not lose.
    saved: String,
    pub is_unsaved: bool,
    /// Another program has saved the file as something that cannot be read.
    pub is_file_broken: bool,
    /// As far as it can be read. What cannot be is as it last was.
    pub level: Level,
    pub findings: Vec<Finding>,
    /// Goes up with every change.
    pub revision: u32,
}

impl Document {
    pub fn new(file: LevelFile) -> Option<Self> {
        let draft = Draft::parse(if file.text.trim().is_empty() { STARTER } else { &file.text })?;
        let (level, _) = workshop::examine(&LevelFile::new(&file.id, &file.label, STARTER), &[]).0?;
        let mut document = Self {
            watch: file.path.as_deref().map(Watch::new),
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
            revision: 0,
        };
        document.examine();
        Some(document)
    }

    pub fn draft(&self) -> &Draft {
        &self.now.draft
    }

    pub fn origin(&self) -> Square {
        self.now.origin
    }

    pub fn first_error(&self) -> Option<&Finding> {
        self.findings.first().filter(|finding| finding.is_error)
    }

    fn examine(&mut self) {
        self.file.text = self.draft().text();
        let (read, problems) = workshop::examine(&self.file, &[]);
        self.findings = Finding::all(&problems, read.as_ref(), &self.file.text);
        match read {
            Some((level, _)) => self.level = level,
            None => {
                let known = |&letter: &char| if Tile::from_letter(letter).is_some() { letter } else { '.' };
                let rows: Vec<String> = self.draft().rows().iter().map(|row| row.iter().map(known).collect()).collect();
                self.level.deck = Deck::try_from(rows).map_or(self.level.deck.clone(), Arc::new);
            }
        }
        self.is_unsaved = self.file.text != self.saved;
        self.revision += 1;
    }

    /// Makes one change that can be undone. `change` says how far it moved the map, or why it cannot be made.
    pub fn edit(
        &mut self,
        typing: Option<Field>,
        change: impl FnOnce(&mut Draft, &Level) -> Result<Square, &'static str>,
    ) -> Result<(), &'static str> {
        let mut draft = self.draft().clone();
        let shift = change(&mut draft, &self.level)?;
        if draft != self.now.draft {
            let origin = self.origin().offset(shift.x, shift.y);
            let before = std::mem::replace(&mut self.now, Version { draft, origin });
            if typing.is_none() || typing != self.typing {
                self.undo.push(before);
                self.undo.drain(..self.undo.len().saturating_sub(LONGEST_HISTORY));
            }
            self.typing = typing;
            self.redo.clear();
            self.examine();
        }
        Ok(())
    }

    /// Whether there is something to undo, and to redo.
    pub fn history(&self) -> [bool; 2] {
        [!self.undo.is_empty(), !self.redo.is_empty()]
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

    pub fn path(&self) -> Option<PathBuf> {
        self.file.path.clone()
    }

    pub fn save_to(&mut self, path: &Path) -> Result<(), SaveError> {
        write_whole(path, self.file.text.as_bytes())?;
        (self.saved, self.is_file_broken) = (self.file.text.clone(), false);
        (self.file, self.watch) = (LevelFile::unwritten(path), Some(Watch::new(path)));
        self.examine();
        Ok(())
    }

    /// Takes up what another program has saved, as a change that can be undone, or says what is wrong with it.
    pub fn follow_file(&mut self) -> Option<Result<(), String>> {
        let read = |file: LevelFile| {
            let (level, problems) = workshop::examine(&file, &[]);
            level.and(Draft::parse(&file.text)).ok_or_else(|| problems.report(&file.label, &file.text))
        };
        let newer = self.watch.as_mut()?.poll()?.and_then(read);
        self.is_file_broken = newer.is_err();
        Some(newer.map(|newer| {
            self.saved = newer.text();
            let _ = self.edit(None, |draft, _| {
                *draft = newer;
                Ok(Square::default())
            });
            self.is_unsaved = false;
        }))
    }
}
