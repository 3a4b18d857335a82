//! The level editor. The level is a `LevelDraft` of its own file, checked afresh after every change.

mod actions;
mod dialogs;
mod document;
mod findings;
mod gesture;
mod keys;
mod layout;
mod paint;
mod recovery;
mod toolbox;
mod tools;
mod trial;

use bevy::prelude::*;

use super::Phase;
use super::navigation::{OpenEditor, Screen};
use super::reload::is_time_to_look;
use super::ui::TextField;
use crate::content::{LONGEST_MESSAGE, LevelFile};
use dialogs::Dialog;
use document::Document;
use gesture::Gesture;
use tools::ToolSettings;
use trial::Trial;

const LEVEL_NAME_FIELD: TextField = TextField::text("level", 48);
const BRIEFING_FIELD: TextField = TextField::text("briefing", LONGEST_MESSAGE);
const MESSAGE_FIELD: TextField = TextField::text("message", LONGEST_MESSAGE);
const OBJECTIVE_NAME_FIELD: TextField = TextField::text("objective", 48);
const FILE_NAME_FIELD: TextField = TextField::text("file", 48);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<actions::EditorAction>().add_systems(Update, open.in_set(Phase::Act));
    let systems = (
        (gesture::draw_with_mouse, actions::obey).chain().in_set(Phase::Act),
        actions::follow_file.in_set(Phase::Act).run_if(is_time_to_look()),
        trial::gather.in_set(Phase::Advance),
        (paint::show_deck, paint::mark_up, layout::draw).chain().in_set(Phase::Draw),
    );
    app.add_systems(Update, systems.distributive_run_if(in_state(Screen::Editor).and_then(resource_exists::<Editor>)));
    app.add_systems(OnEnter(Screen::Editor), paint::set_out).add_plugins(recovery::plugin);
}

fn open(mut requests: MessageReader<OpenEditor>, mut commands: Commands) {
    requests
        .read()
        .for_each(|OpenEditor(file)| file.clone().map_or_else(Editor::blank, Editor::new).open(&mut commands));
}

/// It outlives a battle that tries its level, and goes when the designer leaves.
#[derive(Resource)]
pub struct Editor {
    document: Document,
    kit: ToolSettings,
    gesture: Option<Gesture>,
    trial: Option<Trial>,
    dialog: Option<Dialog>,
    /// What the level's file is to be called, while it has none.
    file_name: String,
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
            kit: ToolSettings::default(),
            gesture: None,
            trial: None,
            dialog: None,
            file_name: String::new(),
            backup: default(),
        }
    }

    /// A level that has no file yet.
    pub fn blank() -> Self {
        Self::new(LevelFile::new("new-level", "new level", ""))
    }

    pub fn open(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Screen::Editor);
    }
}

#[cfg(test)]
mod tests;
