//! The ways out of a career's battle.

use bevy::prelude::*;

use crate::content::Level;
use crate::game::battle::{Exits, Finish, main_menu, watch_replay};
use crate::game::navigation::Screen;
use crate::game::ui::*;

pub struct ToTheCareer;

impl Exits for ToTheCareer {
    fn home(&self) -> Screen {
        Screen::Career
    }

    fn way_out(&self, is_replay: bool) -> El {
        if is_replay { button(say!(result_carry_on), Screen::Career) } else { main_menu() }
    }

    fn pause_choices(&self, _: &Level, give_up: &dyn Fn(String) -> El) -> Option<[El; 2]> {
        let wait = button(say!(pause_wait_or_delegate), Screen::Career).hint(say!(pause_battle_waits));
        Some([wait, give_up(say!(pause_abandon))])
    }

    fn onward(&self, _: &Finish) -> Vec<El> {
        vec![watch_replay(), spacer(), primary(say!(result_carry_on), Screen::Career).key(KeyCode::Enter)]
    }
}
