//! The ways out of an operation's battle.

use bevy::prelude::*;

use crate::game::battle::{Exits, Finish, main_menu, watch_replay};
use crate::game::navigation::{Screen, back_to_the_editor, editor_shortcut};
use crate::game::ui::*;

pub struct ToTheOperation {
    pub is_trial: bool,
}

impl Exits for ToTheOperation {
    fn home(&self) -> Screen {
        Screen::Operation
    }

    fn way_out(&self, is_replay: bool) -> El {
        if is_replay {
            button(say!(result_carry_on), Screen::Operation)
        } else if self.is_trial {
            back_to_the_editor()
        } else {
            main_menu()
        }
    }

    fn shortcut(&self) -> Option<El> {
        self.is_trial.then(editor_shortcut)
    }

    fn onward(&self, _: &Finish) -> Vec<El> {
        vec![watch_replay(), spacer(), primary(say!(result_carry_on), Screen::Operation).key(KeyCode::Enter)]
    }
}
