//! The ways out of a level that is being tried.

use bevy::prelude::*;

use crate::game::battle::{Exits, Finish, Onward, watch_replay};
use crate::game::navigation::{Screen, back_to_the_editor, editor_shortcut};
use crate::game::ui::*;

pub struct ToTheEditor;

impl Exits for ToTheEditor {
    fn home(&self) -> Screen {
        Screen::Editor
    }

    fn way_out(&self, _: bool) -> El {
        back_to_the_editor()
    }

    fn shortcut(&self) -> Option<El> {
        Some(editor_shortcut())
    }

    fn onward(&self, _: &Finish) -> Vec<El> {
        let again = button(say!(result_play_again), Onward::PlayAgain);
        let back = primary(say!(trial_back_to_editor_by_key), Screen::Editor).key(KeyCode::F5);
        vec![watch_replay(), spacer(), again, back]
    }
}
