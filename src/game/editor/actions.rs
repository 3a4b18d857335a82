//! What the editor's buttons and keys do.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Editor;
use super::dialogs::Dialog;
use super::tools::{ToolSettings, remove_objective};
use super::trial::{Heat, Trial};
use super::{BRIEFING_FIELD, FILE_NAME_FIELD, LEVEL_NAME_FIELD, MESSAGE_FIELD, OBJECTIVE_NAME_FIELD};
use crate::battle::Setup;
use crate::board::Square;
use crate::content::{Goal, LevelFile, Library, Watch};
use crate::game::autosave::Exiting;
use crate::game::battle::BattleScreen;
use crate::game::board::{BoardCamera, centre_of};
use crate::game::navigation::Screen;
use crate::game::reload::BadSave;
use crate::game::ui::{TextField, Toast, Typed};
use crate::play::{Origin, Seat, Session, default_seats, random_seed};
use crate::save::{Player, SaveError};
use crate::workshop::LevelDraft;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum EditorAction {
    Take(Box<ToolSettings>),
    /// Sets a key to a TOML value, or with `None` to its default.
    Set(&'static str, Option<String>),
    AddScenarioObjective,
    RemoveObjective(Goal),
    /// Swaps the objective of this index with the one before.
    RaiseObjective(usize),
    Undo,
    Redo,
    LookAt(Square),
    Play,
    Simulate,
    ShowHeat(Option<Heat>),
    ChooseLevel,
    /// Goes somewhere else, after asking about any unsaved work.
    Leave(Exit),
    Discard(Exit),
    /// Saves, and then goes wherever the designer was going.
    Save(Option<Exit>),
    /// As `Save`, once the designer has named the file or agreed to replace it.
    SaveAnyway(Option<Exit>),
    /// Chooses between unsaved work and what another program has saved.
    Resolve {
        takes_theirs: bool,
    },
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Menu,
    Quit,
    New,
    Open(LevelFile),
}

pub fn obey(
    (mut actions, mut typed): (MessageReader<EditorAction>, MessageReader<Typed>),
    (mut editor, mut camera, mut toast): (ResMut<Editor>, ResMut<BoardCamera>, ResMut<Toast>),
    mut commands: Commands,
) {
    for Typed(field, words) in typed.read() {
        editor.type_into(*field, words).unwrap_or_else(|words| toast.say(words));
    }
    for action in actions.read() {
        if let EditorAction::LookAt(at) = action {
            camera.glide_to(centre_of(*at));
        }
        editor.obey(action.clone(), &mut commands).unwrap_or_else(|words| toast.say(words));
    }
}

pub fn follow_file(mut editor: ResMut<Editor>, mut bad: ResMut<BadSave>, mut toast: ResMut<Toast>) {
    let Some(result) = editor.document.follow_file() else { return };
    if result.is_ok() && !editor.document.is_contested() {
        toast.say("Reloaded from the file");
    }
    bad.0 = result.err().filter(|_| editor.document.never_read.is_none());
}

impl Editor {
    pub fn quit(&mut self, commands: &mut Commands) {
        let _ = self.obey(EditorAction::Leave(Exit::Quit), commands);
    }

    fn change(&mut self, typing: Option<TextField>, change: impl FnOnce(&mut LevelDraft)) -> Result<(), String> {
        let in_place = |draft: &mut LevelDraft, _: &_| {
            change(draft);
            Ok(Square::default())
        };
        Ok(self.document.edit(typing, in_place)?)
    }

    fn type_into(&mut self, field: TextField, words: &str) -> Result<(), String> {
        let value = (!words.trim().is_empty()).then(|| words.into());
        match field {
            LEVEL_NAME_FIELD => return self.change(Some(field), |draft| draft.set("name", value)),
            BRIEFING_FIELD => return self.change(Some(field), |draft| draft.set("briefing", value)),
            MESSAGE_FIELD => self.kit.message = words.into(),
            OBJECTIVE_NAME_FIELD => self.kit.name = words.into(),
            FILE_NAME_FIELD => self.file_name = words.into(),
            _ => {}
        }
        Ok(())
    }

    /// An error is anything to tell the designer.
    pub(super) fn obey(&mut self, action: EditorAction, commands: &mut Commands) -> Result<(), String> {
        match action {
            EditorAction::Take(kit) => self.kit = *kit,
            EditorAction::Set(key, value) => {
                self.change(None, |draft| draft.set(key, value.and_then(|value| value.parse().ok())))?
            }
            EditorAction::AddScenarioObjective => {
                self.change(None, |draft| draft.add("objective", &[("kind", "scenario".into())]))?
            }
            EditorAction::RemoveObjective(goal) => self.change(None, |draft| remove_objective(draft, goal))?,
            EditorAction::RaiseObjective(index) => self.change(None, |draft| draft.raise("objective", index))?,
            EditorAction::Undo => self.document.undo(),
            EditorAction::Redo => self.document.redo(),
            EditorAction::Play => self.play(commands),
            EditorAction::Simulate => self.trial = Some(Trial::start(&self.document)),
            EditorAction::ShowHeat(None) => self.trial = None,
            EditorAction::ShowHeat(Some(heat)) => self.trial.iter_mut().for_each(|trial| trial.shown = heat),
            EditorAction::ChooseLevel => {
                let files = Library::Levels.files().into_iter().filter_map(|(_, file)| file.ok());
                let mut files: Vec<_> = files.collect();
                files.sort_by_key(|file| (file.path.is_none(), file.id.clone()));
                self.dialog = Some(Dialog::Open(files));
            }
            EditorAction::Leave(exit) if self.document.is_unsaved => {
                self.dialog = Some(Dialog::Unsaved(exit));
                commands.queue(|world: &mut World| {
                    world.resource_mut::<NextState<Screen>>().as_mut().set_if_neq(Screen::Editor)
                });
            }
            EditorAction::Leave(exit) | EditorAction::Discard(exit) => {
                self.dialog = None;
                self.leave(exit, commands);
            }
            EditorAction::Save(then) if self.document.path().is_none() => {
                self.file_name = stem(&self.document.level.name);
                self.dialog = Some(Dialog::Name(then));
            }
            EditorAction::Save(then) if self.document.is_file_broken => self.dialog = Some(Dialog::Replace(then)),
            EditorAction::Save(then) | EditorAction::SaveAnyway(then) => {
                let path = self.document.path().map_or_else(|| self.new_path(), Ok)?;
                self.document.save_to(&path).map_err(|error| format!("Not saved: {error}"))?;
                self.dialog = None;
                commands.insert_resource(BadSave(None));
                self.leave(then.ok_or_else(|| format!("Saved to {}", path.display()))?, commands);
            }
            EditorAction::Resolve { takes_theirs } => self.document.resolve(takes_theirs),
            EditorAction::Cancel => self.dialog = None,
            EditorAction::LookAt(_) => {}
        }
        Ok(())
    }

    /// In the designer's own folder of levels, where the menu will find it.
    pub(super) fn new_path(&self) -> Result<PathBuf, String> {
        let (folder, stem) = (Library::Levels.folder().ok_or(SaveError::NoHome.to_string())?, stem(&self.file_name));
        match folder.join(format!("{stem}.toml")) {
            _ if stem.is_empty() => Err("Type a name for the file".into()),
            path if crate::storage::is_taken(&path) => Err(format!("You have a level called {stem} already")),
            path => Ok(path),
        }
    }

    /// The work has been saved or given up by now, so its draft goes.
    fn leave(&mut self, exit: Exit, commands: &mut Commands) {
        self.backup.remove();
        match exit {
            Exit::Menu => {
                commands.remove_resource::<Self>();
                commands.set_state(Screen::Menu);
            }
            Exit::Quit => _ = commands.write_message(Exiting::WhenSaved),
            Exit::New => Self::blank().open(commands),
            Exit::Open(file) => Self::new(file).open(commands),
        }
    }

    fn play(&self, commands: &mut Commands) {
        let level = self.document.level.clone();
        let seats = default_seats(&level, Player::Human);
        let origin = self.document.path().map(|path| Origin { watch: Watch::new(&path), overrides: Vec::new() });
        let seat = Seat::in_trial(Session::start(Setup::new(level, random_seed()), seats));
        BattleScreen::play(seat, None).following(origin).returning_to(Screen::Editor).open(commands);
    }
}

fn stem(name: &str) -> String {
    let words = name.trim_end_matches(".toml").split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}
