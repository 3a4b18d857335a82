//! What the editor's buttons, keys and forms do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::dialog::Dialog;
use super::exits::ToTheEditor;
use super::findings::form_holding;
use super::form::{self, Change, Choices, Question, Sources, Wanted};
use super::requests::{EditorAction, FileAction, FolderAction, SelectionAction, Tab};
use super::tools::{Tool, what_was_erased};
use super::trial::Trial;
use super::{Editor, FILE_NAME_FIELD, PROJECT_FIELD};
use crate::battle::Setup;
use crate::content::Watch;
use crate::game::battle::Opener;
use crate::game::board::{BoardCamera, centre_of};
use crate::game::connection::connect;
use crate::game::reload::BadSave;
use crate::game::ui::{TextField, Toast, Typed};
use crate::play::{Host, Origin, default_seats, random_seed};
use crate::save::Player;
use crate::workshop::{Edit, Place, is_archive};

#[derive(SystemParam)]
pub struct Requests<'w, 's> {
    typed: MessageReader<'w, 's, Typed>,
    changes: MessageReader<'w, 's, Change>,
    files: MessageReader<'w, 's, FileAction>,
    folders: MessageReader<'w, 's, FolderAction>,
    actions: MessageReader<'w, 's, EditorAction>,
    drops: MessageReader<'w, 's, FileDragAndDrop>,
}

pub fn obey(
    mut requests: Requests,
    mut editor: ResMut<Editor>,
    mut camera: ResMut<BoardCamera>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for Typed(field, words) in requests.typed.read() {
        if let Err(why) = editor.type_into(*field, words) {
            toast.say(why);
        }
    }
    for change in requests.changes.read() {
        if let Err(why) = editor.change(None, change.clone()) {
            toast.say(why);
        }
    }
    for action in requests.files.read() {
        if let Ok(Some(words)) | Err(words) = editor.work_on_file(action.clone(), &mut commands) {
            toast.say(words);
        }
    }
    for action in requests.folders.read() {
        if let Err(why) = editor.work_on_folder(action.clone()) {
            toast.say(why);
        }
    }
    for action in requests.actions.read() {
        if let EditorAction::LookAt(at) | EditorAction::GoTo(Some(at), _) = action {
            camera.glide_to(centre_of(*at));
        }
        let is_deletion = *action == EditorAction::Selection(SelectionAction::Delete);
        let before = is_deletion.then(|| editor.document.outline.clone());
        if let Err(why) = editor.obey(action.clone(), &mut commands) {
            toast.say(why);
        }
        if let Some(before) = before
            && let Some(erased) = what_was_erased(&before, &editor.document.outline)
        {
            toast.say(erased);
        }
    }
    for drop in requests.drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop
            && !is_archive(path)
        {
            let (Ok(words) | Err(words)) = editor.take_picture(path);
            toast.say(words);
        }
    }
}

pub fn follow_file(mut editor: ResMut<Editor>, mut bad: ResMut<BadSave>, mut toast: ResMut<Toast>) {
    let Some(result) = editor.document.follow_file() else { return };
    if result.is_ok() && !editor.document.is_contested() {
        toast.say(say!(editor_reloaded));
    }
    bad.0 = if editor.document.never_read.is_some() { None } else { result.err() };
    editor.question = None;
    editor.settle();
}

/// Whether an edit moves the items of a list that the table is in, so that its index would show some other table.
fn displaces(edit: &Edit, table: &Place) -> bool {
    let (Edit::Remove(item) | Edit::Raise(item)) = edit else { return false };
    item.index().is_some() && table.is_within(&item.parent())
}

impl Editor {
    pub(super) fn square_wanted(&self) -> Option<&Place> {
        let Question { at, wanted } = self.question.as_ref()?.ask.as_ref()?;
        (*wanted == Wanted::Square).then_some(at)
    }

    /// Makes a change to the file that is in front, or first asks its question.
    pub(super) fn change(&mut self, typing: Option<TextField>, change: Change) -> Result<(), String> {
        self.question = None;
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Choose { .. }));
        if let Some(Question { at, wanted }) = &change.ask {
            if let Wanted::One { title, choices } = wanted {
                self.ask_to_choose(at, title, choices);
            }
            self.question = Some(change);
            return Ok(());
        }
        self.tools.follow_renames(&change.edits);
        let focus = if let Some(page) = &mut self.folder {
            page.apply(typing, &change.edits)?;
            &mut page.focus
        } else {
            self.document.apply(typing, &change.edits)?;
            &mut self.focus
        };
        focus.take_if(|table| change.edits.iter().any(|edit| displaces(edit, table)));
        if change.show.is_some() {
            *focus = change.show;
        }
        self.settle();
        Ok(())
    }

    fn ask_to_choose(&mut self, at: &Place, title: &str, choices: &Choices) {
        let level = &self.document.level;
        let (outline, folder) = match &self.folder {
            Some(page) => (&page.outline, Some(page.folder.as_path())),
            None => (&self.document.outline, self.document.file.folder()),
        };
        let sources = Sources { outline, level, folder, next_figure: &self.tools.next_figure(level) };
        let offers = form::offers(choices, at, &sources);
        self.dialog = Some(Dialog::Choose { title: title.into(), choices: choices.clone(), offers });
    }

    pub(super) fn answer(&mut self, answer: Change) -> Result<(), String> {
        let question = self.question.take().unwrap_or_default();
        self.change(None, question.answered(answer))
    }

    /// After any change: the focus must be on something that is there.
    pub(super) fn settle(&mut self) {
        self.focus.take_if(|table| !self.document.outline.has(table));
        if let Some(table) = &self.focus {
            self.tools.learn(&self.document.outline, table);
            self.selected = None;
            self.tab = Tab::of(table).unwrap_or(self.tab);
        }
    }

    pub(super) fn type_into(&mut self, field: TextField, words: &str) -> Result<(), String> {
        if let Some(Dialog::Name(naming)) = &mut self.dialog {
            if field == FILE_NAME_FIELD {
                naming.name = words.into();
            } else if field == PROJECT_FIELD {
                naming.project = Some(words.into());
            }
        }
        let Some(input) = self.inputs.iter().find(|input| input.field == field) else { return Ok(()) };
        let outline = self.folder.as_ref().map_or(&self.document.outline, |page| &page.outline);
        self.change(Some(field), input.change(words, outline, &self.document.level.catalogue))
    }

    pub(super) fn obey(&mut self, action: EditorAction, commands: &mut Commands) -> Result<(), String> {
        match action {
            EditorAction::ChooseTool(tool) => {
                self.tools.tool = tool;
                self.question = None;
                self.selected = None;
            }
            EditorAction::Reflect(mirror) => self.tools.mirror = mirror,
            EditorAction::Selection(action) => self.work_on_selection(action)?,
            EditorAction::ShowTab(tab) => {
                self.tab = tab;
                self.focus = None;
                self.question = None;
            }
            EditorAction::Back => {
                self.focus = self.focus.take().filter(Place::is_nested).map(|table| table.outer_table());
            }
            EditorAction::Answer(answer) => self.answer(answer)?,
            EditorAction::Undo | EditorAction::Redo => {
                if action == EditorAction::Undo {
                    self.document.undo()
                } else {
                    self.document.redo()
                }
                self.question = None;
                self.selected = None;
            }
            EditorAction::Play => self.play(commands),
            EditorAction::Simulate => self.simulate(None),
            EditorAction::Aim(share) => self.wanted_share = share,
            EditorAction::Balance => self.simulate(Some(self.wanted_share)),
            EditorAction::GoTo(_, place) => self.go_to(&place),
            EditorAction::ShowHeat(None) => self.trial = None,
            EditorAction::ShowHeat(Some(heat)) => {
                if let Some(trial) = &mut self.trial {
                    trial.shown = heat;
                }
            }
            EditorAction::Cancel if self.dialog.is_some() || self.question.is_some() => {
                self.dialog = None;
                self.question = None;
            }
            EditorAction::Cancel => {
                self.tools.tool = Tool::Select;
                self.selected = None;
                self.focus = None;
            }
            EditorAction::LookAt(_) => {}
        }
        self.settle();
        Ok(())
    }

    fn simulate(&mut self, wanted_share: Option<i32>) {
        self.trial = Some(Trial::start(&self.document, wanted_share));
        self.tab = Tab::Games;
        self.focus = None;
    }

    /// Opens the form that holds a place.
    fn go_to(&mut self, place: &Place) {
        let table = form_holding(place);
        match &mut self.folder {
            Some(page) => page.focus = table.or(page.focus.take()),
            None => {
                self.tab = Tab::of(place).unwrap_or_default();
                self.focus = table;
            }
        }
    }

    fn play(&self, commands: &mut Commands) {
        let level = self.document.level.clone();
        let seats = default_seats(&level, Player::Human);
        let origin = self.document.path().map(|path| Origin { watch: Watch::new(&path), overrides: Vec::new() });
        commands.insert_resource(Opener::new(ToTheEditor).following(origin));
        connect(commands, Host::battle(Setup::new(level, random_seed()), seats).on_trial());
    }
}
