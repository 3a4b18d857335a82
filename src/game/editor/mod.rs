//! The level editor. The level is a `Draft` of its own file, checked afresh after every change.

mod actions;
mod dialog;
mod document;
mod exits;
mod files;
mod findings;
mod folder;
mod form;
mod gesture;
mod layout;
mod links;
mod mirror;
mod missions;
mod naming;
mod paint;
mod placing;
mod recovery;
mod requests;
mod selection;
mod ship_picture;
mod tools;
mod trial;

use bevy::prelude::*;

use super::Phase;
use super::navigation::{OpenEditor, Screen};
use super::reload::is_time_to_look;
use super::ui::TextField;
use crate::content::LevelFile;
use crate::workshop::{Area, Place};
use dialog::Dialog;
use document::Document;
use gesture::Gesture;
use requests::{EditorAction, FileAction, FolderAction, Tab};
use tools::ToolSettings;
use trial::Trial;

const FILE_NAME_FIELD: TextField = TextField::text("file", 48);
const PROJECT_FIELD: TextField = TextField::text("project", 48);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<form::Change>().add_message::<FileAction>().add_message::<FolderAction>();
    app.add_message::<EditorAction>().add_systems(Update, open.in_set(Phase::Act));
    let systems = (
        (gesture::draw_with_mouse, actions::obey).chain().in_set(Phase::Act),
        actions::follow_file.in_set(Phase::Act).run_if(is_time_to_look()),
        trial::gather.in_set(Phase::Advance),
        (ship_picture::show, ship_picture::show_close_up, paint::draw_marks, layout::draw).chain().in_set(Phase::Draw),
    );
    app.add_systems(Update, systems.distributive_run_if(in_state(Screen::Editor).and_then(resource_exists::<Editor>)));
    app.add_systems(OnEnter(Screen::Editor), ship_picture::spawn).add_plugins(recovery::plugin);
}

fn open(mut requests: MessageReader<OpenEditor>, mut commands: Commands) {
    for OpenEditor(file) in requests.read() {
        file.clone().map_or_else(Editor::blank, Editor::new).open(&mut commands);
    }
}

/// It outlives a battle that tries its level, and goes when the designer leaves.
#[derive(Resource)]
pub struct Editor {
    document: Document,
    tools: ToolSettings,
    gesture: Option<Gesture>,
    trial: Option<Trial>,
    dialog: Option<Dialog>,
    tab: Tab,
    /// The table whose form is shown.
    focus: Option<Place>,
    /// The box that is selected, counted from the document's origin.
    selected: Option<Area>,
    clipboard: Option<selection::Copied>,
    /// What was cut stays where it is until the next paste moves it, so that nothing that names it is lost.
    is_cut: bool,
    /// A change that is waiting for its answer.
    question: Option<form::Change>,
    /// The fields that were last drawn.
    inputs: Vec<form::Input>,
    /// While it is open, forms change its file and not the level.
    folder: Option<folder::FolderPage>,
    /// In per cent: what balancing aims for.
    wanted_share: i32,
    backup: recovery::Backup,
}

impl Editor {
    /// A file with no text starts from a small ship.
    pub fn new(file: LevelFile) -> Self {
        Self::of(Document::new(file))
    }

    fn of(document: Document) -> Self {
        Self {
            document,
            tools: ToolSettings::default(),
            gesture: None,
            trial: None,
            dialog: None,
            tab: default(),
            focus: None,
            selected: None,
            clipboard: None,
            is_cut: false,
            question: None,
            inputs: Vec::new(),
            folder: None,
            wanted_share: 55,
            backup: default(),
        }
    }

    /// A level that has no file yet.
    pub fn blank() -> Self {
        Self::new(LevelFile::new("new-level", &say!(editor_new_level_label), ""))
    }

    pub fn open(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Screen::Editor);
    }
}

#[cfg(test)]
mod tests;
