//! What the editor's buttons, keys and forms do.

use bevy::prelude::*;

use super::dialogs::Dialog;
use super::files::FileAction;
use super::findings::form_holding;
use super::folder::FolderAction;
use super::form::{self, Change, Sources, Wanted};
use super::mirror::Mirror;
use super::panel::Tab;
use super::selection::SelectionAction;
use super::tools::Tool;
use super::tools::what_went;
use super::trial::{Heat, Trial};
use super::{Editor, FILE_NAME_FIELD, PROJECT_FIELD};
use crate::battle::Setup;
use crate::board::Square;
use crate::content::Watch;
use crate::game::battle::BattleScreen;
use crate::game::board::{BoardCamera, centre_of};
use crate::game::navigation::Screen;
use crate::game::reload::BadSave;
use crate::game::ui::{TextField, Toast, Typed};
use crate::play::{Origin, Seat, Session, default_seats, random_seed};
use crate::save::Player;
use crate::workshop::{Edit, Place, is_archive};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum EditorAction {
    Take(Tool),
    Reflect(Mirror),
    Selection(SelectionAction),
    Turn(Tab),
    /// From an event's figure to the event, and from anything else to the lists.
    Back,
    /// To the question that a form has asked.
    Answer(Change),
    Undo,
    Redo,
    LookAt(Square),
    /// To a finding: its square, and the table or key of the file that it is about.
    GoTo(Option<Square>, Place),
    Play,
    Simulate,
    /// The share of games, in per cent, that the teams should win.
    Aim(i32),
    Balance,
    ShowHeat(Option<Heat>),
    /// Closes the dialog, or gives the question up, or drops the selection.
    Cancel,
}

type Requests<'w, 's> = (
    MessageReader<'w, 's, EditorAction>,
    MessageReader<'w, 's, Change>,
    MessageReader<'w, 's, FileAction>,
    MessageReader<'w, 's, FolderAction>,
);

pub fn obey(
    (mut actions, mut changes, mut files, mut folders): Requests,
    mut typed: MessageReader<Typed>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut editor: ResMut<Editor>,
    mut camera: ResMut<BoardCamera>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let mut results: Vec<_> = typed.read().map(|Typed(field, words)| editor.type_into(*field, words)).collect();
    results.extend(changes.read().map(|change| editor.change(None, change.clone())));
    results.extend(files.read().map(|action| editor.file(action.clone(), &mut commands)));
    results.extend(folders.read().map(|action| editor.work_on_folder(action.clone())));
    for action in actions.read() {
        if let EditorAction::LookAt(at) | EditorAction::GoTo(Some(at), _) = action {
            camera.glide_to(centre_of(*at));
        }
        let before =
            (*action == EditorAction::Selection(SelectionAction::Delete)).then(|| editor.document.outline.clone());
        results.push(editor.obey(action.clone(), &mut commands));
        results.extend(before.and_then(|before| what_went(&before, &editor.document.outline)).map(Err));
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop
            && !is_archive(path)
        {
            results.push(editor.take_picture(path).and_then(Err));
        }
    }
    results.into_iter().filter_map(Result::err).for_each(|words| toast.say(words));
}

pub fn follow_file(mut editor: ResMut<Editor>, mut bad: ResMut<BadSave>, mut toast: ResMut<Toast>) {
    let Some(result) = editor.document.follow_file() else { return };
    if result.is_ok() && !editor.document.is_contested() {
        toast.say("Reloaded from the file");
    }
    bad.0 = result.err().filter(|_| editor.document.never_read.is_none());
    editor.question = None;
    editor.settle();
}

impl Editor {
    pub(super) fn square_wanted(&self) -> Option<&Place> {
        self.question.as_ref()?.ask.as_ref().filter(|(_, wanted)| *wanted == Wanted::Square).map(|(at, _)| at)
    }

    /// Makes a change to the file that is in front, or first asks its question.
    pub(super) fn change(&mut self, typing: Option<TextField>, change: Change) -> Result<(), String> {
        self.question = None;
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Choose(..)));
        if let Some((at, wanted)) = &change.ask {
            if let Wanted::One(title, choices) = wanted {
                let level = &self.document.level;
                let stamp = self.kit.stamp(&self.document.level);
                let (outline, folder) = match &self.folder {
                    Some(page) => (&page.outline, Some(page.folder.as_path())),
                    None => (&self.document.outline, self.document.file.folder()),
                };
                let offers = form::offers(choices, at, &Sources { outline, level, folder, stamp: &stamp });
                self.dialog = Some(Dialog::Choose(title.clone(), choices.clone(), offers));
            }
            self.question = Some(change);
            return Ok(());
        }
        self.kit.follow_renames(&change.edits);
        let focus = match &mut self.folder {
            Some(page) => page.apply(typing, &change.edits).map(|()| &mut page.focus)?,
            None => self.document.apply(typing, &change.edits).map(|()| &mut self.focus)?,
        };
        // An index that has moved would show some other table.
        let is_moved = |table: &Place, edit: &Edit| matches!(edit, Edit::Remove(item) | Edit::Raise(item) if item.index().is_some() && table.is_within(&item.parent()));
        *focus = change.show.or(focus.take().filter(|table| !change.edits.iter().any(|edit| is_moved(table, edit))));
        self.settle();
        Ok(())
    }

    pub(super) fn answer(&mut self, answer: Change) -> Result<(), String> {
        let question = self.question.take().unwrap_or_default();
        self.change(None, question.answered(answer))
    }

    /// After any change: the focus must be on something that is there.
    pub(super) fn settle(&mut self) {
        self.focus.take_if(|table| !self.document.outline.has(table));
        if let Some(table) = &self.focus {
            self.kit.learn(&self.document.outline, table);
            (self.selected, self.tab) = (None, Tab::of(table).unwrap_or(self.tab));
        }
    }

    pub(super) fn type_into(&mut self, field: TextField, words: &str) -> Result<(), String> {
        match (&mut self.dialog, field) {
            (Some(Dialog::Name(naming)), FILE_NAME_FIELD) => naming.name = words.into(),
            (Some(Dialog::Name(naming)), PROJECT_FIELD) => naming.project = Some(words.into()),
            _ => {}
        }
        let Some(input) = self.inputs.iter().find(|input| input.field == field) else { return Ok(()) };
        let outline = self.folder.as_ref().map_or(&self.document.outline, |page| &page.outline);
        self.change(Some(field), input.change(words, outline, &self.document.level.catalogue))
    }

    /// An error is anything to tell the designer.
    pub(super) fn obey(&mut self, action: EditorAction, commands: &mut Commands) -> Result<(), String> {
        match action {
            EditorAction::Take(tool) => {
                self.kit.tool = tool;
                self.question = None;
                self.selected = None;
            }
            EditorAction::Reflect(mirror) => self.kit.mirror = mirror,
            EditorAction::Selection(action) => self.work_on_selection(action)?,
            EditorAction::Turn(tab) => {
                self.tab = tab;
                self.focus = None;
                self.question = None;
            }
            EditorAction::Back => {
                self.focus = self.focus.take().filter(|table| table.0.len() > 2).map(|table| table.start(2))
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
            EditorAction::ShowHeat(Some(heat)) => self.trial.iter_mut().for_each(|trial| trial.shown = heat),
            EditorAction::Cancel if self.dialog.is_some() || self.question.is_some() => {
                self.dialog = None;
                self.question = None;
            }
            EditorAction::Cancel => {
                self.kit.tool = Tool::Select;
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
        let seat = Seat::in_trial(Session::start(Setup::new(level, random_seed()), seats));
        BattleScreen::play(seat, None).following(origin).returning_to(Screen::Editor).open(commands);
    }
}
